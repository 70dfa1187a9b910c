"""Small cached drawings that lie on the field or fly over it. Each knows its own outline."""

from collections.abc import Callable
from functools import lru_cache
from typing import NamedTuple

from PySide6.QtCore import QPoint, QPointF, QRect, QRectF, QSize, Qt
from PySide6.QtGui import (
    QBitmap,
    QColor,
    QFont,
    QFontMetricsF,
    QPainter,
    QPainterPath,
    QPixmap,
    QPolygonF,
    QRegion,
)

from worldofpane.ui.painting.canvas import blank, cached, pixel_ratio, round_pen, smoothly
from worldofpane.ui.painting.pictures import draw_picture
from worldofpane.ui.theme import GOLD, HEALTH, LEAD, TEXT, heading_font

Drawing = Callable[[QPainter, QRectF, str], None]

_SHARDS = 10


class Stamp(NamedTuple):
    """`detail` is for the drawing: a colour, a picture or some words."""

    drawing: Drawing
    rect: QRect
    detail: str = ""

    def draw(self, painter: QPainter) -> None:
        sheet = _sheet(self.drawing, self.rect.size(), self.detail, pixel_ratio(painter))
        painter.drawPixmap(self.rect.topLeft(), sheet)

    def outline(self) -> QRegion:
        size = self.rect.width(), self.rect.height()
        return _outline(self.drawing, *size, self.detail).translated(self.rect.topLeft())


def corners(painter: QPainter, area: QRectF, colour: str) -> None:
    inside, arm = area.adjusted(2.5, 2.5, -2.5, -2.5), area.width() / 9
    path = QPainterPath()
    for x, across in ((inside.left(), arm), (inside.right(), -arm)):
        for y, down in ((inside.top(), arm), (inside.bottom(), -arm)):
            path.moveTo(x + across, y)
            path.lineTo(x, y)
            path.lineTo(x, y + down)
    painter.strokePath(path, round_pen(min(2.5, area.width() / 64), QColor(colour)))


def border(painter: QPainter, area: QRectF, colour: str) -> None:
    width = _line(area)
    painter.setPen(round_pen(width, QColor(colour)))
    painter.drawRoundedRect(area.adjusted(width / 2, width / 2, -width / 2, -width / 2), 4, 4)


def chevrons(painter: QPainter, area: QRectF, rounds: str) -> None:
    """With the rounds until the blow lands beneath them."""
    step, centre = area.width() / 8, area.center() - QPointF(0, area.height() / 9)
    path = QPainterPath()
    for shift in (-1.5 * step, 0.3 * step):
        path.moveTo(centre + QPointF(shift + step, -1.3 * step))
        path.lineTo(centre + QPointF(shift, 0))
        path.lineTo(centre + QPointF(shift + step, 1.3 * step))
    painter.strokePath(path, round_pen(step / 2 + 3))
    painter.strokePath(path, round_pen(step / 2, HEALTH))
    figure = QRectF(0, 0, area.width(), area.height() / 3.6)
    figure.moveCenter(centre + QPointF(0, 1.5 * step + figure.height() / 1.7))
    _write(painter, figure, rounds, TEXT)


def spot(painter: QPainter, area: QRectF, colour: str) -> None:
    radius = area.width() / 14
    painter.setPen(round_pen(2))
    painter.setBrush(QColor(colour))
    painter.drawEllipse(area.center(), radius, radius)


def sprite(painter: QPainter, area: QRectF, path: str) -> None:
    folder, _, key = path.partition("/")
    draw_picture(painter, area, folder, key)


def burst(painter: QPainter, area: QRectF, colour: str) -> None:
    """A ring of shards. It is hollow, so that whoever it hits can be seen."""
    radius = area.width() / 2 - 2
    tip, waist, half = QPointF(0, -radius), -radius * 0.74, radius * 0.1
    shard = QPolygonF([tip, QPointF(half, waist), tip * 0.58, QPointF(-half, waist)])
    painter.translate(area.center())
    painter.setPen(round_pen(max(1.5, radius / 30)))
    for place in range(_SHARDS):
        painter.setBrush(TEXT if place % 2 else QColor(colour))
        painter.drawPolygon(shard)
        painter.rotate(360 / _SHARDS)


def badge(painter: QPainter, area: QRectF, detail: str) -> None:
    """`detail` is a picture's path, which may be empty, then a space and a name."""
    path, _, name = detail.partition(" ")
    side = area.height() * bool(path)
    plate = area.adjusted(side / 2 + 1, area.height() / 5, -1, -area.height() / 5)
    painter.setPen(round_pen(1.5, GOLD))
    painter.setBrush(LEAD)
    painter.drawRoundedRect(plate, 6, 6)
    painter.setFont(_badge_font(round(area.height())))
    painter.drawText(area.adjusted(side, 0, 0, 0), Qt.AlignmentFlag.AlignCenter, name)
    if path:
        sprite(painter, QRectF(area.x(), area.y(), side, side), path)


def badge_size(detail: str, cell_height: int) -> QSize:
    path, _, name = detail.partition(" ")
    height = max(28, cell_height * 3 // 10)
    words = QFontMetricsF(_badge_font(height)).horizontalAdvance(name)
    return QSize(round(words) + height * bool(path) + height // 3, height)


def _badge_font(height: int) -> QFont:
    font = heading_font()
    font.setPixelSize(max(12, height // 3))
    return font


def headline(painter: QPainter, area: QRectF, words: str) -> None:
    _write(painter, area, words, GOLD)


def _write(painter: QPainter, area: QRectF, words: str, ink: QColor) -> None:
    font = heading_font()
    font.setPixelSize(max(1, round(area.height() * 0.8)))
    too_wide = QFontMetricsF(font).horizontalAdvance(words) / (area.width() * 0.94)
    font.setPixelSize(max(1, round(font.pixelSize() / max(1.0, too_wide))))
    letters = QPainterPath()
    letters.addText(0, 0, font, words)
    letters.translate(area.center() - letters.boundingRect().center())
    painter.strokePath(letters, round_pen(max(3, font.pixelSize() / 6), LEAD))
    painter.fillPath(letters, ink)


def _line(area: QRectF) -> float:
    return max(2.0, min(5.0, area.width() / 36))


def _sheet(drawing: Drawing, size: QSize, detail: str, ratio: float) -> QPixmap:
    def draw() -> QPixmap:
        sheet = blank(size, ratio)
        with QPainter(sheet) as painter, smoothly(painter):
            drawing(painter, QRectF(QRect(QPoint(), size)), detail)
        return sheet

    return cached(f"stamp {drawing.__name__} {size.toTuple()} {ratio} {detail}", draw)


@lru_cache(maxsize=128)
def _outline(drawing: Drawing, width: int, height: int, detail: str) -> QRegion:
    image = _sheet(drawing, QSize(width, height), detail, 1).toImage()
    alpha = image.createAlphaMask(Qt.ImageConversionFlag.ThresholdAlphaDither)
    return QRegion(QBitmap.fromImage(alpha))
