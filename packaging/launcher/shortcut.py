"""Straight to the game, for a checkout that was found ready and has not changed since.

Loading the rest of the launcher delays the first paint by nearly half an empty Qt window's time.
So this imports only what Python starts with, which rules out pathlib.
"""

# ruff: noqa: PTH123

import os

from launcher import GAME, INTERPRETER

RECEIPT = "ready.receipt"
# All else is the launcher's to read: its verbs, --help, and commands that open no window.
_OPENINGS = ("demo", "--seed", "--data-dir")
_SETTINGS = ("pyproject.toml", "packaging/constraints.txt", "packaging/launcher/needs.py")


def take(root: str, arguments: list[str]) -> None:
    """Become the game, or return if the long way is needed."""
    if os.name != "posix" or (arguments and arguments[0] not in _OPENINGS):
        return
    python = f"{root}/.venv/bin/python"
    try:
        if _read(f"{root}/.venv/{RECEIPT}") == _fingerprint(root):
            os.execv(python, [python, *GAME, *arguments])
    except OSError:
        return


def mark_ready(root: str) -> None:
    try:
        with open(f"{root}/.venv/{RECEIPT}", "wb") as receipt:
            receipt.write(_fingerprint(root))
    except OSError:
        # A checkout that somebody else set up still plays, by the long way.
        return


def _fingerprint(root: str) -> bytes:
    return os.fsencode(INTERPRETER) + b"".join(_read(f"{root}/{name}") for name in _SETTINGS)


def _read(path: str) -> bytes:
    with open(path, "rb") as file:
        return file.read()
