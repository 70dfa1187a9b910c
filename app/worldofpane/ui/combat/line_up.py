"""The row of cards in the strip. However long the line is, it has only the cards that fit."""

from PySide6.QtCore import QRect, QSize
from PySide6.QtGui import QPainter, QPaintEvent, QResizeEvent, QWheelEvent
from PySide6.QtWidgets import QWidget

from worldofpane.rules.battle.battle import Battle
from worldofpane.rules.battle.commands import Target
from worldofpane.rules.battle.fighter import Fighter
from worldofpane.rules.campaign.events import HordeBeaten
from worldofpane.rules.messages import Event
from worldofpane.ui.combat.card import EnemyCard
from worldofpane.ui.combat.controller import CombatController
from worldofpane.ui.combat.enemy_view import actors_in
from worldofpane.ui.combat.portrait import draw_empty_arch
from worldofpane.ui.motion import Motion
from worldofpane.ui.painting.breakage import draw_shatter
from worldofpane.ui.painting.canvas import pixel_ratio
from worldofpane.ui.painting.glass import arched_glass
from worldofpane.ui.session import Session
from worldofpane.ui.widgets.button import Button
from worldofpane.ui.words.numbers import number

_NARROWEST = 84
_WIDEST = 210
_GAP = 3
_MORE_WIDTH = 66
_ARCH_WIDTH = 52
_RIPPLE_MS = 1300


class LineUp(QWidget):
    def __init__(self, session: Session, controller: CombatController) -> None:
        super().__init__()
        self._session, self._controller = session, controller
        self._cards: list[EnemyCard] = []
        self._first = 0
        self._aimed_at: int | None = None
        self._free_from = 0
        self._ripple = Motion(self, _RIPPLE_MS)
        self.more_button = Button("More", parent=self)
        self.more_button.clicked.connect(self._turn_page)
        self.more_button.hide()
        self.setMinimumWidth(_NARROWEST + _MORE_WIDTH)
        session.happened.connect(self._animate)

    @property
    def cards(self) -> list[EnemyCard]:
        return [card for card in self._cards if not card.isHidden()]

    def refresh(self) -> None:
        battle = self._session.game.battle
        line = self._order(battle) if battle else []
        overflows = len(line) > (self.width() + _GAP) // (_NARROWEST + _GAP)
        room = self.width() + _GAP - (_MORE_WIDTH + _GAP if overflows else 0)
        count = min(len(line), max(1, room // (_NARROWEST + _GAP)))
        self._scroll_to_target(battle, line, count)
        pitch = min(_WIDEST, room // max(1, count))
        while len(self._cards) < count:
            self._cards.append(EnemyCard(self))
            self._cards[-1].clicked.connect(self._on_clicked)
        for index, card in enumerate(self._cards):
            if battle and index < count:
                self._deal(card, battle, line[self._first + index])
                card.setGeometry(index * pitch, 0, pitch - _GAP, self.height())
            card.setVisible(index < count)
        self._offer_more(len(line) - count)
        if (free_from := self.width() if overflows else count * pitch) != self._free_from:
            self._free_from = free_from
            self.update()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.refresh()

    def wheelEvent(self, event: QWheelEvent) -> None:
        turn = event.angleDelta().y() or event.angleDelta().x()
        self._first += (turn < 0) - (turn > 0)
        self.refresh()

    def paintEvent(self, event: QPaintEvent) -> None:
        """Empty arches stand where no enemy does. When a horde is beaten, they break in turn."""
        size = QSize(_ARCH_WIDTH, self.height() - 8)
        lefts = range(self._free_from + _GAP, self.width() - _ARCH_WIDTH, _ARCH_WIDTH + 2 * _GAP)
        colours = self._session.game.mode.colours
        with QPainter(self) as painter:
            for index, left in enumerate(lefts):
                arch = QRect(left, 4, size.width(), size.height())
                glass = arched_glass(size, colours, index % 2, pixel_ratio(painter))
                if self._ripple.running:
                    draw_empty_arch(painter, arch)
                    progress = max(0.0, 2 * self._ripple.progress - index / len(lefts))
                    draw_shatter(painter, arch, glass, progress, index % 2)
                else:
                    painter.setOpacity(0.22)
                    painter.drawPixmap(arch.topLeft(), glass)

    def _order(self, battle: Battle) -> list[Fighter]:
        """The front, then the folded, so that they are within reach, then the rest."""
        folded, rest = self._controller.folded, battle.enemies[battle.state.front :]
        if folded:
            rest.sort(key=lambda enemy: enemy.id not in folded)
        return battle.front + rest

    def _scroll_to_target(self, battle: Battle | None, line: list[Fighter], count: int) -> None:
        target = battle.state.target if battle else None
        if target != self._aimed_at:
            self._aimed_at = target
            index = next((i for i, enemy in enumerate(line) if enemy.id == target), 0)
            self._first = max(min(self._first, index), index - count + 1)
        self._first = max(0, min(self._first, len(line) - count))

    def _deal(self, card: EnemyCard, battle: Battle, enemy: Fighter) -> None:
        if card.is_moving and card.enemy is not enemy:
            card.stop_moving()
        card.present(battle, enemy, self._session.game.mode.colours)
        card.set_folded(enemy.id in self._controller.folded)

    def _offer_more(self, unseen: int) -> None:
        button = self.more_button
        button.setVisible(unseen > 0)
        if unseen:
            button.setGeometry(self.width() - _MORE_WIDTH, 0, _MORE_WIDTH, self.height())
            button.setText(f"+{number(unseen)}")
            button.set_detail("more")
            button.set_explanation(f"{number(unseen)} more", "Click or scroll to see them.")

    def _turn_page(self) -> None:
        if battle := self._session.game.battle:
            following = self._first + len(self.cards)
            self._first = following if following < len(battle.enemies) else 0
            self.refresh()

    def _on_clicked(self) -> None:
        if isinstance(card := self.sender(), EnemyCard):
            enemy = card.enemy.id
            if card.folded:
                self._controller.unfold(enemy)
            self._session.do(Target(enemy))

    def _animate(self, event: Event) -> None:
        if isinstance(event, HordeBeaten):
            self._ripple.start()
        for who in actors_in(event):
            if who.id not in self._controller.windows:
                for card in self.cards:
                    if card.is_showing(who, self._session.game.battle):
                        card.react(event)
