"""What a bot wears, buys and sells on the road."""

from functools import partial

from worldofpane.rules.battle.traits.blows import Bane
from worldofpane.rules.hero.stats import Stat
from worldofpane.rules.road.book import PROTECTIVE, Place
from worldofpane.rules.road.commands import Buy, MoveItem, Sell
from worldofpane.rules.road.goals import Goal, GoalKind
from worldofpane.rules.road.ring_road import RingRoad
from worldofpane.rules.road.state import Item
from worldofpane.rules.values import ItemId

_SWORD, _STAKE, _POTION = ItemId("sword"), ItemId("stake"), ItemId("health_potion")
_ARMOUR, _SHIELD, _HELMET = ItemId("armour"), ItemId("shield"), ItemId("helmet")
# What it likes to own, most needed first. A kind listed twice is one in use and a spare.
KIT = (
    _SWORD,
    _ARMOUR,
    _POTION,
    _SHIELD,
    _HELMET,
    _POTION,
    _ARMOUR,
    _SWORD,
    *[_POTION] * 2,
    _ARMOUR,
    _SHIELD,
    _HELMET,
    *[_POTION] * 2,
    _ARMOUR,
    _STAKE,
    _SWORD,
    _POTION,
)
# While a goal asks for gold, it buys only this much of its kit.
THRIFTY_KIT = KIT[:6]

# About what the hero's die and levels add to any weapon.
_BARE_HANDED = 6


def equip(road: RingRoad) -> MoveItem | None:
    run, bag = road.run, road.bag
    for slot in PROTECTIVE:
        if slot not in run.gear and (spare := bag.best_spare(slot)):
            return MoveItem(spare.id, slot)
    held = run.gear.get(Place.WEAPON)
    weapons = [it for it in (held, *run.bag) if it and bag.half_for(it, Place.WEAPON)]
    best = max(weapons, key=partial(_bite, road), default=None)
    return MoveItem(best.id, Place.WEAPON) if best and best is not held else None


def trade(road: RingRoad) -> Buy | Sell | None:
    run = road.run
    for item in sorted(run.bag, key=road.bag.worth):
        if _is_surplus(road, item):
            return Sell(item.id)
    if road.bag.is_full:
        return None
    kit = THRIFTY_KIT if road.world.goal and _asks_for_gold(road.world.goal) else KIT
    for place, kind in enumerate(kit):
        if _owned(road, kind) <= kit[:place].count(kind) and not road.shop.buy_refusal(kind):
            return Buy(kind)
    return None


def _bite(road: RingRoad, weapon: Item) -> int:
    """How hard it would hit whoever is being fought."""
    half = road.bag.half_for(weapon, Place.WEAPON)
    assert half
    tags = {
        tag for each in (road.battle.enemies if road.battle else ()) for tag in each.profile.tags
    }
    banes = (t for t in road.bag.traits(weapon, half) if isinstance(t, Bane) and t.against in tags)
    damage = _BARE_HANDED + road.bag.bonuses(weapon, half).get(Stat.DAMAGE, 0)
    return damage * max((bane.percent for bane in banes), default=100)


def _owned(road: RingRoad, kind: ItemId) -> int:
    return sum(item.kind == kind for item in (*road.run.bag, *road.run.gear.values()))


def _is_surplus(road: RingRoad, item: Item) -> bool:
    if item.kind == road.rules.coin.item:
        goal = road.world.goal
        return road.run.has_alive(road.rules.coin.backer) or bool(goal and _asks_for_gold(goal))
    if road.rules.is_ordinary(item.kind):
        return _owned(road, item.kind) > KIT.count(item.kind)
    return road.rules.hero.ring not in item.halves and _owned(road, item.kind) > 2


def _asks_for_gold(goal: Goal) -> bool:
    return goal.kind is GoalKind.GOLD or any(map(_asks_for_gold, goal.subgoals))
