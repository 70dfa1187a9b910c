"""The frame round the board. A world that does not fit scrolls, following the hero."""

from PySide6.QtCore import QDeadlineTimer, QPoint, QSize, Qt
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QFrame, QScrollArea, QSizePolicy

from worldofpane.ui.actions import Action
from worldofpane.ui.screens.road.board.board import Board
from worldofpane.ui.screens.road.board.grid import Grid, fitting_side
from worldofpane.ui.widgets.button import Button

# In pixels a tile. A world that fits only with smaller tiles starts zoomed in.
_SMALLEST_FITTED = 19
_SMALLEST_SIDE = 12
_CLOSE_SIDE = 38
# Figures are taller than their tiles, and need room above the top row.
_MARGIN = QSize(8, 16)
_HEADROOM = 0.4
_LOOKING_AWAY_MS = 4000


class Viewport(QScrollArea):
    def __init__(self, board: Board) -> None:
        super().__init__()
        self._board = board
        self._looking_away = QDeadlineTimer(0)
        self._is_close = False
        self._wants_close: bool | None = None
        self.zoom = Button("Zoom", Action.ZOOM)
        self.zoom.set_explanation("Zoom in or out", "Close up, the view follows your hero.")
        self.zoom.clicked.connect(self._toggle_zoom)
        self.setWidget(board)
        self.setFrameShape(QFrame.Shape.NoFrame)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
        self.setMinimumSize(160, 120)
        board.moved.connect(self._follow_hero)
        board.looked_at.connect(self._look_at)
        for bar in (self.horizontalScrollBar(), self.verticalScrollBar()):
            bar.actionTriggered.connect(self._look_away)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._lay_out()
        super().resizeEvent(event)
        self._follow_hero()

    def _lay_out(self) -> None:
        world, room = self._board.road.world, self.maximumViewportSize()
        headroom = round(fitting_side(world, room) * _HEADROOM)
        fitted = fitting_side(world, room - _MARGIN.expandedTo(QSize(0, headroom)))
        is_close = fitted < _SMALLEST_FITTED if self._wants_close is None else self._wants_close
        side = max(_CLOSE_SIDE, fitted * 3 // 2) if is_close else max(_SMALLEST_SIDE, fitted)
        room = room if side == fitted else self.viewport().size()
        size = room.expandedTo(QSize(world.width, world.height) * side + _MARGIN)
        self._is_close = is_close
        grid = Grid.centred(world, side, size)
        top = max(grid.origin.y(), min(round(side * _HEADROOM), 2 * grid.origin.y()))
        self._board.grid = Grid(side, QPoint(grid.origin.x(), top))
        self._board.resize(size)
        self._board.update()

    def _toggle_zoom(self) -> None:
        self._wants_close = not self._is_close
        self._lay_out()
        hero = self._board.hero_point
        self.ensureVisible(hero.x(), hero.y(), self.width() // 2, self.height() // 2)
        self._board.take_keyboard()

    def _follow_hero(self) -> None:
        if self._looking_away.hasExpired() and not self._board.placing.card:
            hero = self._board.hero_point
            self.ensureVisible(hero.x(), hero.y(), self.width() // 3, self.height() // 3)

    def _look_at(self, point: QPoint) -> None:
        self._look_away()
        side = self._board.grid.side
        self.ensureVisible(point.x(), point.y(), side, side)

    def _look_away(self) -> None:
        self._looking_away.setRemainingTime(_LOOKING_AWAY_MS)
