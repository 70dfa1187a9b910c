"""Where enemy windows go. Pure geometry: every rectangle here includes the window's frame."""

from collections.abc import Iterator, Sequence
from enum import Enum
from itertools import accumulate, count, islice

from PySide6.QtCore import QMargins, QPoint, QRect, QSize

from worldofpane.ui.windows.desk import Desk, area, distance, holds, nearest_in, nudged_into

LARGEST_GROUP = 12
HORDE_PANES = (QSize(136, 140), QSize(116, 126), QSize(100, 112), QSize(84, 96))
SCALES = (1.0, 0.88, 0.77, 0.66, 0.58, 0.5)

_PANE = QSize(212, 272)
_GROUP_GAP = 10
_AROUND_A_PANE = QMargins(0, 0, _GROUP_GAP, _GROUP_GAP)
_HORDE_GAP = 2
# Steps of these sizes, wrapped to the unit square, spread evenly and never repeat.
_SCATTER = (0.7548776662, 0.5698402910, 0.4142135624)


class Stature(Enum):
    SMALL = 0.72
    ORDINARY = 1.0
    LARGE = 1.3


def framed_size(desk: Desk, stature: Stature, scale: float) -> QSize:
    return (_PANE * (stature.value * scale)).expandedTo(HORDE_PANES[-1]).grownBy(desk.frame)


def tidy_group(desk: Desk, statures: Sequence[Stature]) -> tuple[float, list[QRect]] | None:
    """Rows beside the main window at the largest scale that fits, or None if none does."""
    if len(statures) > LARGEST_GROUP:
        return None
    has_room = not desk.is_cramped(HORDE_PANES[-1].grownBy(desk.frame))
    # Panes that must lie over the main window hide as little of it as they can.
    for scale in SCALES if has_room else SCALES[-2:]:
        sizes = [framed_size(desk, stature, scale) for stature in statures]
        if has_room and any(desk.is_cramped(size) for size in sizes):
            continue
        if places := _in_rows(desk, sizes):
            return scale, places
    return None


def nearest_gap(desk: Desk, wanted: QRect, taken: Sequence[QRect]) -> QRect | None:
    """The free place nearest to `wanted`, and off the main window if anything can be."""
    smallest = HORDE_PANES[-1].grownBy(desk.frame)
    around = QMargins(_GROUP_GAP, _GROUP_GAP, _GROUP_GAP, _GROUP_GAP) / 2
    return nearest_in(desk.rooms(smallest, [each + around for each in taken]), wanted)


def horde(desk: Desk, size: int) -> list[QRect]:
    """Places from the front of the line to the back, or none if the screen has no room at all.

    Opened from the back, they tile the free screen, then pile up with the front on top.
    """
    for pane in HORDE_PANES:
        framed = pane.grownBy(desk.frame)
        too_many = size * framed.width() * framed.height() > area(desk.screen)
        if pane != HORDE_PANES[-1] and (too_many or desk.is_cramped(framed)):
            continue
        tiles = sorted(_tiles(desk, framed), key=lambda tile: distance(tile, desk.main))
        if len(tiles) >= size:
            return tiles[:size]
    return [*islice(scattered(desk), size - len(tiles)), *tiles]


def scattered(desk: Desk) -> Iterator[QRect]:
    """Endless places for the smallest pane, each far from the last, all over the free screen."""
    size = HORDE_PANES[-1].grownBy(desk.frame)
    rooms = list(_separate_rooms(desk, size))
    shares = list(accumulate(map(area, rooms)))
    for index in count(1) if rooms else ():
        across, down, which = (index * step % 1 for step in _SCATTER)
        room = next(r for r, end in zip(rooms, shares, strict=True) if which * shares[-1] < end)
        slack = room.size() - size
        corner = QPoint(round(slack.width() * across), round(slack.height() * down))
        yield QRect(room.topLeft() + corner, size)


def _separate_rooms(desk: Desk, size: QSize) -> Iterator[QRect]:
    used: list[QRect] = []
    while rooms := desk.rooms(size, used):
        used.append(rooms[0])
        yield rooms[0]


def _tiles(desk: Desk, size: QSize) -> Iterator[QRect]:
    across, down = size.width() + _HORDE_GAP, size.height() + _HORDE_GAP
    for room in _separate_rooms(desk, size):
        columns, rows = (room.width() + _HORDE_GAP) // across, (room.height() + _HORDE_GAP) // down
        extent = QSize(columns * across - _HORDE_GAP, rows * down - _HORDE_GAP)
        block = _beside_main(desk, extent, room)
        for row in range(rows):
            for column in range(columns):
                yield QRect(block.topLeft() + QPoint(column * across, row * down), size)


def _in_rows(desk: Desk, sizes: list[QSize]) -> list[QRect] | None:
    """Fill the largest room with rows, then the next, until everyone has a place."""
    places: list[QRect] = []
    while waiting := sizes[len(places) :]:
        rooms = desk.rooms(waiting[0], [place + _AROUND_A_PANE for place in places])
        if not rooms:
            return None
        fullest = max([_fill(desk, room, waiting) for room in rooms], key=len)
        places += fullest
    return places


def _fill(desk: Desk, room: QRect, sizes: list[QSize]) -> list[QRect]:
    """As many as fit, in centred rows that each stand on one line."""
    # Four make a square, five and six make two rows, and so on.
    per_row = 2 if len(sizes) == 4 else 3 if len(sizes) <= 6 else 4
    rows: list[list[QSize]] = []
    for size in sizes:
        longer = [*rows[:-1], [*rows[-1], size]] if rows and len(rows[-1]) < per_row else None
        if longer and holds(room, _block(longer)):
            rows = longer
        elif holds(room, _block([*rows, [size]])):
            rows.append([size])
        else:
            break
    block = _beside_main(desk, _block(rows), room)
    places, top = [], block.top()
    for row in rows:
        extent = _block([row])
        left = block.left() + (block.width() - extent.width()) // 2
        for size in row:
            places.append(QRect(QPoint(left, top + extent.height() - size.height()), size))
            left += size.width() + _GROUP_GAP
        top += extent.height() + _GROUP_GAP
    return places


def _block(rows: list[list[QSize]]) -> QSize:
    width = max(sum(size.width() + _GROUP_GAP for size in row) for row in rows)
    height = sum(max(size.height() for size in row) + _GROUP_GAP for row in rows)
    return QSize(width - _GROUP_GAP, height - _GROUP_GAP)


def _beside_main(desk: Desk, size: QSize, room: QRect) -> QRect:
    block = QRect(QPoint(), size)
    block.moveCenter(desk.main.center())
    return nudged_into(block, room)
