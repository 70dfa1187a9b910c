"""Dark plates that keep words readable on a busy scene."""

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QFont, QFontMetricsF, QPainter

from worldofpane.ui import theme
from worldofpane.ui.painting.canvas import AnyRect, round_pen, smoothly
from worldofpane.ui.painting.pictures import draw_cover


def draw_scene(painter: QPainter, rect: AnyRect, scene: str) -> None:
    """A scene in a leaded frame."""
    draw_cover(painter, rect, "scenes", scene)
    draw_frame(painter, rect)


def draw_frame(painter: QPainter, rect: AnyRect) -> None:
    with smoothly(painter):
        painter.setBrush(Qt.BrushStyle.NoBrush)
        # The ground's own colour rounds the corners off, which is far cheaper than clipping.
        painter.setPen(round_pen(6, theme.GROUND))
        painter.drawRoundedRect(QRectF(rect).adjusted(-2, -2, 2, 2), 12, 12)
        painter.setPen(round_pen(3))
        painter.drawRoundedRect(QRectF(rect).adjusted(1.5, 1.5, -1.5, -1.5), 9, 9)


def draw_plate(painter: QPainter, rect: QRectF) -> None:
    with smoothly(painter):
        painter.setPen(round_pen(2))
        painter.setBrush(theme.translucent(theme.GROUND, 0.92))
        painter.drawRoundedRect(rect, 7, 7)


def draw_sign(
    painter: QPainter, centre: QPointF, text: str, font: QFont, ink: QColor = theme.GOLD
) -> None:
    """One line on a plate of its own size."""
    metrics = QFontMetricsF(font)
    plate = QRectF(0, 0, metrics.horizontalAdvance(text) + 32, metrics.height() + 8)
    plate.moveCenter(centre)
    draw_plate(painter, plate)
    painter.setFont(font)
    painter.setPen(ink)
    painter.drawText(plate, Qt.AlignmentFlag.AlignCenter, text)
