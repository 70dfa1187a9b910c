"""What does not move: grass, road, scenery and buildings. It is glazed in cached patches."""

from collections.abc import Callable, Mapping
from functools import cache, partial
from random import Random
from zlib import crc32

from PySide6.QtCore import QPoint, QPointF, QRect, QRectF, QSize, Qt
from PySide6.QtGui import QColor, QPainter, QPainterPath, QPen, QPixmap, QPolygonF

from worldofpane.rules.road.book import BuildingRules
from worldofpane.rules.road.tiles import Tile
from worldofpane.rules.road.world import World
from worldofpane.rules.values import BuildingId
from worldofpane.ui import theme
from worldofpane.ui.painting.canvas import blank, cached, pixel_ratio, round_pen
from worldofpane.ui.painting.pictures import draw_picture
from worldofpane.ui.screens.road.board.grid import Grid
from worldofpane.ui.screens.road.board.grounds import BLIGHT, GROUNDS, YARD

MEADOW = ("#3c8752", "#428e55", "#377f50", "#489357", "#347a53", "#3b8459")
SAND = ("#e9c88a", "#dfb873", "#f0d59e", "#d9ae6b")
FOREST = ("#173f3c", "#1b4a40", "#15363b", "#1d4538")
_SCENERY = ("tuft", "tuft", "tuft", "flowers", "bush", "mushrooms")
# How far the ground of a combination tints the grass around it.
_SPREAD = (0.3, 0.5, 0.7)
_GREAT_SIZE = 1.18
_LAND_SIZE = 0.74
_LAND_OPACITY = 0.85
_PATCH_TILES = 5
_ROAD_WIDTH = 0.62
_ARROW_EVERY = 4


