"""The bag and the four slots: gaining items, moving them and wearing them out."""

from __future__ import annotations

from typing import TYPE_CHECKING

from worldofpane.rules.road.events import ItemArrived, ItemBroke, ItemMoved, ItemPushedOut, Source
from worldofpane.rules.road.items import PROTECTIVE, SLOTS, Item, ItemKind, Place

if TYPE_CHECKING:
    from collections.abc import Iterator

    from worldofpane.rules.road.ring_road import RingRoad
    from worldofpane.rules.road.state import Run

NO_SUCH_ITEM = "You no longer have that item."


def find(run: Run, item_id: int) -> Item | None:
    return next((item for item in (*run.bag, *run.gear.values()) if item.id == item_id), None)


def place_of(run: Run, item: Item) -> Place:
    return next((slot for slot, worn in run.gear.items() if worn is item), Place.BAG)


def name_of(road: RingRoad, item: Item) -> str:
    return " / ".join(road.rules.items[half].name for half in item.halves)


def half_for(road: RingRoad, item: Item, place: Place) -> ItemKind | None:
    """What an item works as in a place, if anything."""
    return next((half for half in item.halves if road.rules.items[half].place is place), None)


def working_halves(road: RingRoad) -> Iterator[tuple[Item, ItemKind]]:
    for slot in SLOTS:
        if (item := road.run.gear.get(slot)) and (half := half_for(road, item, slot)):
            yield item, half


def battles_left(road: RingRoad, item: Item, half: ItemKind) -> int:
    return road.rules.items[half].battles - item.wear.get(half, 0)


def ordinary_gear(road: RingRoad) -> list[ItemKind]:
    return [kind for kind in road.rules.wares if road.rules.items[kind].place is not Place.BAG]


def gain(road: RingRoad, kind: ItemKind, source: Source, twin: ItemKind | None = None) -> Item:
    run = road.run
    item = Item(run.new_id(), kind, twin)
    run.bag.append(item)
    run.has_had_the_ring |= ItemKind.THE_ONE_RING in item.halves
    road.table.tell(ItemArrived(item, name_of(road, item), source))
    if len(run.bag) > road.rules.spoils.bag:
        _push_out(road, _least_missed(run.bag))
    return item


def move_refusal(road: RingRoad, item: Item, place: Place) -> str | None:
    run, name = road.run, name_of(road, item)
    origin, displaced = place_of(run, item), run.gear.get(place)
    if place is origin:
        return f"{name} is there already."
    if origin is not Place.BAG and not item.twin:
        if origin is Place.WEAPON:
            return "A weapon comes off only when another takes its place."
        return f"{name} stays on until it breaks."
    if place is not Place.BAG and not half_for(road, item, place):
        return f"{name} does not go in the {place} slot."
    if displaced and place in PROTECTIVE and not displaced.twin:
        return f"{name_of(road, displaced)} stays on until it breaks."
    fills_bag = origin is not Place.BAG and (place is Place.BAG or displaced)
    return "The bag is full." if fills_bag and len(run.bag) >= road.rules.spoils.bag else None


def legal_places(road: RingRoad, item: Item) -> list[Place]:
    return [place for place in Place if not move_refusal(road, item, place)]


def move(road: RingRoad, item: Item, place: Place) -> None:
    run = road.run
    _take_out(run, item)
    if place is Place.BAG:
        _put_back(run, item)
    else:
        if displaced := run.gear.get(place):
            _put_back(run, displaced)
        run.gear[place] = item
    if road.battle:
        put_to_service(road)
    road.refit()
    road.table.tell(ItemMoved(item, name_of(road, item), place))


def put_to_service(road: RingRoad) -> None:
    """Mark what is worn as serving in this battle, so that swapping it out dodges no wear."""
    for item, half in working_halves(road):
        if half not in item.serving:
            item.serving.append(half)


def wear_out(road: RingRoad) -> None:
    run = road.run
    worn = [run.gear[slot] for slot in SLOTS if slot in run.gear]
    for item in [each for each in (*worn, *run.bag) if each.serving]:
        served, item.serving = item.serving, []
        for half in served:
            item.wear[half] = item.wear.get(half, 0) + 1
        if any(battles_left(road, item, half) <= 0 for half in served):
            _take_out(run, item)
            road.refit()
            road.table.tell(ItemBroke(item, name_of(road, item)))


def _take_out(run: Run, item: Item) -> None:
    if item in run.bag:
        run.bag.remove(item)
    else:
        del run.gear[place_of(run, item)]


def _put_back(run: Run, item: Item) -> None:
    run.bag.append(item)
    run.bag.sort(key=lambda each: each.id)


def _least_missed(items: list[Item]) -> Item:
    """The oldest ordinary item. In a bag of nothing but treasures, the oldest but the Ring."""
    return min(items, key=lambda item: (not item.is_ordinary, ItemKind.THE_ONE_RING in item.halves))


def _push_out(road: RingRoad, item: Item) -> None:
    rules = road.rules.spoils
    road.run.bag.remove(item)
    gold = road.rules.items[item.kind].price * rules.surplus_gold_percent
    earned = road.earn(gold, 100 * rules.surplus_experience)
    road.table.tell(ItemPushedOut(item, name_of(road, item), earned.gold, earned.experience))
