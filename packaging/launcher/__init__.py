"""What run.py does. It runs before anything is installed, so it uses the standard library only."""

import sys

INTERPRETER = f"{sys.base_prefix} {sys.version_info.major}.{sys.version_info.minor}"
GAME = ["-P", "-m", "worldofpane"]


class SetupError(Exception):
    """Set-up cannot go on. The message says why, and what to do."""


def say(message: str) -> None:
    """Stdout belongs to the game, whose JSON may be on its way into another program."""
    print(message, file=sys.stderr, flush=True)
