"""A button that is mostly a drawing: a place, a passive, a look or a card."""

from math import ceil

from PySide6.QtCore import QPointF, QRect, QRectF, QSize, Qt
from PySide6.QtGui import QFont, QFontMetrics, QPainter, QPaintEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from worldofpane.ui import theme
from worldofpane.ui.actions import Keyed
from worldofpane.ui.painting.canvas import round_pen
from worldofpane.ui.painting.tag import draw_tag, tag_size
from worldofpane.ui.painting.tile import draw_tile
from worldofpane.ui.widgets.button import Button

_MARGIN = 6
_CAPTION_SCALE = 0.93
_DETAIL_SCALE = 0.86


class PictureButton(Button):
    """The drawing takes whatever room the caption leaves; `side` is the size it asks for.

    One that is not `framed` stands on a scene, with its caption on a plate.
    """

    def __init__(
        self,
        kind: str,
        picture: str | None,
        caption: str = "",
        action: Keyed | None = None,
        *,
        side: int = 64,
        glass: tuple[str, ...] | None = None,
        checkable: bool = False,
        framed: bool = True,
        parent: QWidget | None = None,
    ) -> None:
        super().__init__(caption, action, parent=parent)
        self.kind, self.picture = kind, picture
        self.badge = ""
        self._side, self._glass, self._framed = side, glass, framed
        self.setCheckable(checkable)
        self.setAttribute(Qt.WidgetAttribute.WA_Hover)
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Preferred)

    def set_picture(self, kind: str, picture: str | None) -> None:
        if (kind, picture) != (self.kind, self.picture):
            self.kind, self.picture = kind, picture
            self.update()

    def set_badge(self, text: str) -> None:
        """A few characters in the top right corner, such as a level."""
        if text != self.badge:
            self.badge = text
            self.update()

    def sizeHint(self) -> QSize:
        widths = [QFontMetrics(font).horizontalAdvance(text) for text, font in self._words()]
        width = max(self._side, max(widths, default=0) + 4)
        return QSize(width + 2 * _MARGIN, self._side + self._words_height() + 2 * _MARGIN)

    def minimumSizeHint(self) -> QSize:
        side = min(self._side, 32) + 2 * _MARGIN
        return QSize(side, side + self._words_height())

    def paintEvent(self, event: QPaintEvent) -> None:
        inner = self.rect().adjusted(_MARGIN, _MARGIN, -_MARGIN, -_MARGIN)
        side = max(0, min(inner.width(), inner.height() - self._words_height()))
        top = inner.y() + (inner.height() - side - self._words_height()) // 2
        tile = QRect(inner.x() + (inner.width() - side) // 2, top, side, side)
        lift = 1 if self.isDown() else -2 if self._hovered() else 0
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            self._draw_frame(painter)
            painter.setOpacity(1 if self.isEnabled() else 0.4 if self._framed else 0.7)
            draw_tile(painter, tile.translated(0, lift), self.kind, self.picture, self._glass)
            painter.setOpacity(1)
            self._draw_caption(painter, top + side + 2)
            self._draw_tags(painter, tile)

    def _hovered(self) -> bool:
        return self.isEnabled() and self.underMouse()

    def _words(self) -> list[tuple[str, QFont]]:
        caption = (self.text(), theme.body_font(_CAPTION_SCALE, bold=True))
        detail = (self.detail, theme.body_font(_DETAIL_SCALE))
        return [line for line in (caption, detail) if line[0]]

    def _words_height(self) -> int:
        return sum(QFontMetrics(font).height() + 2 for _, font in self._words())

    def _lines_from(self, top: int) -> list[tuple[str, QFont]]:
        """A caption that is too wide takes a second line, where there is height to spare."""
        lines = self._words()
        if len(words := self.text().split()) < 2:
            return lines
        (caption, font), *rest = lines
        metrics = QFontMetrics(font)
        spare = self.height() - _MARGIN - top - self._words_height()
        is_too_wide = metrics.horizontalAdvance(caption) > self.width() - 2 * _MARGIN
        if not is_too_wide or spare < metrics.height():
            return lines
        breaks = ((" ".join(words[:at]), " ".join(words[at:])) for at in range(1, len(words)))
        halves = min(breaks, key=lambda both: max(map(metrics.horizontalAdvance, both)))
        return [*((half, font) for half in halves), *rest]

    def _draw_frame(self, painter: QPainter) -> None:
        area = QRectF(self.rect()).adjusted(1.5, 1.5, -1.5, -1.5)
        if self.hasFocus() or self.isChecked():
            painter.setPen(round_pen(3, theme.MAGIC if self.hasFocus() else theme.GOLD))
        elif self._hovered():
            painter.setPen(round_pen(1, theme.QUIET))
        elif self._framed:
            pen = round_pen(1, theme.EDGE)
            pen.setStyle(Qt.PenStyle.SolidLine if self.isEnabled() else Qt.PenStyle.DashLine)
            painter.setPen(pen)
        else:
            return
        if not self._framed:
            painter.setBrush(theme.translucent(theme.LEAD, 0.45))
        elif self.isEnabled():
            painter.setBrush(theme.hovered(theme.CONTROL) if self._hovered() else theme.CONTROL)
        else:
            painter.setBrush(theme.GROUND)
        painter.drawRoundedRect(area, 8, 8)

    def _draw_caption(self, painter: QPainter, top: int) -> None:
        caption_ink = theme.GOLD if self.isChecked() else theme.TEXT
        room = self.width() - 2 * _MARGIN
        for text, usual in self._lines_from(top):
            font = theme.fitted(usual, text, room)
            metrics = QFontMetrics(font)
            # A word that is still too long may take the margins before it loses its end.
            shown = metrics.elidedText(text, Qt.TextElideMode.ElideRight, self.width() - 4)
            width = metrics.horizontalAdvance(shown) + 8
            line = QRectF((self.width() - width) / 2, top, width, metrics.height() + 2)
            if not self._framed:
                painter.setPen(Qt.PenStyle.NoPen)
                painter.setBrush(theme.LEAD)
                painter.drawRoundedRect(line, 5, 5)
            painter.setFont(font)
            ink = caption_ink if usual.bold() else theme.TEXT
            painter.setPen(ink if self.isEnabled() else theme.QUIET)
            painter.drawText(line, Qt.AlignmentFlag.AlignCenter, shown)
            top += int(line.height())

    def _draw_tags(self, painter: QPainter, tile: QRect) -> None:
        card = self.rect().adjusted(4, 4, -4, -4)
        # On a scene the tags hug the drawing, but the badge must not cover the key.
        needed = tag_size(self.key).width() + tag_size(self.badge).width() if self.badge else 0
        spread = max(6, ceil((needed - tile.width()) / 2) + 1)
        around = tile.adjusted(-spread, 0, spread, 0).intersected(self.rect())
        corners = QRectF(card if self._framed else around)
        if self.key and self.shows_key:
            draw_tag(painter, QRectF(corners.topLeft(), tag_size(self.key)), self.key)
        if self.badge:
            badge = QRectF(QPointF(), tag_size(self.badge))
            badge.moveTopRight(corners.topRight())
            draw_tag(painter, badge, self.badge, theme.GOLD, theme.LEAD)
        # On a scene a tick would read as "done", and the frame marks the choice.
        if self.isChecked() and self._framed:
            tick = QRectF(QPointF(), tag_size("✓"))
            tick.moveBottomRight(QPointF(corners.right(), tile.bottom()))
            draw_tag(painter, tick, "✓", theme.GOLD, theme.LEAD)
