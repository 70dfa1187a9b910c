"""The shipped drawings, scaled once for each size and screen they are shown at."""

import logging
from contextlib import nullcontext
from functools import cache
from pathlib import Path

from PySide6.QtCore import QPointF, QRectF, QSize, Qt
from PySide6.QtGui import QIcon, QImageReader, QPainter, QPixmap

from worldofpane.storage.resources import RESOURCES
from worldofpane.ui.painting.canvas import AnyRect, cached, pixel_ratio, smoothly

_FIT = Qt.AspectRatioMode.KeepAspectRatio
_COVER = Qt.AspectRatioMode.KeepAspectRatioByExpanding


def picture_path(kind: str, key: str) -> Path:
    return RESOURCES / "assets" / kind / f"{key}.png"


def picture(kind: str, key: str, size: QSize, ratio: float) -> QPixmap:
    """The drawing in its own proportions, as large as fits `size`. Null if it is missing."""
    return _scaled(kind, key, size, ratio, _FIT)


def draw_picture(painter: QPainter, rect: AnyRect, kind: str, key: str) -> None:
    """Fit the whole drawing in the middle of `rect`."""
    area = QRectF(rect)
    pixmap = picture(kind, key, area.size().toSize(), pixel_ratio(painter))
    # It is already the right size, and smoothing would cost ten times as much as the copy.
    with smoothly(painter) if painter.transform().isScaling() else nullcontext():
        _draw_centred(painter, area, pixmap)


def draw_cover(painter: QPainter, rect: AnyRect, kind: str, key: str) -> None:
    """Fill `rect` with the middle of the drawing."""
    area = QRectF(rect)
    pixmap = _scaled(kind, key, area.size().toSize(), pixel_ratio(painter), _COVER)
    with smoothly(painter):
        painter.setClipRect(area, Qt.ClipOperation.IntersectClip)
        _draw_centred(painter, area, pixmap)


def icon(kind: str, key: str) -> QIcon:
    return QIcon(str(picture_path(kind, key)))


def _draw_centred(painter: QPainter, area: QRectF, pixmap: QPixmap) -> None:
    size, ratio = pixmap.deviceIndependentSize(), pixmap.devicePixelRatio()
    corner = area.center() - QPointF(size.width(), size.height()) / 2
    # Between two device pixels it would blur.
    painter.drawPixmap(QPointF((corner * ratio).toPoint()) / ratio, pixmap)


def _scaled(kind: str, key: str, size: QSize, ratio: float, mode: Qt.AspectRatioMode) -> QPixmap:
    def scale() -> QPixmap:
        source = QPixmap(str(_smallest_source(kind, key, size * ratio)))
        if source.isNull():
            _report_missing(kind, key)
            return source
        pixmap = source.scaled(size * ratio, mode, Qt.TransformationMode.SmoothTransformation)
        pixmap.setDevicePixelRatio(ratio)
        return pixmap

    if size.isEmpty():
        return QPixmap()
    return cached(f"{kind}/{key} {size.width()} {size.height()} {ratio} {mode.name}", scale)


def _smallest_source(kind: str, key: str, pixels: QSize) -> Path:
    """A drawing's half-size copy, if it has one that need not be enlarged."""
    whole = picture_path(kind, key)
    half = whole.parent / "half" / whole.name
    fits = half.exists() and QImageReader(str(half)).size().boundedTo(pixels) == pixels
    return half if fits else whole


@cache
def _report_missing(kind: str, key: str) -> None:
    logging.getLogger(__name__).warning("Cannot load the picture %s", picture_path(kind, key))
