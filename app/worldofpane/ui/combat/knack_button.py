"""The knack's button, which fills up as the wait runs down."""

from PySide6.QtCore import QPointF, QRect, QRectF, QSize, Qt
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QSizePolicy

from worldofpane.rules.campaign.build_commands import UseKnack
from worldofpane.rules.hero.stats import Sheet
from worldofpane.ui import theme
from worldofpane.ui.actions import Action
from worldofpane.ui.combat.lettering import draw_fitted
from worldofpane.ui.combat.sights import Sights
from worldofpane.ui.painting.canvas import round_pen, smoothly
from worldofpane.ui.painting.pictures import draw_picture
from worldofpane.ui.painting.tag import draw_tag, tag_size
from worldofpane.ui.session import Session
from worldofpane.ui.widgets.button import Button
from worldofpane.ui.words.builds import knack_tip
from worldofpane.ui.words.traits import rounds

# In lines of text: its width beside two rows of buttons, and in a single row.
_TILE_WIDTH, _STRIP_WIDTH = 5.6, 9.5


class KnackButton(Button):
    def __init__(self, session: Session, sights: Sights) -> None:
        super().__init__("Knack", Action.KNACK)
        self._session, self._sights = session, sights
        self._explained: tuple[Sheet, str] | None = None
        self.is_a_tile = True
        self.charge = 1.0
        self.caption = ""
        self.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Minimum)
        self.clicked.connect(sights.raise_or_fire)

    def refresh(self) -> None:
        game = self._session.game
        knacks, sheet = game.campaign.knack, game.campaign.character.sheet
        self.setVisible(knacks.is_learnt)
        if not knacks.is_learnt:
            return
        if (sheet, self.key) != self._explained:
            self._explained = sheet, self.key
            self.setText(knacks.knack.name)
            self.set_explanation(knacks.knack.name, *knack_tip(game))
        self.set_refusal(self._session.why_not(UseKnack()))
        caption = rounds(knacks.wait) if knacks.wait else "Fire" if self._sights.at else self.text()
        charge = max(0.0, 1 - knacks.wait / knacks.rounds)
        if (caption, charge) != (self.caption, self.charge):
            self.caption, self.charge = caption, charge
            self.update()

    def sizeHint(self) -> QSize:
        line = self.fontMetrics().height()
        return QSize(round(line * (_TILE_WIDTH if self.is_a_tile else _STRIP_WIDTH)), line + 16)

    def minimumSizeHint(self) -> QSize:
        return self.sizeHint()

    def paintEvent(self, event: QPaintEvent) -> None:
        inside, line = self.rect().adjusted(4, 3, -4, -3), self.fontMetrics().height()
        cap = QRectF(QPointF(2, 2), tag_size(self.key))
        if self.is_a_tile:
            picture = inside.adjusted(0, 0, 0, -line)
            words = QRect(inside.left(), picture.bottom(), inside.width(), line)
        else:
            cap.moveTopLeft(QPointF(6, (self.height() - cap.height()) / 2))
            picture = QRect(round(cap.right()) + 3, inside.top(), inside.height(), inside.height())
            words = inside.adjusted(picture.right(), 0, 0, 0)
        with QPainter(self) as painter, smoothly(painter):
            self._draw_pane(painter)
            painter.setOpacity(1 if self.isEnabled() else 0.5)
            draw_picture(painter, picture, "knacks", self._session.game.hero.look)
            painter.setOpacity(1)
            ink = theme.LEAD if self.isEnabled() else theme.TEXT
            wordings = (self.caption, self.caption.partition(" ")[0])
            draw_fitted(painter, words, wordings, theme.body_font(0.9, bold=True), ink)
            draw_tag(painter, cap, self.key)

    def _draw_pane(self, painter: QPainter) -> None:
        area = QRectF(self.rect()).adjusted(1, 1, -1, -1)
        ready = theme.MAGIC if self._sights.at else theme.GOLD
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(theme.GROUND)
        painter.drawRoundedRect(area, 7, 7)
        with smoothly(painter):
            painter.setClipRect(QRectF(0, 0, self.width() * self.charge, self.height()))
            painter.setBrush(ready if self.isEnabled() else theme.TONES["magic"][0])
            painter.drawRoundedRect(area, 7, 7)
        painter.setBrush(Qt.BrushStyle.NoBrush)
        painter.setPen(round_pen(3, theme.TEXT) if self.hasFocus() else round_pen(1, theme.EDGE))
        painter.drawRoundedRect(area, 7, 7)
