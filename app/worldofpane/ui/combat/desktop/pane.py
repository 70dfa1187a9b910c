"""The inside of a piece's window: its portrait, its health, and what it will do next."""

from functools import lru_cache
from math import ceil
from typing import NamedTuple

from PySide6.QtCore import QPoint, QPointF, QRect, QRectF, QSize
from PySide6.QtGui import QColor, QFont, QFontMetrics, QImage, QPainter
from PySide6.QtWidgets import QApplication

from worldofpane.ui.combat import portrait
from worldofpane.ui.combat.lettering import draw_fitted, draw_plaque, draw_speech
from worldofpane.ui.combat.piece_view import MOST_ANIMATED
from worldofpane.ui.combat.portrait import AT_REST, STILL_SHARDS, Moment
from worldofpane.ui.combat.readout import Readout, Role, Verdict
from worldofpane.ui.painting.bar import draw_bar
from worldofpane.ui.painting.canvas import pixel_ratio, round_pen
from worldofpane.ui.painting.pictures import draw_picture
from worldofpane.ui.painting.tag import draw_tag, tag_size
from worldofpane.ui.theme import (
    EXPERIENCE,
    GOLD,
    GROUND,
    HEALTH,
    LEAD,
    MANA,
    TEXT,
    WARNING,
    body_font,
    heading_font,
    translucent,
    usual_pixels,
)
from worldofpane.ui.windows.x11 import x11

_ROOMY = 150
# A window closes with its shards still in the air, or it would linger as an empty box.
_LAST_SHARDS = 0.6
# What a title bar's icon and buttons leave no room for. KWin has three, and large ones.
_TITLE_BAR_CLUTTER = 50
_CLUTTER_OF = {"KWin": 130, "GNOME Shell": 80}
_CROWD_BAR = 8
_CRACKED = ("Cracked: close me to finish", "Cracked: close me", "Close me")


class _Layers(NamedTuple):
    """All of a pane that stands still, so that a frame of animation draws only the figure."""

    arch: QRect
    behind: QImage
    in_front: QImage


def draw_pane(painter: QPainter, size: QSize, readout: Readout, moment: Moment) -> None:
    look = size.width(), size.height(), readout, QApplication.font().key(), pixel_ratio(painter)
    if moment.shatter == STILL_SHARDS:
        painter.drawImage(0, 0, _broken_pane(*look))
    elif moment.shatter is not None:
        arch = _draw_breaking(painter, size, readout, moment.shatter)
        portrait.draw_rising_words(painter, arch, moment)
    elif moment is AT_REST and readout.is_idle:
        painter.drawImage(0, 0, _idle_pane(*look))
    else:
        _draw_living(painter, _layers(*look), readout, moment)


def _draw_breaking(painter: QPainter, size: QSize, readout: Readout, progress: float) -> QRect:
    """Returns the place of the glass."""
    arch = _lay_out(size.width(), size.height(), readout)[0]
    painter.fillRect(0, 0, size.width(), size.height(), GROUND)
    portrait.draw_breaking(painter, arch, readout, progress * _LAST_SHARDS, glazed=True)
    return arch


def _draw_living(painter: QPainter, layers: _Layers, readout: Readout, moment: Moment) -> None:
    painter.drawImage(0, 0, layers.behind)
    portrait.draw_figure(painter, layers.arch, readout, moment)
    painter.drawImage(0, 0, layers.in_front)
    if moment.speech and not readout.verdict:
        below_tags = sum(ceil(tag_size(words).height()) + 1 for words in readout.tags[:1])
        draw_speech(painter, layers.arch.adjusted(0, below_tags, 0, 0), moment.speech)
    portrait.draw_rising_words(painter, layers.arch, moment)


def _lay_out(width: int, height: int, readout: Readout) -> tuple[QRect, QRect, QRect]:
    """The places of the glass, the bar and the caption. One of a crowd is nearly all glass."""
    margin = 6 if width >= _ROOMY else 3
    line = _font(width).pixelSize() + 4
    inside = QRect(margin, margin, width - 2 * margin, height - 2 * margin)
    if readout.in_crowd:
        bar = QRect(margin, inside.bottom() + 1 - _CROWD_BAR, inside.width(), _CROWD_BAR)
        return inside, bar if readout.health < readout.max_health else QRect(), QRect()
    lines = 2 if height >= 9.5 * line else 1
    caption = QRect(margin, height - 2 - lines * line, inside.width(), lines * line)
    bar = QRect(margin, caption.top() - line - 1, inside.width(), line + 1)
    inside.setBottom((bar if readout.max_health else caption).top() - 3)
    return inside, bar if readout.max_health else QRect(), caption


def _font(width: int, *, bold: bool = False) -> QFont:
    return body_font(1.1 if width >= 190 else 0.93 if width >= 125 else 0.85, bold=bold)


# Nearly all of a horde share a few pictures.
@lru_cache(maxsize=16)
def _idle_pane(width: int, height: int, readout: Readout, font: str, ratio: float) -> QImage:
    image = _canvas(width, height, ratio, GROUND)
    with QPainter(image) as painter:
        _draw_living(painter, _layers(width, height, readout, font, ratio), readout, AT_REST)
    return image


@lru_cache(maxsize=16)
def _broken_pane(width: int, height: int, readout: Readout, _font: str, ratio: float) -> QImage:
    image = _canvas(width, height, ratio, GROUND)
    with QPainter(image) as painter:
        _draw_breaking(painter, QSize(width, height), readout, STILL_SHARDS)
    return image


