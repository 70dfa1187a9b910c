"""A picture of a whole world, however large."""

from collections.abc import Iterable, Mapping

from PySide6.QtCore import QPointF, QRectF, QSize
from PySide6.QtGui import QColor, QPainter, QPaintEvent, QPolygonF
from PySide6.QtWidgets import QWidget

from worldofpane.rules.road.book import BuildingRules
from worldofpane.rules.road.tiles import Tile
from worldofpane.rules.road.world import CASTLE, Building, World
from worldofpane.rules.values import BuildingId
from worldofpane.ui.painting.canvas import pixel_ratio, round_pen, smoothly
from worldofpane.ui.painting.glass import VIOLET, sheet_glass
from worldofpane.ui.painting.pictures import draw_picture
from worldofpane.ui.painting.plate import draw_frame
from worldofpane.ui.screens.road.board.grid import Grid, fitting_side
from worldofpane.ui.screens.road.board.landscape import FOREST, MEADOW, SAND, Landscape

_MARGIN = QSize(14, 14)
# With tiles any smaller, a plan shows more than a landscape.
_SMALLEST_SIDE = 10
_CASTLE_SIDE = 26


class Preview(QWidget):
    def __init__(self, kinds: Mapping[BuildingId, BuildingRules]) -> None:
        super().__init__()
        self._kinds = kinds
        self._built: dict[Tile, str] = {}
        self.world: World | None = None
        self.setMinimumHeight(70)
        self.setAccessibleName("Preview")

    def show_world(self, world: World | None, built: Iterable[Building] | None = None) -> None:
        """With the buildings that it starts with, unless given others."""
        self.world = world
        standing = world.buildings if world and built is None else built
        self._built = {each.tile: each.kind for each in standing or ()}
        self.setAccessibleDescription(world.name if world else "No world")
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        world, room = self.world, self.size() - _MARGIN
        with QPainter(self) as painter:
            if world and (side := fitting_side(world, room)) >= _SMALLEST_SIDE:
                grid = Grid.centred(world, side, self.size())
                Landscape(world, self._kinds).draw(painter, grid, self.rect(), self._built)
            elif world:
                self._draw_plan(painter, world, room)
            else:
                painter.drawPixmap(0, 0, sheet_glass(self.size(), VIOLET, 0, pixel_ratio(painter)))
            draw_frame(painter, self.rect())

    def _draw_plan(self, painter: QPainter, world: World, room: QSize) -> None:
        scale = min(room.width() / world.width, room.height() / world.height)
        land = QRectF(0, 0, world.width * scale, world.height * scale)
        land.moveCenter(QRectF(self.rect()).center())
        painter.fillRect(self.rect(), QColor(FOREST[0]))
        painter.fillRect(land, QColor(MEADOW[0]))
        points = [land.topLeft() + QPointF(at.x + 0.5, at.y + 0.5) * scale for at in world.road]
        width = max(1.5, scale * 0.6)
        with smoothly(painter):
            for pen in (round_pen(width + 2), round_pen(width, QColor(SAND[0]))):
                painter.setPen(pen)
                painter.drawPolygon(QPolygonF(points))
        castle = QRectF(0, 0, _CASTLE_SIDE, _CASTLE_SIDE)
        castle.moveCenter(points[0])
        draw_picture(painter, castle, "buildings", CASTLE)
