"""Where the game keeps its files."""

import os
import sys
import tempfile
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

_NAME = "worldofpane"


def default_data_dir() -> Path:
    """Qt's AppDataLocation, worked out here because `simulate` and `check` run without Qt."""
    return data_home() / _NAME


def heroes_folder(data_dir: Path) -> Path:
    return data_dir / "heroes"


def save_path(data_dir: Path, hero_id: str) -> Path:
    return heroes_folder(data_dir) / f"{hero_id}.json"


def shelf_folder(data_dir: Path, shelf: str, hero_id: str) -> Path:
    return data_dir / shelf / hero_id


def hero_ids(data_dir: Path) -> Iterator[str]:
    """Of every save, sound or damaged. None is opened."""
    folder = heroes_folder(data_dir)
    if folder.exists():
        with os.scandir(folder) as entries:
            for entry in entries:
                if entry.name.endswith(".json") and entry.name[0] != ".":
                    yield entry.name.removesuffix(".json")


def last_resorts() -> Iterator[Path]:
    """Where a hero goes if the game must stop and the data folder takes nothing."""
    with suppress(RuntimeError):
        yield Path.home()
    with suppress(OSError):
        yield Path(tempfile.gettempdir())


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
