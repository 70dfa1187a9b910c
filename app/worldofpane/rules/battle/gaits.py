"""The ways of moving. Each chooses a cell and rolls no dice, so that it can be shown beforehand."""

from collections.abc import Iterable
from functools import cache
from typing import ClassVar

from attrs import frozen

from worldofpane.rules.battle.cells import (
    DISTANCE,
    LANES,
    LAST_COLUMN,
    NEIGHBOURS,
    OUTWARD,
    Cell,
    clamped,
)
from worldofpane.rules.battle.field import Field
from worldofpane.rules.battle.fighter import Fighter, Rank, Side
from worldofpane.rules.battle.trait import Gait
from worldofpane.rules.values import MonsterId

_SAFE_COLUMN = 3


@cache
def _steps_towards(goal: Cell, here: Cell) -> list[Cell]:
    return sorted(NEIGHBOURS[here], key=lambda to: (DISTANCE[goal][to], abs(to.lane - here.lane)))


def step_towards(goal: Cell, here: Cell, field: Field, near_enough: int = 1) -> Cell:
    """One step nearer, or aside if that opens a way. Failing both, onto a fixture in the way."""
    away = DISTANCE[goal]
    if away[here] <= near_enough:
        return here
    steps = _steps_towards(goal, here)
    for cell in steps:
        if away[cell] > away[here] or not field.can_be_walked_on(cell):
            continue
        onward = (each for each in NEIGHBOURS[cell] if away[each] < away[here])
        if away[cell] < away[here] or any(map(field.can_be_walked_on, onward)):
            return cell
    nearer = field.on(cell for cell in steps if away[cell] < away[here])
    fixtures = (piece.cell for piece in nearer if piece.profile.rank is Rank.FIXTURE)
    return next(fixtures, None) or here


def _first_free(cells: Iterable[Cell], field: Field) -> Cell | None:
    return next((cell for cell in cells if field.at(cell) is None), None)


@frozen
class Walks(Gait):
    kind: ClassVar[str] = "walks"

    def next_cell(self, fighter: Fighter, here: Cell, field: Field) -> Cell:
        return step_towards(field.hero_cell, here, field)


WALKS = Walks()


@frozen
class Tramples(Walks):
    """It goes straight on, over any fixture."""

    kind: ClassVar[str] = "tramples"

    def next_cell(self, fighter: Fighter, here: Cell, field: Field) -> Cell:
        ahead = clamped(here.column - 1, here.lane)
        if (piece := field.at(ahead)) and piece.profile.rank is Rank.FIXTURE:
            return ahead
        return super().next_cell(fighter, here, field)


@frozen
class Flies(Walks):
    """Two cells at a time, over anything, and never twice in one lane."""

    kind: ClassVar[str] = "flies"

    def next_cell(self, fighter: Fighter, here: Cell, field: Field) -> Cell:
        away = DISTANCE[field.hero_cell]
        perches = (
            cell
            for cell in OUTWARD[field.hero_cell]
            if cell.lane != here.lane and DISTANCE[here][cell] <= 2 and away[cell] <= away[here]
        )
        perch = _first_free(perches, field)
        if perch and (away[perch] < away[here] or away[here] == 1):
            return perch
        # It would hover behind a wall of fixtures for ever, so it flattens one as a walker does.
        step = super().next_cell(fighter, here, field)
        return perch if perch and step == here else step


@frozen
class Bounces(Walks):
    """On the slant, off the sides of the field."""

    kind: ClassVar[str] = "bounces"

    def next_cell(self, fighter: Fighter, here: Cell, field: Field) -> Cell:
        away, side = DISTANCE[field.hero_cell], 1 if fighter.turns % 4 < 2 else -1
        slants = (clamped(here.column - 1, here.lane + down) for down in (side, -side))
        cells = (cell for cell in slants if cell.lane != here.lane and away[cell] < away[here])
        return _first_free(cells, field) or super().next_cell(fighter, here, field)


@frozen
class Burrows(Walks):
    """It comes up beside the hero, from however far off."""

    kind: ClassVar[str] = "burrows"

    def next_cell(self, fighter: Fighter, here: Cell, field: Field) -> Cell:
        beside = NEIGHBOURS[field.hero_cell]
        hole = _first_free(beside, field) if fighter.turns and here not in beside else None
        return hole or super().next_cell(fighter, here, field)


@frozen
class Leaps(Walks):
    """Two columns at a bound, over whatever is between."""

    kind: ClassVar[str] = "leaps"

    def next_cell(self, fighter: Fighter, here: Cell, field: Field) -> Cell:
        if here.column > 2 and field.at(beyond := Cell(here.column - 2, here.lane)) is None:
            return beyond
        return super().next_cell(fighter, here, field)


