"""Where the game keeps its files."""

import os
import sys
from pathlib import Path

_NAME = "worldofpane"


def default_data_dir() -> Path:
    """Qt's AppDataLocation, worked out here because `simulate` and `check` run without Qt."""
    return data_home() / _NAME


def heroes_folder(data_dir: Path) -> Path:
    return data_dir / "heroes"


def hero_ids(data_dir: Path) -> list[str]:
    """Of every save, sound or damaged. None is opened."""
    folder = heroes_folder(data_dir)
    paths = sorted(folder.iterdir()) if folder.exists() else []
    return [path.stem for path in paths if path.suffix == ".json" and path.name[0] != "."]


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
