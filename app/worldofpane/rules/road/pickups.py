"""Things that land on the ground."""

from attrs import define

from worldofpane.rules.dice import Dice
from worldofpane.rules.hero.stats import Stat
from worldofpane.rules.messages import Outbox
from worldofpane.rules.road.board import Board
from worldofpane.rules.road.book import Place, RoadRules
from worldofpane.rules.road.events import PickupLanded, PickupTaken, Source
from worldofpane.rules.road.loot import Loot
from worldofpane.rules.road.state import Pickup, Run
from worldofpane.rules.road.tiles import Tile
from worldofpane.rules.road.traveller import Traveller


@define
class Pickups:
    _run: Run
    _board: Board
    _taker: Traveller
    _loot: Loot
    _rules: RoadRules
    _dice: Dice
    _outbox: Outbox

    def find(self, pickup_id: int) -> Pickup | None:
        return next((pickup for pickup in self._run.pickups if pickup.id == pickup_id), None)

    def scatter(self) -> None:
        """Drop this lap's pickups. When too many lie about, the oldest are lost."""
        run, dice, rules = self._run, self._dice, self._rules.pickups
        for _ in range(dice.between(0, rules.most_a_lap)):
            taken = {pickup.tile for pickup in run.pickups}
            near = self._board.tiles_within(rules.furthest, dice.choice(run.world.road))
            if free := [t for t in near if t not in taken and t not in self._board.standing]:
                run.pickups.append(self._roll(dice.choice(free)))
                self._outbox.tell(PickupLanded(run.pickups[-1]))
        del run.pickups[: -rules.most_lying]

    def take_those_in_range(self) -> None:
        here, hundredths = self._run.here, self._taker.sheet[Stat.PICKUP_RANGE]
        for pickup in list(self._run.pickups):
            if pickup.tile.distance_squared(here) * 100**2 <= hundredths**2:
                self.take(pickup, by_hand=False)

    def take(self, pickup: Pickup, *, by_hand: bool) -> None:
        self._run.pickups.remove(pickup)
        gold = self._taker.earn(100 * pickup.gold).gold if pickup.gold else 0
        self._outbox.tell(PickupTaken(pickup, gold, by_hand))
        if pickup.item:
            self._taker.take(pickup.item, Source.FOUND, make=self._loot.everyday(pickup.item))

    def _roll(self, tile: Tile) -> Pickup:
        dice, rules, items = self._dice, self._rules.pickups, self._rules.items
        roll, new_id = dice.below(100), self._run.new_id()
        if roll < rules.gold_percent:
            return Pickup(new_id, tile, gold=dice.between(rules.least_gold, rules.most_gold))
        if roll < rules.gold_percent + rules.potion_percent:
            return Pickup(new_id, tile, self._rules.hero.potion)
        gear = [kind for kind in self._rules.wares if items[kind].place is not Place.BAG]
        return Pickup(new_id, tile, dice.choice(gear))
