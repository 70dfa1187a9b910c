"""A reward card: a leaded pane in the colours of its rarity, with its picture and its words."""

from zlib import crc32

from attrs import frozen
from PySide6.QtCore import QPoint, QPointF, QRect, QRectF, Qt
from PySide6.QtGui import QColor, QLinearGradient, QPainter, QPolygonF

from worldofpane.ui import theme
from worldofpane.ui.painting.canvas import pixel_ratio, round_pen, smoothly
from worldofpane.ui.painting.card_setting import Setting, Text
from worldofpane.ui.painting.glass import VIOLET, sheet_glass
from worldofpane.ui.painting.tile import draw_tile
from worldofpane.ui.words.card import Face, Frame


@frozen
class Glazing:
    rim: QColor
    glass: tuple[str, ...]
    gems: int = 0


GLAZINGS = {
    Frame.PLAIN: Glazing(QColor("#c3b2f5"), VIOLET),
    Frame.COMMON: Glazing(theme.GOOD, ("#2fa35c", "#2f9aa3"), gems=1),
    Frame.RARE: Glazing(QColor("#8cc4ff"), ("#3f8fe0", "#4a5fd0"), gems=2),
    Frame.FABLED: Glazing(theme.GOLD, ("#d9902a", "#c2622a", "#d9b02a"), gems=3),
    Frame.PERILOUS: Glazing(theme.WARNING, ("#c03a4a", "#c03a78")),
}


@frozen
class Handling:
    """What the player is doing to a card."""

    is_enabled: bool = True
    is_hovered: bool = False
    is_down: bool = False
    # Of the focus, or of the choice.
    ring: QColor | None = None


def draw_card(painter: QPainter, rect: QRect, face: Face, setting: Setting, how: Handling) -> None:
    glazing = GLAZINGS[face.frame]
    picture = setting.picture.translated(0, 1 if how.is_down else -2 * how.is_hovered)
    with smoothly(painter):
        _draw_pane(painter, rect.adjusted(2, 2, -2, -2), face, setting.picture, how)
        painter.setOpacity(1 if how.is_enabled else 0.45)
        draw_tile(painter, picture, *face.picture, face.glass or glazing.glass)
        painter.setOpacity(1)
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(theme.translucent(theme.LEAD, 0.75))
        for strip in setting.strips:
            painter.drawRoundedRect(strip, 4, 4)
        for text in setting.texts:
            _draw_text(painter, text, glazing.rim, 0)
        for text in setting.foot:
            _draw_text(painter, text, glazing.rim, max(0, rect.height() - setting.height))
        _draw_rim(painter, QRectF(rect).adjusted(2.5, 2.5, -2.5, -2.5), glazing, how)
        _draw_gems(painter, glazing, setting.picture)


def _draw_pane(painter: QPainter, area: QRect, face: Face, picture: QRect, how: Handling) -> None:
    """Leaded glass, which fades out before it reaches the words."""
    colours, variant = face.glass or GLAZINGS[face.frame].glass, crc32(face.name.encode())
    glass = sheet_glass(area.size(), colours, variant, pixel_ratio(painter))
    painter.drawPixmap(area.topLeft(), glass)
    is_above = picture.left() > picture.top()
    clear_from = QPoint(0, picture.bottom()) if is_above else QPoint(picture.right() + 8, 0)
    is_bare = how.is_enabled and (is_above or picture.bottom() > area.height() * 0.55)
    ground = theme.CONTROL if how.is_hovered else theme.PANEL if how.is_enabled else theme.GROUND
    veil = QLinearGradient(QPoint(), clear_from)
    veil.setColorAt(0, theme.translucent(ground, 0.35 if is_bare else 0.9))
    veil.setColorAt(1, theme.translucent(ground, 0.96))
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(veil)
    painter.drawRoundedRect(area, 9, 9)


def _draw_rim(painter: QPainter, area: QRectF, glazing: Glazing, how: Handling) -> None:
    pen = round_pen(4 if how.ring else 3 if how.is_hovered else 1.8, how.ring or glazing.rim)
    if not how.is_enabled:
        pen = round_pen(1.5, theme.EDGE)
        pen.setStyle(Qt.PenStyle.DashLine)
    painter.setBrush(Qt.BrushStyle.NoBrush)
    for each in (round_pen(5), pen):
        painter.setPen(each)
        painter.drawRoundedRect(area, 9, 9)


def _draw_text(painter: QPainter, text: Text, rim: QColor, drop: int) -> None:
    painter.setFont(text.font)
    painter.setPen(text.ink or rim)
    painter.drawText(text.box.translated(0, drop), text.flags, text.words)


def _draw_gems(painter: QPainter, glazing: Glazing, picture: QRect) -> None:
    radius = max(4.5, picture.width() / 16)
    corners = ((0, -radius), (radius, 0), (0, radius), (-radius, 0))
    gem = QPolygonF([QPointF(*corner) for corner in corners])
    painter.setPen(round_pen(1.5))
    painter.setBrush(glazing.rim)
    for place in range(glazing.gems):
        across = (place - (glazing.gems - 1) / 2) * radius * 2.3
        painter.drawPolygon(gem.translated(picture.center().x() + across, picture.bottom() - 2))
