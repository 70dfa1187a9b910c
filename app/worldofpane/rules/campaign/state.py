"""The campaign as saved."""

from typing import Annotated

from attrs import Factory, define, frozen

from worldofpane.rules.battle.fighter import Fighter
from worldofpane.rules.battle.magic import Stance
from worldofpane.rules.battle.state import BattleState
from worldofpane.rules.campaign.book import LARGEST_HORDE, Destination
from worldofpane.rules.soundness import at_most, distinct, require
from worldofpane.rules.values import (
    Between,
    DungeonId,
    Levels,
    Natural,
    Percent,
    Positive,
    Serial,
    Wait,
)

NEAREST_COIN = 10
FURTHEST_COIN = 100
MOST_COINS = 1000


@frozen
class Orders:
    """Standing orders. Each threshold is a percentage of max health, and 0 turns it off."""

    drink_below: Percent = 0
    heal_below: Percent = 0
    attack_above: Percent = 0
    withdraw_below: Percent = 0
    go_again: bool = False

    @property
    def thresholds(self) -> tuple[int, ...]:
        return (self.drink_below, self.heal_below, self.attack_above, self.withdraw_below)

    @property
    def are_crossed(self) -> bool:
        return 0 < self.attack_above <= self.heal_below

    def stance_for(self, body: Fighter) -> Stance | None:
        if body.is_below(self.heal_below):
            return Stance.HEALING
        is_well = self.attack_above and not body.is_below(self.attack_above)
        return Stance.OFFENSIVE if is_well else None

    def check(self) -> None:
        require(not self.are_crossed, "attack_above", "it is not above heal_below")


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
    walk_ticks: Wait = 0
    # The size of the horde that is announced or being fought, else 0.
    horde: Annotated[int, Between(0, LARGEST_HORDE)] = 0
    withdrawing: bool = False
    # What the standing orders asked for on the last tick.
    ordered_stance: Stance | None = None
    battle: BattleState | None = None
    coins: list[Coin] = Factory(list)
    next_coin: Serial = 0

    @property
    def is_committed(self) -> bool:
        """Whether a battle must be fought before leaving. A horde counts from its warning."""
        return self.battle is not None or self.horde > 0

    @property
    def has_just_beaten_the_boss(self) -> bool:
        return self.battles_won > 0 and self.stage == 0 and self.battle is None

    def coin(self, coin_id: int) -> Coin | None:
        return next((coin for coin in self.coins if coin.id == coin_id), None)

    def fade_coins(self) -> None:
        for coin in self.coins:
            coin.ticks_left -= 1
        self.coins = [coin for coin in self.coins if coin.ticks_left]

    def check(self) -> None:
        at_most("coins", len(self.coins), MOST_COINS)
        distinct("coins", (coin.id for coin in self.coins))
        for index, coin in enumerate(self.coins):
            require(coin.id < self.next_coin, f"coins[{index}].id", "it is not yet given")


@define
class CampaignState:
    orders: Orders = Orders()
    expedition: Expedition | None = None
    bosses_beaten: list[DungeonId] = Factory(list)
    # The greatest depth of the finale that may be entered.
    open_depth: Levels = 0
    # The ending has been earned, and not yet watched to its close.
    ending_owed: bool = False
    battles_begun: Natural = 0
    has_met_a_horde: bool = False
    on_bench: bool = False
    # Where the standing orders will send the hero once restocked and rested.
    returning_to: Destination | None = None
    falls_in_a_row: Natural = 0

    @property
    def is_idle(self) -> bool:
        return not (self.expedition or self.returning_to or self.on_bench)

    def leave_town(self) -> None:
        self.on_bench = False
        self.returning_to = None

    def leave_for(self, destination: Destination) -> Expedition:
        self.leave_town()
        self.expedition = Expedition(destination)
        return self.expedition

    def check(self) -> None:
        distinct("bosses_beaten", self.bosses_beaten)
        if self.returning_to:
            at_most("returning_to.depth", self.returning_to.depth, self.open_depth, "is open")
        if self.expedition:
            depth = self.expedition.destination.depth
            at_most("expedition.destination.depth", depth, self.open_depth, "is open")
