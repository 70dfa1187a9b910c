"""A drawing, bare or on an arched glass tile."""

from zlib import crc32

from PySide6.QtCore import QRect
from PySide6.QtGui import QPainter

from worldofpane.ui.painting.canvas import pixel_ratio
from worldofpane.ui.painting.glass import arched_glass
from worldofpane.ui.painting.pictures import draw_picture


def draw_tile(
    painter: QPainter, rect: QRect, kind: str, key: str | None, glass: tuple[str, ...] | None
) -> None:
    if glass:
        variant = crc32((key or "").encode())
        painter.drawPixmap(
            rect.topLeft(), arched_glass(rect.size(), glass, variant, pixel_ratio(painter))
        )
        inset = round(rect.width() * 0.1)
        rect = rect.adjusted(inset, round(inset * 1.5), -inset, -round(inset * 0.5))
    if key:
        draw_picture(painter, rect, kind, key)
