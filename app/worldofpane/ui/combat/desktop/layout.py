"""Where the field and its crowd go. Pure geometry: every rectangle includes its window's frame."""

from collections.abc import Iterator
from itertools import accumulate, count, islice

from PySide6.QtCore import QPoint, QRect, QSize

from worldofpane.rules.battle.cells import COLUMNS, LANES
from worldofpane.ui.combat.grid import Grid, centred
from worldofpane.ui.windows.desk import Desk, area, distance, nudged_into

CROWD_PANES = (QSize(124, 128), QSize(104, 110), QSize(84, 92))

# The insides of a cell, without the frame of the window in it.
_LEAST = QSize(84, 80)
_COMFORTABLE = QSize(176, 170)
_WIDEST = 232
_TALLNESS = 1.2
# A field with a horde behind it leaves that much of its room's width to the horde.
_HORDE_SHARE = 0.36
_CROWD_GAP = 2
# Steps of these sizes, wrapped to the unit square, spread evenly and never repeat.
_SCATTER = (0.7548776662, 0.5698402910, 0.4142135624)


def fits_beside_main(desk: Desk) -> bool:
    return not desk.is_cramped(_field_size(desk, _COMFORTABLE))


def field_grid(desk: Desk, *, for_a_horde: bool = False) -> Grid | None:
    """The largest there is room for, beside the main window if it can be."""
    rooms = desk.rooms(_field_size(desk, _LEAST))
    if not rooms:
        return None
    room = max(rooms, key=lambda each: (_cell_in(desk, each.size()).width(), area(each)))
    share = 1 - _HORDE_SHARE * for_a_horde
    cell = _cell_in(desk, QSize(round(room.width() * share), room.height()))
    field = centred(QSize(cell.width() * COLUMNS, cell.height() * LANES), desk.main.center())
    if for_a_horde:
        field.moveCenter(QPoint(room.left(), room.center().y()))
    return Grid(nudged_into(field, room).topLeft(), cell)


def crowd_places(desk: Desk, grid: Grid, size: int) -> list[QRect]:
    """Tiles behind the field, then all around it, then a pile. None if there is no room at all."""
    tiles: list[QRect] = []
    for pane in CROWD_PANES:
        framed = pane.boundedTo(grid.cell.shrunkBy(desk.frame)).grownBy(desk.frame)
        rooms = list(_separate_rooms(desk, framed, grid.area))
        tiles = [tile for room in rooms for tile in _tiles(room, framed, grid.area)]
        if len(tiles) >= size:
            behind = grid.area.translated(grid.area.width() // 2, 0)
            return sorted(tiles, key=lambda tile: distance(tile, behind))[:size]
    return [*tiles, *islice(_scattered(rooms, framed), size - len(tiles))]


def _field_size(desk: Desk, inside: QSize) -> QSize:
    cell = inside.grownBy(desk.frame)
    return QSize(cell.width() * COLUMNS, cell.height() * LANES)


def _cell_in(desk: Desk, room: QSize) -> QSize:
    most = QSize(room.width() // COLUMNS, room.height() // LANES).shrunkBy(desk.frame)
    width = max(_LEAST.width(), min(_WIDEST, most.width(), most.height() * 11 // 10))
    return QSize(width, min(most.height(), round(width * _TALLNESS))).grownBy(desk.frame)


def _separate_rooms(desk: Desk, size: QSize, field: QRect) -> Iterator[QRect]:
    used = [field]
    while rooms := desk.rooms(size, used):
        used.append(rooms[0])
        yield rooms[0]


def _tiles(room: QRect, size: QSize, field: QRect) -> Iterator[QRect]:
    across, down = size.width() + _CROWD_GAP, size.height() + _CROWD_GAP
    columns, rows = (room.width() + _CROWD_GAP) // across, (room.height() + _CROWD_GAP) // down
    extent = QSize(columns * across - _CROWD_GAP, rows * down - _CROWD_GAP)
    corner = nudged_into(centred(extent, field.center()), room).topLeft()
    for row in range(rows):
        for column in range(columns):
            yield QRect(corner + QPoint(column * across, row * down), size)


def _scattered(rooms: list[QRect], size: QSize) -> Iterator[QRect]:
    """Endless places, each far from the last, all over the rooms."""
    shares = list(accumulate(map(area, rooms)))
    for index in count(1) if rooms else ():
        across, down, which = (index * step % 1 for step in _SCATTER)
        room = next(r for r, end in zip(rooms, shares, strict=True) if which * shares[-1] < end)
        slack = room.size() - size
        corner = QPoint(round(slack.width() * across), round(slack.height() * down))
        yield QRect(room.topLeft() + corner, size)
