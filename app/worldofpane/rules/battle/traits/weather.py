"""Traits for doors, clauses and quirks, which unsettle the whole field or ask for a throw."""

from typing import ClassVar

from attrs import frozen

from worldofpane.rules.battle.battle import Battle
from worldofpane.rules.battle.cells import LANES, ONE_CELL, Cell
from worldofpane.rules.battle.fighter import Fighter, Side, Status
from worldofpane.rules.battle.trait import Trait
from worldofpane.rules.values import Percent, Positive

_SHAKEN = frozenset({Status.BRACED, Status.OFF_BALANCE, Status.STUNNED, Status.REELING})


@frozen
class Packaged(Trait):
    """It takes less, except while a throw or a daze has shaken it."""

    kind: ClassVar[str] = "packaged"

    percent: Percent

    def taken_percent(self, fighter: Fighter, attacker: Fighter, battle: Battle) -> int:
        return self.percent if _SHAKEN.isdisjoint(fighter.statuses) else 100


@frozen
class Drifts(Trait):
    """A draught blows the hero into the next lane, but never onto a mark."""

    kind: ClassVar[str] = "drifts"

    every: Positive

    def after_turn(self, fighter: Fighter, battle: Battle) -> None:
        field, onward = battle.field, Cell(0, (fighter.lane + 1) % LANES)
        if not fighter.is_hero or battle.state.round % self.every or battle.hero_is_marked:
            return
        if onward in battle.clear_cells:
            if other := field.at(onward):
                field.swap(fighter, other)
            else:
                field.put(fighter, onward)


@frozen
class Revolves(Trait):
    """Every enemy moves on a lane, and the last lane comes round to the first."""

    kind: ClassVar[str] = "revolves"

    every: Positive

    def after_turn(self, fighter: Fighter, battle: Battle) -> None:
        if battle.state.round % self.every:
            return
        field = battle.field
        for column in sorted({each.cell.column for each in field.enemies if each.cell}):
            pieces = field.on(Cell(column, lane) for lane in range(LANES))
            if column and all(it.span == ONE_CELL and it.side is not Side.HERO for it in pieces):
                lanes = [(piece.lane + 1) % LANES for piece in pieces]
                for piece in pieces:
                    field.lift(piece)
                for piece, lane in zip(pieces, lanes, strict=True):
                    field.put(piece, Cell(column, lane))
