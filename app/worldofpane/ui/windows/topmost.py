"""A window with no frame, over all others and on every workspace, which the player can drag."""

from PySide6.QtCore import QPoint, Qt, Signal
from PySide6.QtGui import QGuiApplication, QMouseEvent
from PySide6.QtWidgets import QWidget

from worldofpane.ui.timers import repeating
from worldofpane.ui.windows.desk import nudged_into
from worldofpane.ui.windows.x11 import x11
from worldofpane.ui.windows.xwayland import in_xwayland

_RAISE_MS = 300
_FLAGS = (
    Qt.WindowType.FramelessWindowHint
    | Qt.WindowType.WindowStaysOnTopHint
    | Qt.WindowType.WindowDoesNotAcceptFocus
)


def knows_positions() -> bool:
    """Wayland neither takes a window's position nor tells it."""
    return not QGuiApplication.platformName().startswith("wayland")


class Topmost(QWidget):
    """It is of a kind that a desktop offers no way to close, minimise or roll up."""

    dropped = Signal()

    def __init__(self) -> None:
        desktop = x11()
        # Windows and macOS keep a tool window out of the taskbar, and with the workspace in use.
        super().__init__(None, _FLAGS | (Qt.WindowType.Window if desktop else Qt.WindowType.Tool))
        self._held_by: QPoint | None = None
        if desktop is None:
            self.setAttribute(Qt.WidgetAttribute.WA_ShowWithoutActivating)
            self.setAttribute(Qt.WidgetAttribute.WA_MacAlwaysShowToolWindow)
        elif not desktop.tiles:
            self.setAttribute(Qt.WidgetAttribute.WA_X11NetWmWindowTypeDock)
        else:
            # A tiling desktop would stretch a dock into a bar, and keeps nothing else on top.
            self.setWindowFlag(Qt.WindowType.BypassWindowManagerHint)
            # Sway gives the keyboard to any other kind of window that bypasses it.
            self.setAttribute(Qt.WidgetAttribute.WA_X11NetWmWindowTypeUtility)
            if in_xwayland():
                # Sway draws it on top, but tells XWayland that the window in use is, and then
                # that one gets its clicks.
                repeating(self, _RAISE_MS, self._rise).start()
        self.setCursor(Qt.CursorShape.SizeAllCursor)

    @property
    def is_held(self) -> bool:
        return self._held_by is not None

    def setVisible(self, visible: bool) -> None:
        if visible and not self.isVisible() and (desktop := x11()):
            desktop.put_on_every_workspace(self.winId())
        super().setVisible(visible)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if event.button() != Qt.MouseButton.LeftButton:
            return
        if knows_positions():
            self._held_by = event.position().toPoint()
        else:
            self.windowHandle().startSystemMove()

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if self._held_by is not None:
            pointer, place = event.globalPosition().toPoint(), self.geometry()
            place.moveTopLeft(pointer - self._held_by)
            screen = QGuiApplication.screenAt(pointer) or self.screen()
            self.move(nudged_into(place, screen.availableGeometry()).topLeft())

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        if self.is_held and event.button() == Qt.MouseButton.LeftButton:
            self._held_by = None
            self.dropped.emit()

    def _rise(self) -> None:
        if desktop := x11():
            desktop.put_on_top(self.winId())
