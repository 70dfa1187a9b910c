"""The forks on the way to a boss: dealing three doors, waiting, and going through one."""

from collections.abc import Callable
from enum import Enum, auto

from attrs import define, evolve, frozen

from worldofpane.rules.campaign.adventurer import Adventurer
from worldofpane.rules.campaign.encounters import Encounters
from worldofpane.rules.campaign.expedition_book import Door, ExpeditionBook, Temper
from worldofpane.rules.campaign.lineups import Venue
from worldofpane.rules.campaign.state import CampaignState, Expedition
from worldofpane.rules.campaign.stock import Stock
from worldofpane.rules.campaign.way import DoorOrder, Doorway, Fork
from worldofpane.rules.messages import Event, Outbox, Refusal
from worldofpane.rules.unlocks import Unlocks
from worldofpane.rules.values import TICKS_PER_SECOND, DoorId

_PREFERENCES: dict[DoorOrder, Callable[[Door], tuple[int, int]]] = {
    DoorOrder.SAFEST: lambda door: (-door.risk, door.reward),
    DoorOrder.RICHEST: lambda door: (door.reward, -door.risk),
    DoorOrder.BOLDEST: lambda door: (door.risk, door.reward),
}


class DoorRefusal(Refusal, Enum):
    NO_DOORS = auto()
    NOT_ON_OFFER = auto()


@frozen
class DoorsOffered(Event):
    doors: tuple[DoorId, ...]


@frozen
class DoorShut(Event):
    door: DoorId


@frozen
class DoorTaken(Event):
    doorway: Doorway
    by_hand: bool


@define
class Doors:
    book: ExpeditionBook
    _state: CampaignState
    _hero: Adventurer
    _encounters: Encounters
    _stock: Stock
    _unlocks: Unlocks
    _outbox: Outbox

    @property
    def fork(self) -> Fork | None:
        return self._state.expedition.way.fork if self._state.expedition else None

    def price(self, doorway: Doorway) -> int:
        percent = self.book.doors[doorway.door].sells_at
        return self._stock.price(doorway.ware, percent) if doorway.ware and percent else 0

    def ordered(self, fork: Fork) -> Doorway:
        """The one that the standing order would take. It spends no gold if it can help it."""
        liking = _PREFERENCES[self._state.orders.door]
        doors = self.book.doors
        return max(fork.on_offer, key=lambda it: (not self.price(it), liking(doors[it.door])))

    def ticks_waited(self, fork: Fork) -> int:
        """How much a sign of the player would add to its wait."""
        return self._patience(for_player=True) - fork.wait_ticks

    def refusal(self, door: DoorId) -> Refusal | None:
        if (fork := self.fork) is None:
            return DoorRefusal.NO_DOORS
        return None if fork.doorway(door) else DoorRefusal.NOT_ON_OFFER

    def notice_player(self, tick: int) -> None:
        if expedition := self._state.expedition:
            expedition.way.acted_at = tick
            if fork := expedition.way.fork:
                fork.wait_ticks, fork.waits_for_player = self._patience(True), True

    def offer(self, expedition: Expedition, tick: int) -> None:
        acted_at = expedition.way.acted_at
        is_watched = acted_at is not None and tick - acted_at <= self._patience(True)
        expedition.way.fork = Fork(self._deal(expedition), self._patience(is_watched), is_watched)

    def deal_again(self, expedition: Expedition, fork: Fork) -> None:
        fork.doorways = self._deal(expedition, [each.door for each in fork.doorways])
        fork.shut = []

    def wait(self, expedition: Expedition, fork: Fork) -> None:
        if fork.wait_ticks > 1:
            fork.wait_ticks -= 1
        else:
            self.take(expedition, self.ordered(fork), by_hand=False)

    def shut(self, expedition: Expedition, fork: Fork, door: DoorId) -> None:
        """The last one left opens."""
        fork.shut.append(door)
        self._outbox.tell(DoorShut(door))
        if len(left := fork.on_offer) == 1:
            self.take(expedition, left[0], by_hand=True)

    def take(self, expedition: Expedition, doorway: Doorway, *, by_hand: bool) -> None:
        door, hero = self.book.doors[doorway.door], self._hero.hero
        expedition.way.fork = None
        expedition.way.taken[expedition.stage] = doorway
        self._outbox.tell(DoorTaken(doorway, by_hand))
        if doorway.ware and door.sells_at and self._can_pay(doorway):
            self._stock.sell(doorway.ware, door.sells_at)
        body = self._hero.body
        body.restore(body.profile.max_health * door.restores // 100)
        body.restore_mana(body.profile.max_mana * door.restores // 100)
        hero.potions = min(hero.belt, hero.potions + door.potions)
        self._stock.give_rerolls(door.rerolls)
        self._encounters.walk_on(expedition)

    def _patience(self, for_player: bool) -> int:
        rules = self.book.rules.doors
        return TICKS_PER_SECOND * (rules.attention_seconds if for_player else rules.orders_seconds)

    def _can_pay(self, doorway: Doorway) -> bool:
        return not self._hero.growth.cannot_afford(self.price(doorway))

    def _deal(self, expedition: Expedition, rejected: list[DoorId] | None = None) -> list[Doorway]:
        """One of each temper. A door already met on this way is the last resort."""
        venue = self._encounters.venue(expedition)
        stale = {*(each.door for each in expedition.way.taken.values()), *(rejected or ())}
        deck = sorted(venue.dice.shuffled(list(self.book.doors)), key=stale.__contains__)
        doorways = []
        for temper in Temper:
            keys = (key for key in deck if self.book.doors[key].temper is temper)
            doorways.append(next(filter(None, (self._billed(key, venue) for key in keys))))
        self._outbox.tell(DoorsOffered(tuple(each.door for each in doorways)))
        return doorways

    def _billed(self, key: DoorId, venue: Venue) -> Doorway | None:
        door, doorway = self.book.doors[key], Doorway(key)
        if door.from_level > self._hero.growth.level or not self._unlocks.allows(door.unlocked_by):
            return None
        if door.sells_at is not None:
            wares = (each for each in self._stock.known_wares if each not in self._state.supplies)
            offers = [evolve(doorway, ware=ware) for ware in wares]
            if not (affordable := list(filter(self._can_pay, offers))):
                return None
            doorway = venue.dice.choice(affordable)
        return door.lineup.billed(doorway, venue) if door.lineup else doorway
