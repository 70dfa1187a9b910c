"""The gold twenty-sided die."""

from math import cos, radians, sin

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPolygonF

from worldofpane.ui.painting.canvas import AnyRect, round_pen, smoothly
from worldofpane.ui.theme import GOLD, LEAD, body_font

_SIDE = 100
_FRONT = QColor("#ffe596")


def _corner(degrees: int, radius: float) -> QPointF:
    return QPointF(sin(radians(degrees)), -cos(radians(degrees))) * radius


_RIM = [_corner(60 * index, 48) for index in range(6)]
_FACE = [_corner(120 * index, 34) for index in range(3)]
# The nine facets around the front one, clockwise from the top, and how shaded each is.
_FACETS = [
    QPolygonF(corners)
    for i in range(3)
    for corners in (
        [_FACE[i], _RIM[2 * i], _RIM[2 * i + 1]],
        [_FACE[i], _RIM[2 * i + 1], _FACE[(i + 1) % 3]],
        [_FACE[(i + 1) % 3], _RIM[2 * i + 1], _RIM[(2 * i + 2) % 6]],
    )
]
_SHADES = (104, 100, 128, 140, 114, 122, 100, 86, 90)


def draw_die(painter: QPainter, rect: AnyRect, face: int | None, spin: float = 0.0) -> None:
    """Draw it turned by `spin` degrees, showing `face`, or blank for None."""
    area = QRectF(rect)
    scale = min(area.width(), area.height()) / _SIDE
    with smoothly(painter):
        painter.translate(area.center())
        painter.rotate(spin)
        painter.scale(scale, scale)
        painter.setPen(round_pen(2))
        for facet, shade in zip(_FACETS, _SHADES, strict=True):
            painter.setBrush(GOLD.darker(shade))
            painter.drawPolygon(facet)
        painter.setBrush(_FRONT)
        painter.drawPolygon(_FACE)
        painter.setPen(round_pen(3.5))
        painter.setBrush(Qt.BrushStyle.NoBrush)
        painter.drawPolygon(_RIM)
        if face is not None:
            font = body_font(bold=True)
            font.setPixelSize(21)
            painter.setFont(font)
            painter.setPen(LEAD)
            painter.drawText(QRectF(-30, -12, 60, 30), Qt.AlignmentFlag.AlignCenter, str(face))
