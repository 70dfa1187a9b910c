"""Has the disclaimer make way whenever the main window comes to rest somewhere new."""

from PySide6.QtCore import QEvent, QObject, QPoint, QRect
from PySide6.QtWidgets import QMainWindow

from worldofpane.ui.timers import one_shot
from worldofpane.ui.windows.disclaimer import Disclaimer
from worldofpane.ui.windows.topmost import knows_positions

_SETTLE_MS = 150
_AFTER_THE_MENUS = 8
_CHANGES = (QEvent.Type.Move, QEvent.Type.Resize, QEvent.Type.WindowStateChange)


class Usher(QObject):
    def __init__(self, disclaimer: Disclaimer, window: QMainWindow) -> None:
        super().__init__(disclaimer)
        self._disclaimer, self._window = disclaimer, window
        self._settling = one_shot(self, _SETTLE_MS, self.make_way)
        disclaimer.reshaped.connect(self.make_way)
        # Unlike the widget, its handle does not hear of each of a thousand children.
        window.windowHandle().installEventFilter(self)
        self.make_way()

    def make_way(self) -> None:
        window = self._window
        if knows_positions() and window.isVisible() and not window.isMinimized():
            self._disclaimer.make_way(window.frameGeometry(), self._ledge())

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() in _CHANGES:
            self._settling.start()
        return False

    def _ledge(self) -> QRect:
        """The empty end of the menu bar, or the title bar where the menus are elsewhere."""
        window, menus = self._window, self._window.menuBar()
        inside = window.geometry()
        ledge = QRect(QPoint(inside.left(), window.frameGeometry().top()), inside.topRight())
        if menus.isVisible() and not menus.isNativeMenuBar():
            used = max((menus.actionGeometry(each).right() for each in menus.actions()), default=0)
            ledge.adjust(used + _AFTER_THE_MENUS, 0, 0, menus.height() - 1)
        return ledge