class Landscape:
    def __init__(self, world: World, kinds: Mapping[BuildingId, BuildingRules]) -> None:
        self._world, self._kinds = world, kinds
        self._great = {kind for kind, its in kinds.items() if its.made_of}
        self._seed = crc32(
            repr((world.width, world.height, [(at.x, at.y) for at in world.road])).encode()
        )

    def draw(self, painter: QPainter, grid: Grid, area: QRect, built: Mapping[Tile, str]) -> None:
        """`built` gives the picture of the building on each tile that has one."""
        patches, ratio = Grid(grid.side * _PATCH_TILES, grid.origin), pixel_ratio(painter)
        for patch in patches.tiles_in(area):
            place = patches.rect(patch)
            # Glass is cut across the edges of tiles, and ground spreads one tile further.
            reach = place.adjusted(-2 * grid.side, -2 * grid.side, 2 * grid.side, 2 * grid.side)
            pictures = {tile: built[tile] for tile in grid.tiles_in(reach) if tile in built}
            key = f"land {self._seed} {patch} {grid.side} {ratio} {pictures}"
            glaze = partial(self._glaze, grid, place, pictures, ratio)
            painter.drawPixmap(place.topLeft(), cached(key, glaze))

    def _glaze(
        self, grid: Grid, place: QRect, pictures: Mapping[Tile, str], ratio: float
    ) -> QPixmap:
        # A pixel over, so that no seam shows at a fractional scale.
        pixmap = blank(place.size() + QSize(1, 1), ratio, theme.LEAD)
        around = list(grid.tiles_in(place.adjusted(-1, -1, 1, 1)))
        corner = cache(partial(self._corner, grid))
        with QPainter(pixmap) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.translate(QPoint() - place.topLeft())
            painter.setPen(round_pen(max(0.8, grid.side / 40), theme.translucent(theme.LEAD, 0.45)))
            for tile in around:
                self._draw_grass(painter, tile, corner, pictures)
            for tile in around:
                if (index := self._world.road_index(tile)) is not None:
                    self._draw_road(painter, grid, index)
            for tile in around:
                if picture := pictures.get(tile):
                    self._draw_building(painter, grid, tile, picture)
                elif not self._world.is_road(tile):
                    self._draw_scenery(painter, grid, tile)
        return pixmap

    def _dice(self, purpose: int, x: int, y: int) -> Random:
        """Cosmetic, and the same for a place whichever patch asks, on every start."""
        return Random(f"{self._seed} {purpose} {x} {y}")

    def _corner(self, grid: Grid, x: int, y: int) -> QPointF:
        dice, world = self._dice(0, x, y), self._world
        # The world's own edge stays straight.
        across = 0 if x in (0, world.width) else dice.uniform(-0.24, 0.24)
        down = 0 if y in (0, world.height) else dice.uniform(-0.24, 0.24)
        return grid.centre(x - 0.5 + across, y - 0.5 + down)

    def _draw_grass(
        self,
        painter: QPainter,
        tile: Tile,
        corner: Callable[[int, int], QPointF],
        built: Mapping[Tile, str],
    ) -> None:
        dice = self._dice(1, tile.x, tile.y)
        steps = ((0, 0), (1, 0), (1, 1), (0, 1))
        corners = [corner(tile.x + x, tile.y + y) for x, y in steps] * 2
        cut = dice.randrange(3)
        facets = [corners[:4]] if cut == 2 else [corners[cut : cut + 3], corners[cut + 2 : cut + 5]]
        for facet in facets:
            painter.setBrush(self._glass(dice, tile, built))
            painter.drawPolygon(QPolygonF(facet))

    def _glass(self, dice: Random, tile: Tile, built: Mapping[Tile, str]) -> QColor:
        if not self._world.contains(tile):
            return QColor(dice.choice(FOREST))
        if tile in built and not self._world.is_road(tile):
            return QColor(dice.choice(self._ground(built[tile])))
        grass = QColor(dice.choice(MEADOW))
        if great := [built[side] for side in tile.neighbours() if built.get(side) in self._great]:
            ground = QColor(dice.choice(self._ground(dice.choice(great))))
            return _blend(grass, ground, dice.choice(_SPREAD))
        return grass

    def _ground(self, picture: str) -> tuple[str, ...]:
        its = self._kinds.get(BuildingId(picture))
        return GROUNDS.get(picture, BLIGHT if its and its.joins_dens else YARD)

    def _draw_road(self, painter: QPainter, grid: Grid, index: int) -> None:
        """From edge to edge in step order, so that roads which lie side by side stay apart."""
        road = self._world.road
        tile = road[index]
        before, here, after = (
            grid.centre(each.x, each.y)
            for each in (road[index - 1], tile, road[(index + 1) % len(road)])
        )
        bend = QPainterPath((before + here) / 2)
        bend.quadTo(here, (here + after) / 2)
        width, lead = grid.side * _ROAD_WIDTH, max(1.2, grid.side / 18)
        sand = QColor(self._dice(2, tile.x, tile.y).choice(SAND))
        for colour, across in ((theme.LEAD, width + 2 * lead), (sand, width)):
            pen = QPen(colour, across, Qt.PenStyle.SolidLine, Qt.PenCapStyle.FlatCap)
            painter.strokePath(bend, pen)
        painter.setPen(round_pen(lead / 2, sand.darker(190)))
        for neighbour in (before, after):
            joint, half = (here + neighbour) / 2, _turned(neighbour - here) * _ROAD_WIDTH / 2
            painter.drawLine(joint - half, joint + half)
        if index % _ARROW_EVERY == 1:
            middle, ahead = bend.pointAtPercent(0.5), (after - before) * 0.035
            wing = _turned(ahead) * 1.8
            painter.setPen(round_pen(lead, sand.darker(150)))
            painter.drawPolyline([middle - ahead + wing, middle + ahead, middle - ahead - wing])

    def _draw_building(self, painter: QPainter, grid: Grid, tile: Tile, picture: str) -> None:
        """Plain land lies low and a little out of line, and a combination towers over it."""
        its, place = self._kinds.get(BuildingId(picture)), QRectF(grid.rect(tile))
        if picture in self._great:
            spare = grid.side * (_GREAT_SIZE - 1)
            place.adjust(-spare / 2, -spare, spare / 2, 0)
        elif its and its.is_land:
            dice, slack = self._dice(4, tile.x, tile.y), (1 - _LAND_SIZE) / 3
            place.setSize(place.size() * _LAND_SIZE)
            place.moveCenter(
                grid.centre(*(at + dice.uniform(-slack, slack) for at in (tile.x, tile.y)))
            )
            painter.setOpacity(_LAND_OPACITY)
        draw_picture(painter, place, "buildings", picture)
        painter.setOpacity(1)

    def _draw_scenery(self, painter: QPainter, grid: Grid, tile: Tile) -> None:
        dice, world = self._dice(3, tile.x, tile.y), self._world
        # Small and faint on the board, so that all that stands out is the player's own work.
        if not world.contains(tile):
            kinds, chance, size, opacity = ("pine", "pine", "tree"), 0.45, 0.9, 0.3
            picture = dice.choice(kinds)
        else:
            picture, chance, size, opacity = dice.choice(_SCENERY), 0.45, 0.36, 0.5
        if dice.random() < chance:
            slack = (1 - size) / 2
            place = QRectF(0, 0, grid.side * size, grid.side * size)
            across, down = dice.uniform(-slack, slack), dice.uniform(-slack, slack)
            place.moveCenter(grid.centre(tile.x + across, tile.y + down))
            painter.setOpacity(opacity)
            draw_picture(painter, place, "terrain", picture)
            painter.setOpacity(1)


def _blend(one: QColor, other: QColor, share: float) -> QColor:
    pairs = ((one.red(), other.red()), (one.green(), other.green()), (one.blue(), other.blue()))
    return QColor(*(round(start + (end - start) * share) for start, end in pairs))


def _turned(vector: QPointF) -> QPointF:
    return QPointF(-vector.y(), vector.x())
