"""What every drawing needs: a borrowed painter, a lead pen, a blank sheet and a bounded cache."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager

from PySide6.QtCore import QRect, QRectF, QSize, Qt
from PySide6.QtGui import QColor, QPainter, QPen, QPixmap, QPixmapCache

from worldofpane.ui.theme import LEAD

AnyRect = QRect | QRectF

# Room for a few full scenes on a 2× screen.
_CACHE_KILOBYTES = 64 * 1024


@contextmanager
def smoothly(painter: QPainter) -> Iterator[None]:
    """Draw antialiased, and put the painter's state back afterwards."""
    painter.save()
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
    try:
        yield
    finally:
        painter.restore()


def round_pen(width: float, colour: QColor = LEAD) -> QPen:
    return QPen(
        colour, width, Qt.PenStyle.SolidLine, Qt.PenCapStyle.RoundCap, Qt.PenJoinStyle.RoundJoin
    )


def pixel_ratio(painter: QPainter) -> float:
    return painter.device().devicePixelRatioF()


def blank(size: QSize, ratio: float, fill: QColor | None = None) -> QPixmap:
    """An offscreen sheet for a screen of this pixel ratio. With no `fill` it is clear."""
    pixmap = QPixmap(size * ratio)
    pixmap.setDevicePixelRatio(ratio)
    pixmap.fill(Qt.GlobalColor.transparent if fill is None else fill)
    return pixmap


def cached(key: str, make: Callable[[], QPixmap]) -> QPixmap:
    pixmap = QPixmap()
    if not QPixmapCache.find(key, pixmap):
        pixmap = make()
        QPixmapCache.setCacheLimit(_CACHE_KILOBYTES)
        QPixmapCache.insert(key, pixmap)
    return pixmap
