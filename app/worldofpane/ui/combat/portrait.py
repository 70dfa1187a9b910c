"""A piece's figure before its glass, with whatever is happening to it just now."""

from math import cos, sin, tau

from attrs import frozen
from PySide6.QtCore import QPoint, QPointF, QRect, QRectF, QSize, Qt
from PySide6.QtGui import QColor, QFont, QFontMetrics, QPainter, QPixmap

from worldofpane.ui.combat.readout import Aim, Picture, Readout, Role
from worldofpane.ui.painting import glass
from worldofpane.ui.painting.breakage import draw_cracks, draw_shatter
from worldofpane.ui.painting.canvas import blank, cached, pixel_ratio, round_pen, smoothly
from worldofpane.ui.painting.pictures import picture
from worldofpane.ui.theme import GOLD, LEAD, QUIET, TEXT, body_font, fitted

# Colour is never the only signal.
_SHAPES = {
    Role.ENEMY: glass.arch_path,
    Role.HERO: glass.shield_path,
    Role.ALLY: glass.sheet_path,
    Role.FIXTURE: glass.gable_path,
    Role.LOOT: glass.rose_path,
}
_GLASS_VARIANTS = 2
_OUTLINE = ((-2, 0), (2, 0), (0, -2), (0, 2), (-1, -1), (1, 1), (-1, 1), (1, -1))
_OUTLINE_ROOM = 6


@frozen
class Moment:
    """How far each effect has run, from 0 to 1. At 1 it is over."""

    flash: float = 1.0
    rise: float = 1.0
    words: str = ""
    ink: QColor = TEXT
    pose: Picture | None = None
    speech: str = ""
    # None while the piece lives.
    shatter: float | None = None


AT_REST = Moment()
# The one frame of its shattering that is shown of a piece that cannot be animated.
STILL_SHARDS = 0.22


def draw_glass(painter: QPainter, rect: QRect, readout: Readout) -> None:
    shape, ratio = _SHAPES[readout.role], pixel_ratio(painter)
    pane = glass.cut_glass(rect.size(), readout.colours, _variant(readout), ratio, shape)
    painter.drawPixmap(rect.topLeft(), pane)
    if readout.aim is Aim.NEXT:
        with smoothly(painter):
            outline = shape(QRectF(rect).adjusted(1.5, 1.5, -1.5, -1.5))
            painter.strokePath(outline, round_pen(3, GOLD))


