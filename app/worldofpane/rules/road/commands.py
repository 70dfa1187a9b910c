"""What a player can do on the road."""

from attrs import frozen

from worldofpane.rules.road import bag, cards, fights, pickups, shop
from worldofpane.rules.road.book import RoadMode
from worldofpane.rules.road.events import ShopClosed
from worldofpane.rules.road.gate import Gate, Route, Shipped
from worldofpane.rules.road.items import ItemKind, Place
from worldofpane.rules.road.ring_road import RingRoad
from worldofpane.rules.road.sites import SITES
from worldofpane.rules.road.state import Outcome
from worldofpane.rules.road.tiles import Tile
from worldofpane.rules.table import Command

ON_THE_ROAD = "You are on the Ring Road. Withdraw first."
NOT_ON_THE_ROAD = "You are not on the Ring Road."
RUN_IS_OVER = "The run is over."


class GateCommand(Command[Gate]):
    """A command that brings a run into being, or clears one away."""


class RoadCommand(Command[RingRoad]):
    """A command to the run under way."""


@frozen
class StartRun(GateCommand):
    route: Route
    mode: RoadMode = RoadMode.NORMAL

    def refusal(self, gate: Gate) -> str | None:
        if isinstance(self.route, Shipped) and self.route.world not in gate.book.worlds:
            return "There is no such world."
        return None

    def perform(self, gate: Gate) -> None:
        gate.start(self.route, self.mode)


@frozen
class DismissRun(GateCommand):
    """Leave the closing screen. The prize was paid when the run ended."""

    def refusal(self, gate: Gate) -> str | None:
        if gate.road is None:
            return NOT_ON_THE_ROAD
        return None if gate.road.run.ending else "The run is not over yet."

    def perform(self, gate: Gate) -> None:
        gate.dismiss()


@frozen
class WithdrawAtCastle(RoadCommand):
    """Leave when the hero is next at the castle. `WithdrawAtCastle(False)` takes that back."""

    wanted: bool = True

    def perform(self, road: RingRoad) -> None:
        road.run.withdrawing = self.wanted


@frozen
class GiveUp(RoadCommand):
    """Leave at once and unpaid, so that a very long road is no trap."""

    def refusal(self, road: RingRoad) -> str | None:
        return "Finish the battle first." if road.battle else None

    def perform(self, road: RingRoad) -> None:
        road.end(Outcome.GAVE_UP, f"You gave up on lap {road.run.laps + 1:,}.")


@frozen
class PlayCard(RoadCommand):
    """Build on a tile. A card whose building is at its limit needs none, and turns into gold."""

    card: int
    tile: Tile | None = None

    def refusal(self, road: RingRoad) -> str | None:
        card = cards.find(road.run, self.card)
        if card is None:
            return "That card is no longer in your hand."
        if road.board.is_at_limit(card.kind):
            return None
        if self.tile is None:
            return f"Choose a tile {SITES[card.kind].ground}."
        return road.board.refusal(card.kind, self.tile)

    def perform(self, road: RingRoad) -> None:
        cards.play(road, next(card for card in road.run.hand if card.id == self.card), self.tile)
        road.refresh()
        if road.battle:
            fights.man_towers(road, road.battle)


@frozen
class MoveItem(RoadCommand):
    item: int
    place: Place

    def refusal(self, road: RingRoad) -> str | None:
        item = bag.find(road.run, self.item)
        return bag.move_refusal(road, item, self.place) if item else bag.NO_SUCH_ITEM

    def perform(self, road: RingRoad) -> None:
        if item := bag.find(road.run, self.item):
            bag.move(road, item, self.place)


@frozen
class TakePickup(RoadCommand):
    pickup: int

    def refusal(self, road: RingRoad) -> str | None:
        if any(pickup.id == self.pickup for pickup in road.run.pickups):
            return None
        return "There is nothing there to pick up."

    def perform(self, road: RingRoad) -> None:
        pickup = next(each for each in road.run.pickups if each.id == self.pickup)
        pickups.take(road, pickup, by_hand=True)


@frozen
class Buy(RoadCommand):
    kind: ItemKind

    def refusal(self, road: RingRoad) -> str | None:
        return shop.buy_refusal(road, self.kind)

    def perform(self, road: RingRoad) -> None:
        if road.run.shop:
            shop.buy(road, road.run.shop, self.kind)


@frozen
class Sell(RoadCommand):
    item: int

    def refusal(self, road: RingRoad) -> str | None:
        item = bag.find(road.run, self.item)
        if item is None:
            return bag.NO_SUCH_ITEM
        if item not in road.run.bag:
            return "Only what is in the bag can be sold."
        return None if road.run.shop else shop.shut_notice(road)

    def perform(self, road: RingRoad) -> None:
        shop.sell(road, next(item for item in road.run.bag if item.id == self.item))


@frozen
class LeaveShop(RoadCommand):
    def refusal(self, road: RingRoad) -> str | None:
        return None if road.run.shop else shop.shut_notice(road)

    def perform(self, road: RingRoad) -> None:
        road.run.shop = None
        road.table.tell(ShopClosed())
        fights.begin_if_met(road)
