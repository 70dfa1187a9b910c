"""How good the gear is that turns up: it grows with the laps, and with the danger built."""

from attrs import define

from worldofpane.rules.dice import Dice
from worldofpane.rules.road.board import Board
from worldofpane.rules.road.book import Place, RoadRules
from worldofpane.rules.road.effects import Enriches
from worldofpane.rules.road.state import PLAIN, Make, Run
from worldofpane.rules.values import ItemId


@define
class Loot:
    _run: Run
    _board: Board
    _rules: RoadRules
    _dice: Dice

    @property
    def quality(self) -> int:
        gifts = sum(land.quality for _, land in self._board.effects(Enriches))
        return self._run.laps + self._board.danger + gifts

    @property
    def usual_grade(self) -> int:
        """Of what enemies drop."""
        return self._rules.loot.grade_at(self.quality)

    @property
    def next_grade_at(self) -> int | None:
        """The quality that the grade above needs, if there is one."""
        above = self._rules.loot.grades[self.usual_grade + 1 :]
        return above[0].quality if above else None

    @property
    def etching_percent(self) -> int:
        """The chance that dropped gear has one."""
        rules = self._rules.loot
        return min(rules.most_etching_percent, self._board.danger * rules.etching_percent_a_danger)

    def everyday(self, kind: ItemId) -> Make:
        """What is sold or left lying about owes nothing to danger."""
        return Make(self._rules.loot.grade_at(self._run.laps)) if self._is_gear(kind) else PLAIN

    def roll(self, kind: ItemId, twin: ItemId | None = None) -> Make:
        """For something won in a fight."""
        if not (self._is_gear(kind) or (twin and self._is_gear(twin))):
            return PLAIN
        rules = self._rules.loot
        grade = rules.grade_at(self.quality + self._dice.between(-rules.luck, rules.luck))
        its = self._rules.items[kind]
        # A rare item is its own etching.
        etchings = () if its.rare else rules.etchings.get(its.place, ())
        is_etched = etchings and self._dice.chance(self.etching_percent)
        return Make(grade, self._dice.choice(etchings) if is_etched else None)

    def _is_gear(self, kind: ItemId) -> bool:
        return self._rules.items[kind].place is not Place.BAG
