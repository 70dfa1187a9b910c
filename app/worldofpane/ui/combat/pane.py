"""The inside of an enemy's window: its portrait, its health, and what it will do next."""

from functools import lru_cache
from math import ceil

from PySide6.QtCore import QPointF, QRect, QRectF, QSize, Qt
from PySide6.QtGui import QColor, QFont, QFontMetrics, QImage, QPainter, QPixmap
from PySide6.QtWidgets import QApplication

from worldofpane.ui.combat.placement import HORDE_PANES
from worldofpane.ui.combat.portrait import AT_REST, Moment, draw_portrait
from worldofpane.ui.combat.readout import Readout
from worldofpane.ui.painting.bar import draw_bar
from worldofpane.ui.painting.canvas import pixel_ratio
from worldofpane.ui.painting.tag import draw_tag, tag_size
from worldofpane.ui.pictures import picture
from worldofpane.ui.theme import (
    GOLD,
    GROUND,
    HEALTH,
    MAGIC,
    QUIET,
    TEXT,
    body_font,
    fitted,
    heading_font,
)

_ROOMY = 150
_CRACKED = ("Cracked: close me to finish", "Cracked: close me", "Close me")


def draw_pane(painter: QPainter, size: QSize, readout: Readout, moment: Moment) -> None:
    if moment is AT_REST and readout.is_idle:
        look = readout, QApplication.font().key(), pixel_ratio(painter)
        painter.drawImage(0, 0, _idle_pane(size.width(), size.height(), *look))
    else:
        _draw_layers(painter, size, readout, moment)


def _draw_layers(painter: QPainter, size: QSize, readout: Readout, moment: Moment) -> None:
    roomy = size.width() >= _ROOMY
    margin, font = (7, body_font()) if roomy else (3, body_font(0.85))
    # A title bar may cut the name short, so any pane with the room repeats it.
    name = font.pixelSize() + 5 if size.height() > HORDE_PANES[0].height() else 0
    footer = QSize(size.width() - 2 * margin, name + 2 * font.pixelSize() + (15 if roomy else 7))
    arch = QRect(margin, margin, footer.width(), size.height() - footer.height() - margin - 3)
    painter.fillRect(0, 0, size.width(), size.height(), GROUND)
    if moment.shatter is None:
        image = _footer(
            footer.width(), footer.height(), name, readout, font.key(), pixel_ratio(painter)
        )
        painter.drawImage(margin, arch.bottom() + 3, image)
    draw_portrait(painter, arch, readout, moment)
    if moment.shatter is None:
        draw_wind_up(painter, arch, readout)
        _draw_statuses(painter, arch, readout)


def draw_vitals(
    painter: QPainter, rect: QRect, readout: Readout, cracked: tuple[str, ...] = _CRACKED
) -> None:
    """The health bar, and under it the next move or the longest of `cracked` that fits."""
    bar = QRect(rect.left(), rect.top(), rect.width(), rect.height() // 2)
    draw_bar(painter, bar, readout.health, readout.max_health, HEALTH, readout.health_text)
    line = rect.adjusted(0, bar.height(), 0, 0)
    font = body_font(1.0 if rect.width() >= _ROOMY - 14 else 0.85, bold=readout.cracked)
    if readout.cracked:
        draw_fitted(painter, line, cracked, font, GOLD)
    else:
        move = readout.move
        shorter = (move, move.replace(" next · ", " "), move.replace(" next", ""))
        draw_fitted(painter, line, shorter[: 2 if "·" in move else 3], font, _move_ink(readout))


def draw_wind_up(painter: QPainter, arch: QRect, readout: Readout) -> None:
    if readout.wind_up:
        charged, needed = readout.wind_up
        height = 16 if arch.width() >= _ROOMY - 30 else 8
        bar = QRect(arch.left() + 4, arch.bottom() - height - 2, arch.width() - 8, height)
        words = f"Winding up {charged} / {needed}" if height > 8 else ""
        draw_bar(painter, bar, charged, needed, MAGIC.darker(135), words)


def draw_fitted(
    painter: QPainter, line: QRect, wordings: tuple[str, ...], font: QFont, ink: QColor
) -> None:
    """Centre the first wording that fits. The last is shrunk, then cut in the middle."""
    metrics, room = QFontMetrics(font), line.width()
    text = next((w for w in wordings if metrics.horizontalAdvance(w) <= room), wordings[-1])
    if metrics.horizontalAdvance(text) > room:
        font = fitted(font, text, room)
        text = QFontMetrics(font).elidedText(text, Qt.TextElideMode.ElideMiddle, room)
    painter.setFont(font)
    painter.setPen(ink)
    painter.drawText(line, Qt.AlignmentFlag.AlignCenter | Qt.TextFlag.TextDontClip, text)


def title_bar_icon(kind: str) -> QPixmap:
    return picture("monsters", kind, QSize(16, 16), 1)


# Nearly all of a horde share a few pictures. The font is an argument only to key the cache.
@lru_cache(maxsize=16)
def _idle_pane(width: int, height: int, readout: Readout, _font: str, ratio: float) -> QImage:
    image = _canvas(width, height, ratio)
    with QPainter(image) as painter:
        _draw_layers(painter, QSize(width, height), readout, AT_REST)
    return image


# An animation redraws the same one every frame.
@lru_cache(maxsize=32)
def _footer(
    width: int, height: int, name_height: int, readout: Readout, _font: str, ratio: float
) -> QImage:
    image = _canvas(width, height, ratio)
    with QPainter(image) as painter:
        if name_height:
            font = heading_font(1.0 if width >= _ROOMY - 14 else 0.85)
            draw_fitted(painter, QRect(0, 0, width, name_height - 2), (readout.name,), font, TEXT)
        draw_vitals(painter, QRect(0, name_height, width, height - name_height), readout)
    return image


def _canvas(width: int, height: int, ratio: float) -> QImage:
    # Rounded up, so that no line of pixels is left unpainted at 150%.
    image = QImage(ceil(width * ratio), ceil(height * ratio), QImage.Format.Format_RGB32)
    image.setDevicePixelRatio(ratio)
    image.fill(GROUND)
    return image


def _move_ink(readout: Readout) -> QColor:
    if not readout.acts:
        return QUIET
    return MAGIC if readout.wind_up else TEXT


def _draw_statuses(painter: QPainter, arch: QRect, readout: Readout) -> None:
    top = float(arch.top())
    for words in readout.statuses:
        size = tag_size(words)
        draw_tag(painter, QRectF(QPointF(arch.right() + 1 - size.width(), top), size), words)
        top += size.height() + 1
