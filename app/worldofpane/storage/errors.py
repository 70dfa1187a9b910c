"""What goes wrong with a player's files, and how their contents are quoted back."""

import json

_LONGEST_QUOTE = 60


class FileProblem(Exception):
    """A file cannot be used. Its `str` is a message for the player that names the cause."""


def quoted(value: object) -> str:
    """A piece of a file, short and printable enough for a message."""
    if isinstance(value, list | dict):
        return "a list" if isinstance(value, list) else "an object"
    text = printable(json.dumps(value, ensure_ascii=False))
    return text if len(text) <= _LONGEST_QUOTE else text[:_LONGEST_QUOTE] + "..."


def printable(text: str) -> str:
    return "".join(letter if letter.isprintable() else "?" for letter in text)
