"""A small rounded tag, for a key cap or a badge."""

from PySide6.QtCore import QRectF, QSizeF, Qt
from PySide6.QtGui import QColor, QFont, QFontMetrics, QPainter, QPixmap

from worldofpane.ui.painting.canvas import blank, cached, pixel_ratio, round_pen, smoothly
from worldofpane.ui.theme import EDGE, LEAD, TEXT, body_font


def tag_size(text: str) -> QSizeF:
    metrics = QFontMetrics(_font())
    height = metrics.height() + 3
    return QSizeF(max(height, metrics.horizontalAdvance(text) + 9), height)


def draw_tag(
    painter: QPainter, rect: QRectF, text: str, fill: QColor = LEAD, ink: QColor = TEXT
) -> None:
    box, font, ratio = rect.toRect(), _font(), pixel_ratio(painter)

    def draw() -> QPixmap:
        sheet, inside = blank(box.size(), ratio), QRectF(0, 0, box.width(), box.height())
        with QPainter(sheet) as pen, smoothly(pen):
            pen.setPen(round_pen(1, EDGE if fill == LEAD else LEAD))
            pen.setBrush(fill)
            pen.drawRoundedRect(inside.adjusted(0.5, 0.5, -0.5, -0.5), 4, 4)
            pen.setPen(ink)
            pen.setFont(font)
            pen.drawText(inside, Qt.AlignmentFlag.AlignCenter, text)
        return sheet

    look = (box.width(), box.height(), font.pixelSize(), fill.rgba(), ink.rgba(), ratio, text)
    painter.drawPixmap(box.topLeft(), cached(f"tag {look}", draw))


def _font() -> QFont:
    return body_font(0.8, bold=True)
