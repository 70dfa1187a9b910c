"""A bar of coloured glass with its figure written across it."""

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QFontInfo, QLinearGradient, QPainter

from worldofpane.ui.painting.canvas import AnyRect, round_pen, smoothly
from worldofpane.ui.theme import LEAD, TEXT, body_font, fitted, translucent

_TROUGH = QColor("#0e0c16")
_SMALLEST_FILL = 3
_SMALLEST_FIGURE = 8
_HALO = ((-1, 0), (1, 0), (0, -1), (0, 1))


def share(value: float, maximum: float) -> float:
    """From 0 to 1. It compares first, so that a whole number of any size is safe."""
    if value <= 0 or maximum <= 0:
        return 0.0
    return 1.0 if value >= maximum else value / maximum


def draw_bar(
    painter: QPainter, rect: AnyRect, value: float, maximum: float, colour: QColor, text: str = ""
) -> None:
    area = QRectF(rect).adjusted(1, 1, -1, -1)
    radius = min(4.0, area.height() / 2)
    with smoothly(painter):
        painter.setPen(round_pen(2))
        painter.setBrush(_TROUGH)
        painter.drawRoundedRect(area, radius, radius)
        if filled := share(value, maximum):
            fill = area.adjusted(1, 1, -1, -1)
            fill.setWidth(max(_SMALLEST_FILL, fill.width() * filled))
            shading = QLinearGradient(fill.topLeft(), fill.bottomLeft())
            shading.setStops([(0, colour.lighter(115)), (0.3, colour), (1, colour.darker(165))])
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(shading)
            painter.drawRoundedRect(fill, radius - 1, radius - 1)
        if text:
            _draw_figure(painter, area, text)


def _draw_figure(painter: QPainter, area: QRectF, text: str) -> None:
    font = body_font(0.93, bold=True)
    pixels = min(QFontInfo(font).pixelSize(), area.height() - 2)
    font.setPixelSize(max(1, int(pixels)))
    # Shrink before eliding: a number with its end cut off is no use.
    room = int(area.width()) - 4
    painter.setFont(fitted(font, text, room, _SMALLEST_FIGURE))
    if painter.fontMetrics().horizontalAdvance(text) > room:
        text = painter.fontMetrics().elidedText(text, Qt.TextElideMode.ElideRight, room)
    flags = Qt.AlignmentFlag.AlignCenter | Qt.TextFlag.TextDontClip
    # The lead halo keeps the text legible over any fill.
    painter.setPen(translucent(LEAD, 0.85))
    for dx, dy in _HALO:
        painter.drawText(area.translated(dx, dy), flags, text)
    painter.setPen(TEXT)
    painter.drawText(area, flags, text)
