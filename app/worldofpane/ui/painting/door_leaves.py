"""A pair of wooden doors that hang in an arch, and swing towards the viewer."""

from math import cos, radians, sin

from PySide6.QtCore import QPointF, QRect, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPainterPath, QPolygonF, QTransform

from worldofpane.ui import theme
from worldofpane.ui.painting.canvas import round_pen, smoothly
from worldofpane.ui.painting.glass import arch_path

_PLANKS = 3
# How much taller its free edge looks when it points straight out.
_PERSPECTIVE = 0.07
_IRON = QColor("#3a3157")


def draw_leaves(painter: QPainter, arch: QRect, wood: QColor, degrees: float) -> None:
    """At 0° they are shut, and beyond 90° they stand clear of the arch."""
    half = QRectF(arch.left(), arch.top(), arch.width() / 2, arch.height())
    reach = half.width() * cos(radians(degrees))
    flare = half.height() * _PERSPECTIVE * sin(radians(degrees))
    if abs(reach) < 1:
        return
    flat = QPolygonF([half.topLeft(), half.topRight(), half.bottomRight(), half.bottomLeft()])
    free_edge = (half.topLeft() + QPointF(reach, -flare), half.bottomLeft() + QPointF(reach, flare))
    swing = QTransform()
    QTransform.quadToQuad(flat, QPolygonF([half.topLeft(), *free_edge, half.bottomLeft()]), swing)
    mirror = QTransform(-1, 0, 0, 1, 2 * half.right(), 0)
    box = QPainterPath()
    box.addRect(half)
    leaf = arch_path(arch).intersected(box)
    for transform, shade in ((swing, wood), (swing * mirror, wood.darker(118))):
        with smoothly(painter):
            painter.setTransform(transform, combine=True)
            _draw_leaf(painter, leaf, half, shade)


def _draw_leaf(painter: QPainter, leaf: QPainterPath, half: QRectF, wood: QColor) -> None:
    lead, width, height = round_pen(max(1.5, half.height() / 60)), half.width(), half.height()
    lead.setCosmetic(True)
    painter.setPen(lead)
    for plank in range(_PLANKS):
        strip = QPainterPath()
        strip.addRect(half.left() + plank * width / _PLANKS, half.top(), width / _PLANKS, height)
        painter.setBrush(wood.lighter(100 + 14 * (plank % 2)))
        painter.drawPath(leaf.intersected(strip))
    painter.setBrush(_IRON)
    for down in (0.45, 0.82):
        strap = QRectF(half.left(), half.top() + height * down, width * 0.62, height * 0.06)
        painter.drawRoundedRect(strap, 40, 100, Qt.SizeMode.RelativeSize)
    painter.setBrush(theme.GOLD)
    knob = QPointF(half.right() - width * 0.2, half.top() + height * 0.66)
    painter.drawEllipse(knob, width * 0.1, width * 0.1)
