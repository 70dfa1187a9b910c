"""The geometry of the field: six columns by three lanes, counted from the hero's top corner."""

from enum import StrEnum, auto
from functools import cache
from typing import Annotated, NamedTuple

from attrs import frozen

from worldofpane.rules.values import Between, Positive

COLUMNS = 6
LANES = 3
LAST_COLUMN = COLUMNS - 1

Column = Annotated[int, Between(0, LAST_COLUMN)]
Lane = Annotated[int, Between(0, LANES - 1)]


class Cell(NamedTuple):
    column: Column
    lane: Lane


class Span(NamedTuple):
    """How many columns and lanes a piece covers, from its cell onward."""

    columns: Annotated[int, Between(1, LAST_COLUMN)] = 1
    lanes: Annotated[int, Between(1, LANES)] = 1


ONE_CELL = Span()
HOME = Cell(0, 1)
CELLS = tuple(Cell(column, lane) for column in range(COLUMNS) for lane in range(LANES))
# The cells of each lane, from the hero's end.
ALONG = tuple(tuple(cell for cell in CELLS if cell.lane == lane) for lane in range(LANES))
# In steps, of which a diagonal is one.
DISTANCE = {
    a: {b: max(abs(a.column - b.column), abs(a.lane - b.lane)) for b in CELLS} for a in CELLS
}
NEIGHBOURS = {a: tuple(b for b in CELLS if DISTANCE[a][b] == 1) for a in CELLS}
# Every cell, from the nearest out. Of two as near, the one in the same lane comes first.
OUTWARD = {
    a: tuple(sorted(CELLS, key=lambda b: (DISTANCE[a][b], abs(a.lane - b.lane), -b.column)))
    for a in CELLS
}


def clamped(column: int, lane: int) -> Cell:
    return Cell(max(0, min(LAST_COLUMN, column)), max(0, min(LANES - 1, lane)))


@cache
def covered(cell: Cell, span: Span) -> tuple[Cell, ...]:
    columns = range(cell.column, cell.column + span.columns)
    lanes = range(cell.lane, cell.lane + span.lanes)
    return tuple(Cell(column, lane) for column in columns for lane in lanes)


class Shape(StrEnum):
    LANE = auto()
    COLUMN = auto()
    BLOCK = auto()


@cache
def shaped(shape: Shape, aim: Cell) -> tuple[Cell, ...]:
    if shape is Shape.BLOCK:
        corner = Cell(min(aim.column, LAST_COLUMN - 1), min(aim.lane, LANES - 2))
        return covered(corner, Span(2, 2))
    if shape is Shape.LANE:
        return ALONG[aim.lane]
    return tuple(cell for cell in CELLS if cell.column == aim.column)


@frozen
class Mark:
    """Where a wind-up will land, after so many of its owner's turns."""

    shape: Shape
    aim: Cell
    turns: Positive

    @property
    def cells(self) -> tuple[Cell, ...]:
        return shaped(self.shape, self.aim)

    def carried(self, start: Cell, end: Cell) -> "Mark":
        """As it lies once its owner has been moved. It stops at the field's edge."""
        across, down = end.column - start.column, end.lane - start.lane
        corner = self.cells[0]
        return Mark(self.shape, clamped(corner.column + across, corner.lane + down), self.turns)
