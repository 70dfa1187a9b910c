"""The small celebration when neighbours combine: they fly together, and the new thing shines."""

from math import cos, pi, sin

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPolygonF
from PySide6.QtWidgets import QWidget

from worldofpane.rules.road.tiles import Tile
from worldofpane.ui import theme
from worldofpane.ui.motion import Motion
from worldofpane.ui.painting.canvas import round_pen, smoothly
from worldofpane.ui.painting.pictures import draw_picture
from worldofpane.ui.screens.road.board.grid import Grid

_MILLISECONDS = 1100
# The share of that time in which the parts fly together.
_GATHERING = 0.3
_SHARDS = 12
_GLASS = (theme.GOLD, theme.MAGIC, theme.TEXT)


class Flourish:
    """It runs on real time, since much building is done while paused."""

    def __init__(self, board: QWidget) -> None:
        self._motion = Motion(board, _MILLISECONDS)
        self._tile, self._result = Tile(0, 0), ""
        self._parts: dict[Tile, str] = {}

    @property
    def is_playing(self) -> bool:
        return self._motion.running

    def play(self, tile: Tile, result: str, parts: dict[Tile, str]) -> None:
        """A combination that leads straight to another is shown as one."""
        earlier = self._parts if self.is_playing and tile == self._tile else {}
        self._tile, self._result, self._parts = tile, result, earlier | parts
        self._motion.start()

    def draw(self, painter: QPainter, grid: Grid) -> None:
        if not self.is_playing:
            return
        progress, centre = self._motion.progress, grid.centre(self._tile.x, self._tile.y)
        with smoothly(painter):
            if progress < _GATHERING:
                self._draw_parts(painter, grid, centre, (progress / _GATHERING) ** 2)
            else:
                self._draw_burst(painter, grid, centre, (progress - _GATHERING) / (1 - _GATHERING))

    def _draw_parts(self, painter: QPainter, grid: Grid, centre: QPointF, share: float) -> None:
        for tile, picture in self._parts.items():
            place = QRectF(grid.rect(tile))
            place.translate((centre - place.center()) * share)
            draw_picture(painter, place, "buildings", picture)

    def _draw_burst(self, painter: QPainter, grid: Grid, centre: QPointF, share: float) -> None:
        painter.translate(centre)
        radius = grid.side * (0.6 + 1.5 * share**0.5)
        painter.setOpacity(1 - share**2)
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(theme.translucent(theme.GOLD, 0.4))
        painter.drawEllipse(QPointF(), radius * 0.8, radius * 0.8)
        for index in range(_SHARDS):
            way = QPointF(cos(2 * pi * index / _SHARDS), sin(2 * pi * index / _SHARDS))
            _draw_shard(painter, way * radius, way * grid.side * 0.22, _GLASS[index % len(_GLASS)])
        painter.setOpacity(1)
        swell = 1 + 0.7 * sin(pi * share)
        painter.scale(swell / 2, swell / 2)
        whole = QRectF(-grid.side, -grid.side, 2 * grid.side, 2 * grid.side)
        draw_picture(painter, whole, "buildings", self._result)


def _draw_shard(painter: QPainter, at: QPointF, along: QPointF, colour: QColor) -> None:
    across = QPointF(-along.y(), along.x()) * 0.45
    painter.setPen(round_pen(1.2))
    painter.setBrush(colour)
    painter.drawPolygon(QPolygonF([at + along, at + across, at - along, at - across]))
