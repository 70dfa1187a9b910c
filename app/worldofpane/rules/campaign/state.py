"""The campaign as saved."""

from collections import Counter
from typing import Annotated

from attrs import Factory, define, frozen

from worldofpane.rules.battle.cells import CELLS, HOME, Cell
from worldofpane.rules.battle.fighter import Fighter
from worldofpane.rules.battle.magic import Stance
from worldofpane.rules.battle.state import BattleState
from worldofpane.rules.campaign.book import LARGEST_HORDE, Destination
from worldofpane.rules.soundness import at_most, distinct, require
from worldofpane.rules.values import (
    Between,
    DungeonId,
    FixtureId,
    Levels,
    Natural,
    Percent,
    Positive,
    Wait,
)

# Where a fixture may start.
STARTING_CELLS = tuple(cell for cell in CELLS if cell.column <= 3 and cell != HOME)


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
    # How many of each are owned, and where those start that are brought along.
    fixtures: dict[FixtureId, Positive] = Factory(dict)
    posts: dict[Cell, FixtureId] = Factory(dict)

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
        require({*self.posts} <= {*STARTING_CELLS}, "posts", "no fixture starts there")
        for kind, brought in Counter(self.posts.values()).items():
            at_most("posts", brought, self.fixtures.get(kind, 0), "are owned")
        if self.returning_to:
            at_most("returning_to.depth", self.returning_to.depth, self.open_depth, "is open")
        if self.expedition:
            depth = self.expedition.destination.depth
            at_most("expedition.destination.depth", depth, self.open_depth, "is open")
