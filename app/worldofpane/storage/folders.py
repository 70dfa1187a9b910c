"""Where the game keeps its files."""

import os
import sys
from pathlib import Path

_NAME = "worldofpane"


def default_data_dir() -> Path:
    """Qt's AppDataLocation, worked out here because `simulate` and `check` run without Qt."""
    return data_home() / _NAME


def data_home() -> Path:
    """The folder in which this user's programs keep their data."""
    if sys.platform == "darwin":
        return Path.home() / "Library" / "Application Support"
    if sys.platform == "win32":
        return _from_environment("APPDATA") or Path.home() / "AppData" / "Roaming"
    return _from_environment("XDG_DATA_HOME") or Path.home() / ".local" / "share"


def _from_environment(variable: str) -> Path | None:
    folder = Path(os.environ.get(variable, ""))
    return folder if folder.is_absolute() else None
