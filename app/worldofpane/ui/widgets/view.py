"""The base of everything that draws from the game's state."""

from PySide6.QtCore import QEvent
from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QWidget

from worldofpane.ui.session import Session
from worldofpane.ui.widgets.shortcuts import follow_keys


class View(QWidget):
    """Calls `refresh` on coming into view, and whenever the game changes while it is in view."""

    def __init__(self, session: Session, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self.session = session
        self.game = session.game
        session.changed.connect(self._refresh_if_shown)
        session.clock.changed.connect(self._refresh_if_shown)
        follow_keys(self._refresh_if_shown)

    def refresh(self) -> None:
        """Make the widgets agree with the state."""

    def arrive(self) -> None:
        """The player has just come here: the time to place the focus."""

    def showEvent(self, event: QShowEvent) -> None:
        self.refresh()
        # A window that is only being restored keeps the focus where it was.
        if not event.spontaneous():
            self.arrive()

    def changeEvent(self, event: QEvent) -> None:
        if event.type() == QEvent.Type.FontChange:
            self._refresh_if_shown()

    def _refresh_if_shown(self) -> None:
        if self.isVisible():
            self.refresh()
