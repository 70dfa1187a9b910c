"""What a player can do on the road."""

from enum import Enum, auto

from attrs import frozen

from worldofpane.rules.messages import Command, Refusal
from worldofpane.rules.road.bag import BagRefusal
from worldofpane.rules.road.book import Place
from worldofpane.rules.road.hand import HandRefusal
from worldofpane.rules.road.ring_road import RingRoad
from worldofpane.rules.road.state import Outcome
from worldofpane.rules.road.tiles import Tile
from worldofpane.rules.values import ItemId


class RoadRefusal(Refusal, Enum):
    IN_A_BATTLE = auto()
    NO_PICKUP = auto()


class RoadCommand(Command[RingRoad]):
    addressee = RingRoad


@frozen
class WithdrawAtCastle(RoadCommand):
    """Leave when the hero is next at the castle. `WithdrawAtCastle(False)` takes that back."""

    wanted: bool = True

    def perform(self, road: RingRoad) -> None:
        road.run.withdrawing = self.wanted


@frozen
class GiveUp(RoadCommand):
    """Leave at once and unpaid, so that a very long road is no trap."""

    def refusal(self, road: RingRoad) -> Refusal | None:
        return RoadRefusal.IN_A_BATTLE if road.battle else None

    def perform(self, road: RingRoad) -> None:
        road.end(Outcome.GAVE_UP)


@frozen
class PlayCard(RoadCommand):
    """Build on a tile. A card whose building is at its limit needs none, and turns into gold."""

    card: int
    tile: Tile | None = None

    def refusal(self, road: RingRoad) -> Refusal | None:
        card = road.hand.find(self.card)
        return road.hand.refusal(card, self.tile) if card else HandRefusal.NO_SUCH_CARD

    def perform(self, road: RingRoad) -> None:
        if card := road.hand.find(self.card):
            road.hand.play(card, self.tile)
        if road.battle:
            road.muster.man_towers(road.battle)


@frozen
class MoveItem(RoadCommand):
    item: int
    place: Place

    def refusal(self, road: RingRoad) -> Refusal | None:
        item = road.bag.find(self.item)
        return road.bag.move_refusal(item, self.place) if item else BagRefusal.NO_SUCH_ITEM

    def perform(self, road: RingRoad) -> None:
        if item := road.bag.find(self.item):
            road.bag.move(item, self.place)


@frozen
class TakePickup(RoadCommand):
    pickup: int

    def refusal(self, road: RingRoad) -> Refusal | None:
        return None if road.pickups.find(self.pickup) else RoadRefusal.NO_PICKUP

    def perform(self, road: RingRoad) -> None:
        if pickup := road.pickups.find(self.pickup):
            road.pickups.take(pickup, by_hand=True)


@frozen
class Buy(RoadCommand):
    kind: ItemId

    def refusal(self, road: RingRoad) -> Refusal | None:
        return road.shop.buy_refusal(self.kind)

    def perform(self, road: RingRoad) -> None:
        road.shop.buy(self.kind)


@frozen
class Sell(RoadCommand):
    item: int

    def refusal(self, road: RingRoad) -> Refusal | None:
        return road.shop.sell_refusal(road.bag.find(self.item))

    def perform(self, road: RingRoad) -> None:
        if item := road.bag.find(self.item):
            road.shop.sell(item)


@frozen
class LeaveShop(RoadCommand):
    def refusal(self, road: RingRoad) -> Refusal | None:
        return road.shop.shut_refusal()

    def perform(self, road: RingRoad) -> None:
        road.shop.close()
        road.fight_if_met()
