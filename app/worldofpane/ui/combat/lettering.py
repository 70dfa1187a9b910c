"""Words on a piece, which has little room for them."""

from PySide6.QtCore import QPointF, QRect, QRectF, Qt
from PySide6.QtGui import QColor, QFont, QFontMetrics, QPainter, QPolygonF

from worldofpane.ui.painting.canvas import round_pen, smoothly
from worldofpane.ui.theme import LEAD, TEXT, body_font, fitted

_WRAPPED = Qt.AlignmentFlag.AlignCenter | Qt.TextFlag.TextWordWrap


def draw_fitted(
    painter: QPainter, rect: QRect, wordings: tuple[str, ...], font: QFont, ink: QColor
) -> None:
    """Centre the first wording that fits. The last is shrunk, then cut in the middle."""
    painter.setPen(ink)
    smaller = fitted(font, "m" * 99, 0)
    for text, face in (*((each, font) for each in wordings), (wordings[-1], smaller)):
        needed = QFontMetrics(face).boundingRect(rect, _WRAPPED, text)
        if needed.width() <= rect.width() and needed.height() <= rect.height() + 2:
            painter.setFont(face)
            painter.drawText(rect, _WRAPPED | Qt.TextFlag.TextDontClip, text)
            return
    painter.setFont(smaller)
    cut = QFontMetrics(smaller).elidedText(wordings[-1], Qt.TextElideMode.ElideMiddle, rect.width())
    painter.drawText(rect, Qt.AlignmentFlag.AlignCenter, cut)


def draw_speech(painter: QPainter, arch: QRect, speech: str) -> None:
    font = body_font(max(0.8, min(2.0, arch.width() / 210)), bold=arch.width() > 300)
    room = arch.adjusted(5, 0, -5, 0)
    words = QFontMetrics(font).boundingRect(room, _WRAPPED, speech)
    words.moveTop(arch.top() + 4)
    bubble = QRectF(words.adjusted(-5, -3, 5, 3))
    draw_plaque(painter, bubble, TEXT, LEAD)
    root = QPointF(bubble.center().x() - 6, bubble.bottom() - 1.5)
    with smoothly(painter):
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(TEXT)
        painter.drawPolygon(QPolygonF([root, root + QPointF(12, 0), root + QPointF(9, 10)]))
    painter.setFont(font)
    painter.setPen(LEAD)
    painter.drawText(words, _WRAPPED | Qt.TextFlag.TextDontClip, speech)


def draw_plaque(painter: QPainter, rect: QRectF, fill: QColor, rim: QColor) -> None:
    with smoothly(painter):
        painter.setPen(round_pen(2, rim))
        painter.setBrush(fill)
        painter.drawRoundedRect(rect, 6, 6)
