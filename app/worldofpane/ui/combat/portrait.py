"""An enemy's figure before its arch of glass, with whatever is happening to it just now."""

from math import cos, pi, sin, tau

from attrs import frozen
from PySide6.QtCore import QPoint, QPointF, QRect, QRectF, QSize, Qt
from PySide6.QtGui import QColor, QFont, QFontMetrics, QPainter, QPixmap

from worldofpane.ui.combat.readout import Aim, Readout
from worldofpane.ui.painting.breakage import draw_cracks, draw_shatter
from worldofpane.ui.painting.canvas import blank, cached, pixel_ratio, round_pen, smoothly
from worldofpane.ui.painting.glass import arch_path, arched_glass
from worldofpane.ui.painting.pictures import picture
from worldofpane.ui.theme import GOLD, LEAD, QUIET, TEXT, body_font

_BOSS_GOLD = ("#b8862a", "#d9a52e")
_GLASS_VARIANTS = 2
_OUTLINE = ((-2, 0), (2, 0), (0, -2), (0, 2), (-1, -1), (1, 1), (-1, 1), (1, -1))


@frozen
class Moment:
    """How far each effect has run, from 0 to 1. At 1 it is over."""

    hit: float = 1.0
    flashes: bool = False
    lunge: float = 1.0
    rise: float = 1.0
    words: str = ""
    ink: QColor = TEXT
    # None while the enemy lives.
    shatter: float | None = None


AT_REST = Moment()


def draw_portrait(painter: QPainter, rect: QRect, readout: Readout, moment: Moment) -> None:
    if moment.shatter is None:
        _draw_living(painter, rect, readout, moment)
    else:
        draw_empty_arch(painter, rect)
        whole = _whole(rect.size(), readout, pixel_ratio(painter))
        draw_shatter(painter, rect, whole, moment.shatter, _variant(readout))
    draw_rising_words(painter, rect, moment)


def draw_empty_arch(painter: QPainter, rect: QRect) -> None:
    with smoothly(painter):
        painter.fillPath(arch_path(rect), LEAD)


def _draw_living(painter: QPainter, rect: QRect, readout: Readout, moment: Moment) -> None:
    draw_glass(painter, rect, readout)
    draw_figure(painter, rect, readout, moment)
    draw_marks(painter, rect, readout)


def draw_glass(painter: QPainter, rect: QRect, readout: Readout) -> None:
    painter.drawPixmap(rect.topLeft(), _glass(rect.size(), readout, pixel_ratio(painter)))


def draw_figure(painter: QPainter, rect: QRect, readout: Readout, moment: Moment) -> None:
    size, ratio = rect.size(), pixel_ratio(painter)
    side = min(size.width(), size.height()) * 11 // 12
    shake = sin(moment.hit * 2 * tau) * (1 - moment.hit) * side / 14
    leap = sin(moment.lunge * pi) * side / 10
    left, top = rect.left() + (size.width() - side) / 2, rect.top() + size.height() - side - 1
    corner = QPoint(round(left + shake - leap), round(top - leap / 2))
    painter.drawPixmap(corner, _figure(readout.kind, side, ratio))
    if moment.flashes and moment.hit < 1:
        painter.setOpacity(0.65 * (1 - moment.hit))
        painter.drawPixmap(corner, _silhouette(readout.kind, side, ratio))
        painter.setOpacity(1)


def draw_marks(painter: QPainter, rect: QRect, readout: Readout) -> None:
    """What lies over the figure: cracks, and the hero's aim."""
    if readout.cracks:
        painter.drawPixmap(rect.topLeft(), _cracks(rect.size(), readout, pixel_ratio(painter)))
    if readout.aim is not Aim.NONE:
        _draw_reticle(painter, rect, GOLD if readout.aim is Aim.NEXT else QUIET)


def _glass(size: QSize, readout: Readout, ratio: float) -> QPixmap:
    colours = _BOSS_GOLD + readout.colours[:1] if readout.boss else readout.colours
    glass = arched_glass(size, colours, _variant(readout), ratio)
    if readout.aim is not Aim.NEXT:
        return glass

    def gild() -> QPixmap:
        gilded = glass.copy()
        with QPainter(gilded) as painter, smoothly(painter):
            outline = arch_path(QRectF(QPointF(), size).adjusted(1.5, 1.5, -1.5, -1.5))
            painter.strokePath(outline, round_pen(3, GOLD))
        return gilded

    return cached(f"gilded {size.toTuple()} {colours} {_variant(readout)} {ratio}", gild)


