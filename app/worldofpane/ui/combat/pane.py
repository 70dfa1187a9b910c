"""The inside of an enemy's window: its portrait, its health, and what it will do next."""

from functools import lru_cache
from math import ceil
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRect, QRectF, QSize, Qt
from PySide6.QtGui import QColor, QFont, QFontMetrics, QImage, QPainter, QPixmap
from PySide6.QtWidgets import QApplication

from worldofpane.ui.combat.enemy_view import MOST_ANIMATED
from worldofpane.ui.combat.placement import HORDE_PANES
from worldofpane.ui.combat.portrait import (
    AT_REST,
    Moment,
    draw_figure,
    draw_glass,
    draw_marks,
    draw_portrait,
    draw_rising_words,
)
from worldofpane.ui.combat.readout import Readout
from worldofpane.ui.painting.bar import draw_bar
from worldofpane.ui.painting.canvas import pixel_ratio
from worldofpane.ui.painting.pictures import picture
from worldofpane.ui.painting.tag import draw_tag, tag_size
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
    translucent,
)

_ROOMY = 150
_CRACKED = ("Cracked: close me to finish", "Cracked: close me", "Close me")


class _Layers(NamedTuple):
    """All of a pane that stands still, so that a frame of animation draws only the figure."""

    arch: QRect
    behind: QImage
    in_front: QImage


def draw_pane(painter: QPainter, size: QSize, readout: Readout, moment: Moment) -> None:
    look = size.width(), size.height(), readout, QApplication.font().key(), pixel_ratio(painter)
    if moment.shatter is not None:
        painter.fillRect(0, 0, size.width(), size.height(), GROUND)
        draw_portrait(painter, _lay_out(size.width(), size.height())[0], readout, moment)
    elif moment is AT_REST and readout.is_idle:
        painter.drawImage(0, 0, _idle_pane(*look))
    else:
        _draw_living(painter, _layers(*look), readout, moment)


def _draw_living(painter: QPainter, layers: _Layers, readout: Readout, moment: Moment) -> None:
    painter.drawImage(0, 0, layers.behind)
    draw_figure(painter, layers.arch, readout, moment)
    painter.drawImage(0, 0, layers.in_front)
    draw_rising_words(painter, layers.arch, moment)


def _lay_out(width: int, height: int) -> tuple[QRect, QRect, QRect]:
    """The places of the arch, the name and the vitals."""
    roomy = width >= _ROOMY
    margin, letters = (7, body_font().pixelSize()) if roomy else (3, body_font(0.85).pixelSize())
    # A title bar may cut the name short, so any pane with the room repeats it.
    name = letters + 5 if height > HORDE_PANES[0].height() else 0
    vitals = 2 * letters + (15 if roomy else 7)
    arch = QRect(margin, margin, width - 2 * margin, height - name - vitals - margin - 3)
    top = arch.bottom() + 3
    return (
        arch,
        QRect(margin, top, arch.width(), name - 2),
        QRect(margin, top + name, arch.width(), vitals),
    )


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
        draw_fitted(painter, line, readout.moves, font, _move_ink(readout))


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


# Nearly all of a horde share a few pictures.
@lru_cache(maxsize=16)
def _idle_pane(width: int, height: int, readout: Readout, font: str, ratio: float) -> QImage:
    image = _canvas(width, height, ratio, GROUND)
    with QPainter(image) as painter:
        _draw_living(painter, _layers(width, height, readout, font, ratio), readout, AT_REST)
    return image


# Room for every pane that may be moving. The font is an argument only to key the cache.
@lru_cache(maxsize=MOST_ANIMATED)
def _layers(width: int, height: int, readout: Readout, _font: str, ratio: float) -> _Layers:
    arch, name, vitals = _lay_out(width, height)
    behind = _canvas(width, height, ratio, GROUND)
    with QPainter(behind) as painter:
        draw_glass(painter, arch, readout)
        if name.isValid():
            font = heading_font(1.0 if width >= _ROOMY else 0.85)
            draw_fitted(painter, name, (readout.name,), font, TEXT)
        draw_vitals(painter, vitals, readout)
    in_front = _canvas(width, height, ratio, translucent(GROUND, 0))
    with QPainter(in_front) as painter:
        draw_marks(painter, arch, readout)
        draw_wind_up(painter, arch, readout)
        _draw_statuses(painter, arch, readout)
    return _Layers(arch, behind, in_front)


def _canvas(width: int, height: int, ratio: float, fill: QColor) -> QImage:
    kind = QImage.Format.Format_RGB32 if fill.alpha() else QImage.Format.Format_ARGB32_Premultiplied
    # Rounded up, so that no line of pixels is left unpainted at 150%.
    image = QImage(ceil(width * ratio), ceil(height * ratio), kind)
    image.setDevicePixelRatio(ratio)
    image.fill(fill)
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
