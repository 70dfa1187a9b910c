"""The bag and the four slots: gaining items, moving them and wearing them out."""

from collections import Counter
from collections.abc import Iterator, Mapping
from enum import Enum, auto

from attrs import define, frozen

from worldofpane.rules.battle.trait import Trait
from worldofpane.rules.hero.builds import Etching
from worldofpane.rules.hero.stats import Stat
from worldofpane.rules.messages import Outbox, Refusal
from worldofpane.rules.road.book import PROTECTIVE, SLOTS, Place, RoadRules
from worldofpane.rules.road.events import ItemArrived, ItemBroke, ItemMoved, Source
from worldofpane.rules.road.state import PLAIN, Item, Make, Run
from worldofpane.rules.soundness import require
from worldofpane.rules.values import EtchingId, ItemId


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


@frozen
class _Service:
    """What an item does in one slot."""

    bonuses: dict[Stat, int]
    traits: tuple[Trait, ...]
    battles: int

    @property
    def merit(self) -> tuple[int, int]:
        return sum(self.bonuses.values()), len(self.traits)


@frozen
class Comparison:
    """An item against what is worn in its slot. Each pair is as it is now, and as it would be."""

    slot: Place
    worn: Item | None
    stats: dict[Stat, tuple[int, int]]
    gained: tuple[Trait, ...]
    lost: tuple[Trait, ...]
    battles: tuple[int, int]
    is_better: bool


@define
class Bag:
    _run: Run
    _rules: RoadRules
    _etchings: Mapping[EtchingId, Etching]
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

    def bonuses(self, item: Item, half: ItemId) -> dict[Stat, int]:
        its = self._rules.items[half]
        totals = Counter(its.bonuses)
        totals.update({stat: amount * item.grade for stat, amount in its.a_grade.items()})
        if item.etching:
            totals.update(self._etchings[item.etching].bonuses)
        return {stat: amount for stat, amount in totals.items() if amount}

    def traits(self, item: Item, half: ItemId) -> tuple[Trait, ...]:
        etched = self._etchings[item.etching].traits if item.etching else ()
        return (*self._rules.items[half].traits, *etched)

    def worth(self, item: Item) -> int:
        """It follows from how the item was made, so it never changes. A pair has one price."""
        price = max(self._rules.items[half].price for half in item.halves)
        loot = self._rules.loot
        etched = loot.etched_price_percent if item.etching else 100
        return price * loot.grades[item.grade].price_percent * etched // 100**2

    def compare(self, item: Item, slot: Place | None = None) -> Comparison | None:
        """In that slot, or else the first that it fits. None if it fits none, or is there now."""
        fits = (each for each in SLOTS if slot in (None, each) and self.half_for(item, each))
        slot = next((each for each in fits if self._run.gear.get(each) is not item), None)
        if slot is None:
            return None
        worn = self._run.gear.get(slot)
        now, then = self._service(worn, slot), self._service(item, slot)
        stats = now.bonuses | then.bonuses
        return Comparison(
            slot,
            worn,
            stats={s: (now.bonuses.get(s, 0), then.bonuses.get(s, 0)) for s in stats},
            gained=tuple(trait for trait in then.traits if trait not in now.traits),
            lost=tuple(trait for trait in now.traits if trait not in then.traits),
            battles=(now.battles, then.battles),
            is_better=worn is None or then.merit > now.merit,
        )

    def best_spare(self, slot: Place) -> Item | None:
        """Never the Ring, which works only from the bag."""
        ring = self._rules.hero.ring
        spares = (it for it in self._run.bag if self.half_for(it, slot) and ring not in it.halves)
        return max(spares, key=lambda item: self._service(item, slot).merit, default=None)

    def add(
        self, kind: ItemId, source: Source, twin: ItemId | None = None, make: Make = PLAIN
    ) -> Item | None:
        """Returns whatever that pushes out."""
        run = self._run
        item = Item(run.new_id(), kind, twin, grade=make.grade, etching=make.etching)
        run.bag.append(item)
        run.has_had_the_ring |= self._rules.hero.ring in item.halves
        self._outbox.tell(ItemArrived(item.halves, source, item.grade, item.etching))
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
        # The one exception to gear staying on: a pair pushes out a shield.
        if displaced and place in PROTECTIVE and not (displaced.twin or item.twin):
            return StaysOn(displaced.halves)
        fills_bag = origin is not Place.BAG and (place is Place.BAG or displaced)
        return BagRefusal.FULL if fills_bag and self.is_full else None

    def legal_places(self, item: Item) -> list[Place]:
        return [place for place in Place if not self.move_refusal(item, place)]

    def move(self, item: Item, place: Place) -> None:
        self.put(item, place)
        self._outbox.tell(ItemMoved(item.halves, place))

    def put(self, item: Item, place: Place) -> None:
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

    def put_to_service(self) -> None:
        """Mark what is worn as serving in this battle, so that swapping it out dodges no wear."""
        for item, half in self.working_halves():
            if half not in item.serving:
                item.serving.append(half)

    def wear_out(self) -> list[Place]:
        """Returns the slots that this leaves empty."""
        run = self._run
        filled = [slot for slot in SLOTS if slot in run.gear]
        worn = [run.gear[slot] for slot in filled]
        for item in [each for each in (*worn, *run.bag) if each.serving]:
            served, item.serving = item.serving, []
            for half in served:
                item.wear[half] = item.wear.get(half, 0) + 1
            if any(self.battles_left(item, half) <= 0 for half in served):
                self._take_out(item)
                self._outbox.tell(ItemBroke(item.halves))
        return [slot for slot in filled if slot not in run.gear]

    def mend(self, battles: int) -> int:
        """Take so much wear off each thing worn, and return how much that came to in all."""
        total = 0
        for item, half in self.working_halves():
            if mended := min(battles, item.wear.get(half, 0)):
                item.wear[half] -= mended
                total += mended
        return total

    def check(self) -> None:
        for item in (*self._run.bag, *self._run.gear.values()):
            is_pair = all(self._rules.items[half].rare for half in item.halves)
            is_pair &= item.twin != item.kind
            require(item.twin is None or is_pair, "twin", "twins are two rare items", item)
            require(item.grade < len(self._rules.loot.grades), "grade", "there is none such", item)
            is_worn = self._rules.items[item.kind].place is not Place.BAG and not item.twin
            require(is_worn or not item.etching, "etching", "only plain gear has one", item)

    def _service(self, item: Item | None, slot: Place) -> _Service:
        if not (item and (half := self.half_for(item, slot))):
            return _Service({}, (), 0)
        left = self.battles_left(item, half)
        return _Service(self.bonuses(item, half), self.traits(item, half), left)

    def _take_out(self, item: Item) -> None:
        if item in self._run.bag:
            self._run.bag.remove(item)
        else:
            del self._run.gear[self.place_of(item)]

    def _put_back(self, item: Item) -> None:
        self._run.bag.append(item)
        self._run.bag.sort(key=lambda each: each.id)

    def _how_much_missed(self, item: Item) -> tuple[bool, bool, bool, int]:
        """The cheapest ordinary item goes first. Among nothing but treasures, the Ring is last."""
        rules = self._rules
        is_potion = item.kind == rules.hero.potion
        is_kept = is_potion and self.count(item.kind) <= rules.spoils.potions_kept
        is_ring = rules.hero.ring in item.halves
        return not rules.is_ordinary(item.kind), is_ring, is_kept, self.worth(item)
