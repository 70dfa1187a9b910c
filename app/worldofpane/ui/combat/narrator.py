"""Tells a screen reader what the eye would see: marks, and what the held piece's drop will do."""

from PySide6.QtCore import QObject
from PySide6.QtGui import QAccessible, QAccessibleAnnouncementEvent
from PySide6.QtWidgets import QWidget

from worldofpane.rules.battle.events import Marked
from worldofpane.rules.messages import Event
from worldofpane.ui.combat.controller import CombatController
from worldofpane.ui.words.field import cell_name, mark_line, preview_summary


class Narrator(QObject):
    def __init__(self, combat: CombatController, field: QWidget) -> None:
        super().__init__(field)
        self.said = ""
        self._lineup, self._field = combat.lineup, field
        combat.hand.changed.connect(self._describe_the_drop)
        combat.happened.connect(self._warn_of_marks)

    def _describe_the_drop(self) -> None:
        hand, battle, held = self._lineup.hand, self._lineup.battle, self._lineup.held
        if not (battle and held):
            return
        name = self._lineup.readout(held).name
        outcome = hand.outcome and preview_summary(hand.outcome, held.piece.who, battle.book)
        self._say(f"{name}, {cell_name(hand.to)}. {outcome or hand.refusal or 'Lifted.'}")

    def _warn_of_marks(self, event: Event) -> None:
        if isinstance(event, Marked) and (battle := self._lineup.battle):
            is_on_the_hero = battle.field.hero_cell in event.mark.cells
            self._say(mark_line(event.mark) + " You are standing in it." * is_on_the_hero)

    def _say(self, words: str) -> None:
        if words != self.said and self._field.isVisible():
            self.said = words
            self._field.setAccessibleDescription(words)
            QAccessible.updateAccessibility(QAccessibleAnnouncementEvent(self._field, words))
