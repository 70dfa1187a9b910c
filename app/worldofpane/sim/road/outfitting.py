"""What a bot wears, buys and sells on the road."""

from worldofpane.rules.road.book import PROTECTIVE, Place
from worldofpane.rules.road.commands import Buy, MoveItem, Sell
from worldofpane.rules.road.goals import Goal, GoalKind
from worldofpane.rules.road.ring_road import RingRoad
from worldofpane.rules.road.state import Item
from worldofpane.rules.values import ItemId

_SWORD, _STAKE, _STAFF = ItemId("sword"), ItemId("stake"), ItemId("staff")
_ARMOUR, _SHIELD, _HELMET = ItemId("armour"), ItemId("shield"), ItemId("helmet")
_POTION, _ANDURIL = ItemId("health_potion"), ItemId("anduril_flame_of_the_west")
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
    _STAKE,
    _SHIELD,
    _HELMET,
    *[_POTION] * 4,
)
# While a goal asks for gold, it buys only this much of its kit.
THRIFTY_KIT = KIT[:6]

_USUALLY = (_SWORD, _STAKE, _STAFF, _ANDURIL)
_AGAINST_VAMPIRES = (_STAKE, *_USUALLY)
_AGAINST_BOSSES = (_ANDURIL, *_USUALLY)


def equip(road: RingRoad) -> MoveItem | None:
    run = road.run
    for slot in PROTECTIVE:
        if slot not in run.gear and (fits := [i for i in run.bag if road.bag.half_for(i, slot)]):
            return MoveItem(fits[0].id, slot)
    liking = _weapon_liking(road)
    weapons = [
        (liking.index(half) if half in liking else len(liking), item)
        for item in (*run.gear.values(), *run.bag)
        if (half := road.bag.half_for(item, Place.WEAPON))
        and road.bag.place_of(item) in (Place.WEAPON, Place.BAG)
    ]
    _, best = min(weapons, key=lambda weapon: weapon[0], default=(0, None))
    return MoveItem(best.id, Place.WEAPON) if best in run.bag and best else None


def trade(road: RingRoad) -> Buy | Sell | None:
    run = road.run
    for item in run.bag:
        if _is_surplus(road, item):
            return Sell(item.id)
    if road.bag.is_full:
        return None
    kit = THRIFTY_KIT if road.world.goal and _asks_for_gold(road.world.goal) else KIT
    for place, kind in enumerate(kit):
        if _owned(road, kind) <= kit[:place].count(kind) and not road.shop.buy_refusal(kind):
            return Buy(kind)
    return None


def _weapon_liking(road: RingRoad) -> tuple[ItemId, ...]:
    fighting = {foe.kind for foe in road.run.foes if foe.fighter is not None}
    if fighting & road.rules.lairs.keys():
        return _AGAINST_BOSSES
    return _AGAINST_VAMPIRES if "vampire" in fighting else _USUALLY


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
