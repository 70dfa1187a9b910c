"""Recognise a name whatever its case, separators, package, padding or length."""

import re
import unicodedata
from collections.abc import Mapping
from typing import Generic, TypeVar

T = TypeVar("T")

_LONGEST_NAME = 200
_SHORTEST_ABBREVIATION = 3
_FILE_ENDING = re.compile(r"\.(java|class|png)$", re.IGNORECASE)
_PACKAGE = re.compile(r".*[./\\$:]")


class Vocabulary(Generic[T]):
    """A set of meanings, each with its names, and the `padding` words that may surround them.

    Names and padding are given squashed (lower case, no separators), with spaces between them.
    A word in `never` means nothing, even though it is the start of a name.
    """

    def __init__(self, names: Mapping[T, str], padding: str = "", never: str = "") -> None:
        self._meanings = {name: meaning for meaning in names for name in names[meaning].split()}
        self._padding = ["s", *padding.split()]
        self._never = never.split()

    def find(self, spelling: str) -> T | None:
        if len(spelling) > _LONGEST_NAME:
            return None
        if (plain := squash(spelling)) in self._meanings:
            return self._meanings[plain]
        unpackaged = _PACKAGE.sub("", _FILE_ENDING.sub("", spelling.strip()))
        forms = self._unpadded([plain, squash(unpackaged)])
        for form in forms:
            if form in self._meanings:
                return self._meanings[form]
        for form in forms:
            if len(form) >= _SHORTEST_ABBREVIATION and form not in self._never:
                meant = {self._meanings[name] for name in self._meanings if name.startswith(form)}
                if len(meant) == 1:
                    return meant.pop()
        return None

    def _unpadded(self, names: list[str]) -> list[str]:
        """The names, and what is left as up to three words of padding come off; longest first."""
        forms = dict.fromkeys(names)
        for _ in range(3):
            for form in list(forms):
                for word in self._padding:
                    forms[form.removesuffix(word)] = None
                    # A plural's "s" only ever trails: "strap" is not a trap.
                    forms[form.removeprefix(word) if len(word) > 1 else form] = None
        return sorted(forms, key=len, reverse=True)


def squash(spelling: str) -> str:
    """Only the letters and digits, in lower case and without accents."""
    return "".join(filter(str.isalnum, unicodedata.normalize("NFKD", spelling).casefold()))
