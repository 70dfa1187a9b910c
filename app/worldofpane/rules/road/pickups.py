"""Things that land on the ground."""

from __future__ import annotations

from typing import TYPE_CHECKING

from worldofpane.rules.hero.stats import Stat
from worldofpane.rules.road import bag
from worldofpane.rules.road.events import PickupLanded, PickupTaken, Source
from worldofpane.rules.road.items import ItemKind
from worldofpane.rules.road.state import Pickup

if TYPE_CHECKING:
    from worldofpane.rules.road.ring_road import RingRoad
    from worldofpane.rules.road.tiles import Tile


def scatter(road: RingRoad) -> None:
    """Drop this lap's pickups. When too many lie about, the oldest are lost."""
    run, dice, rules = road.run, road.table.dice, road.rules.pickups
    for _ in range(dice.between(0, rules.most_a_lap)):
        taken = {pickup.tile for pickup in run.pickups}
        near = road.board.tiles_within(rules.furthest, dice.choice(road.world.road))
        if free := [t for t in near if t not in taken and t not in road.board.standing]:
            pickup = _roll(road, dice.choice(free))
            run.pickups.append(pickup)
            road.table.tell(PickupLanded(pickup))
    del run.pickups[: -rules.most_lying]


def take_those_in_range(road: RingRoad) -> None:
    here, hundredths = road.tile_of(road.run.hero), road.sheet[Stat.PICKUP_RANGE]
    for pickup in list(road.run.pickups):
        if pickup.tile.distance_squared(here) * 100**2 <= hundredths**2:
            take(road, pickup, by_hand=False)


def take(road: RingRoad, pickup: Pickup, *, by_hand: bool) -> None:
    road.run.pickups.remove(pickup)
    gold = road.earn(100 * pickup.gold).gold if pickup.gold else 0
    road.table.tell(PickupTaken(pickup, gold, by_hand))
    if pickup.item:
        bag.gain(road, pickup.item, Source.FOUND)


def _roll(road: RingRoad, tile: Tile) -> Pickup:
    dice, rules = road.table.dice, road.rules.pickups
    roll, new_id = dice.below(100), road.run.new_id()
    if roll < rules.gold_percent:
        return Pickup(new_id, tile, gold=dice.between(rules.least_gold, rules.most_gold))
    if roll < rules.gold_percent + rules.potion_percent:
        return Pickup(new_id, tile, ItemKind.HEALTH_POTION)
    return Pickup(new_id, tile, dice.choice(bag.ordinary_gear(road)))
