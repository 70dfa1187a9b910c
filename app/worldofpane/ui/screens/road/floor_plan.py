"""How the walk's page is shared out, so that the board is as large as it can be. Pure geometry."""

from enum import Enum, auto

from attrs import frozen
from PySide6.QtCore import QSize

from worldofpane.rules.road.world import World
from worldofpane.ui.screens.road.board.grid import fitting_side

# In lines of text: the column by itself, and with the tray in it.
_NARROW_COLUMN = 11.4
_WIDE_COLUMN = 19
_MOST_FOR_NARROW = 0.3
# The least page that the strip's parts fit across, in lines of text.
_WIDTH_FOR_A_STRIP = 38
# In pixels: the board that is left beside room for the monsters, and the frame round any board.
_LEAST_BOARD = 460
_FRAME = QSize(20, 24)
# The tray beside the board is two rows where it was one, and needs the status above it.
_TRAYS_IN_A_COLUMN = 2.9
# The log is given up only if the tiles are smaller than this, and would grow by this much.
_AMPLE_SIDE = 42
_WORTH_THE_LOG = 1.12


class Shape(Enum):
    # The status above the board and the tray under it, with no log.
    WIDE = auto()
    # The tray under the board, and the status and the log in a column.
    SQUARE = auto()
    # Everything else in a column.
    TALL = auto()


@frozen
class Needs:
    """In pixels. The tray holds the hand and the buttons."""

    line: int
    tray: int
    strip: int
    # How much of the page's width the monsters' windows need, for want of screen beside it.
    monsters: int = 0


@frozen
class FloorPlan:
    shape: Shape
    column: int = 0


def floor_plan(world: World, page: QSize, needs: Needs, *, with_log: bool = False) -> FloorPlan:
    def side(across: int, down: int) -> int:
        return fitting_side(world, page - QSize(across, down) - _FRAME)

    line, width = needs.line, page.width()
    kept = needs.monsters if width - needs.monsters >= _LEAST_BOARD else 0
    narrow = max(kept, round(min(line * _NARROW_COLUMN, width * _MOST_FOR_NARROW)))
    wide, square = max(kept, line * _WIDE_COLUMN), side(narrow, needs.tray)
    if side(wide, 0) > square and page.height() >= needs.tray * _TRAYS_IN_A_COLUMN:
        return FloorPlan(Shape.TALL, wide)
    may_lose_log = not with_log and kept <= 0 and width >= line * _WIDTH_FOR_A_STRIP
    gains = square < _AMPLE_SIDE and side(0, needs.tray + needs.strip) >= square * _WORTH_THE_LOG
    return FloorPlan(Shape.WIDE) if may_lose_log and gains else FloorPlan(Shape.SQUARE, narrow)
