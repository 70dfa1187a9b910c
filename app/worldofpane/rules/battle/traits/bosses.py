"""The bosses' window tricks, and the gestures that answer them."""

from typing import ClassVar

from attrs import frozen

from worldofpane.rules.battle.battle import Battle
from worldofpane.rules.battle.cells import LANES, LAST_COLUMN, ONE_CELL, Cell, Lane, Span
from worldofpane.rules.battle.events import Fate, Trick
from worldofpane.rules.battle.field import steps_between
from worldofpane.rules.battle.fighter import Blow, Fighter, Harm, Rank, Status
from worldofpane.rules.battle.intents import Install, Intent, Plan
from worldofpane.rules.battle.strikes import damage_range, hurt, strike
from worldofpane.rules.battle.trait import Move, Trait
from worldofpane.rules.battle.traits.moves import Periodic
from worldofpane.rules.values import MonsterId, Percent, Positive


def _punish(battle: Battle, boss: Fighter, percent: int) -> None:
    hurt(battle, Blow(boss, battle.hero, boss.share(percent), Harm.IMPACT))


def _shuffle(battle: Battle, pieces: list[Fighter]) -> None:
    """Each takes another's cell. The hero's aim stays on the cell, and so falls on another."""
    pieces = battle.dice.shuffled([each for each in pieces if each.cell and each.span == ONE_CELL])
    target = battle.enemy(battle.state.target)
    aimed_at = target.cell if target else None
    for other in pieces[1:]:
        battle.field.swap(pieces[0], other)
    if aimed_at and (now_there := battle.field.at(aimed_at)):
        battle.state.target = now_there.id


@frozen
class Knots(Trait):
    """Two of a kind slammed together are gone for good, and their owner feels it."""

    kind: ClassVar[str] = "knots"

    on: MonsterId
    percent: Percent

    def on_slam(self, fighter: Fighter, other: Fighter, at: Cell, battle: Battle) -> bool:
        if other.kind != fighter.kind:
            return False
        battle.show_trick(fighter, Trick.KNOT, other)
        for head in (fighter, other):
            battle.remove(head, Fate.SLAIN)
        for owner in battle.kin(self.on):
            _punish(battle, owner, self.percent)
        return True


@frozen
class Breaks(Trait):
    """Slammed against its owner, it breaks over them."""

    kind: ClassVar[str] = "breaks"

    on: MonsterId
    percent: Percent

    def on_slam(self, fighter: Fighter, other: Fighter, at: Cell, battle: Battle) -> bool:
        if other.kind != self.on:
            return False
        battle.show_trick(fighter, Trick.TIP_OVER, other)
        battle.remove(fighter, Fate.SLAIN)
        _punish(battle, other, self.percent * fighter.span.columns)
        return True


@frozen
class Hides(Periodic):
    """Pass for one of its parts, and mend, while they change places."""

    kind: ClassVar[str] = "hides"

    among: MonsterId
    rounds: Positive
    mends: Percent

    def is_due(self, fighter: Fighter, battle: Battle) -> bool:
        return Status.HIDDEN in fighter.statuses or super().is_due(fighter, battle)

    def has_point(self, fighter: Fighter, battle: Battle) -> bool:
        return bool(battle.kin(self.among))

    def intent(self, fighter: Fighter, battle: Battle) -> Intent:
        return Plan.LOITER if Status.HIDDEN in fighter.statuses else Plan.HIDE

    def guise(self, fighter: Fighter) -> MonsterId | None:
        return self.among if Status.HIDDEN in fighter.statuses else None

    def taken_percent(self, fighter: Fighter, attacker: Fighter, battle: Battle) -> int:
        return 50 if Status.HIDDEN in fighter.statuses else 100

    def make(self, fighter: Fighter, battle: Battle) -> None:
        if Status.HIDDEN in fighter.statuses:
            battle.heal(fighter, fighter.share(self.mends))
        else:
            battle.show_trick(fighter, Trick.HIDE, battle.kin(self.among)[0])
            battle.start_timer(fighter, Status.HIDDEN, self.rounds)
        if fighter.turns % 2:
            _shuffle(battle, [fighter, *battle.kin(self.among)])


