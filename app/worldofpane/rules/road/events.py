"""What happens on the road."""

from enum import StrEnum, auto

from attrs import frozen

from worldofpane.rules.road.book import FoeKind, RoadMode
from worldofpane.rules.road.items import Item, ItemKind, Place
from worldofpane.rules.road.sites import Building, BuildingKind
from worldofpane.rules.road.state import Card, Foe, Outcome, Pickup
from worldofpane.rules.road.tiles import Tile
from worldofpane.rules.table import Event


class Source(StrEnum):
    WON = auto()
    FOUND = auto()
    BOUGHT = auto()


@frozen
class RunBegan(Event):
    world: str
    mode: RoadMode


@frozen
class RunEnded(Event):
    outcome: Outcome
    reason: str


@frozen
class LapCompleted(Event):
    laps: int


@frozen
class FoeAppeared(Event):
    foe: Foe
    name: str


@frozen
class BossEmerged(Event):
    foe: Foe
    name: str


@frozen
class BossSlain(Event):
    kind: FoeKind
    name: str


@frozen
class TrapSprung(Event):
    tile: Tile
    foe: Foe
    name: str
    damage: int
    killed: bool


@frozen
class CardArrived(Event):
    card: Card


@frozen
class CardCashed(Event):
    """Its building is at the limit, so the card turned into gold."""

    kind: BuildingKind
    gold: int


@frozen
class CardPushedOut(Event):
    """The hand overflowed. An ItemArrived follows."""

    card: Card
    gold: int
    experience: int


@frozen
class Built(Event):
    """Without a card, the building came by itself: a lair or the tax office."""

    building: Building
    from_card: bool


@frozen
class ItemArrived(Event):
    item: Item
    name: str
    source: Source


@frozen
class ItemPushedOut(Event):
    item: Item
    name: str
    gold: int
    experience: int


@frozen
class ItemMoved(Event):
    item: Item
    name: str
    place: Place


@frozen
class ItemBroke(Event):
    item: Item
    name: str


@frozen
class PickupLanded(Event):
    pickup: Pickup


@frozen
class PickupTaken(Event):
    pickup: Pickup
    gold: int
    by_hand: bool


@frozen
class VillageHealed(Event):
    tile: Tile
    healed: int


@frozen
class SoldierJoined(Event):
    tile: Tile


@frozen
class TaxPaid(Event):
    tile: Tile
    gold: int


@frozen
class Revived(Event):
    """By the One Ring, or else by the warranty on the first laps."""

    by_ring: bool


@frozen
class ShopOpened(Event):
    """The run waits until the shop is left."""


@frozen
class ShopClosed(Event):
    """The hero walks on."""


@frozen
class ItemBought(Event):
    kind: ItemKind
    name: str
    price: int


@frozen
class ItemSold(Event):
    item: Item
    name: str
    price: int
