"""The stonework of the rose window: the shape and colour of each opening, in a circle of 1,000."""

from functools import cache
from math import cos, radians, sin, tan
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QColor, QPainterPath, QTransform

RADIUS = 1000
MULLION = 30
_EYE = 168
# How far out an arch springs, and how far its tip is.
_PETAL, _LANCET = (300, 490), (565, 765)
_ROUNDELS = 805
# Clockwise from the top. An opening between two of them takes a blend.
_WHEEL = ("#e0203f", "#f5a514", "#1fae55", "#17bfd6", "#2a5fe8", "#a034d6")


class Opening(NamedTuple):
    outline: QPainterPath
    # Where its emblem goes.
    medallion: QRectF
    colour: QColor
    # Degrees clockwise from the top.
    bearing: float
    # The scraps of glass that are lit along with it.
    scraps: tuple[QPainterPath, ...] = ()


@cache
def openings(counts: tuple[int, int, int]) -> tuple[tuple[Opening, ...], ...]:
    """The eye, and then each ring clockwise: so many petals, lancets and roundels."""
    petals, lancets, roundels = counts
    eye = Opening(_foil(0, _EYE, 12), _box(0, 0, 112), QColor("#ffc83a"), 0)
    inner = tuple(_petal(360 * each / petals, 180 / petals) for each in range(petals))
    outer = tuple(_roundel(360 * each / roundels, 180 / roundels) for each in range(roundels))
    middle = tuple(
        _lancet(360 * (each - 0.5) / lancets, 180 / lancets, petals) for each in range(lancets)
    )
    return (eye,), inner, middle, outer


def colour_at(bearing: float) -> QColor:
    step, past = divmod(bearing % 360 * len(_WHEEL) / 360, 1)
    one, other = (QColor(_WHEEL[(int(step) + each) % len(_WHEEL)]) for each in (0, 1))
    hue = (one.hsvHueF() + (other.hsvHueF() - one.hsvHueF()) % 1 * past) % 1
    return QColor.fromHsvF(hue, one.hsvSaturationF(), max(one.valueF(), other.valueF()))


def point_at(bearing: float, distance: float) -> QPointF:
    return QPointF(sin(radians(bearing)), -cos(radians(bearing))) * distance


def disc(centre: QPointF, radius: float) -> QPainterPath:
    path = QPainterPath()
    path.addEllipse(centre, radius, radius)
    return path


def _petal(bearing: float, half_angle: float) -> Opening:
    outline = _turned(_pointed(half_angle, *_PETAL) - disc(QPointF(), _EYE + MULLION), bearing)
    return Opening(outline, _box(bearing, 312, 92), colour_at(bearing), bearing)


def _lancet(bearing: float, half_angle: float, petals: int) -> Opening:
    """It springs from the shoulder of the nearest petal."""
    nearest = round(bearing * petals / 360) * 360 / petals
    petal = _turned(_pointed(180 / petals, *_PETAL, grown=MULLION), nearest)
    outline = _turned(_pointed(half_angle, *_LANCET), bearing) - petal
    scrap = _foil(bearing, 62, 3, at=872)
    return Opening(outline, _box(bearing, 582, 86), colour_at(bearing), bearing, (scrap,))


def _roundel(bearing: float, half_angle: float) -> Opening:
    radius = min(140, _ROUNDELS * sin(radians(half_angle)) - MULLION)
    outline = _foil(bearing, radius, 6, at=_ROUNDELS)
    return Opening(outline, _box(bearing, _ROUNDELS, radius * 0.6), colour_at(bearing), bearing)


def _pointed(half_angle: float, spring: float, tip: float, grown: float = 0) -> QPainterPath:
    """A wedge that points up from the centre and ends in a pointed arch."""
    slope, inset = tan(radians(half_angle)), MULLION * 0.6 - grown
    side, shoulder = spring * slope - inset, spring + (tip - spring) * 0.58 + grown * 0.7
    path = QPainterPath(QPointF(0, -inset / slope))
    path.lineTo(-side, -spring)
    path.quadTo(-side * 1.06, -shoulder, 0, -tip - grown * 1.2)
    path.quadTo(side * 1.06, -shoulder, side, -spring)
    path.closeSubpath()
    return path


def _foil(bearing: float, radius: float, lobes: int, at: float = 0) -> QPainterPath:
    """A flower of round lobes, one of which points at the centre of the window."""
    centre, half = point_at(bearing, at), 180 / lobes
    cusp, bulge = radius * (1 - 1.5 / lobes**1.2), radius * (1 + 3.2 / lobes**1.7)
    path = QPainterPath(centre + point_at(bearing + 180 - half, cusp))
    for each in range(lobes):
        axis = bearing + 180 + 2 * half * each
        bends = ((-0.62, bulge), (0.62, bulge), (1, cusp))
        one, two, end = (centre + point_at(axis + half * by, far) for by, far in bends)
        path.cubicTo(one, two, end)
    path.closeSubpath()
    return path


def _turned(path: QPainterPath, bearing: float) -> QPainterPath:
    return QTransform().rotate(bearing).map(path)


def _box(bearing: float, distance: float, half: float) -> QRectF:
    corner = point_at(bearing, distance) - QPointF(half, half)
    return QRectF(corner.x(), corner.y(), 2 * half, 2 * half)