def _figure(kind: str, side: int, ratio: float) -> QPixmap:
    """The drawing with a pale rim, which parts it from glass of any hue."""

    def outline() -> QPixmap:
        figure = blank(QSize(side, side), ratio)
        silhouette, width = _silhouette(kind, side, ratio), max(1.0, side / 90)
        with QPainter(figure) as painter, smoothly(painter):
            for step in range(8):
                offset = QPointF(cos(step * tau / 8), sin(step * tau / 8)) * width
                painter.drawPixmap(offset, silhouette)
            painter.drawPixmap(0, 0, picture("monsters", kind, QSize(side, side), ratio))
        return figure

    return cached(f"figure {kind} {side} {ratio}", outline)


def _silhouette(kind: str, side: int, ratio: float) -> QPixmap:
    def fill() -> QPixmap:
        silhouette = blank(QSize(side, side), ratio)
        with QPainter(silhouette) as painter:
            painter.drawPixmap(0, 0, picture("monsters", kind, QSize(side, side), ratio))
            painter.setCompositionMode(QPainter.CompositionMode.CompositionMode_SourceIn)
            painter.fillRect(0, 0, side, side, TEXT)
        return silhouette

    return cached(f"silhouette {kind} {side} {ratio}", fill)


def _cracks(size: QSize, readout: Readout, ratio: float) -> QPixmap:
    def crack() -> QPixmap:
        cracks = blank(size, ratio)
        with QPainter(cracks) as painter:
            draw_cracks(painter, QRect(QPoint(), size), readout.cracks, _variant(readout))
        return cracks

    return cached(f"cracks {size.toTuple()} {readout.cracks} {_variant(readout)} {ratio}", crack)


def _whole(size: QSize, readout: Readout, ratio: float) -> QPixmap:
    def compose() -> QPixmap:
        whole = blank(size, ratio)
        with QPainter(whole) as painter:
            _draw_living(painter, QRect(QPoint(), size), readout, AT_REST)
        return whole

    look = (readout.kind, readout.colours, readout.cracks, readout.aim)
    return cached(f"portrait {size.toTuple()} {look} {ratio}", compose)


def _draw_reticle(painter: QPainter, rect: QRect, colour: QColor) -> None:
    radius = max(5.0, min(9.0, rect.width() / 14))
    centre = QPointF(rect.left() + radius + 2, rect.top() + radius + 2)
    with smoothly(painter):
        painter.setPen(round_pen(2, colour))
        painter.setBrush(LEAD)
        painter.drawEllipse(centre, radius, radius)
        painter.setBrush(colour)
        painter.drawEllipse(centre, radius / 4, radius / 4)


def draw_rising_words(painter: QPainter, rect: QRect, moment: Moment) -> None:
    if moment.rise >= 1:
        return
    font = body_font(max(0.95, min(1.9, rect.width() / 95)), bold=True)
    words = _outlined(moment.words, font, moment.ink, pixel_ratio(painter))
    box = QRectF(QPointF(), words.deviceIndependentSize())
    drop = rect.height() * (1 / 6 + (1 - moment.rise) ** 2 / 3)
    box.moveCenter(QPointF(rect.center().x(), rect.top() + drop))
    painter.setOpacity(1 - moment.rise**4)
    painter.drawPixmap(box.topLeft().toPoint(), words)
    painter.setOpacity(1)


def _outlined(words: str, font: QFont, ink: QColor, ratio: float) -> QPixmap:
    def write() -> QPixmap:
        line = QRect(QPoint(), QFontMetrics(font).size(0, words) + QSize(6, 6))
        sheet = blank(line.size(), ratio)
        with QPainter(sheet) as painter:
            painter.setFont(font)
            painter.setPen(LEAD)
            for dx, dy in _OUTLINE:
                painter.drawText(line.translated(dx, dy), Qt.AlignmentFlag.AlignCenter, words)
            painter.setPen(ink)
            painter.drawText(line, Qt.AlignmentFlag.AlignCenter, words)
        return sheet

    return cached(f"outlined {font.pixelSize()} {ink.name()} {ratio} {words}", write)


def _variant(readout: Readout) -> int:
    return len(readout.kind) % _GLASS_VARIANTS
