"""Take a number, a name, a list or an object out of whatever it came wrapped in."""

import re
from typing import TypeVar

from worldofpane.storage.errors import FileProblem, quoted
from worldofpane.storage.worlds.names import NAME_KEYS
from worldofpane.storage.worlds.vocabulary import Vocabulary, squash

T = TypeVar("T")

# "1.000" is left out on purpose: it is one in some countries and a thousand in others.
_WHOLE_NUMBER = re.compile(r"([+-]?(?:\d{1,30}|\d{1,3}(?:[,_'\s]\d{3}){1,9}))(?:\.00?)?")
_LARGEST_EXACT_FLOAT = 2**53


def unlisted(value: object) -> object:
    """`value` without any one-element lists around it."""
    while isinstance(value, list) and len(value) == 1:
        value = value[0]
    return value


def listed(value: object) -> list[object]:
    """The elements of a list, however wrapped. Anything else counts as a list of one."""
    value = unlisted(value)
    while isinstance(value, dict) and len(value) == 1:
        [inner] = value.values()
        if not isinstance(inner, list):
            break
        value = unlisted(inner)
    if value in (None, "", {}):
        return []
    return value if isinstance(value, list) else [value]


def whole_number(value: object, what: str) -> int:
    value = unlisted(value)
    if isinstance(value, dict) and len(value) == 1:
        value = unlisted(*value.values())
    if value is None:
        raise FileProblem(f"{what} is missing.")
    if isinstance(value, int) and not isinstance(value, bool):
        return value
    if isinstance(value, float) and value.is_integer() and abs(value) <= _LARGEST_EXACT_FLOAT:
        return int(value)
    if isinstance(value, str) and (number := _WHOLE_NUMBER.fullmatch(value.strip())):
        return int(re.sub(r"[^\d-]", "", number[1]))
    raise FileProblem(f"{what} must be a whole number, such as 12, but is {quoted(value)}.")


def name_in(value: object) -> object:
    """The name inside `["x"]`, `{"type": "x"}` or `{"x": 1}`; anything else as it is."""
    while isinstance(value := unlisted(value), dict):
        named = [value[key] for key in value if NAME_KEYS.find(key)]
        if named:
            value = named[0]
        elif len(value) == 1:
            [(key, inner)] = value.items()
            value = inner if inner and isinstance(inner, str | list | dict) else key
        else:
            break
    return value


def meaning_of(value: object, vocabulary: Vocabulary[T]) -> T | None:
    """An object such as `{"type": "rare", "name": "ring"}` means the first name that is known."""
    value = unlisted(value)
    named = [value[key] for key in value if NAME_KEYS.find(key)] if isinstance(value, dict) else []
    for name in map(name_in, named or [value]):
        if isinstance(name, str) and (meaning := vocabulary.find(name)):
            return meaning
    return None


def members(
    source: dict[str, object], keys: Vocabulary[str], where: str, warnings: list[str]
) -> dict[str, object]:
    """The object's values under their standard keys, with a warning for each one left out."""
    spellings: dict[str, list[str]] = {}
    for key in source:
        if standard := keys.find(key):
            spellings.setdefault(standard, []).append(key)
        else:
            warnings.append(f"Skipped the unknown key {quoted(key)} in {where}.")
    found = {}
    for standard, rivals in spellings.items():
        best = max(rivals, key=lambda key: (key == standard, squash(key) == squash(standard)))
        found[standard] = source[best]
        warnings.extend(
            f"Skipped the key {quoted(key)} in {where}: {quoted(best)} is used instead."
            for key in rivals
            if key != best
        )
    return found
