"""The game's entry in a Linux desktop's application menu, as freedesktop.org specifies it."""

import re
import sys
from pathlib import Path

from worldofpane.storage.folders import data_home
from worldofpane.storage.resources import RESOURCES

ICON = RESOURCES / "assets" / "icon" / "worldofpane.png"
VALUE_ESCAPES = str.maketrans({"\\": r"\\", "\n": r"\n", "\r": r"\r", "\t": r"\t"})


def add() -> Path:
    """Write an entry that starts this copy of the game, and return its path."""
    fields = {
        "Type": "Application",
        "Name": "World of Pane",
        "Comment": "A dungeon RPG in which every monster is a real window",
        "Exec": " ".join(map(_quoted, _command())),
        "Icon": str(ICON),
        "Terminal": "false",
        "Categories": "Game;RolePlaying;",
        "StartupWMClass": "worldofpane",
    }
    lines = [f"{key}={value.translate(VALUE_ESCAPES)}\n" for key, value in fields.items()]
    path = _path()
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text("[Desktop Entry]\n" + "".join(lines), "utf-8", "surrogateescape")
    return path


def remove() -> bool:
    """Remove the entry, and say whether there was one."""
    try:
        _path().unlink()
    except FileNotFoundError:
        return False
    return True


def _path() -> Path:
    return data_home() / "applications" / "worldofpane.desktop"


def _command() -> list[str]:
    bundled = getattr(sys, "frozen", False)
    command = [sys.executable] if bundled else [sys.executable, "-P", "-m", "worldofpane"]
    # Launchers look for the program before they turn %% back into %, and a name may hold no =.
    return ["sh", "-c", 'exec "$0" "$@"', *command] if set("%=") & set(command[0]) else command


def _quoted(argument: str) -> str:
    if re.fullmatch(r"[\w./-]+", argument):
        return argument
    return '"' + re.sub(r'(["`$\\])', r"\\\1", argument).replace("%", "%%") + '"'
