"""The game's button: it shows its key, explains itself, and says why when it is refused."""

from typing import Literal

from PySide6.QtCore import QEvent, QPointF, QRectF, QSize, Qt, Signal
from PySide6.QtGui import (
    QColor,
    QFont,
    QFontMetrics,
    QIcon,
    QKeyEvent,
    QMouseEvent,
    QPainter,
    QPaintEvent,
    QShowEvent,
)
from PySide6.QtWidgets import (
    QPushButton,
    QSizePolicy,
    QStyle,
    QStyleOptionButton,
    QWidget,
)

from worldofpane.ui.actions import Action, Keyed
from worldofpane.ui.painting.canvas import round_pen, smoothly
from worldofpane.ui.painting.tag import draw_tag, tag_size
from worldofpane.ui.text import mnemonic_safe, tooltip
from worldofpane.ui.theme import QUIET, TONES, body_font, fitted
from worldofpane.ui.widgets.shortcuts import Shortcut, follow_keys, is_key_of, key_cap
from worldofpane.ui.widgets.slips import Gesture, is_slip, rest_focus, take_focus_back

Tone = Literal["plain", "primary", "magic", "danger"]

_MARGIN = 8
_GAP = 6
_DETAIL_SCALE = 0.86
# Keeps colour from being the only sign of a checked button.
_TICK = "✓ "


