"""The campaign as saved."""

from collections import Counter
from typing import Annotated

from attrs import Factory, define

from worldofpane.rules.battle.cells import CELLS, HOME, Cell
from worldofpane.rules.battle.magic import Stance
from worldofpane.rules.battle.state import BattleState
from worldofpane.rules.campaign.book import LARGEST_HORDE, Destination
from worldofpane.rules.campaign.course import Course
from worldofpane.rules.campaign.legacy_state import Legacy
from worldofpane.rules.campaign.orders import Orders
from worldofpane.rules.campaign.way import Way
from worldofpane.rules.soundness import at_most, distinct, require
from worldofpane.rules.values import (
    Between,
    DungeonId,
    FixtureId,
    Levels,
    Natural,
    Positive,
    Wait,
    WareId,
)

# Where a fixture may start.
STARTING_CELLS = tuple(cell for cell in CELLS if cell.column <= 3 and cell != HOME)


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
    # The next victory offers etchings, in place of its gear roll.
    offers_etchings: bool = False
    # What the standing orders asked for on the last tick.
    ordered_stance: Stance | None = None
    battle: BattleState | None = None
    way: Way = Factory(Way)

    @property
    def is_committed(self) -> bool:
        """Whether a battle must be fought before leaving.

        A horde counts from its warning, and a door from its opening, since its gifts come first.
        """
        return self.battle is not None or self.horde > 0 or self.stage in self.way.taken

    @property
    def has_just_beaten_the_boss(self) -> bool:
        return self.battles_won > 0 and self.stage == 0 and self.battle is None

    def check(self) -> None:
        for stage in self.way.taken:
            at_most("way.taken", stage, self.stage - bool(self.way.fork), "the stages passed")
        require(not (self.way.fork and self.is_committed), "way.fork", "a battle comes first")


@define
class CampaignState:
    orders: Orders = Factory(Orders)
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
    course: Course = Factory(Course)
    # How many of each are owned, and where those start that are brought along.
    fixtures: dict[FixtureId, Positive] = Factory(dict)
    posts: dict[Cell, FixtureId] = Factory(dict)
    # The wares that are packed, and how many more battles each will last.
    supplies: dict[WareId, Positive] = Factory(dict)
    rerolls: Natural = 0
    legacy: Legacy = Factory(Legacy)

    @property
    def is_idle(self) -> bool:
        return not (self.expedition or self.returning_to or self.on_bench)

    @property
    def bound_for(self) -> Destination | None:
        return self.expedition.destination if self.expedition else self.returning_to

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
