"""Where things are on the field."""

from worldofpane.rules.battle.cells import CELLS, Cell, Mark, Shape

_LANES = ("top", "middle", "bottom")


def lane_name(lane: int) -> str:
    return f"{_LANES[lane]} lane"


def cell_name(cell: Cell) -> str:
    if cell not in CELLS:
        return "off the field"
    return f"{lane_name(cell.lane)}, column {cell.column + 1}"


def marked_cells(mark: Mark) -> str:
    first, last = mark.cells[0], mark.cells[-1]
    if mark.shape is Shape.LANE:
        return f"the {lane_name(first.lane)}"
    if mark.shape is Shape.COLUMN:
        return f"column {first.column + 1}"
    lanes = f"{_LANES[first.lane]} and {_LANES[last.lane]} lanes"
    return f"columns {first.column + 1} and {last.column + 1} of the {lanes}"
