"""Read a JSON file that anything may have happened to."""

import codecs
import json
import math
import re
import stat
from pathlib import Path

from worldofpane.storage.errors import FileProblem, printable, quoted

_MOST_DIGITS = 40
_MEGABYTE = 1024 * 1024

# The UTF-32 marks come first, since one of them starts with a UTF-16 mark.
_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32-le"),
    (codecs.BOM_UTF32_BE, "utf-32-be"),
    (codecs.BOM_UTF16_LE, "utf-16-le"),
    (codecs.BOM_UTF16_BE, "utf-16-be"),
    (codecs.BOM_UTF8, "utf-8"),
)
# JSON starts with an ASCII character, so without a mark the zero bytes give the encoding away.
_ZERO_PATTERNS = (
    (re.compile(rb"\0\0\0[^\0]"), "utf-32-be"),
    (re.compile(rb"[^\0]\0\0\0"), "utf-32-le"),
    (re.compile(rb"\0[^\0]"), "utf-16-be"),
    (re.compile(rb"[^\0]\0"), "utf-16-le"),
)
_STRING_OR_BRACKET = re.compile(r'"(?:[^"\\]++|\\.)*+"?|[\[\]{}]', re.DOTALL)
_SURROGATE = re.compile("[\ud800-\udfff]")


class NestedTooDeep(FileProblem):
    """Lists and objects lie inside one another more deeply than the reader allows."""


class TooLarge(FileProblem):
    """The file has more bytes than the reader allows."""


def read_json(
    path: Path, *, max_bytes: int, max_depth: int, legacy_encoding: str | None = None
) -> object:
    """The file's contents, or a FileProblem that starts with the file's name.

    `legacy_encoding` is tried on a file that is not Unicode. Leave it out for files that the game
    writes itself, where a stray byte means damage.
    """
    try:
        text = _decode(_read_bytes(path, max_bytes), legacy_encoding)
        return _parse(text.replace("\r\n", "\n").replace("\r", "\n"), max_depth)
    except FileProblem as problem:
        raise type(problem)(f"{printable(path.name or str(path))}: {problem}") from None


def mentions_key(path: Path, key: str, *, max_bytes: int) -> bool:
    """A quick look for an ASCII key, in any encoding, without parsing the file."""
    try:
        with path.open("rb") as file:
            return f'"{key}"'.encode() in file.read(max_bytes).replace(b"\0", b"")
    except OSError:
        return False


def _read_bytes(path: Path, max_bytes: int) -> bytes:
    try:
        # Checked before opening, because opening a pipe waits for a writer.
        mode = path.stat().st_mode
        if stat.S_ISDIR(mode):
            raise FileProblem("This is a folder, not a file.")
        if not stat.S_ISREG(mode):
            raise FileProblem("This is a pipe or a device, not an ordinary file.")
        with path.open("rb") as file:
            raw = file.read(max_bytes + 1)
    except FileNotFoundError:
        raise FileProblem("The file does not exist.") from None
    except OSError as error:
        raise FileProblem(f"The file cannot be read ({error.strerror}).") from None
    except ValueError:
        raise FileProblem("This is not a valid file name.") from None
    if len(raw) > max_bytes:
        megabytes, rest = divmod(max_bytes, _MEGABYTE)
        limit = f"{max_bytes:,} bytes" if rest else f"{megabytes} MB"
        raise TooLarge(f"The file is too large: the limit is {limit}.")
    return raw


def _decode(raw: bytes, legacy_encoding: str | None) -> str:
    declared = [encoding for mark, encoding in _MARKS if raw.startswith(mark)]
    declared += [encoding for zeros, encoding in _ZERO_PATTERNS if zeros.match(raw)]
    encoding = declared[0] if declared else "utf-8"
    try:
        text = raw.decode(encoding)
    except UnicodeDecodeError as error:
        if declared or legacy_encoding is None:
            raise FileProblem(
                f"The file is not text: byte {error.start + 1:,} is not valid {encoding.upper()}."
            ) from None
        text = raw.decode(legacy_encoding, errors="replace")
    if "\0" in text:
        raise FileProblem("The file is not text: it holds zero bytes.")
    return text.lstrip("\ufeff")


def _parse(text: str, max_depth: int) -> object:
    if not text.strip():
        raise FileProblem("The file is empty.")
    _refuse_deep_nesting(text, max_depth)
    try:
        data: object = json.loads(
            text,
            object_pairs_hook=_object,
            parse_int=_integer,
            parse_float=_finite,
            parse_constant=_finite,
        )
    except json.JSONDecodeError as error:
        raise FileProblem(
            f"The file is not valid JSON at line {error.lineno}, column {error.colno}: "
            f"{_syntax_cause(error)}."
        ) from None
    if _SURROGATE.search(json.dumps(data, ensure_ascii=False)):
        raise FileProblem(r"The file holds half of a character: a lone \uD800 to \uDFFF escape.")
    return data


def _refuse_deep_nesting(text: str, max_depth: int) -> None:
    """Done on the text, because the parser would run out of stack before it could count."""
    depth = 0
    for token in _STRING_OR_BRACKET.finditer(text):
        depth += (token[0] in "[{") - (token[0] in "]}")
        if depth > max_depth:
            line = text.count("\n", 0, token.start()) + 1
            raise NestedTooDeep(f"The file is nested over {max_depth} levels deep at line {line}.")


def _syntax_cause(error: json.JSONDecodeError) -> str:
    before, after = error.doc[: error.pos].rstrip(), error.doc[error.pos :].lstrip()
    if not after:
        return "it ends too early"
    if after.startswith(("//", "/*", "#")):
        return "comments are not allowed"
    # Python 3.13 points at a trailing comma, and earlier versions at the bracket after it.
    if re.match(r",\s*[\]}]", after) or (before.endswith(",") and after[0] in "]}"):
        return "there is a comma before the closing bracket"
    cause = error.msg.removesuffix(" at").removesuffix(" starting")
    return f"{cause.lower()}, near {quoted(after.splitlines()[0][:20])}"


def _object(pairs: list[tuple[str, object]]) -> dict[str, object]:
    members: dict[str, object] = {}
    for key, value in pairs:
        if key in members and members[key] != value:
            raise FileProblem(f"The key {quoted(key)} appears twice, with different values.")
        members[key] = value
    return members


def _integer(digits: str) -> int:
    if len(digits) > _MOST_DIGITS:
        raise FileProblem(f"The number {digits[:12]}... is too large.")
    return int(digits)


def _finite(spelling: str) -> float:
    number = float(spelling)
    if not math.isfinite(number):
        raise FileProblem(f"{spelling[:_MOST_DIGITS]} is not a usable number.")
    return number
