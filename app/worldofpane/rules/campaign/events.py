"""What happens in the town and the dungeons."""

from enum import StrEnum

from attrs import frozen

from worldofpane.rules.battle.cells import Cell
from worldofpane.rules.battle.fighter import Who, Wound
from worldofpane.rules.campaign.book import Destination
from worldofpane.rules.hero.stats import GearSlot
from worldofpane.rules.messages import Event
from worldofpane.rules.values import AccessoryId, EtchingId, FusionId, LookId


class Ware(StrEnum):
    POTION = "potion"
    BELT = "belt"
    RESET = "reset"
    FIXTURE = "fixture"
    SUPPLY = "supply"
    REROLL = "reroll"


@frozen
class Bought(Event):
    ware: Ware
    price: int


@frozen
class ExpeditionBegan(Event):
    destination: Destination


@frozen
class HordeAnnounced(Event):
    size: int
    seconds: int


@frozen
class HordeBeaten(Event):
    size: int


@frozen
class BossBeaten(Event):
    destination: Destination
    first_time: bool


@frozen
class EndingReached(Event):
    """The finale's boss has fallen for the first time in this campaign."""

    # How many harsher terms it was played on.
    terms: int = 0


@frozen
class GearUpgraded(Event):
    slot: GearSlot
    level: int


@frozen
class AccessoryFound(Event):
    accessory: AccessoryId


@frozen
class ChestPaid(Event):
    gold: int
    by_hand: bool


@frozen
class Robbed(Event):
    thief: Who
    gold: int


@frozen
class Withdrew(Event):
    battles_won: int
    gold_won: int


@frozen
class Fell(Event):
    """The report after a fall. `wounds` is the last battle's damage by cause."""

    destination: Destination
    battles_won: int
    last_wound: Wound | None
    wounds: tuple[Wound, ...]
    in_overtime: bool
    potions_left: int
    gold_lost: int
    rest_seconds: int


@frozen
class RestEnded(Event):
    """The hero is battle-ready again."""


@frozen
class CallingAwoke(Event):
    """Its standing rule holds from now on."""

    calling: LookId


@frozen
class CallingChanged(Event):
    calling: LookId


@frozen
class KnackLearnt(Event):
    calling: LookId


@frozen
class KnackUsed(Event):
    """What came of it follows."""

    calling: LookId
    at: Cell
    cells: tuple[Cell, ...]


@frozen
class EtchingsOffered(Event):
    etchings: tuple[EtchingId, ...]


@frozen
class Etched(Event):
    etching: EtchingId
    replaced: EtchingId | None


@frozen
class EtchingsDeclined(Event):
    gold: int


@frozen
class Fused(Event):
    fusion: FusionId