def draw_figure(painter: QPainter, rect: QRect, readout: Readout, moment: Moment) -> None:
    drawing, ratio = moment.pose or readout.picture, pixel_ratio(painter)
    side = min(rect.width(), rect.height()) * 11 // 12
    headroom = rect.height() - side - 1
    is_standing = readout.role in (Role.ENEMY, Role.FIXTURE)
    corner = rect.topLeft() + QPoint((rect.width() - side) // 2, headroom // (2 - is_standing))
    painter.drawPixmap(corner, rimmed(drawing, side, ratio))
    if moment.flash < 1:
        painter.setOpacity(0.65 * (1 - moment.flash))
        painter.drawPixmap(corner, _silhouette(drawing, side, ratio))
        painter.setOpacity(1)


def draw_wear(painter: QPainter, rect: QRect, readout: Readout) -> None:
    """What lies over the figure: cracks, and the hero's aim."""
    if readout.cracks:
        painter.drawPixmap(rect.topLeft(), _cracks(rect.size(), readout, pixel_ratio(painter)))
    draw_aim(painter, rect, readout.aim)


def draw_breaking(
    painter: QPainter, rect: QRect, readout: Readout, progress: float, *, glazed: bool
) -> None:
    def compose() -> QPixmap:
        whole, inside = blank(rect.size(), ratio), QRect(QPoint(), rect.size())
        with QPainter(whole) as sheet:
            if glazed:
                draw_glass(sheet, inside, readout)
            draw_figure(sheet, inside, readout, AT_REST)
        return whole

    if glazed:
        with smoothly(painter):
            painter.fillPath(_SHAPES[readout.role](rect), LEAD)
    ratio = pixel_ratio(painter)
    look = (readout.picture, readout.colours, readout.aim, glazed)
    whole = cached(f"portrait {rect.size().toTuple()} {look} {ratio}", compose)
    draw_shatter(painter, rect, whole, progress, _variant(readout))


def draw_aim(painter: QPainter, rect: QRect, aim: Aim) -> None:
    if aim is Aim.NONE:
        return
    radius, colour = max(5.0, min(9.0, rect.width() / 14)), GOLD if aim is Aim.NEXT else QUIET
    centre = QPointF(rect.left() + radius + 2, rect.top() + radius + 2)
    with smoothly(painter):
        painter.setPen(round_pen(2, colour))
        painter.setBrush(LEAD)
        painter.drawEllipse(centre, radius, radius)
        painter.setBrush(colour)
        painter.drawEllipse(centre, radius / 4, radius / 4)


def draw_pips(painter: QPainter, rect: QRect, held: int, most: int) -> None:
    """Grip, in a row from the left of `rect`, each pip as high as that."""
    side = rect.height()
    with smoothly(painter):
        for pip in range(max(held, most)):
            painter.setPen(round_pen(max(1.5, side / 8), LEAD if pip < held else GOLD))
            painter.setBrush(GOLD if pip < held else LEAD)
            place = QRectF(rect.left() + pip * side * 1.15, rect.top(), side, side)
            painter.drawEllipse(place.adjusted(1, 1, -1, -1))


def draw_rising_words(painter: QPainter, rect: QRect, moment: Moment) -> None:
    if moment.rise >= 1:
        return
    drop = rect.height() * (1 / 6 + (1 - moment.rise) ** 2 / 3)
    painter.setOpacity(1 - moment.rise**4)
    draw_outlined(painter, rect, round(drop), moment.words, moment.ink)
    painter.setOpacity(1)


def draw_outlined(painter: QPainter, rect: QRect, drop: int, words: str, ink: QColor) -> None:
    """Large words across the middle of `rect`, this far below its top."""
    font = body_font(max(0.95, min(2.1, rect.width() / 80)), bold=True)
    font = fitted(font, words, rect.width() - _OUTLINE_ROOM)
    sheet = _outlined(words, font, ink, pixel_ratio(painter))
    box = QRectF(QPointF(), sheet.deviceIndependentSize())
    box.moveCenter(QPointF(rect.center().x(), rect.top() + drop))
    painter.drawPixmap(box.topLeft().toPoint(), sheet)


def rimmed(drawing: Picture, side: int, ratio: float) -> QPixmap:
    """The drawing with a pale rim, which parts it from glass of any hue."""

    def outline() -> QPixmap:
        figure = blank(QSize(side, side), ratio)
        silhouette, width = _silhouette(drawing, side, ratio), max(1.0, side / 90)
        with QPainter(figure) as painter, smoothly(painter):
            for step in range(8):
                offset = QPointF(cos(step * tau / 8), sin(step * tau / 8)) * width
                painter.drawPixmap(offset, silhouette)
            painter.drawPixmap(0, 0, picture(*drawing, QSize(side, side), ratio))
        return figure

    return cached(f"figure {drawing} {side} {ratio}", outline)


def _silhouette(drawing: Picture, side: int, ratio: float) -> QPixmap:
    def fill() -> QPixmap:
        silhouette = blank(QSize(side, side), ratio)
        with QPainter(silhouette) as painter:
            painter.drawPixmap(0, 0, picture(*drawing, QSize(side, side), ratio))
            painter.setCompositionMode(QPainter.CompositionMode.CompositionMode_SourceIn)
            painter.fillRect(0, 0, side, side, TEXT)
        return silhouette

    return cached(f"silhouette {drawing} {side} {ratio}", fill)


def _cracks(size: QSize, readout: Readout, ratio: float) -> QPixmap:
    def crack() -> QPixmap:
        cracks = blank(size, ratio)
        with QPainter(cracks) as painter:
            draw_cracks(painter, QRect(QPoint(), size), readout.cracks, _variant(readout))
        return cracks

    return cached(f"cracks {size.toTuple()} {readout.cracks} {_variant(readout)} {ratio}", crack)


def _outlined(words: str, font: QFont, ink: QColor, ratio: float) -> QPixmap:
    def write() -> QPixmap:
        line = QRect(QPoint(), QFontMetrics(font).size(0, words) + QSize(1, 1) * _OUTLINE_ROOM)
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
    return len(readout.name) % _GLASS_VARIANTS
