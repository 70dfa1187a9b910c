"""One piece in the miniature."""

from PySide6.QtCore import QPointF, QRect, QRectF, QSize, Qt
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from worldofpane.ui.actions import Action
from worldofpane.ui.combat import portrait
from worldofpane.ui.combat.lettering import draw_fitted, draw_speech
from worldofpane.ui.combat.piece_view import PieceView
from worldofpane.ui.combat.readout import Role
from worldofpane.ui.painting.bar import draw_bar
from worldofpane.ui.painting.tag import draw_tag, tag_size
from worldofpane.ui.theme import (
    EXPERIENCE,
    GOLD,
    HEALTH,
    LEAD,
    MANA,
    TEXT,
    WARNING,
    body_font,
    translucent,
)

# Any smaller, and it has no room for words.
_ROOMY = QSize(84, 70)
_SPEAKS_FROM = 120


class Figure(PieceView):
    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.is_folded = False
        # The keys reach every piece through the panel's buttons.
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)

    def set_folded(self, is_folded: bool) -> None:
        if is_folded != self.is_folded:
            self.is_folded = is_folded
            self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        readout, moment = self.readout, self.moment()
        with QPainter(self) as painter:
            size = self.scale_from_rest(painter)
            body = QRect(0, 0, size.width(), size.height())
            is_roomy = size.expandedTo(_ROOMY) == size
            if moment.shatter is not None:
                portrait.draw_breaking(painter, body, readout, moment.shatter, glazed=False)
            else:
                if is_roomy:
                    self._draw_caption(painter, body)
                self._draw_living(painter, body, is_roomy=is_roomy)
            if moment.speech and size.width() >= _SPEAKS_FROM:
                draw_speech(painter, body, moment.speech)
            portrait.draw_rising_words(painter, body, moment)

    def _draw_caption(self, painter: QPainter, body: QRect) -> None:
        """It takes its room from `body`."""
        readout, font = self.readout, body_font(0.8, bold=self.readout.threatens)
        line = QRect(0, 0, body.width(), font.pixelSize() + 4)
        line.moveBottom(body.bottom())
        body.setBottom(line.top() - 1)
        painter.fillRect(line, translucent(LEAD, 0.8))
        draw_fitted(painter, line, readout.captions, font, WARNING if readout.threatens else TEXT)

    def _draw_living(self, painter: QPainter, body: QRect, *, is_roomy: bool) -> None:
        readout = self.readout
        if self.token.is_pop_up or readout.prunable or readout.progress:
            portrait.draw_glass(painter, body, readout)
        portrait.draw_figure(painter, body, readout, self.moment())
        bar = QRect(2, 0, body.width() - 4, max(6, min(9, body.height() // 8)))
        bar.moveBottom(body.bottom())
        if readout.max_health:
            ink = HEALTH if readout.role is Role.ENEMY else EXPERIENCE
            draw_bar(
                painter, bar, readout.health, readout.max_health, GOLD if readout.cracked else ink
            )
        if readout.progress:
            done, needed = readout.progress
            draw_bar(painter, bar.translated(0, -bar.height()), done, needed + 1, MANA)
        portrait.draw_aim(painter, body, readout.aim)
        self._draw_tags(painter, body, is_roomy=is_roomy)
        if readout.forecast:
            portrait.draw_outlined(painter, body, body.height() // 2, readout.forecast, GOLD)

    def _draw_tags(self, painter: QPainter, body: QRect, *, is_roomy: bool) -> None:
        readout, top = self.readout, 0.0
        tags = [Action.FINISH.label] * readout.cracked + ["Folded"] * self.is_folded
        tags = [*tags, *readout.tags][:3] if is_roomy else [*tags, *readout.statuses][:1]
        for words in tags:
            size = tag_size(words)
            if size.width() > body.width():
                size = tag_size(words := words[:3])
            draw_tag(painter, QRectF(QPointF(body.width() - size.width(), top), size), words)
            top += size.height()
