"""The way to the boss: a bead for each battle, and an arch wherever doors come."""

from collections.abc import Sequence

from attrs import frozen
from PySide6.QtCore import QPointF, QRectF, QSize
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from worldofpane.rules.values import DoorId
from worldofpane.ui import theme
from worldofpane.ui.painting.canvas import round_pen, smoothly
from worldofpane.ui.painting.glass import arch_path
from worldofpane.ui.painting.pictures import draw_picture

# The radii of the beads.
_HERE, _WON, _AHEAD = 7, 5, 3.5
_HEIGHT = 24
_ARCH_WIDTH, _ARCH_HEIGHT = 12, 17


@frozen
class Turning:
    """A fork, which comes before the battle of its stage."""

    stage: int
    taken: DoorId | None = None
    # The battles that the door taken there changes.
    changes: range = range(0)


class Track(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.turnings: Sequence[Turning] = ()
        self._stage, self._battles, self._is_at_a_fork = 0, 1, False

    def show_way(
        self, stage: int, battles: int, turnings: Sequence[Turning], *, is_at_a_fork: bool
    ) -> None:
        self._stage, self._battles, self._is_at_a_fork = stage, battles, is_at_a_fork
        self.turnings = turnings
        self.update()

    def minimumSizeHint(self) -> QSize:
        return QSize(0, _HEIGHT)

    def paintEvent(self, event: QPaintEvent) -> None:
        here = self._place(self._stage) - self._stride * self._is_at_a_fork
        with QPainter(self) as painter, smoothly(painter):
            for colour, end in ((theme.EDGE, self._place(self._battles)), (theme.GOLD, here)):
                painter.setPen(round_pen(2, colour))
                painter.drawLine(self._place(0), end)
            painter.setPen(round_pen(1.5))
            for stage in range(self._battles + 1):
                self._draw_bead(painter, stage)
            for turning in self.turnings:
                self._draw_turning(painter, turning)

    @property
    def _stride(self) -> QPointF:
        return QPointF((self.width() - 2 * _HERE - 2) / (self._battles + len(self.turnings)), 0)

    def _place(self, stage: int) -> QPointF:
        steps = stage + sum(turning.stage <= stage for turning in self.turnings)
        return QPointF(_HERE + 1, self.height() / 2) + self._stride * steps

    def _draw_bead(self, painter: QPainter, stage: int) -> None:
        is_won, is_boss = stage < self._stage, stage == self._battles
        is_here = stage == self._stage and not self._is_at_a_fork
        is_changed = any(stage in turning.changes for turning in self.turnings)
        ahead = theme.HEALTH if is_boss else theme.MAGIC if is_changed else theme.EDGE
        painter.setBrush(theme.GOLD if is_won else theme.TEXT if is_here else ahead)
        radius = _HERE if is_here else _WON if is_won or is_boss or is_changed else _AHEAD
        painter.drawEllipse(self._place(stage), radius, radius)

    def _draw_turning(self, painter: QPainter, turning: Turning) -> None:
        box = QRectF(0, 0, *((_HEIGHT, _HEIGHT) if turning.taken else (_ARCH_WIDTH, _ARCH_HEIGHT)))
        box.moveCenter(self._place(turning.stage) - self._stride)
        if turning.taken:
            draw_picture(painter, box, "doors", turning.taken)
            return
        is_here = self._is_at_a_fork and turning.stage == self._stage
        painter.setBrush(theme.TEXT if is_here else theme.QUIET)
        painter.drawPath(arch_path(box))
        painter.drawPoint(box.center() + QPointF(2.5, 2))
