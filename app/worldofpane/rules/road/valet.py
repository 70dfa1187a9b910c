"""Follows the standing orders on the road, by the same means as a player."""

from attrs import define

from worldofpane.rules.hero.commands import AnyMode, DrinkPotion
from worldofpane.rules.messages import Outbox
from worldofpane.rules.road.bag import Bag
from worldofpane.rules.road.book import SLOTS, Place, RoadRules
from worldofpane.rules.road.events import HealthRanLow, SpareWorn
from worldofpane.rules.road.state import RoadState, Run

_DRINK = DrinkPotion()


@define
class Valet:
    _run: Run
    _state: RoadState
    _bag: Bag
    _rules: RoadRules
    _outbox: Outbox

    @property
    def walks_on(self) -> bool:
        """Never past the one chance to sell a coin high."""
        run, coin = self._run, self._rules.coin
        is_a_boom = run.has_alive(coin.backer) and self._bag.count(coin.item)
        return self._state.orders.walks_on and not is_a_boom

    def mind_health(self, mode: AnyMode) -> None:
        """Called every tick. While the hero cannot fall there is nothing to mind."""
        run, body, orders = self._run, self._run.body, self._state.orders
        if not (body.health and self._can_fall):
            return
        if body.is_below(orders.drink_below) and not _DRINK.refusal(mode):
            _DRINK.perform(mode)
        was_low, run.is_low = run.is_low, body.is_below(orders.pause_below)
        if run.is_low and not was_low:
            self._outbox.tell(HealthRanLow(body.health))

    def dress_for_battle(self) -> None:
        """Gear stays on, so in the safe laps the first choice of it is left to the player."""
        if self._can_fall:
            self.fill(*SLOTS)

    def fill(self, *slots: Place) -> None:
        for slot in slots if self._state.orders.wears_spares else ():
            if slot not in self._run.gear and (spare := self._bag.best_spare(slot)):
                self._bag.put(spare, slot)
                self._outbox.tell(SpareWorn(spare.halves, slot))

    @property
    def _can_fall(self) -> bool:
        return self._run.laps >= len(self._rules.laps.safe_laps)
