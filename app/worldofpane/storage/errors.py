"""What goes wrong with a player's files, and how their contents are quoted back."""

import json
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

_LONGEST_QUOTE = 60


class FileProblem(Exception):
    """A file cannot be used. Its `str` is a message for the player that names the cause."""


@contextmanager
def explained(failure: str, path: Path) -> Iterator[None]:
    """Turns the system's error into a FileProblem that starts with `failure`."""
    try:
        yield
    except OSError as error:
        cause = error.strerror or error
        raise FileProblem(f"{failure}: {cause} ({printable(str(path))}).") from error


def quoted(value: object) -> str:
    """A piece of a file, short and printable enough for a message."""
    if isinstance(value, list | dict):
        return "a list" if isinstance(value, list) else "an object"
    if isinstance(value, str):
        value = value[:_LONGEST_QUOTE]
    text = printable(json.dumps(value, ensure_ascii=False))
    return text if len(text) <= _LONGEST_QUOTE else text[:_LONGEST_QUOTE] + "..."


def printable(text: str) -> str:
    return "".join(letter if letter.isprintable() else "?" for letter in text)
