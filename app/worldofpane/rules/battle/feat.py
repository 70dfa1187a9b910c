"""A feat is one thing that a knack, or a trait's answer to an occasion, does to the field."""

from abc import ABC, abstractmethod
from collections.abc import Iterable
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
        column, lane = cue.cell
        match self:
            case Whom.AROUND | Whom.BURST:
                return _with_neighbours((cue.subject and cue.subject.cells) or (cue.cell,))
            case Whom.BEHIND:
                return ALONG[lane][column + 1 :]
            case Whom.LANE:
                return ALONG[lane]
            case Whom.NEAR_YOU:
                return NEIGHBOURS[battle.field.hero_cell]
        return tuple(cell for enemy in self.among(cue, battle) for cell in enemy.cells)

    def among(self, cue: Cue, battle: Battle) -> list[Fighter]:
        found = (
            each
            for each in self._anyone(cue, battle)
            if each.side is Side.ENEMY
            and each.health
            and (cue.is_aimed or Status.REELING not in each.statuses)
        )
        return _nearest(found, cue.cell) if self is Whom.NEXT else list(found)

    def _anyone(self, cue: Cue, battle: Battle) -> Iterable[Fighter]:
        field, subject = battle.field, cue.subject
        match self:
            case Whom.IT:
                return [subject] if subject else []
            case Whom.AROUND | Whom.BEHIND:
                return [each for each in field.on(self.cells(cue, battle)) if each is not subject]
            case Whom.ALL:
                return field.enemies
            case Whom.NEXT:
                return (each for each in field.enemies or battle.enemies if each is not subject)
            case Whom.LANE:
                queue = [each for each in battle.crowd if each.lane == cue.cell.lane]
                return field.on(self.cells(cue, battle)) + queue
        return field.on(self.cells(cue, battle))


@cache
def _with_neighbours(cells: tuple[Cell, ...]) -> tuple[Cell, ...]:
    return tuple(dict.fromkeys(near for cell in cells for near in (cell, *NEIGHBOURS[cell])))


def _nearest(enemies: Iterable[Fighter], cell: Cell) -> list[Fighter]:
    """All of a crowd are equally far off, so the search ends at the first that is worth hitting."""
    seen = []
    for enemy in enemies:
        seen.append(enemy)
        if not (enemy.cell or enemy.profile.is_futile or enemy.is_dazed):
            break
    return [min(seen, key=lambda each: _remoteness(each, cell))] if seen else []


def _remoteness(enemy: Fighter, cell: Cell) -> tuple[bool, bool, int]:
    steps = DISTANCE[cell][enemy.cell] if enemy.cell else COLUMNS
    return enemy.profile.is_futile, enemy.is_dazed, steps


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
