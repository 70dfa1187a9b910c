"""A file of settings that a person may edit, and that other copies of the game may write."""

import os
from collections.abc import Callable, Mapping
from itertools import count, filterfalse
from pathlib import Path
from typing import Any

from PySide6.QtCore import QLockFile

from worldofpane.storage.atomic import move
from worldofpane.storage.errors import FileProblem, quoted
from worldofpane.storage.ini_file import Entry, IniFile, NotText
from worldofpane.storage.plain_file import TooLarge

_MOST_FAULTS = 3
_LOCK_WAIT_MS = 500

# Reads one value strictly, or raises a ValueError that says what is allowed.
Parser = Callable[[str], Any]


class SettingsFile:
    def __init__(self, path: Path, section: str, ignored_section: str | None = None) -> None:
        self.path = path
        self._section, self._ignored_section = section, ignored_section
        self._unwritten: dict[str, str | None] = {}

    def read(self, parsers: Mapping[str, Parser]) -> tuple[dict[str, Any], str | None]:
        """The values that can be used, and a notice about whatever cannot."""
        try:
            file = IniFile.read(self.path, self._section)
        except FileProblem as problem:
            return {}, f"The defaults are in use instead of {self.path}. {problem}"
        values: dict[str, Any] = {}
        faults = [fault for each in file.entries() if (fault := self._take(each, parsers, values))]
        if len(faults) > _MOST_FAULTS:
            faults[_MOST_FAULTS:] = [f"More lines like these: {len(faults) - _MOST_FAULTS:,}."]
        notice = " ".join((f"Part of {self.path} is not in use.", *faults))
        return values, notice if faults else None

    def write(self, changes: Mapping[str, str | None]) -> bool:
        """None takes a setting out. What cannot be written now is tried again next time.

        Only changes are written, since another copy of the game may have changed the rest.
        """
        self._unwritten |= changes
        try:
            self._write_changes()
        except (OSError, FileProblem):
            return False
        return True

    def _take(
        self, entry: Entry, parsers: Mapping[str, Parser], values: dict[str, Any]
    ) -> str | None:
        """Add a line's value to `values`, and say what is wrong with the line."""
        line, section, name, text = entry
        if section == self._ignored_section and name not in parsers:
            return None
        if text is None:
            return f"Line {line}: {quoted(name)} is not of the form name=value."
        if name not in parsers:
            return f"Line {line}: there is no setting called {quoted(name)}."
        if section != self._section:
            return f"Line {line}: {name} belongs under [{self._section}]."
        try:
            value = parsers[name](text)
        except ValueError as allowed:
            return f"Line {line}: {name} must be {allowed}, not {quoted(text)}."
        overrules = values.get(name, value) != value
        values[name] = value
        return (
            f"Line {line} sets {name} again, and overrules the earlier line." if overrules else None
        )

    def _write_changes(self) -> None:
        self.path.parent.mkdir(parents=True, exist_ok=True)
        # It unlocks as it goes out of scope. Failing to get it is no reason to lose the change.
        lock = QLockFile(f"{self.path}.lock")
        lock.tryLock(_LOCK_WAIT_MS)
        try:
            file = IniFile.read(self.path, self._section)
        except (NotText, TooLarge):
            self._set_damaged_file_aside()
            file = IniFile(self._section)
        for name, value in self._unwritten.items():
            if value is None:
                file.remove(name)
            else:
                file.set(name, value)
        file.write(self.path)
        self._unwritten.clear()

    def _set_damaged_file_aside(self) -> None:
        names = (f"{self.path.name}.damaged-{number}" for number in count(1))
        move(self.path, next(filterfalse(os.path.lexists, map(self.path.with_name, names))))
