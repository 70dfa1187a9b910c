"""One piece, as a real window on the desktop."""

from PySide6.QtCore import QEvent, QSize, Qt, QTimer, Signal
from PySide6.QtGui import QCloseEvent, QIcon, QMouseEvent, QMoveEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from worldofpane.ui.combat.desktop.desk_window import (
    activate_main_window,
    prepare_to_open,
    put_on_desk,
    still_has_keyboard,
)
from worldofpane.ui.combat.desktop.pane import draw_pane
from worldofpane.ui.combat.lineup import Lineup, Token
from worldofpane.ui.combat.piece_view import PieceView
from worldofpane.ui.painting.pictures import picture
from worldofpane.ui.text import window_title

# Long enough to learn whether it only went down with the main window.
_MINIMISED_MS = 300
_ICON = QSize(16, 16)


class PieceWindow(PieceView):
    close_requested = Signal()
    minimised = Signal()
    # The desktop has put it somewhere, perhaps only where it was asked to.
    displaced = Signal()

    def __init__(self, ground: QWidget, lineup: Lineup, token: Token) -> None:
        super().__init__(ground)
        put_on_desk(self, lineup.readout(token).role)
        self.setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)
        self.present(lineup, token)

    def present(self, lineup: Lineup, token: Token) -> None:
        super().present(lineup, token)
        if (title := window_title(self.readout.name)) != self.windowTitle():
            self.setWindowTitle(title)
            self.setWindowIcon(QIcon(picture(*self.readout.picture, _ICON, 1)))

    def setVisible(self, visible: bool) -> None:
        if visible and not self.isVisible():
            prepare_to_open(self)
        super().setVisible(visible)

    def raise_to_front(self) -> None:
        if still_has_keyboard():
            self.raise_()

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            draw_pane(painter, self.scale_from_rest(painter), self.readout, self.moment())
        self.note_painted()

    def mousePressEvent(self, event: QMouseEvent) -> None:
        activate_main_window(self)
        super().mousePressEvent(event)

    def moveEvent(self, event: QMoveEvent) -> None:
        if event.spontaneous():
            self.displaced.emit()

    def closeEvent(self, event: QCloseEvent) -> None:
        was_dying = self.dying
        self.close_requested.emit()
        # A finishing blow is worth watching. Qt's own closes, as in a quit, never wait.
        event.setAccepted(was_dying or not self.dying or not event.spontaneous())

    def changeEvent(self, event: QEvent) -> None:
        if event.type() == QEvent.Type.WindowStateChange and self.isMinimized():
            QTimer.singleShot(_MINIMISED_MS, self, self.minimised.emit)
