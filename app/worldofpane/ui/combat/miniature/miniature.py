"""The miniature: the same pieces, marks and drags as on the desktop, inside one widget."""

from collections import Counter

from PySide6.QtCore import QPoint, QRect, QSize, Qt
from PySide6.QtGui import QHideEvent, QPainter, QPaintEvent, QResizeEvent, QShowEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from worldofpane.rules.battle.cells import COLUMNS, LANES, LAST_COLUMN, Cell
from worldofpane.rules.messages import Event
from worldofpane.ui.combat import portrait
from worldofpane.ui.combat.backdrop import draw_backdrop
from worldofpane.ui.combat.choreography import Choreography
from worldofpane.ui.combat.controller import CombatController
from worldofpane.ui.combat.grid import Grid, centred
from worldofpane.ui.combat.marks import danger, ground_stamps
from worldofpane.ui.combat.miniature.figure import Figure
from worldofpane.ui.combat.miniature.overlay import Overlay
from worldofpane.ui.combat.piece_view import PieceView
from worldofpane.ui.combat.readout import Picture
from worldofpane.ui.combat.stage import Stage
from worldofpane.ui.combat.stamps import Stamp
from worldofpane.ui.theme import HEALTH, TEXT, translucent
from worldofpane.ui.words.numbers import number

_LEAST_CELL = QSize(36, 30)
_WIDEST_CELL = 1.7
# The queues behind the lanes take this much of a cell's width.
_QUEUE_SHARE = 0.7


class Miniature(QWidget):
    def __init__(self, combat: CombatController) -> None:
        super().__init__()
        self._combat, self._lineup = combat, combat.lineup
        self.stage = Stage(combat.lineup, self)
        self._choreography = Choreography(self.stage)
        self._overlay = Overlay(self, self.stage)
        self._marks: list[Stamp] = []
        self._danger: list[Cell] = []
        # For each lane with a queue: how long it is, and who is first.
        self._queues: dict[int, tuple[int, Picture]] = {}
        self._has_queues = False
        self._scene = ""
        self.setAccessibleName("The field")
        self.setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)
        self.setMinimumSize(_LEAST_CELL.width() * COLUMNS, _LEAST_CELL.height() * LANES)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)
        self.stage.clicked.connect(combat.click)
        self.stage.departures.gone.connect(self._remove)
        combat.changed.connect(self._refresh)
        combat.happened.connect(self._play)

    def cell_under(self, inside: QPoint) -> Cell:
        return self.stage.grid.cell_at(inside)

    def showEvent(self, event: QShowEvent) -> None:
        self._lay_out()

    def hideEvent(self, event: QHideEvent) -> None:
        self.stage.departures.hurry()
        for token in list(self.stage.views):
            self._remove(self.stage.remove(token))

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._lay_out()

    def paintEvent(self, event: QPaintEvent) -> None:
        grid = self.stage.grid
        with QPainter(self) as painter:
            draw_backdrop(painter, self.rect(), self._scene)
            for cell in self._danger:
                painter.fillRect(grid.rect(cell), translucent(HEALTH, 0.3))
            for stamp in self._marks:
                if stamp.rect.intersects(event.rect()):
                    stamp.draw(painter)
            for lane, (count, first) in self._queues.items():
                self._draw_queue(painter, lane, count, first)

    def _draw_queue(self, painter: QPainter, lane: int, count: int, first: Picture) -> None:
        end = self.stage.grid.rect(Cell(LAST_COLUMN, lane))
        queue = QRect(end.topRight(), QSize(round(end.width() * _QUEUE_SHARE), end.height()))
        side = min(queue.width(), queue.height()) * 3 // 4
        figure = portrait.rimmed(first, side, self.devicePixelRatioF())
        for place in reversed(range(min(3, count))):
            step = QPoint(place - 1, 1 - place) * (side // 6)
            painter.drawPixmap(centred(QSize(side, side), queue.center() + step).topLeft(), figure)
        portrait.draw_outlined(painter, queue, queue.height() * 4 // 5, number(count), TEXT)

    def _lay_out(self) -> None:
        columns = COLUMNS + _QUEUE_SHARE * self._has_queues
        height = self.height() // LANES
        cell = QSize(int(min(self.width() / columns, height * _WIDEST_CELL)), height)
        field = centred(QSize(int(cell.width() * columns), height * LANES), self.rect().center())
        self.stage.grid, self.stage.mover.bounds = Grid(field.topLeft(), cell), self.rect()
        self._overlay.setGeometry(self.rect())
        self._refresh()

    def _refresh(self) -> None:
        if not self.isVisible() or self.window().isMinimized():
            return
        lineup, stage = self._lineup, self.stage
        has_queues = bool(lineup.crowd or (self._has_queues and lineup.battle))
        if has_queues != self._has_queues:
            self._has_queues = has_queues
            self._lay_out()
            return
        stage.hand_down()
        for token in stage.views.keys() - set(lineup.field):
            stage.dismiss(token)
        for token in lineup.field:
            figure = stage.views.get(token) or Figure(self)
            assert isinstance(figure, Figure)
            figure.present(lineup, token)
            figure.set_folded(token in self._combat.folded)
            if token in stage.views:
                stage.settle(token, figure)
            else:
                stage.add(token, figure)
                self._choreography.bring_on(token, figure)
                figure.show()
                stage.keep_star_in_front()
        self._refresh_ground()
        self._overlay.refresh()

    def _refresh_ground(self) -> None:
        lineup, hand = self._lineup, self._lineup.hand
        lengths = Counter(token.piece.lane for token in lineup.crowd)
        firsts = {token.piece.lane: token for token in reversed(lineup.crowd)}
        ground = (
            ground_stamps(lineup.battle, hand, self.stage.grid),
            list(danger(lineup.battle, hand)) if lineup.battle else [],
            {lane: (lengths[lane], lineup.readout(firsts[lane]).picture) for lane in firsts},
            lineup.game.mode.scene,
        )
        if ground != (self._marks, self._danger, self._queues, self._scene):
            self._marks, self._danger, self._queues, self._scene = ground
            self.update()

    def _play(self, event: Event) -> None:
        if self.isVisible() and not self.window().isMinimized():
            self._choreography.play(event)

    def _remove(self, figure: PieceView) -> None:
        self.stage.mover.stop(figure)
        figure.hide()
        figure.deleteLater()
