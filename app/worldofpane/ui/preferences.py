"""The player's settings and window positions, kept in INI files."""

import os
from dataclasses import asdict, dataclass, replace
from enum import StrEnum
from itertools import count, filterfalse
from pathlib import Path
from typing import Any

from PySide6.QtCore import QByteArray, QLockFile, QObject, QSettings, Signal

from worldofpane.storage.atomic import move
from worldofpane.storage.errors import FileProblem, quoted
from worldofpane.storage.ini_file import IniFile, NotText
from worldofpane.storage.plain_file import TooLarge

_OPTIONS, _GEOMETRY, _OFFERED = "options", "geometry", "offered"
_MOST_FAULTS = 3
_LOCK_WAIT_MS = 500


class StripMode(StrEnum):
    """When enemies stay in the main window's miniature and open no windows."""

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
    """`notice` says what went wrong with the file, if anything has."""

    changed = Signal(Options)
    write_failed = Signal(str)

    def __init__(self, path: Path, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self._path = path
        self._places = path.with_name("windows.ini")
        self._unwritten: dict[str, str] = {}
        self.notice: str | None = None
        self.options = self._read_options()

    def change(self, **fields: Any) -> None:
        before, options = asdict(self.options), replace(self.options, **fields)
        if options == self.options:
            return
        self.options = options
        # Only what changed is written, since another copy of the game may have changed the rest.
        for name, value in asdict(options).items():
            if value != before[name]:
                self._unwritten[name] = str(value).lower()
        try:
            self._write_changes()
        except (OSError, FileProblem):
            self._warn_unwritten(self._path)
        self.changed.emit(options)

    def geometry(self, name: str) -> QByteArray | None:
        # The first release kept these among the settings.
        for path in (self._places, self._path):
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
            self._warn_unwritten(self._places)

    def _read_options(self) -> Options:
        try:
            file = IniFile.read(self._path, _OPTIONS)
        except FileProblem as problem:
            self.notice = f"The defaults are in use instead of {self._path}. {problem}"
            return Options()
        values, faults = _options_in(file)
        if len(faults) > _MOST_FAULTS:
            faults[_MOST_FAULTS:] = [f"More lines like these: {len(faults) - _MOST_FAULTS:,}."]
        if faults:
            self.notice = " ".join((f"Part of {self._path} is not in use.", *faults))
        return Options(**values)

    def _write_changes(self) -> None:
        self._path.parent.mkdir(parents=True, exist_ok=True)
        # It unlocks as it goes out of scope. Failing to get it is no reason to lose the change.
        lock = QLockFile(f"{self._path}.lock")
        lock.tryLock(_LOCK_WAIT_MS)
        try:
            file = IniFile.read(self._path, _OPTIONS)
        except (NotText, TooLarge):
            self._set_damaged_file_aside()
            file = IniFile(_OPTIONS)
        for name, value in self._unwritten.items():
            file.set(name, value)
        file.write(self._path)
        self._unwritten.clear()

    def _set_damaged_file_aside(self) -> None:
        names = (f"{self._path.name}.damaged-{number}" for number in count(1))
        move(self._path, next(filterfalse(os.path.lexists, map(self._path.with_name, names))))

    def _warn_unwritten(self, path: Path) -> None:
        self.notice = f"Settings cannot be written to {path}. They last until you quit."
        self.write_failed.emit(self.notice)


def _qt_settings(path: Path) -> QSettings:
    # A QSettings keeps its first error for life, so each use gets a new one.
    return QSettings(str(path), QSettings.Format.IniFormat)


def _options_in(file: IniFile) -> tuple[dict[str, Any], list[str]]:
    """The values that can be used, and a sentence for each line that cannot."""
    defaults = asdict(Options())
    values: dict[str, Any] = {}
    faults = []
    for line, section, name, text in file.entries():
        if section == _GEOMETRY and name not in defaults:
            continue
        if text is None:
            faults.append(f"Line {line}: {quoted(name)} is not of the form name=value.")
        elif name not in defaults:
            faults.append(f"Line {line}: there is no setting called {quoted(name)}.")
        elif section != _OPTIONS:
            faults.append(f"Line {line}: {name} belongs under [{_OPTIONS}].")
        else:
            try:
                value = _parse(name, text.lower(), defaults[name])
            except ValueError as allowed:
                faults.append(f"Line {line}: {name} must be {allowed}, not {quoted(text)}.")
                continue
            if values.get(name, value) != value:
                faults.append(f"Line {line} sets {name} again, and overrules the earlier line.")
            values[name] = value
    return values, faults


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
