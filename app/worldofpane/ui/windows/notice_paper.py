"""The disclaimer's paper, as it usually is and as the last battle leaves it."""

from functools import cache
from math import cos, pi, sin
from random import Random
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPainterPath, QTransform

from worldofpane.ui.painting.canvas import round_pen, smoothly
from worldofpane.ui.theme import GOLD, HEALTH, LEAD, TEXT, translucent

MOST_CRACKS = 8
# The paper and its rim at each degree of alarm. The words stay dark on light.
_COLOURS = ((TEXT, GOLD), (QColor("#ffe2a8"), QColor("#f07f2a")), (QColor("#ffcfc9"), HEALTH))
_TAPE = QColor("#8fd3e8")
# Where each crack starts on the edge of the unit square, and which way it runs, in half turns.
_FAULTS = (
    (0.93, 0.0, 0.62),
    (0.0, 0.5, -0.08),
    (0.3, 0.0, 0.42),
    (1.0, 0.55, 1.05),
    (0.62, 0.0, 0.55),
    (0.06, 0.0, 0.35),
    (0.36, 1.0, -0.45),
    (0.5, 0.0, 0.5),
)


class Part(NamedTuple):
    """What the disclaimer says, and how it looks. `face` is a monster's picture."""

    words: str
    cracks: int = 0
    alarm: int = 0
    face: str = ""
    is_mended: bool = False


def draw_paper(painter: QPainter, paper: QRectF, part: Part) -> None:
    fill, rim = _COLOURS[min(part.alarm, len(_COLOURS) - 1)]
    place = QTransform(paper.width(), 0, 0, paper.height(), paper.x(), paper.y())
    with smoothly(painter):
        painter.setPen(round_pen(3, rim))
        painter.setBrush(fill)
        painter.drawRoundedRect(paper, 8, 8)
        painter.setClipRect(paper)
        for index in range(min(part.cracks, MOST_CRACKS)):
            # Bold at the rim, and faint where the words are.
            for steps, width, opacity in ((7, 1.1, 0.3), (1, 2.4, 0.9)):
                pen = round_pen(width, translucent(LEAD, opacity))
                painter.strokePath(place.map(_crack(index, steps)), pen)
        painter.setClipping(False)
        for across, down, _ in _FAULTS[: part.cracks * part.is_mended]:
            _draw_tape(painter, place.map(QPointF(across, down)), 40 - 80 * across)


@cache
def _crack(index: int, steps: int) -> QPainterPath:
    across, down, heading = _FAULTS[index]
    chance, path = Random(index), QPainterPath(QPointF(across, down))
    for step in range(steps):
        turn = pi * heading + chance.uniform(0.2, 0.8) * (-1) ** step
        # The paper is about three times as wide as it is high.
        path.lineTo(path.currentPosition() + QPointF(cos(turn) / 3, sin(turn)) * 0.11)
    return path


def _draw_tape(painter: QPainter, centre: QPointF, degrees: float) -> None:
    with smoothly(painter):
        painter.translate(centre)
        painter.rotate(degrees)
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(translucent(_TAPE, 0.85))
        painter.drawRect(QRectF(-13, -4, 26, 9))
