"""The board as it is handled: by pointer, by a dragged card and by keys."""

from PySide6.QtCore import QEvent, QPoint, Qt, Signal
from PySide6.QtGui import (
    QDragEnterEvent,
    QDragLeaveEvent,
    QDragMoveEvent,
    QDropEvent,
    QFocusEvent,
    QHelpEvent,
    QKeyEvent,
    QMouseEvent,
)
from PySide6.QtWidgets import QToolTip

from worldofpane.rules.road.ring_road import RingRoad
from worldofpane.rules.road.tiles import Direction, Tile
from worldofpane.ui.screens.road.board.scene import Scene
from worldofpane.ui.screens.road.board.survey import survey
from worldofpane.ui.screens.road.placing import CARD_FORMAT, Placing
from worldofpane.ui.session import Session
from worldofpane.ui.text import tooltip
from worldofpane.ui.widgets.slips import is_slip

_ARROWS: dict[int, Direction] = {
    Qt.Key.Key_Up: Direction.UP,
    Qt.Key.Key_Right: Direction.RIGHT,
    Qt.Key.Key_Down: Direction.DOWN,
    Qt.Key.Key_Left: Direction.LEFT,
}
_ACTING_KEYS = (Qt.Key.Key_Return, Qt.Key.Key_Enter, Qt.Key.Key_Space)
_TABBING = (Qt.FocusReason.TabFocusReason, Qt.FocusReason.BacktabFocusReason)
_HOW_TO = "The arrow keys move over the tiles. Enter builds or picks up; Esc puts a card back."


class Board(Scene):
    # The player is busy at this point, so it should be in view.
    looked_at = Signal(QPoint)

    def __init__(self, session: Session, road: RingRoad, placing: Placing) -> None:
        super().__init__(session, road, placing)
        self.setAcceptDrops(True)
        self.setMouseTracking(True)
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setAccessibleName(f"The board: {road.world.name}")
        self.setAccessibleDescription(_HOW_TO)
        placing.changed.connect(self._describe)

    def take_keyboard(self) -> None:
        self.setFocus()
        if cursor := self.placing.cursor:
            self.looked_at.emit(self.grid.rect(cursor).center())

    def _describe(self) -> None:
        cursor = self.placing.cursor
        things = survey(self.road, cursor) if cursor else []
        words = (" ".join((f"{cursor} {tip.title}.", *tip.lines)) for tip in things)
        self.setAccessibleDescription("\n".join((*words, _HOW_TO)))

    def _show_tip(self, tile: Tile, at: QPoint) -> None:
        tips = "".join(tooltip(tip.title, *tip.lines) for tip in survey(self.road, tile))
        QToolTip.showText(at, tips, self, self.grid.rect(tile))

    def event(self, event: QEvent) -> bool:
        if isinstance(event, QHelpEvent) and event.type() == QEvent.Type.ToolTip:
            self._show_tip(self.grid.tile_at(event.pos()), event.globalPos())
            return True
        return super().event(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if direction := _ARROWS.get(event.key()):
            self.placing.step(direction)
            self.take_keyboard()
            if (tile := self.placing.cursor) and not self.placing.card:
                self._show_tip(tile, self.mapToGlobal(self.grid.rect(tile).bottomRight()))
        elif event.key() in _ACTING_KEYS:
            if not is_slip("Space" if event.key() == Qt.Key.Key_Space else "Return", self):
                self.placing.act()
        elif event.key() == Qt.Key.Key_Escape:
            self.placing.hold(None)
        else:
            super().keyPressEvent(event)

    def focusInEvent(self, event: QFocusEvent) -> None:
        if event.reason() in _TABBING and self.placing.cursor is None:
            self.placing.point_at(self.road.tile_of(self.road.run.hero))

    def focusOutEvent(self, event: QFocusEvent) -> None:
        self._stop_pointing()

    def leaveEvent(self, event: QEvent) -> None:
        self._stop_pointing()

    def _stop_pointing(self) -> None:
        if not self.placing.card:
            self.placing.point_at(None)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        self.placing.point_at(self.grid.tile_at(event.position().toPoint()))

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if event.button() != Qt.MouseButton.LeftButton:
            self.placing.hold(None)
        elif not is_slip(event.globalPosition().toPoint(), self):
            self.mouseMoveEvent(event)
            self.placing.act()

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        event.setAccepted(event.mimeData().hasFormat(CARD_FORMAT) and bool(self.placing.card))

    def dragMoveEvent(self, event: QDragMoveEvent) -> None:
        # Every tile takes the drop, so that a wrong one can say why it is wrong.
        self.placing.point_at(self.grid.tile_at(event.position().toPoint()))
        self.looked_at.emit(event.position().toPoint())

    def dragLeaveEvent(self, event: QDragLeaveEvent) -> None:
        self.placing.point_at(None)

    def dropEvent(self, event: QDropEvent) -> None:
        self.placing.point_at(self.grid.tile_at(event.position().toPoint()))
        self.placing.act()
        event.acceptProposedAction()
