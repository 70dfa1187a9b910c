"""The campaign as saved."""

from typing import Annotated

from attrs import Factory, define, frozen

from worldofpane.rules.battle.magic import Stance
from worldofpane.rules.battle.state import BattleState
from worldofpane.rules.campaign.book import LARGEST_HORDE
from worldofpane.rules.values import Between, DungeonId, Natural, Percent, Positive

NEAREST_COIN = 10
FURTHEST_COIN = 100


@frozen
class Orders:
    """Standing orders. Each threshold is a percentage of max health, and 0 turns it off."""

    drink_below: Percent = 0
    heal_below: Percent = 0
    attack_above: Percent = 0
    withdraw_below: Percent = 0
    go_again: bool = False


@frozen
class Destination:
    dungeon: DungeonId
    depth: Natural = 0


@define
class Coin:
    """A stray coin. `distance` from the hero decides pickup; `lane` only spreads them out."""

    id: Natural
    distance: Annotated[int, Between(NEAREST_COIN, FURTHEST_COIN)]
    lane: Percent
    ticks_left: Positive


@define
class Expedition:
    destination: Destination
    # Battles won since the entrance or the last boss.
    stage: Natural = 0
    battles_won: Natural = 0
    gold_won: Natural = 0
    # Ticks until the next battle, while there is none.
    walk_ticks: Natural = 0
    # The size of the horde that is announced or being fought, else 0.
    horde: Annotated[int, Between(0, LARGEST_HORDE)] = 0
    withdrawing: bool = False
    # What the standing orders asked for on the last tick.
    ordered_stance: Stance | None = None
    battle: BattleState | None = None
    coins: list[Coin] = Factory(list)
    next_coin: Natural = 0
    # Damage taken in this battle by cause, and the latest blow, for the report after a fall.
    wounds: dict[str, Natural] = Factory(dict)
    last_wound: tuple[str, Natural] = ("", 0)

    @property
    def is_committed(self) -> bool:
        """Whether a battle must be fought before leaving. A horde counts from its warning."""
        return self.battle is not None or self.horde > 0

    @property
    def has_just_beaten_the_boss(self) -> bool:
        return self.battles_won > 0 and self.stage == 0 and self.battle is None


@define
class CampaignState:
    orders: Orders = Orders()
    expedition: Expedition | None = None
    bosses_beaten: list[DungeonId] = Factory(list)
    # The greatest depth of the last dungeon that may be entered.
    open_depth: Natural = 0
    battles_begun: Natural = 0
    has_met_a_horde: bool = False
    on_bench: bool = False
    # Where the standing orders will send the hero once restocked and rested.
    returning_to: Destination | None = None
    falls_in_a_row: Natural = 0

    def leave_town(self) -> None:
        self.on_bench = False
        self.returning_to = None

    def leave_for(self, destination: Destination) -> Expedition:
        self.leave_town()
        self.expedition = Expedition(destination)
        return self.expedition