# Room for every pane that may be moving. The font is an argument only to key the cache.
@lru_cache(maxsize=MOST_ANIMATED)
def _layers(width: int, height: int, readout: Readout, _font: str, ratio: float) -> _Layers:
    arch, bar, caption = _lay_out(width, height, readout)
    behind = _canvas(width, height, ratio, GROUND)
    with QPainter(behind) as painter:
        portrait.draw_glass(painter, arch, readout)
        _draw_caption(painter, caption, readout)
    in_front = _canvas(width, height, ratio, translucent(GROUND, 0))
    with QPainter(in_front) as painter:
        if bar.isValid():
            colour = HEALTH if readout.role is not Role.ALLY else EXPERIENCE
            words = "" if readout.in_crowd else readout.health_text
            draw_bar(painter, bar, readout.health, readout.max_health, colour, words)
        portrait.draw_wear(painter, arch, readout)
        _draw_badges(painter, arch, readout)
        _draw_preview(painter, QRect(0, 0, width, height), arch, readout)
    return _Layers(arch, behind, in_front)


def _canvas(width: int, height: int, ratio: float, fill: QColor) -> QImage:
    kind = QImage.Format.Format_RGB32 if fill.alpha() else QImage.Format.Format_ARGB32_Premultiplied
    # Rounded up, so that no line of pixels is left unpainted at 150%.
    image = QImage(ceil(width * ratio), ceil(height * ratio), kind)
    image.setDevicePixelRatio(ratio)
    image.fill(fill)
    return image


def _draw_caption(painter: QPainter, rect: QRect, readout: Readout) -> None:
    is_loud = readout.cracked or readout.threatens or readout.role is Role.LOOT
    ink = WARNING if readout.threatens and not readout.cracked else GOLD if is_loud else TEXT
    if rect.isValid():
        wordings = _CRACKED if readout.cracked else readout.captions
        draw_fitted(painter, rect, wordings, _font(rect.width() + 8, bold=is_loud), ink)


def _draw_badges(painter: QPainter, arch: QRect, readout: Readout) -> None:
    top = float(arch.top())
    for words in readout.tags:
        size = tag_size(words)
        draw_tag(painter, QRectF(QPointF(arch.right() + 1 - size.width(), top), size), words)
        top += size.height() + 1
    if readout.grip:
        side = max(10, arch.width() // 11)
        portrait.draw_pips(
            painter, QRect(arch.left(), arch.bottom() - side, 0, side), *readout.grip
        )
    if readout.progress:
        done, needed = readout.progress
        bar = QRect(arch.left() + 4, arch.bottom() - 30, arch.width() - 8, 26)
        draw_bar(painter, bar, done, needed + 1, MANA, f"{done * 99 // needed}%")
    elif not readout.grip:
        # In a crowd the bar lies on the glass.
        is_over_bar = readout.in_crowd and readout.health < readout.max_health
        _draw_long_name(painter, arch.adjusted(0, 0, 0, -_CROWD_BAR * is_over_bar), readout.name)
    if readout.prunable:
        handle = QRect(arch.topLeft(), QSize(1, 1) * max(44, arch.width() // 7))
        draw_plaque(painter, QRectF(handle), LEAD, GOLD)
        draw_picture(painter, handle.adjusted(3, 3, -3, -3), "items", "secateurs")


def _draw_long_name(painter: QPainter, arch: QRect, name: str) -> None:
    """One that the title bar will have cut short."""
    clutter = _CLUTTER_OF.get(desktop.name if (desktop := x11()) else "", _TITLE_BAR_CLUTTER)
    # A title bar does not follow the player's text size.
    title_font = body_font(bold=True)
    title_font.setPixelSize(round(0.85 * usual_pixels()))
    if QFontMetrics(title_font).horizontalAdvance(name) > arch.width() - clutter:
        font = heading_font(0.85)
        ribbon = QRect(arch.left(), 0, arch.width(), font.pixelSize() + 5)
        ribbon.moveBottom(arch.bottom())
        painter.fillRect(ribbon, translucent(LEAD, 0.85))
        draw_fitted(painter, ribbon, (name,), font, TEXT)


def _draw_preview(painter: QPainter, pane: QRect, arch: QRect, readout: Readout) -> None:
    if readout.forecast:
        painter.setPen(round_pen(5, GOLD))
        painter.drawRect(pane)
        portrait.draw_outlined(painter, arch, arch.height() // 3, readout.forecast, GOLD)
    if readout.verdict:
        _draw_verdict(painter, pane, readout.verdict)


def _draw_verdict(painter: QPainter, pane: QRect, verdict: Verdict) -> None:
    font, ink = _font(pane.width(), bold=True), GOLD if verdict.is_allowed else WARNING
    plate = QRect(2, 0, pane.width() - 4, 3 * QFontMetrics(font).height() + 6)
    plate.moveBottom(pane.bottom() - 2)
    draw_plaque(painter, QRectF(plate), LEAD, ink)
    draw_fitted(painter, plate.adjusted(4, 2, -4, -2), verdict.wordings, font, ink)
    pips = QRect(plate.topLeft() + QPoint(4, -16), QSize(0, 15))
    portrait.draw_pips(painter, pips, verdict.cost, 0)
