"""The rose window: stone, and glass that is dark until its pane is filled."""

from collections.abc import Sequence
from enum import Enum, auto
from random import Random
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF, QSize, Qt
from PySide6.QtGui import (
    QColor,
    QLinearGradient,
    QPainter,
    QPainterPath,
    QPen,
    QPixmap,
    QRadialGradient,
    QTransform,
)

from worldofpane.ui.painting.canvas import blank, cached, round_pen, smoothly
from worldofpane.ui.painting.glass import facet_web
from worldofpane.ui.painting.pictures import draw_picture
from worldofpane.ui.painting.tracery import RADIUS, Opening, colour_at, disc, point_at
from worldofpane.ui.theme import LEAD, translucent

_STONE = (QColor("#4c436b"), QColor("#221c36"))
_STONE_EDGE = QColor("#7b70a3")
_DARK_GLASS = QColor("#221d36")
_PEARL, _GILT = QColor("#fff6dc"), QColor("#f7c244")
_SCRAPS = (QColor("#d22848"), QColor("#2f62d8"))
_BEADS = 72
# Any smaller, and an emblem or a facet would be a smudge.
_LEAST_SIDE_FOR_DETAIL = 200


class Glazing(Enum):
    SHUT = auto()
    OPEN = auto()
    FILLED = auto()


class Light(NamedTuple):
    """One pane, as it is to be drawn."""

    emblem: str
    opening: Opening
    glazing: Glazing


def onto(side: float) -> QTransform:
    """From the tracery's units to a square picture."""
    scale = side / (2 * RADIUS + 20)
    return QTransform().translate(side / 2, side / 2).scale(scale, scale)


def rose(lights: Sequence[Light], side: int, ratio: float) -> QPixmap:
    is_large = side >= _LEAST_SIDE_FOR_DETAIL

    def glaze() -> QPixmap:
        pixmap = blank(QSize(side, side), ratio)
        with QPainter(pixmap) as painter:
            with smoothly(painter):
                painter.setTransform(onto(side))
                _draw_stone(painter, lights)
                for light in lights:
                    (_draw_glass if is_large else _draw_in_small)(painter, light)
                _draw_glow(painter, lights)
            for light in lights if is_large else ():
                _draw_emblem(painter, light, onto(side).mapRect(light.opening.medallion))
        return pixmap

    state = "".join(str(light.glazing.value) for light in lights)
    return cached(f"rose {side} {ratio} {state}", glaze)


def _draw_stone(painter: QPainter, lights: Sequence[Light]) -> None:
    """The beads of the rim light up clockwise, as a measure of the whole."""
    shading = QLinearGradient(-RADIUS, -RADIUS, RADIUS, RADIUS)
    shading.setColorAt(0, _STONE[0])
    shading.setColorAt(1, _STONE[1])
    painter.setPen(round_pen(14))
    painter.setBrush(shading)
    painter.drawEllipse(QPointF(), RADIUS, RADIUS)
    painter.setPen(round_pen(6))
    painter.setBrush(translucent(LEAD, 0.3))
    painter.drawEllipse(QPointF(), 952, 952)
    lit = _BEADS * sum(light.glazing is Glazing.FILLED for light in lights) // len(lights)
    for bead in range(_BEADS):
        bearing = 360 * (bead + 0.5) / _BEADS
        bright = colour_at(bearing).lighter(130) if bead % 2 else _PEARL
        painter.setBrush(bright if bead < lit else _DARK_GLASS)
        painter.drawEllipse(point_at(bearing, 975), 15, 15)
    for light in lights:
        for outline in (light.opening.outline, *light.opening.scraps):
            painter.strokePath(outline, round_pen(30, translucent(_STONE_EDGE, 0.75)))


def _draw_glass(painter: QPainter, light: Light) -> None:
    opening, is_lit = light.opening, light.glazing is Glazing.FILLED
    chance, centre = Random(light.emblem), opening.medallion.center()
    with smoothly(painter):
        painter.setClipPath(opening.outline)
        painter.setPen(round_pen(4.5, translucent(LEAD, 0.85)))
        web = facet_web(centre, opening.medallion.width() * 1.1, 4, 12, chance)
        for ring, facets in enumerate(web):
            for facet in facets:
                painter.setBrush(_tint(opening.colour, light.glazing, ring, chance))
                painter.drawPolygon(facet)
        if is_lit:
            _draw_border(painter, opening.outline)
    painter.strokePath(opening.outline, round_pen(13))
    painter.setPen(round_pen(11))
    for scrap in opening.scraps:
        painter.setBrush(_SCRAPS[round(opening.bearing) % 60 > 30] if is_lit else _DARK_GLASS)
        painter.drawPath(scrap)
        painter.fillPath(disc(scrap.boundingRect().center(), 14), _GILT if is_lit else LEAD)


def _draw_in_small(painter: QPainter, light: Light) -> None:
    is_lit = light.glazing is Glazing.FILLED
    painter.fillPath(light.opening.outline, light.opening.colour.lighter(120) if is_lit else LEAD)


def _tint(colour: QColor, glazing: Glazing, ring: int, chance: Random) -> QColor:
    """Lightest behind the emblem. A pane that may be filled next has a hint of its colour."""
    hue = (colour.hslHueF() + chance.uniform(-0.03, 0.03)) % 1
    lightness = (0.88, 0.66, 0.43, 0.3)[ring] + chance.uniform(-0.08, 0.08)
    if glazing is Glazing.FILLED:
        return QColor.fromHslF(hue, 0.8, lightness)
    if glazing is Glazing.OPEN:
        return QColor.fromHslF(hue, 0.3, 0.1 + lightness * 0.22)
    return QColor.fromHslF(_DARK_GLASS.hslHueF(), 0.25, 0.08 + lightness * 0.1)


def _draw_border(painter: QPainter, outline: QPainterPath) -> None:
    """A fillet of gilt and pearl, of which the clip leaves the inner half."""
    painter.strokePath(outline, round_pen(42))
    painter.strokePath(outline, round_pen(33, _GILT))
    for colour, pattern, offset in ((LEAD, [0.7, 1.7], 0.0), (_PEARL, [0.5, 1.9], -0.1)):
        pen = QPen(colour, 33, c=Qt.PenCapStyle.FlatCap)
        pen.setDashPattern(pattern)
        pen.setDashOffset(offset)
        painter.strokePath(outline, pen)


def _draw_glow(painter: QPainter, lights: Sequence[Light]) -> None:
    """Light spills from each filled pane onto the stone around it."""
    painter.setCompositionMode(QPainter.CompositionMode.CompositionMode_Screen)
    painter.setClipPath(disc(QPointF(), RADIUS - 8))
    for _, opening, glazing in lights:
        if glazing is Glazing.FILLED:
            centre, reach = opening.medallion.center(), opening.medallion.width() * 1.3
            glow = QRadialGradient(centre, reach)
            glow.setColorAt(0.3, translucent(opening.colour, 0.26))
            glow.setColorAt(1, translucent(opening.colour, 0))
            painter.fillPath(disc(centre, reach), glow)


def _draw_emblem(painter: QPainter, light: Light, place: QRectF) -> None:
    painter.setOpacity({Glazing.FILLED: 1, Glazing.OPEN: 0.62, Glazing.SHUT: 0.17}[light.glazing])
    draw_picture(painter, place, "panes", light.emblem)