class Button(QPushButton):
    """Its `action` gives it its key.

    A button that does something else after each press, such as buy a dearer belt, is
    `one_at_a_time`: it takes no double click, and gives up the focus when pressed.
    """

    shown = Signal()

    # Where there is no room for the key, the tooltip still has it.
    shows_key = True

    def __init__(
        self,
        text: str,
        action: Keyed | None = None,
        tone: Tone = "plain",
        icon: QIcon | None = None,
        parent: QWidget | None = None,
    ) -> None:
        super().__init__(parent)
        self._text = text
        self.detail = ""
        self.key = ""
        self.refusal: str | None = None
        self._explanation: tuple[str, ...] = ()
        self.one_at_a_time = False
        # The button's built-in shortcut would be wiped by every change of text.
        self._shortcut = Shortcut(action, self, self._on_shortcut)
        self._shortcut.setAutoRepeat(False)
        self.clicked.connect(self._give_up_focus)
        self.setProperty("tone", tone)
        self.setAutoDefault(False)
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Fixed)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        if icon:
            self.setIcon(icon)
        super().setText(mnemonic_safe(text))
        follow_keys(self._show_key)

    def text(self) -> str:
        return self._text

    def setText(self, text: str) -> None:
        if text != self._text:
            self._text = text
            super().setText(mnemonic_safe(text))
            self._describe()

    def set_detail(self, text: str) -> None:
        """The small second line."""
        if text != self.detail:
            self.detail = text
            self._redraw()

    def set_action(self, action: Keyed | None) -> None:
        if action != self._shortcut.action:
            self._shortcut.set_action(action)
            self._show_key()

    def _show_key(self) -> None:
        action = self._shortcut.action
        self.key = key_cap(action.key) if action else ""
        self._redraw()

    def set_key_shown(self, shown: bool) -> None:
        if shown != self.shows_key:
            self.shows_key = shown
            self._redraw()

    def release_key(self) -> None:
        """Keep showing the key, but leave it to the menu action that also has it."""
        self._shortcut.setEnabled(False)

    def set_tone(self, tone: Tone) -> None:
        if tone != self.property("tone"):
            self.setProperty("tone", tone)
            self.style().unpolish(self)
            self.style().polish(self)
            self.update()

    def set_explanation(self, title: str, *lines: str) -> None:
        """The usual tooltip."""
        if (title, *lines) != self._explanation:
            self._explanation = (title, *lines)
            self._describe()

    def set_refusal(self, reason: str | None) -> None:
        """Disable the button and give the reason in its tooltip, or with None enable it."""
        if reason == self.refusal:
            return
        self.refusal = reason
        self._describe()
        if reason is not None:
            rest_focus(self)
        self.setEnabled(reason is None)
        if reason is None and self.isVisible() and not self.one_at_a_time:
            take_focus_back(self)

    def _give_up_focus(self) -> None:
        if self.one_at_a_time:
            rest_focus(self)

    def _is_meant(self, gesture: Gesture) -> bool:
        return not is_slip(gesture, self, once=self.one_at_a_time)

    def _on_shortcut(self) -> None:
        # Backing out loses nothing, however many pages it goes through.
        if self._is_meant(self.key) or self._shortcut.action is Action.BACK:
            self.click()

    def _redraw(self) -> None:
        self._describe()
        self.updateGeometry()
        self.update()

    def _describe(self) -> None:
        title, *lines = self._explanation or (self._text, self.detail)
        key = f"Key: {self.key}" if self.key else ""
        self.setToolTip(tooltip(title, self.refusal or "", *lines, key))
        self.setAccessibleName(self._text or title)
        parts = dict.fromkeys((self.refusal, self.detail, *self._explanation, key))
        self.setAccessibleDescription("\n".join(part for part in parts if part) or self._text)

    def event(self, event: QEvent) -> bool:
        # Enter belongs to the focused button, even if it is another button's key.
        if event.type() == QEvent.Type.ShortcutOverride and is_key_of(Action.CONFIRM, event):
            event.accept()
            return True
        return super().event(event)

    def showEvent(self, event: QShowEvent) -> None:
        self.shown.emit()

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if self._is_meant(event.globalPosition().toPoint()):
            super().mousePressEvent(event)
        else:
            rest_focus(self)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if is_key_of(Action.CONFIRM, event):
            if self._is_meant(key_cap(Action.CONFIRM.key)) and not event.isAutoRepeat():
                self.click()
        elif not is_key_of(Action.PRESS, event) or self._is_meant(key_cap(Action.PRESS.key)):
            super().keyPressEvent(event)

    def sizeHint(self) -> QSize:
        first = QFontMetrics(body_font(bold=True))
        width = first.horizontalAdvance(_TICK + self._text if self.isCheckable() else self._text)
        height = first.height() + 16
        if self.detail:
            second = QFontMetrics(body_font(_DETAIL_SCALE))
            width = max(width, second.horizontalAdvance(self.detail) + self._key_width())
            height += second.height() + 2
        else:
            width += self._key_width()
        if not self.icon().isNull():
            width += self._icon_side() + _GAP
        return QSize(width + 3 * _MARGIN, height)

    def minimumSizeHint(self) -> QSize:
        hint = self.sizeHint()
        return QSize(min(hint.width(), 56 + self._key_width()), hint.height())

    def paintEvent(self, event: QPaintEvent) -> None:
        option = QStyleOptionButton()
        self.initStyleOption(option)
        with QPainter(self) as painter:
            self.style().drawControl(
                QStyle.ControlElement.CE_PushButtonBevel, option, painter, self
            )
            if self.hasFocus():
                self._line_the_focus_ring(painter)
            area = QRectF(self.rect()).adjusted(_MARGIN, 0, -_MARGIN, 0)
            area.translate(0, self.isDown())
            if not self.icon().isNull():
                self._draw_icon(painter, area)
                area.adjust(self._icon_side() + _GAP, 0, 0, 0)
            self._draw_words(painter, area)

    def _line_the_focus_ring(self, painter: QPainter) -> None:
        # Cyan and gold are equally light, so the ring needs lead between them.
        with smoothly(painter):
            painter.setPen(round_pen(2))
            painter.drawRoundedRect(self.rect().adjusted(4, 4, -4, -4), 3, 3)

    def _draw_icon(self, painter: QPainter, area: QRectF) -> None:
        side = self._icon_side()
        painter.setOpacity(1 if self.isEnabled() else 0.45)
        self.icon().paint(painter, int(area.x()), int(area.center().y() - side / 2), side, side)
        painter.setOpacity(1)

    def _draw_words(self, painter: QPainter, area: QRectF) -> None:
        ink = TONES[self.property("tone")][1] if self.isEnabled() else QUIET
        bold = body_font(bold=True)
        text = _TICK + self._text if self.isChecked() else self._text
        if not self.detail:
            self._draw_line(painter, area, text, bold, ink, keyed=True)
            return
        height = QFontMetrics(bold).height() + 2
        line = QRectF(area.x(), area.center().y() - height, area.width(), height)
        self._draw_line(painter, line, text, bold, ink, keyed=False)
        line.translate(0, height)
        self._draw_line(painter, line, self.detail, body_font(_DETAIL_SCALE), ink, keyed=True)

    def _draw_line(
        self, painter: QPainter, line: QRectF, text: str, font: QFont, ink: QColor, *, keyed: bool
    ) -> None:
        key_width = self._key_width() if keyed else 0
        room = int(line.width()) - key_width
        font = fitted(font, text, room)
        metrics = QFontMetrics(font)
        shown = metrics.elidedText(text, Qt.TextElideMode.ElideRight, room + 1)
        left = line.x() + max(0, room - metrics.horizontalAdvance(shown)) // 2
        if key_width:
            cap = tag_size(self.key)
            corner = QPointF(left, line.center().y() - cap.height() / 2)
            draw_tag(painter, QRectF(corner, cap), self.key)
        painter.setFont(font)
        painter.setPen(ink)
        words = QRectF(left + key_width, line.y(), metrics.horizontalAdvance(shown), line.height())
        painter.drawText(words, Qt.AlignmentFlag.AlignCenter | Qt.TextFlag.TextDontClip, shown)

    def _key_width(self) -> int:
        return int(tag_size(self.key).width()) + _GAP if self.key and self.shows_key else 0

    def _icon_side(self) -> int:
        return round(self.fontMetrics().height() * (2.2 if self.detail else 1.5))
