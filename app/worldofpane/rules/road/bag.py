"""The bag and the four slots: gaining items, moving them and wearing them out."""

from collections.abc import Iterator
from enum import Enum, auto

from attrs import define, frozen

from worldofpane.rules.messages import Outbox, Refusal
from worldofpane.rules.road.book import PROTECTIVE, SLOTS, Place, RoadRules
from worldofpane.rules.road.events import ItemArrived, ItemBroke, ItemMoved, Source
from worldofpane.rules.road.state import Item, Run
from worldofpane.rules.soundness import require
from worldofpane.rules.values import ItemId


class BagRefusal(Refusal, Enum):
    NO_SUCH_ITEM = auto()
    FULL = auto()
    WEAPON_STAYS = auto()


@frozen
class AlreadyThere(Refusal):
    halves: tuple[ItemId, ...]


@frozen
class StaysOn(Refusal):
    halves: tuple[ItemId, ...]


@frozen
class WrongSlot(Refusal):
    halves: tuple[ItemId, ...]
    slot: Place


@define
class Bag:
    _run: Run
    _rules: RoadRules
    _outbox: Outbox

    @property
    def is_full(self) -> bool:
        return len(self._run.bag) >= self._rules.spoils.bag

    def find(self, item_id: int) -> Item | None:
        owned = (*self._run.bag, *self._run.gear.values())
        return next((item for item in owned if item.id == item_id), None)

    def count(self, kind: ItemId) -> int:
        return sum(item.kind == kind for item in self._run.bag)

    def place_of(self, item: Item) -> Place:
        return next((slot for slot, worn in self._run.gear.items() if worn is item), Place.BAG)

    def half_for(self, item: Item, place: Place) -> ItemId | None:
        """What an item works as in a place, if anything."""
        return next((half for half in item.halves if self._rules.items[half].place is place), None)

    def working_halves(self) -> Iterator[tuple[Item, ItemId]]:
        for slot in SLOTS:
            if (item := self._run.gear.get(slot)) and (half := self.half_for(item, slot)):
                yield item, half

    def battles_left(self, item: Item, half: ItemId) -> int:
        return self._rules.items[half].battles - item.wear.get(half, 0)

    def add(self, kind: ItemId, source: Source, twin: ItemId | None = None) -> Item | None:
        """Returns whatever that pushes out."""
        run = self._run
        item = Item(run.new_id(), kind, twin)
        run.bag.append(item)
        run.has_had_the_ring |= self._rules.hero.ring in item.halves
        self._outbox.tell(ItemArrived(item.halves, source))
        if len(run.bag) <= self._rules.spoils.bag:
            return None
        surplus = min(run.bag, key=self._how_much_missed)
        run.bag.remove(surplus)
        return surplus

    def use_up(self, half: ItemId) -> bool:
        """Remove the oldest such item in the bag, if there is one."""
        item = next((item for item in self._run.bag if half in item.halves), None)
        if item:
            self._run.bag.remove(item)
        return item is not None

    def move_refusal(self, item: Item, place: Place) -> Refusal | None:
        origin, displaced = self.place_of(item), self._run.gear.get(place)
        if place is origin:
            return AlreadyThere(item.halves)
        if origin is not Place.BAG and not item.twin:
            return BagRefusal.WEAPON_STAYS if origin is Place.WEAPON else StaysOn(item.halves)
        if place is not Place.BAG and not self.half_for(item, place):
            return WrongSlot(item.halves, place)
        if displaced and place in PROTECTIVE and not displaced.twin:
            return StaysOn(displaced.halves)
        fills_bag = origin is not Place.BAG and (place is Place.BAG or displaced)
        return BagRefusal.FULL if fills_bag and self.is_full else None

    def legal_places(self, item: Item) -> list[Place]:
        return [place for place in Place if not self.move_refusal(item, place)]

    def move(self, item: Item, place: Place) -> None:
        run = self._run
        self._take_out(item)
        if place is Place.BAG:
            self._put_back(item)
        else:
            if displaced := run.gear.get(place):
                self._put_back(displaced)
            run.gear[place] = item
        if run.battle:
            self.put_to_service()
        self._outbox.tell(ItemMoved(item.halves, place))

    def put_to_service(self) -> None:
        """Mark what is worn as serving in this battle, so that swapping it out dodges no wear."""
        for item, half in self.working_halves():
            if half not in item.serving:
                item.serving.append(half)

    def wear_out(self) -> None:
        run = self._run
        worn = [run.gear[slot] for slot in SLOTS if slot in run.gear]
        for item in [each for each in (*worn, *run.bag) if each.serving]:
            served, item.serving = item.serving, []
            for half in served:
                item.wear[half] = item.wear.get(half, 0) + 1
            if any(self.battles_left(item, half) <= 0 for half in served):
                self._take_out(item)
                self._outbox.tell(ItemBroke(item.halves))

    def check(self) -> None:
        for item in (*self._run.bag, *self._run.gear.values()):
            is_pair = all(self._rules.items[half].rare for half in item.halves)
            is_pair &= item.twin != item.kind
            require(item.twin is None or is_pair, "twin", "twins are two rare items", item)

    def _take_out(self, item: Item) -> None:
        if item in self._run.bag:
            self._run.bag.remove(item)
        else:
            del self._run.gear[self.place_of(item)]

    def _put_back(self, item: Item) -> None:
        self._run.bag.append(item)
        self._run.bag.sort(key=lambda each: each.id)

    def _how_much_missed(self, item: Item) -> tuple[bool, bool]:
        """The oldest ordinary item goes first. Among nothing but treasures, the Ring goes last."""
        return not self._rules.is_ordinary(item.kind), self._rules.hero.ring in item.halves