@frozen
class FearsTheSun(Trait):
    """Shoved into the sunlit lane, a boss in hiding burns, and anything else crumbles."""

    kind: ClassVar[str] = "fears_the_sun"

    lane: Lane
    percent: Percent

    def sunlit_lane(self) -> int | None:
        return self.lane

    def on_battle_start(self, fighter: Fighter, battle: Battle) -> None:
        self.after_turn(fighter, battle)

    def after_turn(self, fighter: Fighter, battle: Battle) -> None:
        if fighter.cell and fighter.cell.lane == self.lane:
            shade = (Cell(c, n) for c in range(2, LAST_COLUMN + 1) for n in range(LANES))
            cells = (cell for cell in shade if cell.lane != self.lane and not battle.field.at(cell))
            battle.field.put(fighter, next(cells, fighter.cell))

    def on_shoved(self, fighter: Fighter, battle: Battle) -> None:
        is_boss = fighter.profile.rank is Rank.BOSS
        if fighter.cell and fighter.cell.lane == self.lane:
            if is_boss and not fighter.statuses.pop(Status.HIDDEN, 0):
                return
            battle.show_trick(fighter, Trick.BURN)
            _punish(battle, fighter, self.percent)


@frozen
class Installs(Move):
    """Grow along a lane, and on reaching the hero's end strike wherever the hero is."""

    kind: ClassVar[str] = "installs"

    spell: str
    percent: Positive

    def is_due(self, fighter: Fighter, battle: Battle) -> bool:
        return True

    def on_battle_start(self, fighter: Fighter, battle: Battle) -> None:
        if far := battle.field.free_near(Cell(LAST_COLUMN, battle.state.next_id % 2 * 2)):
            battle.field.put(fighter, far)

    def intent(self, fighter: Fighter, battle: Battle) -> Intent:
        left = fighter.cell.column if fighter.cell else LAST_COLUMN
        return Install(left, damage_range(battle, fighter, battle.hero, self.percent))

    def make(self, fighter: Fighter, battle: Battle) -> None:
        here = fighter.cell
        if here and here.column > 1:
            longer = Span(fighter.span.columns + 1, 1)
            battle.resize(fighter, Cell(here.column - 1, here.lane), longer)
            return
        battle.show_trick(fighter, Trick.UNLEASH)
        rolled = fighter.profile.damage.throw(battle.dice)
        strike(battle, fighter, battle.hero, rolled, self.percent, Harm.SPELL)
        if fighter.alive:
            battle.remove(fighter, Fate.FLED)


@frozen
class Swells(Trait):
    """It covers more of the field as it is watered, until its corner is pulled."""

    kind: ClassVar[str] = "swells"
    is_prunable: ClassVar[bool] = True

    waterings_a_size: Positive
    pruning_percent: Percent

    def after_turn(self, fighter: Fighter, battle: Battle) -> None:
        side = min(LANES, 1 + fighter.statuses.get(Status.GROWTH, 0) // self.waterings_a_size)
        if fighter.cell and side != fighter.span.lanes:
            if side > fighter.span.lanes:
                battle.show_trick(fighter, Trick.SWELL)
            battle.resize(fighter, Cell(LAST_COLUMN, 1), Span(side, side))

    def on_pruned(self, fighter: Fighter, battle: Battle) -> None:
        fighter.statuses.pop(Status.GROWTH, None)
        if kept := (fighter.span.lanes - 2) * self.waterings_a_size:
            fighter.add(Status.GROWTH, kept)
        self.after_turn(fighter, battle)
        _punish(battle, fighter, self.pruning_percent)


@frozen
class Waters(Periodic):
    kind: ClassVar[str] = "waters"

    monster: MonsterId

    def has_point(self, fighter: Fighter, battle: Battle) -> bool:
        return bool(self._plants(fighter, battle))

    def intent(self, fighter: Fighter, battle: Battle) -> Intent:
        return Plan.WATER

    def make(self, fighter: Fighter, battle: Battle) -> None:
        for plant in self._plants(fighter, battle):
            battle.show_trick(fighter, Trick.WATER, plant)
            plant.add(Status.GROWTH, 1)

    def _plants(self, fighter: Fighter, battle: Battle) -> list[Fighter]:
        return [each for each in battle.kin(self.monster) if steps_between(fighter, each) == 1]


@frozen
class Mimics(Trait):
    """It looks exactly like another monster."""

    kind: ClassVar[str] = "mimics"

    monster: MonsterId

    def guise(self, fighter: Fighter) -> MonsterId | None:
        return self.monster


@frozen
class Misdirects(Periodic):
    kind: ClassVar[str] = "misdirects"

    decoy: MonsterId

    def has_point(self, fighter: Fighter, battle: Battle) -> bool:
        return bool(battle.kin(self.decoy))

    def intent(self, fighter: Fighter, battle: Battle) -> Intent:
        return Plan.MISDIRECT

    def make(self, fighter: Fighter, battle: Battle) -> None:
        battle.show_trick(fighter, Trick.MISDIRECT)
        _shuffle(battle, [fighter, *battle.kin(self.decoy)])
