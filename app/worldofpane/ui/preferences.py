"""The player's settings and window positions, kept in INI files."""

from dataclasses import asdict, dataclass, replace
from enum import StrEnum
from functools import partial
from pathlib import Path
from typing import Any

from PySide6.QtCore import QByteArray, QObject, QSettings, Signal

from worldofpane.ui.settings_file import SettingsFile

_OPTIONS, _GEOMETRY, _OFFERED = "options", "geometry", "offered"


class StripMode(StrEnum):
    """When enemies stay in the main window's miniature and open no windows."""

    NEVER = "never"
    UNFOCUSED = "unfocused"
    ALWAYS = "always"


LIMITS = {
    "window_cap": (1, 1000),
    "music_volume": (0, 100),
    "effects_volume": (0, 100),
    "text_percent": (100, 200),
}


# Not an attrs class: the title is painted before attrs is imported.
@dataclass(frozen=True)
class Options:
    window_cap: int = 300
    strip_mode: StripMode = StripMode.NEVER
    floor: bool = True
    narrow_for_dungeons: bool = True
    music_volume: int = 50
    effects_volume: int = 70
    muted: bool = False
    text_percent: int = 100
    reduced_motion: bool = False
    hints: bool = True
    pause_on_road_loot: bool = False

    def __post_init__(self) -> None:
        # Qt hands a StrEnum back as plain text.
        object.__setattr__(self, "strip_mode", StripMode(self.strip_mode))
        for name, (low, high) in LIMITS.items():
            if not (isinstance(value := getattr(self, name), int) and low <= value <= high):
                raise ValueError(f"{name} must be a whole number from {low} to {high}")


class Preferences(QObject):
    """`notice` says what went wrong with the files, if anything has."""

    changed = Signal(Options)
    write_failed = Signal(str)

    def __init__(self, path: Path, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self.folder = path.parent
        self._file = SettingsFile(path, _OPTIONS, ignored_section=_GEOMETRY)
        self._places = path.with_name("windows.ini")
        defaults = asdict(Options())
        parsers = {name: partial(_parse, name, default) for name, default in defaults.items()}
        values, self.notice = self._file.read(parsers)
        self.options = Options(**values)

    def change(self, **fields: Any) -> None:
        before, options = asdict(self.options), replace(self.options, **fields)
        if options == self.options:
            return
        self.options = options
        after = asdict(options)
        changes = {name: str(after[name]).lower() for name in after if after[name] != before[name]}
        if not self._file.write(changes):
            self.warn_unwritten(self._file.path)
        self.changed.emit(options)

    def add_notice(self, notice: str | None) -> None:
        self.notice = " ".join(filter(None, (self.notice, notice))) or None

    def warn_unwritten(self, path: Path) -> None:
        self.notice = f"Settings cannot be written to {path}. They last until you quit."
        self.write_failed.emit(self.notice)

    def geometry(self, name: str) -> QByteArray | None:
        # The first release kept these among the settings.
        for path in (self._places, self._file.path):
            data = _qt_settings(path).value(f"{_GEOMETRY}/{name}")
            if isinstance(data, QByteArray):
                return data
        return None

    def remember_geometry(self, name: str, data: QByteArray) -> None:
        if data != self.geometry(name):
            self._remember(f"{_GEOMETRY}/{name}", data)

    def was_offered(self, name: str) -> bool:
        """Whether a hint that is given only once has been."""
        return _qt_settings(self._places).contains(f"{_OFFERED}/{name}")

    def remember_offered(self, name: str) -> None:
        self._remember(f"{_OFFERED}/{name}", True)

    def _remember(self, key: str, value: object) -> None:
        places = _qt_settings(self._places)
        places.setValue(key, value)
        places.sync()
        if places.status() == QSettings.Status.AccessError:
            self.warn_unwritten(self._places)


def _qt_settings(path: Path) -> QSettings:
    # A QSettings keeps its first error for life, so each use gets a new one.
    return QSettings(str(path), QSettings.Format.IniFormat)


def _parse(name: str, default: object, text: str) -> Any:
    if name in LIMITS:
        low, high = LIMITS[name]
        if text.isdecimal() and len(text) <= len(str(high)) and low <= int(text) <= high:
            return int(text)
        raise ValueError(f"a whole number from {low} to {high}")
    choices: dict[str, object] = {"true": True, "false": False}
    if isinstance(default, StrEnum):
        choices = {choice.value: choice for choice in type(default)}
    if text.lower() not in choices:
        raise ValueError(" or ".join(choices))
    return choices[text.lower()]
