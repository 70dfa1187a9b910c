"""Leaded glass: rings of facets, lightest at the centre."""

from collections.abc import Callable
from itertools import pairwise
from math import cos, hypot, sin, tau
from random import Random

from PySide6.QtCore import QPointF, QRectF, QSize
from PySide6.QtGui import QColor, QPainter, QPainterPath, QPixmap, QPolygonF, QTransform

from worldofpane.ui.painting.canvas import AnyRect, blank, cached, round_pen

VIOLET = ("#7a3fb0", "#92339a", "#5f45b5")

_CENTRE_LIGHTNESS = 0.78
_RIM_LIGHTNESS = 0.24


def arch_path(rect: AnyRect) -> QPainterPath:
    """The outline of a pointed church window."""
    area = QRectF(rect)
    left, right, top, middle = area.left(), area.right(), area.top(), area.center().x()
    rise = min(area.height() * 0.42, area.width() * 0.5)
    spring, shoulder = top + rise, top + rise * 0.22
    path = QPainterPath(area.bottomLeft())
    path.lineTo(left, spring)
    path.quadTo(left, shoulder, middle, top)
    path.quadTo(right, shoulder, right, spring)
    path.lineTo(area.bottomRight())
    path.closeSubpath()
    return path


def shield_path(rect: AnyRect) -> QPainterPath:
    area = QRectF(rect)
    return QTransform(1, 0, 0, -1, 0, area.top() + area.bottom()).map(arch_path(area))


def gable_path(rect: AnyRect) -> QPainterPath:
    area = QRectF(rect)
    eaves = area.top() + min(area.height(), area.width()) * 0.25
    path = QPainterPath(area.bottomLeft())
    for x, y in ((area.left(), eaves), (area.center().x(), area.top()), (area.right(), eaves)):
        path.lineTo(x, y)
    path.lineTo(area.bottomRight())
    path.closeSubpath()
    return path


def rose_path(rect: AnyRect) -> QPainterPath:
    path = QPainterPath()
    path.addEllipse(QRectF(rect))
    return path


def sheet_path(rect: AnyRect) -> QPainterPath:
    path = QPainterPath()
    path.addRoundedRect(QRectF(rect), 9, 9)
    return path


Outline = Callable[[AnyRect], QPainterPath]


def arched_glass(size: QSize, colours: tuple[str, ...], variant: int, ratio: float) -> QPixmap:
    """An arched pane in the hues of `colours`. Each variant is cut differently, and cached."""
    return cut_glass(size, colours, variant, ratio, arch_path)


def sheet_glass(size: QSize, colours: tuple[str, ...], variant: int, ratio: float) -> QPixmap:
    """The same glass as a rounded rectangle, to back a whole scene."""
    return cut_glass(size, colours, variant, ratio, sheet_path)


def facet_web(
    centre: QPointF, radius: float, rings: int, spokes: int, chance: Random
) -> list[list[QPolygonF]]:
    """Cut a disc into uneven facets, listed ring by ring from the centre."""
    angles = [(spoke + chance.uniform(-0.18, 0.18)) * tau / spokes for spoke in range(spokes)]
    rays = [QPointF(cos(angle), sin(angle)) * radius for angle in (*angles, angles[0])]
    loops = [[centre] * len(rays)]
    for ring in range(1, rings + 1):
        # The last ring overshoots, so that its straight edges still cover the disc.
        reach = 1.3 if ring == rings else (ring / rings) ** 1.15
        stretches = [reach * chance.uniform(0.92, 1.08) for _ in angles]
        stretches.append(stretches[0])
        loops.append([centre + ray * far for ray, far in zip(rays, stretches, strict=True)])
    return [
        [QPolygonF([inner[i], outer[i], outer[i + 1], inner[i + 1]]) for i in range(spokes)]
        for inner, outer in pairwise(loops)
    ]


def cut_glass(
    size: QSize, colours: tuple[str, ...], variant: int, ratio: float, shape: Outline
) -> QPixmap:
    def glaze() -> QPixmap:
        pixmap = blank(size, ratio)
        lead = min(3.5, 1.5 + size.width() / 90)
        area = QRectF(0, 0, size.width(), size.height())
        area.adjust(lead / 2, lead / 2, -lead / 2, -lead / 2)
        outline = shape(area)
        with QPainter(pixmap) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setClipPath(outline)
            painter.setPen(round_pen(lead * 0.42))
            _draw_facets(painter, area, colours, Random(variant))
            painter.setClipping(False)
            painter.strokePath(outline, round_pen(lead))
        return pixmap

    if size.isEmpty():
        return QPixmap()
    key = f"glass {shape.__name__} {size.width()} {size.height()} {ratio} {colours} {variant}"
    return cached(key, glaze)


def _draw_facets(painter: QPainter, area: QRectF, colours: tuple[str, ...], chance: Random) -> None:
    radius = hypot(area.width(), area.height()) / 2
    rings = min(6, 2 + int(radius / 45))
    web = facet_web(area.center(), radius, rings, spokes=3 * rings + 2, chance=chance)
    for ring, facets in enumerate(web):
        depth = ring / max(2, rings - 1)
        lightness = _CENTRE_LIGHTNESS + (_RIM_LIGHTNESS - _CENTRE_LIGHTNESS) * depth
        for facet in facets:
            tint = QColor(chance.choice(colours))
            hue = (tint.hslHueF() + chance.uniform(-0.02, 0.02)) % 1 if tint.hslHue() >= 0 else 0
            light = lightness + chance.uniform(-0.05, 0.05)
            painter.setBrush(QColor.fromHslF(hue, tint.hslSaturationF(), light))
            painter.drawPolygon(facet)
