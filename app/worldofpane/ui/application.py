"""Starting the program: the title goes up first, and the rules load behind it."""

import sys
from collections.abc import Callable
from pathlib import Path

from PySide6.QtCore import QEvent, QSettings, Signal
from PySide6.QtWidgets import QApplication

from worldofpane.storage.folders import default_data_dir
from worldofpane.ui.painting.pictures import icon
from worldofpane.ui.preferences import Preferences
from worldofpane.ui.shell.crash import CrashHook
from worldofpane.ui.shell.shell import Shell
from worldofpane.ui.shell.signals import StopSignals
from worldofpane.ui.theme import apply_theme
from worldofpane.ui.windows.main_window import MainWindow
from worldofpane.ui.windows.xwayland import MOST_IN_XWAYLAND, XWAYLAND_WARNING, in_xwayland
from worldofpane.version import __version__

_NAME = "worldofpane"


class Application(QApplication):
    # The system wants the program gone, as at logout.
    told_to_quit = Signal()

    def event(self, event: QEvent) -> bool:
        # Qt would ask each window to close, and any one of them could veto the logout.
        if event.type() == QEvent.Type.Quit:
            self.told_to_quit.emit()
            return True
        return super().event(event)


def play(data_dir: Path | None, seed: int | None) -> int:
    return _run(data_dir, seed, lambda _: None)


def demo(data_dir: Path | None, foes: int | str, paused: bool, warn: Callable[[str], None]) -> int:
    def begin(shell: Shell) -> None:
        if isinstance(foes, int) and foes > MOST_IN_XWAYLAND and in_xwayland():
            warn(XWAYLAND_WARNING)
        shell.start_drill(foes, paused=paused)

    return _run(data_dir, None, begin)


def open_shell(app: QApplication, data_dir: Path, seed: int | None) -> Shell:
    preferences = Preferences(data_dir / "settings.ini")
    apply_theme(app, preferences.options.text_percent)
    shell = Shell(app, MainWindow(preferences), preferences, data_dir, seed)
    shell.open()
    return shell


def _run(data_dir: Path | None, seed: int | None, begin: Callable[[Shell], None]) -> int:
    app = Application(sys.argv[:1])
    app.setApplicationName(_NAME)
    app.setApplicationVersion(__version__)
    app.setDesktopFileName(_NAME)
    app.setQuitOnLastWindowClosed(False)
    app.setWindowIcon(icon("icon", _NAME))
    folder = _claim(data_dir)
    with StopSignals() as signals:
        shell = open_shell(app, folder, seed)
        begin(shell)
        # Windows ends a session without returning from the event loop, hence aboutToQuit.
        for demand in (signals.received, app.told_to_quit, app.aboutToQuit):
            demand.connect(shell.quit_now)
        # A logout can still be called off at this point, so it only saves.
        app.commitDataRequest.connect(lambda _: shell.save_anywhere())
        shell.finished.connect(app.exit)
        with CrashHook(folder, shell.stop_after_crash):
            return app.exec()


def _claim(data_dir: Path | None) -> Path:
    if data_dir is None:
        return default_data_dir()
    # Qt's file dialog keeps settings of its own.
    for kind in (QSettings.Format.NativeFormat, QSettings.Format.IniFormat):
        QSettings.setPath(kind, QSettings.Scope.UserScope, str(data_dir.absolute()))
    return data_dir.absolute()
