"""What the game knows of the desktop: its own windows and their screen, and no one else's."""

from dataclasses import replace

from PySide6.QtCore import QEvent, QMargins, QObject, QPoint, QRect, Signal
from PySide6.QtGui import QGuiApplication, QScreen
from PySide6.QtWidgets import QApplication, QDialog, QWidget
from shiboken6 import isValid

from worldofpane.ui.combat.desktop.key_relay import KeyRelay
from worldofpane.ui.combat.desktop.placement import Placement
from worldofpane.ui.combat.movable import has_keyboard
from worldofpane.ui.timers import one_shot
from worldofpane.ui.windows.desk import Desk
from worldofpane.ui.windows.x11 import is_tiled, x11
from worldofpane.ui.windows.xwayland import MOST_IN_XWAYLAND, in_xwayland

_SETTLE_MS = 250
# The keyboard is nobody's for a moment as it passes between two of the game's own windows.
_KEYBOARD_GRACE_MS = 150
_SHOWING = (QEvent.Type.Show, QEvent.Type.Hide, QEvent.Type.WindowStateChange, QEvent.Type.Expose)
_MOVING = (QEvent.Type.Move, QEvent.Type.Resize)


class Surroundings(QObject):
    # The main window came or went, or the keyboard passed to or from another program.
    changed = Signal()
    # A window or a screen has moved, and come to rest.
    rearranged = Signal()

    def __init__(self, main_window: QWidget, disclaimer: QWidget, parent: QObject) -> None:
        super().__init__(parent)
        self._main = main_window
        self._disclaimer = disclaimer
        self._controls: list[QWidget] = []
        self._in_view: list[QWidget] = []
        self._in_reach: list[QWidget] = []
        self._noticing = one_shot(self, 0, self._take_notice)
        self._settling = one_shot(self, _SETTLE_MS, self.rearranged)
        self._losing_keyboard = one_shot(self, _KEYBOARD_GRACE_MS, self.changed)
        # A pane's own, once one has been measured. It need not match the main window's.
        self.pane_frame: QMargins | None = None
        self._placement = Placement(main_window, self)
        self._placement.found_out.connect(self._notice)
        KeyRelay(main_window, self)
        self._watch(main_window)
        self._notice()
        self._watch(disclaimer)
        if isinstance(app := QGuiApplication.instance(), QGuiApplication):
            app.focusWindowChanged.connect(self._on_focus_changed)
            app.screenAdded.connect(self._watch_screen)
            app.screenRemoved.connect(self._settle)
            for screen in app.screens():
                self._watch_screen(screen)

    @property
    def main_is_up(self) -> bool:
        return self._main.isVisible() and not self._main.isMinimized()

    @property
    def main_is_exposed(self) -> bool:
        """False until the desktop has placed it, and while it is on another workspace."""
        handle = self._main.windowHandle()
        return handle is not None and handle.isExposed()

    @property
    def has_keyboard(self) -> bool:
        return has_keyboard() or self._losing_keyboard.isActive()

    @property
    def knows_positions(self) -> bool:
        """False where the desktop is known to place windows by itself."""
        return self._placement.is_honoured is not False

    @property
    def may_open_windows(self) -> bool:
        return self.main_is_exposed and self._placement.is_honoured is True

    @property
    def is_fragile(self) -> bool:
        return in_xwayland()

    @property
    def can_have_a_floor(self) -> bool:
        """A tiling desktop would raise it over the pieces at the first click on it."""
        return not ((desktop := x11()) and desktop.tiles)

    def reclaim_keyboard(self) -> None:
        """A tiling desktop takes the newest pane for the window in use, whatever has the keys."""
        if (desktop := x11()) and desktop.tiles and desktop.has_keyboard(self._main.winId()):
            self._main.activateWindow()

    def safe_cap(self, chosen: int) -> int:
        return min(chosen, MOST_IN_XWAYLAND) if self.is_fragile else chosen

    def measure_frame(self, pane: QWidget) -> None:
        """Ask again now and then: a desktop may frame a pane late, or change its theme."""
        frame = pane.windowHandle().frameMargins()
        # No frame at all is believed only of a desktop that gives the main window none.
        is_early = frame.isNull() and not self._main.windowHandle().frameMargins().isNull()
        if frame != self.pane_frame and not is_early:
            self.pane_frame = frame
            self._settling.start(0)

    def keep_clear(self, widget: QWidget) -> None:
        self._controls.append(widget)
        widget.installEventFilter(self)

    def keep_in_view(self, widget: QWidget) -> None:
        """The field lies over as little of this widget as it can."""
        self._in_view.append(widget)

    def keep_in_reach(self, widget: QWidget) -> None:
        """The field lies over this widget only if it fits nowhere else."""
        self._in_reach.append(widget)

    def desk(self) -> Desk:
        for widgets in (self._controls, self._in_view, self._in_reach):
            widgets[:] = filter(isValid, widgets)
        forbidden = list(_places_of(self._controls))
        active = QApplication.activeWindow()
        for window in (self._disclaimer, active if isinstance(active, QDialog) else None):
            if window and window.isVisible():
                forbidden.append(window.frameGeometry())
        desk = self._desk(self._main.frameGeometry(), forbidden)
        return replace(desk, in_view=_places_of(self._in_view), in_reach=_places_of(self._in_reach))

    def desk_around(self, main_frame: QRect) -> Desk:
        """As it would be with the main window there."""
        disclaimer = [self._disclaimer.frameGeometry()] if self._disclaimer.isVisible() else []
        return self._desk(main_frame, disclaimer)

    def _desk(self, main_frame: QRect, forbidden: list[QRect]) -> Desk:
        frame = (
            self._main.windowHandle().frameMargins() if self.pane_frame is None else self.pane_frame
        )
        screen = self._main.screen().availableGeometry()
        # Nothing can open beneath another program's tile, so the field keeps to the game's own.
        if is_tiled(self._main):
            screen &= self._main.geometry()
        return Desk(screen, main_frame, tuple(forbidden), frame)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        kind = event.type()
        if kind in _SHOWING:
            self._notice()
        if kind in _MOVING or kind == QEvent.Type.Show:
            self._settle()
        return False

    def _watch(self, window: QWidget) -> None:
        # Unlike the widget, its handle hears of exposure, and not of each of a thousand children.
        window.winId()
        window.windowHandle().installEventFilter(self)

    def _watch_screen(self, screen: QScreen) -> None:
        screen.availableGeometryChanged.connect(self._settle)

    def _on_focus_changed(self) -> None:
        self._losing_keyboard.start()
        self._notice()

    def _notice(self) -> None:
        self._noticing.start()

    def _take_notice(self) -> None:
        if self.main_is_exposed:
            self._placement.find_out()
        self.changed.emit()

    def _settle(self) -> None:
        self._settling.start(_SETTLE_MS)


def _places_of(widgets: list[QWidget]) -> tuple[QRect, ...]:
    shown = (each for each in widgets if each.isVisible() and not each.size().isEmpty())
    return tuple(QRect(each.mapToGlobal(QPoint()), each.size()) for each in shown)
