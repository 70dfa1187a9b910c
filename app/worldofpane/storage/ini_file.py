"""An INI file that a person may have edited. Changing a value leaves every other line as it is.

QSettings and configparser both drop comments when they write, and neither says on which line a
value stands.
"""

import json
import re
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple, Self

from worldofpane.storage.atomic import write_atomically
from worldofpane.storage.errors import FileProblem
from worldofpane.storage.plain_file import Missing, read_bytes

_MAX_BYTES = 64 * 1024
_LINE = re.compile(r"[^\r\n]*(?:\r\n?|\n)|[^\r\n]+")
_LINE_END = re.compile(r"\r\n?|\n")
_COMMENT = re.compile(r"[;#]")
_SECTION = re.compile(r"\[([^\]]*)\]")
_ASSIGNMENT = re.compile(r"([^=:]+[=:][ \t]*)(.*)")
# Qt's name for the part of a file before the first section line.
_NO_SECTION = "general"


class NotText(FileProblem):
    """No line of the file can be read."""


class Entry(NamedTuple):
    """A line that is no section, comment or blank. One that assigns nothing has no `value`."""

    line: int
    section: str
    key: str
    value: str | None


class IniFile:
    """Sections and keys are matched in lower case. Keys before any section are `main_section`'s."""

    def __init__(self, main_section: str, text: str = "", encoding: str = "utf-8") -> None:
        self._main_section, self._encoding = main_section, encoding
        self._lines: list[str] = _LINE.findall(text)
        self._line_end = end[0] if (end := _LINE_END.search(text)) else "\n"

    @classmethod
    def read(cls, path: Path, main_section: str) -> Self:
        """A missing file is empty. Raises a FileProblem, which does not name the file."""
        try:
            raw = read_bytes(path, _MAX_BYTES)
        except Missing:
            return cls(main_section)
        # It tells Unicode encodings apart for any text that starts with ASCII, JSON or not.
        encoding = json.detect_encoding(raw)
        try:
            text = raw.decode(encoding, errors="surrogateescape")
            text.encode(encoding, errors="surrogateescape")
        except UnicodeError:
            raise NotText(f"The file is not valid {encoding.upper()}.") from None
        if "\0" in text:
            raise NotText("The file is not text: it holds zero bytes.")
        return cls(main_section, text, encoding)

    def entries(self) -> Iterator[Entry]:
        section = self._main_section
        for number, line in enumerate(map(_without_comment, self._lines), start=1):
            if header := _SECTION.fullmatch(line.strip()):
                name = _plain(header[1])
                section = self._main_section if name == _NO_SECTION else name
            elif assignment := _ASSIGNMENT.fullmatch(line):
                # Qt also reads `section/key` and `section\key`.
                *owner, key = re.split(r"[/\\]", _plain(assignment[1].rstrip()[:-1]), maxsplit=1)
                yield Entry(number, owner[0] if owner else section, key, _bare(assignment[2]))
            elif line:
                yield Entry(number, section, line.strip(), None)

    def set(self, key: str, value: str) -> None:
        """In the main section."""
        ours = self._assignments()
        if places := [entry.line - 1 for entry in ours if entry.key == key]:
            for place in places:
                self._lines[place] = _with_value(self._lines[place], value)
            return
        if not ours and not self._ends_with_main_header():
            self._insert(len(self._lines), f"[{self._main_section}]")
        self._insert(ours[-1].line if ours else len(self._lines), f"{key}={value}")

    def remove(self, key: str) -> None:
        """From the main section."""
        for entry in reversed(self._assignments()):
            if entry.key == key:
                del self._lines[entry.line - 1]

    def write(self, path: Path) -> None:
        """Raises OSError."""
        write_atomically(path, "".join(self._lines).encode(self._encoding, "surrogateescape"))

    def _assignments(self) -> list[Entry]:
        ours = (entry for entry in self.entries() if entry.section == self._main_section)
        return [entry for entry in ours if entry.value is not None]

    def _ends_with_main_header(self) -> bool:
        lines = [line for each in self._lines if (line := _without_comment(each).strip())]
        return bool(lines) and _plain(lines[-1]) == f"[{self._main_section}]"

    def _insert(self, place: int, line: str) -> None:
        if place and not _LINE_END.search(self._lines[place - 1]):
            self._lines[place - 1] += self._line_end
        self._lines.insert(place, line + self._line_end)


def _without_comment(line: str) -> str:
    return _COMMENT.split(line, maxsplit=1)[0].rstrip()


def _with_value(line: str, value: str) -> str:
    code = _without_comment(line)
    return _ASSIGNMENT.sub(lambda old: old[1] + value, code) + line[len(code) :]


def _plain(name: str) -> str:
    return re.sub(r"[\s-]+", "_", name.strip().lower())


def _bare(value: str) -> str:
    return value.strip().strip("\"'")
