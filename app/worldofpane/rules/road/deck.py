"""The cards that the hero's miles have unlocked, and those of them that go on the next run."""

from attrs import define, frozen

from worldofpane.rules.messages import Refusal
from worldofpane.rules.road.book import RoadRules
from worldofpane.rules.road.state import Outcome, RoadState, Run
from worldofpane.rules.values import BuildingId


@frozen
class CardLocked(Refusal):
    """`miles` is how many it needs in all."""

    miles: int


@frozen
class DeckTooSmall(Refusal):
    least: int


@define
class Deck:
    _state: RoadState
    _rules: RoadRules

    @property
    def miles(self) -> int:
        return self._state.miles

    @property
    def least(self) -> int:
        return self._rules.deck.least

    @property
    def unlocked(self) -> tuple[BuildingId, ...]:
        return tuple(kind for kind, card in self._rules.cards.items() if card.miles <= self.miles)

    @property
    def locked(self) -> dict[BuildingId, int]:
        """The miles that each needs, the nearest first."""
        cards = sorted(self._rules.cards.items(), key=lambda each: each[1].miles)
        return {kind: card.miles for kind, card in cards if card.miles > self.miles}

    @property
    def chosen(self) -> tuple[BuildingId, ...]:
        """A card that is newly unlocked is in, until it is left out."""
        kept = tuple(kind for kind in self.unlocked if kind not in self._state.left_out)
        return kept if len(kept) >= self.least else self.unlocked

    def refusal(self, kind: BuildingId, *, wanted: bool) -> Refusal | None:
        if kind in self.locked:
            return CardLocked(self.locked[kind])
        is_needed = kind in self.chosen and len(self.chosen) <= self.least
        return DeckTooSmall(self.least) if is_needed and not wanted else None

    def choose(self, kind: BuildingId, *, wanted: bool) -> None:
        chosen = {*self.chosen, kind} if wanted else {*self.chosen} - {kind}
        self._state.left_out = [each for each in self.unlocked if each not in chosen]

    def miles_for(self, run: Run, outcome: Outcome) -> int:
        """However a run ends, what was walked counts."""
        rules = self._rules.deck
        walked = (run.laps * len(run.world.road) + run.hero.at) // rules.tiles_a_mile
        bonus = rules.miles_a_boss * len(run.bosses_slain)
        return walked + bonus + (min(walked, rules.miles_a_win) if outcome is Outcome.WON else 0)

    def credit(self, miles: int) -> tuple[BuildingId, ...]:
        """Returns the cards that they unlock."""
        locked = self.locked
        self._state.miles += miles
        return tuple(kind for kind in locked if kind not in self.locked)
