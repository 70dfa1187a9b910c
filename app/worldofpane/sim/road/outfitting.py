"""What a bot wears, buys and sells on the road."""

from worldofpane.rules.road import bag, shop
from worldofpane.rules.road.book import FoeKind
from worldofpane.rules.road.commands import Buy, MoveItem, Sell
from worldofpane.rules.road.goals import Goal, GoalKind
from worldofpane.rules.road.items import PROTECTIVE, Item, ItemKind, Place
from worldofpane.rules.road.ring_road import RingRoad

# What it likes to own, most needed first. A kind listed twice is one in use and a spare.
KIT = (
    ItemKind.SWORD,
    ItemKind.ARMOUR,
    ItemKind.HEALTH_POTION,
    ItemKind.SHIELD,
    ItemKind.HELMET,
    ItemKind.HEALTH_POTION,
    ItemKind.ARMOUR,
    ItemKind.SWORD,
    *[ItemKind.HEALTH_POTION] * 2,
    ItemKind.STAKE,
    ItemKind.SHIELD,
    ItemKind.HELMET,
    *[ItemKind.HEALTH_POTION] * 4,
)
# While a goal asks for gold, it buys only this much of its kit.
THRIFTY_KIT = KIT[:6]

_USUALLY = (ItemKind.SWORD, ItemKind.STAKE, ItemKind.STAFF, ItemKind.ANDURIL)
_AGAINST_VAMPIRES = (ItemKind.STAKE, *_USUALLY)
_AGAINST_BOSSES = (ItemKind.ANDURIL, *_USUALLY)


def equip(road: RingRoad) -> MoveItem | None:
    run = road.run
    for slot in PROTECTIVE:
        if slot not in run.gear and (fits := [i for i in run.bag if bag.half_for(road, i, slot)]):
            return MoveItem(fits[0].id, slot)
    liking = _weapon_liking(road)
    weapons = [
        (liking.index(half), item)
        for item in (*run.gear.values(), *run.bag)
        if (half := bag.half_for(road, item, Place.WEAPON))
        and bag.place_of(run, item) in (Place.WEAPON, Place.BAG)
    ]
    _, best = min(weapons, key=lambda weapon: weapon[0], default=(0, None))
    return MoveItem(best.id, Place.WEAPON) if best in run.bag and best else None


def trade(road: RingRoad) -> Buy | Sell | None:
    run = road.run
    for item in run.bag:
        if _is_surplus(road, item):
            return Sell(item.id)
    if len(run.bag) >= road.rules.spoils.bag:
        return None
    kit = THRIFTY_KIT if road.world.goal and _asks_for_gold(road.world.goal) else KIT
    for place, kind in enumerate(kit):
        if _owned(road, kind) <= kit[:place].count(kind) and not shop.buy_refusal(road, kind):
            return Buy(kind)
    return None


def _weapon_liking(road: RingRoad) -> tuple[ItemKind, ...]:
    fighting = {foe.kind for foe in road.run.foes if foe.fighter is not None}
    if fighting & road.rules.lairs.keys():
        return _AGAINST_BOSSES
    return _AGAINST_VAMPIRES if FoeKind.VAMPIRE in fighting else _USUALLY


def _owned(road: RingRoad, kind: ItemKind) -> int:
    return sum(item.kind is kind for item in (*road.run.bag, *road.run.gear.values()))


def _is_surplus(road: RingRoad, item: Item) -> bool:
    if item.kind is ItemKind.DOGGIE_COIN:
        goal = road.world.goal
        return road.run.has_alive(FoeKind.ELAN) or bool(goal and _asks_for_gold(goal))
    if item.is_ordinary:
        return _owned(road, item.kind) > KIT.count(item.kind)
    return ItemKind.THE_ONE_RING not in item.halves and _owned(road, item.kind) > 2


def _asks_for_gold(goal: Goal) -> bool:
    return goal.kind is GoalKind.GOLD or any(map(_asks_for_gold, goal.subgoals))
