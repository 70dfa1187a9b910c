"""Glass cracking, and glass flying apart."""

from functools import lru_cache
from math import cos, sin, tau
from random import Random

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QBrush, QPainter, QPainterPath, QPixmap, QPolygonF, QTransform

from worldofpane.ui.painting.canvas import AnyRect, round_pen, smoothly
from worldofpane.ui.painting.glass import arch_path, facet_web
from worldofpane.ui.theme import LEAD, TEXT, translucent


def draw_cracks(painter: QPainter, rect: AnyRect, severity: int, variant: int) -> None:
    """Crack the arch in `rect`. From severity 1 to 3 the same cracks spread; 0 draws none."""
    if severity < 1:
        return
    area = QRectF(rect)
    cracks = _from_unit_square(area).map(_cracks(min(severity, 3), variant))
    width = min(1.8, 0.9 + area.width() / 300)
    with smoothly(painter):
        painter.setClipPath(arch_path(area.adjusted(2, 2, -2, -2)), Qt.ClipOperation.IntersectClip)
        painter.strokePath(cracks.translated(0.8, 0.8), round_pen(width, translucent(LEAD, 0.6)))
        painter.strokePath(cracks, round_pen(width, TEXT))


def draw_shatter(
    painter: QPainter, rect: AnyRect, pixmap: QPixmap, progress: float, variant: int
) -> None:
    """Draw `pixmap` over `rect`: whole at progress 0, in flying shards, and gone at 1."""
    if progress >= 1 or pixmap.isNull():
        return
    area = QRectF(rect)
    place = _from_unit_square(area)
    texture = QBrush(pixmap)
    size = pixmap.deviceIndependentSize()
    texture.setTransform(QTransform.fromScale(1 / size.width(), 1 / size.height()) * place)
    burst = 1 - (1 - progress) ** 2
    fall = QPointF(0, area.height() * 0.55 * progress**2)
    with smoothly(painter):
        # Shards move too fast for anyone to see the smoothing, which is most of their cost.
        painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform, False)
        painter.setRenderHint(QPainter.RenderHint.Antialiasing, False)
        painter.setOpacity(painter.opacity() * (1 - progress**3))
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(texture)
        painter.setBrushOrigin(0, 0)
        at_rest = painter.transform()
        for outline, speed, turn in _shards(variant):
            shard = place.map(outline)
            pivot = shard.boundingRect().center()
            painter.setTransform(at_rest)
            painter.translate(pivot + (pivot - area.center()) * speed * burst + fall)
            painter.rotate(turn * progress)
            painter.scale(1 - 0.45 * progress, 1 - 0.45 * progress)
            painter.translate(-pivot)
            painter.drawPolygon(shard)


def _from_unit_square(area: QRectF) -> QTransform:
    return QTransform(area.width(), 0, 0, area.height(), area.x(), area.y())


@lru_cache(maxsize=128)
def _cracks(severity: int, variant: int) -> QPainterPath:
    chance = Random(variant)
    # Off centre, which leaves the figure's face readable.
    impact = QPointF(0.5 + chance.choice((-0.22, 0.22)), chance.uniform(0.3, 0.55))
    first_heading = chance.uniform(0, tau)
    path = QPainterPath()
    for ray in range(2 + 2 * severity):
        heading = first_heading + ray * tau * 0.382
        steps = [(chance.uniform(0.06, 0.13), chance.uniform(-0.45, 0.45)) for _ in range(6)]
        path.moveTo(impact)
        for length, veer in steps[: 2 * severity]:
            stride = QPointF(cos(heading + veer), sin(heading + veer)) * length
            path.lineTo(path.currentPosition() + stride)
    return path


@lru_cache(maxsize=32)
def _shards(variant: int) -> list[tuple[QPolygonF, float, float]]:
    """Each shard's outline in the unit square, with its speed and its turn in degrees."""
    chance = Random(variant)
    square = QPolygonF(QRectF(0, 0, 1, 1))
    web = facet_web(QPointF(0.5, 0.5), 0.7, rings=2, spokes=9, chance=chance)
    return [
        (facet.intersected(square), chance.uniform(0.25, 0.8), chance.uniform(-110, 110))
        for ring in web
        for facet in ring
    ]
