"""The content that makes one expedition unlike another: doors, clauses and the town's wares."""

from collections.abc import Mapping
from enum import StrEnum
from typing import Annotated

from attrs import frozen

from worldofpane.rules.campaign.lineups import Lineup
from worldofpane.rules.campaign.twists import Twist
from worldofpane.rules.values import (
    AchievementId,
    Between,
    ClauseId,
    DoorId,
    Level,
    Natural,
    Percent,
    Positive,
    WareId,
)

MOST_PIPS = 3
Pips = Annotated[int, Between(0, MOST_PIPS)]
Seconds = Annotated[int, Between(1, 600)]


class Temper(StrEnum):
    """A fork has one door of each."""

    GENTLE = "gentle"
    ODD = "odd"
    DIRE = "dire"


@frozen(kw_only=True)
class Door(Twist):
    temper: Temper
    # As shown on the door. The standing orders choose by them.
    risk: Pips
    reward: Pips
    # How many it changes, short of the boss. 0 is all up to the boss, and the boss too.
    battles: Natural = 1
    lineup: Lineup | None = None
    # Given on opening it: a share of health and mana, potions, rerolls.
    restores: Percent = 0
    potions: Natural = 0
    rerolls: Natural = 0
    # It sells a ware, at this share of the town's price.
    sells_at: Percent | None = None
    from_level: Level = 1
    unlocked_by: AchievementId | None = None

    def __attrs_post_init__(self) -> None:
        if self.lineup and not self.battles:
            raise ValueError("battles cannot be 0 for a door with a lineup")

    @property
    def is_always_on_offer(self) -> bool:
        is_free = self.sells_at is None and self.unlocked_by is None
        return is_free and self.from_level == 1 and self.lineup is None

    @staticmethod
    def check_table(doors: Mapping[DoorId, "Door"]) -> None:
        for temper in Temper:
            if not any(d.temper is temper and d.is_always_on_offer for d in doors.values()):
                raise ValueError(f"one {temper} door must need no level, unlock, price or lineup")


@frozen(kw_only=True)
class Supply(Twist):
    """A ware of the town's changing stock. It is used up over so many battles won."""

    battles: Positive
    # In seconds of what the hero's best dungeon pays.
    price_seconds: Positive
    from_level: Level = 1


@frozen
class DoorRules:
    forks: Positive
    after_battles: Natural
    attention_seconds: Seconds
    orders_seconds: Seconds


@frozen
class StockRules:
    size: Positive
    battles_a_delivery: Positive
    reroll_price_seconds: Positive
    most_rerolls: Positive


@frozen
class ExpeditionRules:
    doors: DoorRules
    stock: StockRules
    # The depth from which there is a first clause, a second, and so on.
    clauses_from_depths: tuple[Positive, ...]


@frozen
class ExpeditionBook:
    rules: ExpeditionRules
    doors: dict[DoorId, Door]
    clauses: dict[ClauseId, Twist]
    wares: dict[WareId, Supply]
