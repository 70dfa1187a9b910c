"""A small rounded tag, for a key cap or a badge."""

from PySide6.QtCore import QRectF, QSizeF, Qt
from PySide6.QtGui import QColor, QFont, QFontMetrics, QPainter

from worldofpane.ui.painting.canvas import round_pen, smoothly
from worldofpane.ui.theme import EDGE, LEAD, TEXT, body_font


def tag_size(text: str) -> QSizeF:
    metrics = QFontMetrics(_font())
    height = metrics.height() + 3
    return QSizeF(max(height, metrics.horizontalAdvance(text) + 9), height)


def draw_tag(
    painter: QPainter, rect: QRectF, text: str, fill: QColor = LEAD, ink: QColor = TEXT
) -> None:
    with smoothly(painter):
        painter.setPen(round_pen(1, EDGE if fill == LEAD else LEAD))
        painter.setBrush(fill)
        painter.drawRoundedRect(QRectF(rect.toRect()).adjusted(0.5, 0.5, -0.5, -0.5), 4, 4)
        painter.setPen(ink)
        painter.setFont(_font())
        painter.drawText(rect.toRect(), Qt.AlignmentFlag.AlignCenter, text)


def _font() -> QFont:
    return body_font(0.8, bold=True)
