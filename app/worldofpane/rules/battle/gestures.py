"""What dragging one piece to one cell does. No gesture rolls dice for its own damage."""

from abc import ABC, abstractmethod
from enum import Enum, auto
from typing import ClassVar

from attrs import frozen

from worldofpane.rules.battle.battle import Battle
from worldofpane.rules.battle.cells import ALONG, DISTANCE, LAST_COLUMN, ONE_CELL, Cell
from worldofpane.rules.battle.events import Dragged, Fate, GestureKind, Trick
from worldofpane.rules.battle.fighter import Fighter, Rank, Side, Status
from worldofpane.rules.battle.moving import carry
from worldofpane.rules.battle.occasions import Occasion
from worldofpane.rules.battle.strikes import impact
from worldofpane.rules.battle.trait import Term
from worldofpane.rules.messages import Refusal


class DragRefusal(Refusal, Enum):
    OFF_THE_FIELD = auto()
    SAME_CELL = auto()
    TAKEN = auto()
    BRACED = auto()
    TOO_BIG = auto()
    HERO_KEEPS_TO_THE_FIRST_COLUMN = auto()
    CHEST_GOES_TO_THE_HERO = auto()
    ALLIES_STAND_FAST = auto()
    IN_THE_CROWD = auto()


@frozen
class TooFar(Refusal):
    reach: int


@frozen
class NoGrip(Refusal):
    needed: int
    held: int


@frozen
class Gesture(ABC):
    kind: ClassVar[GestureKind]

    battle: Battle
    piece: Fighter
    to: Cell

    @property
    def cost(self) -> int:
        return 0

    def make(self) -> None:
        battle, piece = self.battle, self.piece
        battle.grip.pips -= self.cost
        battle.tell(Dragged(self.kind, piece.who, self.to, self._struck()))
        self._take_effect()
        battle.answer()

    def _struck(self) -> int:
        return 0

    @abstractmethod
    def _take_effect(self) -> None: ...


@frozen
class Dodge(Gesture):
    """The hero changes places with whoever is there. Leaving a mark sets up a sure critical."""

    kind = GestureKind.DODGE

    @property
    def cost(self) -> int:
        return self.battle.term(Term.DODGE_COST)

    def _take_effect(self) -> None:
        field, hero = self.battle.field, self.piece
        marks = [enemy.mark.cells for enemy in field.enemies if enemy.mark]
        if any(hero.cell in cells and self.to not in cells for cells in marks):
            if Status.POISED not in hero.statuses:
                self.battle.occur(Occasion.DODGE)
            hero.statuses[Status.POISED] = 1
        if other := field.at(self.to):
            field.swap(hero, other)
        else:
            field.put(hero, self.to)


@frozen
class MoveFixture(Gesture):
    kind = GestureKind.MOVE

    @property
    def cost(self) -> int:
        return 1

    def _take_effect(self) -> None:
        self.battle.field.put(self.piece, self.to)


@frozen
class Open(Gesture):
    kind = GestureKind.OPEN

    def _take_effect(self) -> None:
        chest, traits = self.piece, self.piece.profile.traits
        self.battle.remove(chest, Fate.SPENT if traits else Fate.OPENED)
        for trait in traits:
            trait.on_opened(chest, self.battle)


@frozen
class Peel(Gesture):
    """A pop-up lies over the piece, and it is that which comes away."""

    kind = GestureKind.PEEL

    def _take_effect(self) -> None:
        del self.piece.statuses[Status.POPPED_UP]


@frozen
class Prune(Gesture):
    kind = GestureKind.PRUNE

    @property
    def cost(self) -> int:
        return 1

    def _take_effect(self) -> None:
        self.piece.statuses[Status.BRACED] = 1
        for trait in self.piece.profile.traits:
            trait.on_pruned(self.piece, self.battle)


@frozen
class Throw(Gesture):
    """An enemy is lifted. It is then braced against another throw until it has acted."""

    @property
    def cost(self) -> int:
        return self.battle.throw_cost(self.piece)

    def _take_effect(self) -> None:
        battle, enemy = self.battle, self.piece
        enemy.statuses[Status.BRACED] = 1
        if recoil := battle.term(Term.RECOIL_PERCENT):
            battle.scratch(enemy, battle.hero.share(recoil))
        for trait in enemy.profile.traits:
            trait.on_lifted(enemy, battle)
        self.land()
        battle.occur(Occasion.THROW, enemy)

    @abstractmethod
    def land(self) -> None: ...


@frozen
class Shove(Throw):
    """It lands off balance, so the next blow on it tells the more."""

    kind = GestureKind.SHOVE

    def land(self) -> None:
        self.piece.statuses[Status.OFF_BALANCE] = 1
        carry(self.battle, self.piece, self.to)
        self.battle.occur(Occasion.SHOVE, self.piece, self.to)
        for trait in self.piece.profile.traits:
            if self.piece.alive:
                trait.on_shoved(self.piece, self.battle)