@frozen
class Mirrors(Walks):
    """Each step takes it to the opposite lane."""

    kind: ClassVar[str] = "mirrors"

    def next_cell(self, fighter: Fighter, here: Cell, field: Field) -> Cell:
        step, away = super().next_cell(fighter, here, field), DISTANCE[field.hero_cell]
        image = Cell(step.column, LANES - 1 - here.lane)
        return image if field.at(image) is None and away[image] <= away[step] else step


@frozen
class Darts(Flies):
    """In for a sting, and straight out again."""

    kind: ClassVar[str] = "darts"

    def next_cell(self, fighter: Fighter, here: Cell, field: Field) -> Cell:
        away = DISTANCE[field.hero_cell]
        if away[here] == 1 and fighter.turns % 3 == 2:
            return _first_free((cell for cell in OUTWARD[here] if away[cell] == 3), field) or here
        return super().next_cell(fighter, here, field)


@frozen
class Tracks(Walks):
    """It keeps to the hero's lane, however the hero dodges."""

    kind: ClassVar[str] = "tracks"

    def next_cell(self, fighter: Fighter, here: Cell, field: Field) -> Cell:
        lane = field.hero_cell.lane
        ahead = (Cell(max(1, column), lane) for column in (here.column - 1, here.column))
        return _first_free(ahead, field) or super().next_cell(fighter, here, field)


@frozen
class Tends(Walks):
    """It keeps beside whichever friend is worst hurt, or one of a kind. Alone, it walks."""

    kind: ClassVar[str] = "tends"

    only: MonsterId | None = None

    def next_cell(self, fighter: Fighter, here: Cell, field: Field) -> Cell:
        # Two that tended each other would never come near the hero.
        patients = (each for each in field.enemies if not isinstance(each.profile.gait, Tends))
        friends = (each for each in patients if self.only in (None, each.kind))
        if (friend := max(friends, key=lambda each: each.missing_health, default=None)) is None:
            return super().next_cell(fighter, here, field)
        return step_towards(min(friend.cells, key=DISTANCE[here].__getitem__), here, field)


@frozen
class Interposes(Walks):
    """It gets in front of the hindmost friend, or of one of a kind. Alone, it walks."""

    kind: ClassVar[str] = "interposes"

    only: MonsterId | None = None

    def next_cell(self, fighter: Fighter, here: Cell, field: Field) -> Cell:
        for friend in reversed(field.enemies):
            there = friend.cell
            if there and friend.kind != fighter.kind and self.only in (None, friend.kind):
                if here.lane == there.lane and here.column < there.column:
                    return here
                return step_towards(clamped(there.column - 1, there.lane), here, field, 0)
        return super().next_cell(fighter, here, field)


@frozen
class Rooted(Gait):
    """It stays wherever it is put, and attacks from there."""

    kind: ClassVar[str] = "rooted"
    is_ranged: ClassVar[bool] = True
    starting_column: ClassVar[int] = 4


@frozen
class Shoots(Rooted):
    """It hangs back."""

    kind: ClassVar[str] = "shoots"

    def next_cell(self, fighter: Fighter, here: Cell, field: Field) -> Cell:
        back = (cell for cell in OUTWARD[here][1:9] if cell.column == here.column + 1)
        return (here.column < _SAFE_COLUMN and _first_free(back, field)) or here


@frozen
class Skulks(Shoots):
    """It shoots from behind a friend, if there is one to get behind."""

    kind: ClassVar[str] = "skulks"

    def next_cell(self, fighter: Fighter, here: Cell, field: Field) -> Cell:
        if not any(field.in_front_of(fighter)):
            for cell in NEIGHBOURS[here]:
                ahead = field.on(Cell(column, cell.lane) for column in range(cell.column))
                is_covered = any(f.side is Side.ENEMY and f is not fighter for f in ahead)
                if is_covered and field.at(cell) is None:
                    return cell
        return super().next_cell(fighter, here, field)


@frozen
class Circles(Rooted):
    """Round and round the far end of the field."""

    kind: ClassVar[str] = "circles"
    _ROUND: ClassVar[tuple[Cell, ...]] = tuple(
        Cell(LAST_COLUMN - back, lane)
        for back, lane in ((0, 0), (1, 0), (2, 0), (2, 1), (2, 2), (1, 2), (0, 2), (0, 1))
    )

    def next_cell(self, fighter: Fighter, here: Cell, field: Field) -> Cell:
        if here not in self._ROUND:
            return step_towards(self._ROUND[3], here, field, 0)
        onward = self._ROUND[(self._ROUND.index(here) + 1) % len(self._ROUND)]
        return onward if field.at(onward) is None else here
