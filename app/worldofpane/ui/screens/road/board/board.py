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
from worldofpane.ui.actions import Action
from worldofpane.ui.screens.road.board.scene import Scene
from worldofpane.ui.screens.road.board.survey import survey
from worldofpane.ui.screens.road.placing import CARD_FORMAT, Placing
from worldofpane.ui.session import Session
from worldofpane.ui.text import tooltip
from worldofpane.ui.widgets.shortcuts import follow_keys, is_key_of, key_cap
from worldofpane.ui.widgets.slips import is_slip

# In the order of the keys that move over the board.
_DIRECTIONS = (Direction.UP, Direction.RIGHT, Direction.DOWN, Direction.LEFT)
_TABBING = (Qt.FocusReason.TabFocusReason, Qt.FocusReason.BacktabFocusReason)


class Board(Scene):
    # The player is busy at this point, so it should be in view.
    looked_at = Signal(QPoint)

    def __init__(self, session: Session, road: RingRoad, placing: Placing) -> None:
        super().__init__(session, road, placing)
        self.setAcceptDrops(True)
        self.setMouseTracking(True)
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setAccessibleName(f"The board: {road.world.name}")
        follow_keys(self._describe)
        placing.changed.connect(self._describe)

    def take_keyboard(self) -> None:
        self.setFocus()
        if cursor := self.placing.cursor:
            self.looked_at.emit(self.grid.rect(cursor).center())

    def _describe(self) -> None:
        cursor = self.placing.cursor
        things = survey(self.road, cursor, self.game.content) if cursor else []
        words = (" ".join((f"{cursor} {tip.title}.", *tip.lines)) for tip in things)
        how_to = (
            f"{Action.MOVE.label} move over the tiles. {Action.CONFIRM.label} builds or picks up; "
            f"{Action.BACK.label} puts a card back."
        )
        self.setAccessibleDescription(
            "\n".join(filter(None, (self.placing.caption, *words, how_to)))
        )

    def _show_tip(self, tile: Tile, at: QPoint) -> None:
        tips = "".join(
            tooltip(tip.title, *tip.lines) for tip in survey(self.road, tile, self.game.content)
        )
        QToolTip.showText(at, tips, self, self.grid.rect(tile))

    def event(self, event: QEvent) -> bool:
        if isinstance(event, QHelpEvent) and event.type() == QEvent.Type.ToolTip:
            self._show_tip(self.grid.tile_at(event.pos()), event.globalPos())
            return True
        return super().event(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        moves = (way for n, way in enumerate(_DIRECTIONS) if is_key_of(Action.MOVE.nth(n), event))
        if direction := next(moves, None):
            self.placing.step(direction)
            self.take_keyboard()
            if (tile := self.placing.cursor) and not self.placing.card:
                self._show_tip(tile, self.mapToGlobal(self.grid.rect(tile).bottomRight()))
        elif press := next(
            (a for a in (Action.CONFIRM, Action.PRESS) if is_key_of(a, event)), None
        ):
            if not is_slip(key_cap(press.key), self):
                self.placing.act()
        elif is_key_of(Action.BACK, event):
            self.placing.hold(None)
        else:
            super().keyPressEvent(event)

    def focusInEvent(self, event: QFocusEvent) -> None:
        if event.reason() in _TABBING and self.placing.cursor is None:
            self.placing.point_at(self.road.run.here)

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
