"""What happens in the town and the dungeons."""

from enum import StrEnum

from attrs import frozen

from worldofpane.rules.campaign.state import Coin
from worldofpane.rules.hero.book import GearSlot
from worldofpane.rules.table import Event
from worldofpane.rules.values import AccessoryId, DungeonId


class Ware(StrEnum):
    POTION = "potion"
    BELT = "belt"
    RESET = "reset"


@frozen
class Bought(Event):
    ware: Ware
    price: int


@frozen
class ExpeditionBegan(Event):
    dungeon: DungeonId
    name: str


@frozen
class HordeAnnounced(Event):
    size: int
    seconds: int


@frozen
class HordeBeaten(Event):
    size: int


@frozen
class BossBeaten(Event):
    dungeon: DungeonId
    depth: int
    first_time: bool


@frozen
class EndingReached(Event):
    """The last boss has fallen for the first time."""


@frozen
class GearUpgraded(Event):
    slot: GearSlot
    level: int
    name: str


@frozen
class AccessoryFound(Event):
    accessory: AccessoryId
    name: str


@frozen
class CoinCollected(Event):
    coin: Coin
    gold: int
    by_hand: bool


@frozen
class Robbed(Event):
    thief: str
    gold: int


@frozen
class Withdrew(Event):
    battles_won: int
    gold_won: int


@frozen
class Fell(Event):
    """The report after a fall. `wounds` is the last battle's damage by cause, worst first."""

    dungeon: str
    battles_won: int
    killer: str
    last_blow: int
    wounds: tuple[tuple[str, int], ...]
    potions_left: int
    gold_lost: int
    rest_seconds: int


@frozen
class RestEnded(Event):
    """The hero is battle-ready again."""


@frozen
class OrdersStopped(Event):
    falls: int
