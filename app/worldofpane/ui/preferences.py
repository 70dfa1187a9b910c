"""The player's settings and window positions, kept in an INI file."""

from dataclasses import asdict, dataclass, replace
from enum import StrEnum
from pathlib import Path
from typing import Any

from PySide6.QtCore import QByteArray, QObject, QSettings, Signal


class StripMode(StrEnum):
    """When enemies stay in the main window's strip and open no windows."""

    NEVER = "never"
    UNFOCUSED = "unfocused"
    ALWAYS = "always"


LIMITS = {
    "window_cap": (1, 1000),
    "music_volume": (0, 100),
    "effects_volume": (0, 100),
    "text_percent": (100, 150),
}


# Not an attrs class: the title is painted before attrs is imported.
@dataclass(frozen=True)
class Options:
    window_cap: int = 300
    strip_mode: StripMode = StripMode.NEVER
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
    """`notice` says what went wrong with the file, if anything has."""

    changed = Signal(Options)
    write_failed = Signal(str)

    def __init__(self, path: Path, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self._path = path
        self.notice: str | None = None
        self.options = self._read_options()

    def change(self, **fields: Any) -> None:
        options = replace(self.options, **fields)
        if options == self.options:
            return
        self.options = options
        self._write({f"options/{name}": str(v).lower() for name, v in asdict(options).items()})
        self.changed.emit(options)

    def geometry(self, name: str) -> QByteArray | None:
        data = self._open().value(f"geometry/{name}")
        return data if isinstance(data, QByteArray) else None

    def remember_geometry(self, name: str, data: QByteArray) -> None:
        if data != self.geometry(name):
            self._write({f"geometry/{name}": data})

    def _open(self) -> QSettings:
        # A QSettings keeps its first error for life, so each use gets a new one.
        return QSettings(str(self._path), QSettings.Format.IniFormat)

    def _read_options(self) -> Options:
        settings = self._open()
        settings.allKeys()  # Qt parses a section, and finds its faults, only when it is read.
        if settings.status() != QSettings.Status.NoError:
            damaged = settings.status() == QSettings.Status.FormatError
            cause = "is damaged" if damaged else "cannot be read"
            self.notice = f"The settings file {self._path} {cause}. The defaults are in use."
            return Options()
        values, faults = {}, []
        for name, default in asdict(Options()).items():
            if settings.contains(key := f"options/{name}"):
                try:
                    values[name] = _parse(name, str(settings.value(key)), default)
                except ValueError as fault:
                    faults.append(f"{name} must be {fault}, so its default is in use")
        if faults:
            self.notice = f"In the settings file {self._path}, {'; '.join(faults)}."
        return Options(**values)

    def _write(self, values: dict[str, object]) -> None:
        settings = self._open()
        for key, value in values.items():
            settings.setValue(key, value)
        settings.sync()
        if settings.status() == QSettings.Status.AccessError:
            self.notice = f"Settings cannot be written to {self._path}. They last until you quit."
            self.write_failed.emit(self.notice)


def _parse(name: str, text: str, default: object) -> Any:
    """Read one option strictly, or raise a ValueError that says what is allowed."""
    if name in LIMITS:
        low, high = LIMITS[name]
        if text.isdecimal() and len(text) <= len(str(high)) and low <= int(text) <= high:
            return int(text)
        raise ValueError(f"a whole number from {low} to {high}")
    choices: dict[str, object] = {"true": True, "false": False}
    if isinstance(default, StrEnum):
        choices = {choice.value: choice for choice in type(default)}
    if text not in choices:
        raise ValueError(" or ".join(choices))
    return choices[text]
