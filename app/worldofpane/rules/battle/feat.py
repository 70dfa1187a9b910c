"""A feat is one thing that a knack, or a trait's answer to an occasion, does to the field."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Iterator
from enum import StrEnum, auto
from functools import cache
from typing import ClassVar, NamedTuple

from worldofpane.rules.battle.battle import Battle
from worldofpane.rules.battle.cells import ALONG, COLUMNS, DISTANCE, NEIGHBOURS, Cell
from worldofpane.rules.battle.fighter import Fighter, Side, Status


class Cue(NamedTuple):
    """Where feats are done, to whom if anyone is there, and at what percentage of their numbers."""

    subject: Fighter | None
    cell: Cell
    power: int = 100
    # What the player did not aim spares those that reel, so as not to steal a finishing blow.
    is_aimed: bool = False

    def scaled(self, amount: int) -> int:
        return amount * self.power // 100


Ground = Callable[[Cue, Battle], tuple[Cell, ...]]
Search = Callable[[Cue, Battle], list[Fighter]]


class Whom(StrEnum):
    IT = auto()
    AROUND = auto()
    # It and those around it.
    BURST = auto()
    BEHIND = auto()
    # With the crowd that queues behind it.
    LANE = auto()
    # The nearest other.
    NEXT = auto()
    NEAR_YOU = auto()
    # On the field.
    ALL = auto()

    def cells(self, cue: Cue, battle: Battle) -> tuple[Cell, ...]:
        """The ground that it covers, or for one that has no shape, where its enemies stand."""
        if ground := _GROUND.get(self):
            return ground(cue, battle)
        return tuple([cell for enemy in self.among(cue, battle) for cell in enemy.cells])

    def among(self, cue: Cue, battle: Battle) -> list[Fighter]:
        return _AMONG[self](cue, battle)


def _open_to(cue: Cue, pieces: Iterable[Fighter]) -> Iterator[Fighter]:
    foe, spared = Side.ENEMY, None if cue.is_aimed else Status.REELING
    for each in pieces:
        if each.side is foe and each.health and spared not in each.statuses:
            yield each


def _around(cue: Cue, battle: Battle) -> tuple[Cell, ...]:
    return _with_neighbours((cue.subject and cue.subject.cells) or (cue.cell,))


def _behind(cue: Cue, battle: Battle) -> tuple[Cell, ...]:
    return ALONG[cue.cell.lane][cue.cell.column + 1 :]


def _near_you(cue: Cue, battle: Battle) -> tuple[Cell, ...]:
    return NEIGHBOURS[battle.field.hero_cell]


def _all_on(ground: Ground) -> Search:
    return lambda cue, battle: list(_open_to(cue, battle.field.on(ground(cue, battle))))


def _others_on(ground: Ground) -> Search:
    everyone = _all_on(ground)
    return lambda cue, battle: [each for each in everyone(cue, battle) if each is not cue.subject]


def _in_the_lane(cue: Cue, battle: Battle) -> list[Fighter]:
    queue = [each for each in battle.crowd if each.lane == cue.cell.lane]
    return list(_open_to(cue, battle.field.on(ALONG[cue.cell.lane]) + queue))


def _next(cue: Cue, battle: Battle) -> list[Fighter]:
    """All of a crowd are equally far off, so the search ends at the first that is worth hitting."""
    nearest, least, steps = [], None, DISTANCE[cue.cell]
    for enemy in _open_to(cue, battle.field.enemies or battle.enemies):
        if enemy is cue.subject:
            continue
        is_futile, is_dazed = enemy.profile.is_futile, enemy.is_dazed
        remoteness = is_futile, is_dazed, steps[enemy.cell] if enemy.cell else COLUMNS
        if least is None or remoteness < least:
            nearest, least = [enemy], remoteness
        if not (enemy.cell or is_futile or is_dazed):
            break
    return nearest


_GROUND: dict[Whom, Ground] = {
    Whom.AROUND: _around,
    Whom.BURST: _around,
    Whom.BEHIND: _behind,
    Whom.LANE: lambda cue, _: ALONG[cue.cell.lane],
    Whom.NEAR_YOU: _near_you,
}
_AMONG: dict[Whom, Search] = {
    Whom.IT: lambda cue, _: list(_open_to(cue, (cue.subject,))) if cue.subject else [],
    Whom.AROUND: _others_on(_around),
    Whom.BURST: _all_on(_around),
    Whom.BEHIND: _others_on(_behind),
    Whom.LANE: _in_the_lane,
    Whom.NEXT: _next,
    Whom.NEAR_YOU: _all_on(_near_you),
    Whom.ALL: lambda cue, battle: list(_open_to(cue, battle.field.enemies)),
}


@cache
def _with_neighbours(cells: tuple[Cell, ...]) -> tuple[Cell, ...]:
    return tuple(dict.fromkeys(near for cell in cells for near in (cell, *NEIGHBOURS[cell])))


class Feat(ABC):
    # The `kind` by which content names it.
    kind: ClassVar[str] = ""
    # It can neither open a window nor bring harm on the hero, so it may follow a finishing blow.
    is_quiet: ClassVar[bool] = False
    needs_knack: ClassVar[bool] = False
    needs_drags: ClassVar[bool] = False

    def victims(self, cue: Cue, battle: Battle) -> list[Fighter]:
        return []

    def cells(self, cue: Cue, battle: Battle) -> tuple[Cell, ...]:
        """Those to light up while it is aimed, and as it is done."""
        return tuple(cell for enemy in self.victims(cue, battle) for cell in enemy.cells)

    def has_point(self, cue: Cue, battle: Battle) -> bool:
        return bool(self.victims(cue, battle))

    @abstractmethod
    def do(self, cue: Cue, battle: Battle) -> None: ...


def cells_of(feats: tuple[Feat, ...], cue: Cue, battle: Battle) -> tuple[Cell, ...]:
    return tuple(dict.fromkeys(cell for feat in feats for cell in feat.cells(cue, battle)))
