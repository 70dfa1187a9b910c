"""Where a world's tiles lie in a widget."""

from collections.abc import Iterator
from math import floor
from typing import Self

from attrs import frozen
from PySide6.QtCore import QPoint, QPointF, QRect, QSize

from worldofpane.rules.road.tiles import Tile
from worldofpane.rules.road.world import World

LARGEST_SIDE = 110


def fitting_side(world: World, room: QSize) -> int:
    """The largest tile, in pixels, with which the whole world is in view."""
    return min(LARGEST_SIDE, room.width() // world.width, room.height() // world.height)


@frozen
class Grid:
    side: int
    origin: QPoint

    @classmethod
    def centred(cls, world: World, side: int, room: QSize) -> Self:
        spare = room - QSize(world.width, world.height) * side
        return cls(side, QPoint(spare.width() // 2, spare.height() // 2))

    def rect(self, tile: Tile) -> QRect:
        return QRect(self.origin + QPoint(tile.x, tile.y) * self.side, QSize(self.side, self.side))

    def centre(self, x: float, y: float) -> QPointF:
        return QPointF(self.origin) + QPointF(x + 0.5, y + 0.5) * self.side

    def tile_at(self, point: QPoint) -> Tile:
        within = point - self.origin
        return Tile(floor(within.x() / self.side), floor(within.y() / self.side))

    def tiles_in(self, area: QRect) -> Iterator[Tile]:
        first, last = self.tile_at(area.topLeft()), self.tile_at(area.bottomRight())
        for y in range(first.y, last.y + 1):
            for x in range(first.x, last.x + 1):
                yield Tile(x, y)