@frozen
class Slam(Throw):
    """It bounces back to its own cell."""

    kind = GestureKind.SLAM

    other: Fighter

    def _struck(self) -> int:
        return 1

    def land(self) -> None:
        battle, enemy, other = self.battle, self.piece, self.other
        battle.occur(Occasion.SLAM, other, self.to)
        for one, another in ((enemy, other), (other, enemy)):
            if any(trait.on_slam(one, another, self.to, battle) for trait in one.profile.traits):
                return
        percent = battle.term(Term.SLAM_PERCENT)
        if battle.is_cracked(enemy) and enemy.profile.rank is not Rank.BOSS:
            battle.show_trick(enemy, Trick.SHATTER, other)
            battle.remove(enemy, Fate.SLAIN)
            self._knock(battle.field.around(self.to), battle.term(Term.SHATTER_PERCENT))
        else:
            self._knock([enemy, other], percent)

    def _knock(self, pieces: list[Fighter], percent: int) -> None:
        for each in pieces:
            if each.side is Side.ENEMY and each.alive:
                if each in (self.piece, self.other) and each.profile.rank is not Rank.BOSS:
                    self.battle.start_timer(each, Status.STUNNED, 1)
                impact(self.battle, each, percent)


@frozen
class Bowl(Throw):
    kind = GestureKind.BOWL

    pins: tuple[Fighter, ...]

    def _struck(self) -> int:
        return len(self.pins)

    def land(self) -> None:
        battle, ball = self.battle, self.piece
        battle.occur(Occasion.BOWL, ball, self.to)
        percent = battle.term(Term.BOWL_PERCENT)
        for pin in self.pins:
            impact(battle, pin, percent)
        lane = reversed(ALONG[self.to.lane])
        if ball.alive:
            if end := next((cell for cell in lane if battle.field.at(cell) in (None, ball)), None):
                carry(battle, ball, end)
            impact(battle, ball, percent)


def behind(battle: Battle, enemy: Fighter) -> list[Fighter]:
    """The enemies that it would plough through, the crowd included."""
    if enemy.cell is None:
        return []
    column, lane = enemy.cell
    standing = battle.field.on(ALONG[lane][column + 1 :])
    queue = [each for each in battle.crowd if each.lane == lane]
    return [each for each in standing if each.side is Side.ENEMY] + queue


def cannot_lift(battle: Battle, piece: Fighter) -> Refusal | None:
    """Why no drop at all would be allowed."""
    if piece.side is Side.HERO and piece.profile.is_targetable and not piece.is_hero:
        return DragRefusal.ALLIES_STAND_FAST
    if piece.side is not Side.ENEMY or Status.POPPED_UP in piece.statuses:
        return None
    if piece.cell is None:
        return DragRefusal.IN_THE_CROWD
    if piece.span.lanes > 1 and not piece.is_prunable:
        return DragRefusal.TOO_BIG
    return DragRefusal.BRACED if Status.BRACED in piece.statuses else None


def gesture_for(battle: Battle, piece: Fighter, to: Cell) -> Gesture | Refusal:
    gesture = cannot_lift(battle, piece) or _read(battle, piece, to)
    if isinstance(gesture, Gesture) and gesture.cost > battle.grip.pips:
        return NoGrip(gesture.cost, battle.grip.pips)
    return gesture


def _read(battle: Battle, piece: Fighter, to: Cell) -> Gesture | Refusal:
    if to not in DISTANCE:
        return DragRefusal.OFF_THE_FIELD
    if piece.side is Side.ENEMY and piece.is_prunable:
        return Prune(battle, piece, to)
    if to in piece.cells:
        return DragRefusal.SAME_CELL
    if piece.side is Side.ENEMY:
        is_covered = Status.POPPED_UP in piece.statuses
        return Peel(battle, piece, to) if is_covered else _read_throw(battle, piece, to)
    if piece.is_hero:
        return DragRefusal.HERO_KEEPS_TO_THE_FIRST_COLUMN if to.column else Dodge(battle, piece, to)
    if piece.side is Side.NOBODY:
        is_home = to == battle.field.hero_cell
        return Open(battle, piece, to) if is_home else DragRefusal.CHEST_GOES_TO_THE_HERO
    return DragRefusal.TAKEN if battle.field.at(to) else MoveFixture(battle, piece, to)


def _read_throw(battle: Battle, enemy: Fighter, to: Cell) -> Gesture | Refusal:
    reach, there = battle.term(Term.REACH), battle.field.at(to)
    is_in_reach = any(DISTANCE[cell][to] <= reach for cell in enemy.cells)
    is_small = enemy.span == ONE_CELL
    if is_small and enemy.cell and to == (LAST_COLUMN, enemy.cell.lane):
        pins = behind(battle, enemy)
        # One enemy within reach at the end of the lane is slammed instead.
        if pins and not (is_in_reach and pins == [there]):
            return Bowl(battle, enemy, to, tuple(pins))
    if not is_in_reach:
        return TooFar(reach)
    if there and there.side is Side.ENEMY:
        return Slam(battle, enemy, to, there)
    if not is_small:
        return DragRefusal.TOO_BIG
    return Shove(battle, enemy, to) if battle.field.can_be_walked_on(to) else DragRefusal.TAKEN
