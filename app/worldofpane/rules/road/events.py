"""What happens on the road. An item is named by its halves, of which most have one."""

from enum import StrEnum, auto

from attrs import frozen

from worldofpane.rules.messages import Event
from worldofpane.rules.road.book import Place, RoadMode
from worldofpane.rules.road.combining import Merge
from worldofpane.rules.road.state import Card, Outcome, Pickup
from worldofpane.rules.road.tiles import Tile
from worldofpane.rules.road.world import Building
from worldofpane.rules.values import BuildingId, EtchingId, FoeId, ItemId


class Source(StrEnum):
    WON = auto()
    FOUND = auto()
    BOUGHT = auto()
    GROWN = auto()


@frozen
class RunBegan(Event):
    mode: RoadMode


@frozen
class RunEnded(Event):
    outcome: Outcome


@frozen
class LapCompleted(Event):
    laps: int


@frozen
class FoeAppeared(Event):
    kind: FoeId
    is_stray: bool


@frozen
class PackGathered(Event):
    """A den let its whole brood out together."""

    size: int
    is_horde: bool


@frozen
class BossEmerged(Event):
    kind: FoeId
    waiting: bool


@frozen
class BossSlain(Event):
    kind: FoeId
    # Whether it was the one whose life kept the coin's price up.
    was_backer: bool


@frozen
class TrapSprung(Event):
    tile: Tile
    kind: FoeId
    damage: int
    killed: bool


@frozen
class CardArrived(Event):
    card: Card


@frozen
class CardCashed(Event):
    """Its building is at the limit, so the card turned into gold."""

    kind: BuildingId
    gold: int


@frozen
class CardPushedOut(Event):
    """The hand overflowed."""

    card: Card
    gold: int
    experience: int


@frozen
class Built(Event):
    """Without a card, the building came by itself, as a lair does."""

    building: Building
    from_card: bool


@frozen
class Combined(Event):
    merge: Merge


@frozen
class Cleared(Event):
    building: Building


@frozen
class Lapsed(Event):
    """It has stood for all its laps."""

    building: Building


@frozen
class LandYielded(Event):
    """`mended` is the battles of wear taken off, over all that is worn."""

    health: int
    gold: int
    mended: int


@frozen
class CardsUnlocked(Event):
    cards: tuple[BuildingId, ...]


@frozen
class HealthRanLow(Event):
    """It fell below the mark at which the orders ask for a pause."""

    health: int


@frozen
class SpareWorn(Event):
    """The orders filled an empty slot from the bag."""

    halves: tuple[ItemId, ...]
    place: Place


@frozen
class ItemArrived(Event):
    halves: tuple[ItemId, ...]
    source: Source
    grade: int = 0
    etching: EtchingId | None = None


@frozen
class ItemPushedOut(Event):
    halves: tuple[ItemId, ...]
    gold: int
    experience: int


@frozen
class ItemMoved(Event):
    halves: tuple[ItemId, ...]
    place: Place


@frozen
class ItemBroke(Event):
    halves: tuple[ItemId, ...]


@frozen
class PickupLanded(Event):
    pickup: Pickup


@frozen
class PickupTaken(Event):
    pickup: Pickup
    gold: int
    by_hand: bool


@frozen
class HealedInPassing(Event):
    building: Building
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
    """By the Ring, or else by the warranty on the first laps."""

    by_ring: bool


@frozen
class ShopOpened(Event):
    """The run waits until the shop is left."""


@frozen
class ShopPassed(Event):
    """It would have opened, but the orders are to walk on."""


@frozen
class ShopClosed(Event):
    """The hero walks on."""


@frozen
class ItemBought(Event):
    kind: ItemId
    price: int


@frozen
class ItemSold(Event):
    halves: tuple[ItemId, ...]
    price: int
