"""Read a JSON file that anything may have happened to, in bounded time and memory."""

import gc
import json
import math
import re
from collections.abc import Iterator
from contextlib import contextmanager
from itertools import accumulate, chain, filterfalse, islice
from operator import indexOf
from pathlib import Path
from typing import Any, NamedTuple

from worldofpane.storage.errors import FileProblem, printable, quoted
from worldofpane.storage.plain_file import MEGABYTE, read_bytes, read_start

# No world file can hold more, and no save holds a hundredth of it.
_LONGEST_TEXT = MEGABYTE
_MOST_DIGITS = 40
_NEAR = 200

_NEXT_BRACKET = re.compile(r'(?:[^"\[\]{}]++|"(?:[^"\\]++|\\.)*+"?)*+(.?)', re.DOTALL)
_DEPTH_STEP = {"[": 1, "{": 1, "]": -1, "}": -1, "": 0}
_SURROGATE = re.compile("[\ud800-\udfff]")


class NestedTooDeep(FileProblem):
    """Lists and objects lie inside one another more deeply than the reader allows."""


class Limits(NamedTuple):
    """The cost of parsing follows `values`. An editor can multiply `size` by thirty."""

    size: int
    values: int
    depth: int


def read_json(path: Path, limits: Limits, *, legacy_encoding: str | None = None) -> object:
    """The file's contents, or a FileProblem that starts with the file's name.

    `legacy_encoding` is for a file that is not Unicode. Leave it out for files that the game
    writes itself, where a stray byte means damage.
    """
    with _starting_with(printable(path.name or str(path))):
        return _parse(_decode(read_bytes(path, limits.size), legacy_encoding), limits)


def parse_json(text: str, limits: Limits, where: str) -> object:
    """What `read_json` would make of this text, or a FileProblem that starts with `where`."""
    with _starting_with(where):
        return _parse(text, limits)


def glimpse_number(path: Path, key: str) -> int | None:
    """The whole number under an ASCII key near the start of a file, found without parsing it."""
    found = re.search(rb'"%b"\s*:\s*(\d{1,18})' % key.encode(), _glimpse(path, 64 * 1024))
    return int(found[1]) if found else None


def mentions_key(path: Path, key: str, *, max_bytes: int) -> bool:
    """A quick look for an ASCII key, without parsing the file."""
    return f'"{key}"'.encode() in _glimpse(path, max_bytes)


def _glimpse(path: Path, count: int) -> bytes:
    """Without its zero bytes, ASCII is the same in every Unicode encoding."""
    try:
        return read_start(path, count).translate(None, b"\0")
    except FileProblem:
        return b""


@contextmanager
def _starting_with(where: str) -> Iterator[None]:
    try:
        yield
    except FileProblem as problem:
        raise type(problem)(f"{where}: {problem}") from None


def _decode(raw: bytes, legacy_encoding: str | None) -> str:
    # What a crash leaves of a file is zeros, which would be taken for UTF-32.
    encoding = "utf-8" if raw.startswith(bytes(4)) else json.detect_encoding(raw)
    try:
        return raw.decode(encoding)
    except UnicodeDecodeError as error:
        if legacy_encoding and encoding == "utf-8":
            return raw.decode(legacy_encoding, errors="replace")
        raise FileProblem(
            f"The file is not text: byte {error.start + 1:,} is not valid {error.encoding.upper()}."
        ) from None


@contextmanager
def _collector_paused() -> Iterator[None]:
    """JSON has no cycles, and looking for them takes longer than parsing it."""
    was_enabled = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        if was_enabled:
            gc.enable()


@_collector_paused()
def _parse(text: str, limits: Limits) -> object:
    text = text.lstrip("\ufeff")
    if "\0" in text:
        raise FileProblem("The file is not text: it holds zero bytes.")
    if not text or text.isspace():
        raise FileProblem("The file is empty.")
    # Every value but the outermost comes after one of these.
    if sum(map(text.count, ",[{")) > limits.values:
        raise FileProblem(f"The file holds too much: the limit is {limits.values:,} values.")
    try:
        data: object = json.loads(
            text,
            object_pairs_hook=_object,
            parse_int=_integer,
            parse_float=_finite,
            parse_constant=_finite,
        )
    except json.JSONDecodeError as error:
        line, column = _place(text, error.pos)
        raise FileProblem(
            f"The file is not valid JSON at line {line}, column {column}: {_syntax_cause(error)}."
        ) from None
    except RecursionError:
        raise _too_deep(text, limits.depth) from None
    if _checked_depth(data) > limits.depth:
        raise _too_deep(text, limits.depth)
    return data


def _checked_depth(data: object) -> int:
    """How deep it nests. It goes a level at a time, and checks the texts on the way."""
    level: list[Any] = [data]
    depth = 0
    while True:
        objects = [value for value in level if type(value) is dict]
        lists = [value for value in level if type(value) is list]
        texts = [value for value in level if type(value) is str]
        _check_texts([*texts, *chain.from_iterable(objects)])
        if not (objects or lists):
            return depth
        level = [*chain.from_iterable(lists), *chain.from_iterable(map(dict.values, objects))]
        depth += 1


def _check_texts(texts: list[str]) -> None:
    if max(map(len, texts), default=0) > _LONGEST_TEXT:
        raise FileProblem(f"The file holds a text of over {_LONGEST_TEXT:,} characters.")
    if any(map(_SURROGATE.search, filterfalse(str.isascii, texts))):
        raise FileProblem(r"The file holds half of a character: a lone \uD800 to \uDFFF escape.")


def _too_deep(text: str, max_depth: int) -> NestedTooDeep:
    depths = accumulate(_DEPTH_STEP[each[1]] for each in _NEXT_BRACKET.finditer(text))
    bracket = next(islice(_NEXT_BRACKET.finditer(text), indexOf(depths, max_depth + 1), None))
    line, _ = _place(text, bracket.start(1))
    return NestedTooDeep(f"The file is nested over {max_depth} levels deep at line {line}.")


def _place(text: str, position: int) -> tuple[int, int]:
    """The line and column, whichever of the three line ends the file has."""
    line_end = "\n" if "\n" in text else "\r"
    return text.count(line_end, 0, position) + 1, position - text.rfind(line_end, 0, position)


def _syntax_cause(error: json.JSONDecodeError) -> str:
    before = error.doc[max(0, error.pos - _NEAR) : error.pos].rstrip()
    after = error.doc[error.pos : error.pos + _NEAR].lstrip()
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
    members = dict(pairs)
    if len(members) < len(pairs):
        for key, value in pairs:
            if members[key] != value:
                raise FileProblem(f"The key {quoted(key)} appears twice, with different values.")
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
