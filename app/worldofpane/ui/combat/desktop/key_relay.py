"""A desktop may give a pane the keyboard although it asked never to have it."""

from PySide6.QtCore import QEvent, QObject
from PySide6.QtGui import QGuiApplication, QKeyEvent, QWindow
from PySide6.QtWidgets import QApplication, QWidget

from worldofpane.ui.combat.movable import Movable


class KeyRelay(QObject):
    """Hands the keyboard back to the main window, with any keys that were pressed meanwhile."""

    def __init__(self, main_window: QWidget, parent: QObject) -> None:
        super().__init__(parent)
        self._main = main_window
        self._missed: list[QKeyEvent] = []
        if isinstance(app := QGuiApplication.instance(), QGuiApplication):
            app.focusWindowChanged.connect(self._follow)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if isinstance(event, QKeyEvent) and event.type() == QEvent.Type.KeyPress:
            self._missed.append(event.clone())
            self._main.activateWindow()
            return True
        return False

    def _follow(self, holder: QWindow | None) -> None:
        active = QApplication.activeWindow()
        if holder and isinstance(active, Movable):
            holder.installEventFilter(self)
            self._main.activateWindow()
        elif active:
            missed, self._missed = self._missed, []
            for key in missed if active is self._main else ():
                QApplication.postEvent(self._main.focusWidget() or self._main, key)
