"""What is drawn on the board to help in placing a card: where it may go, and what it would make."""

from collections.abc import Iterable
from functools import reduce
from operator import or_

from PySide6.QtCore import QPointF, QRect, QRectF, Qt
from PySide6.QtGui import QColor, QPainter

from worldofpane.rules.road.tiles import Tile
from worldofpane.ui import theme
from worldofpane.ui.painting.canvas import round_pen, smoothly
from worldofpane.ui.painting.pictures import draw_picture
from worldofpane.ui.painting.tag import draw_tag, tag_size
from worldofpane.ui.screens.road.board.grid import Grid
from worldofpane.ui.screens.road.placing import Placing

_GAP = 5


def light_tiles(painter: QPainter, grid: Grid, area: QRect, placing: Placing) -> None:
    """Under the figures."""
    with smoothly(painter):
        for tile in grid.tiles_in(area) if placing.card else ():
            if tile in placing.legal:
                _light(painter, grid, tile, theme.translucent(theme.TEXT, 0.6), 0.14)
            elif tile in placing.kin:
                _light(painter, grid, tile, theme.GOLD, 0)
            else:
                painter.fillRect(grid.rect(tile), theme.translucent(theme.LEAD, 0.4))
        for tile in placing.reach:
            _light(painter, grid, tile, theme.MAGIC, 0.3)
        for tile, result in placing.combining.items():
            _light(painter, grid, tile, theme.GOLD, 0.75)
            inset = grid.side // 6
            place = grid.rect(tile).adjusted(inset, inset, -inset, -inset)
            draw_picture(painter, place, "buildings", result)


def draw_cursor(painter: QPainter, grid: Grid, in_view: QRect, placing: Placing) -> None:
    """Over the figures."""
    cursor, card, prospect = placing.cursor, placing.card, placing.prospect
    if cursor is None:
        return
    place, is_wrong = grid.rect(cursor), card is not None and prospect is None
    used = [tile for merge in prospect.merges for tile in merge.used] if prospect else []
    with smoothly(painter):
        _link(painter, grid, cursor, placing.den, theme.WARNING)
        if card and prospect:
            _link(painter, grid, cursor, used, theme.GOLD)
            made = prospect.merges[-1].result if prospect.merges else card.kind
            draw_picture(painter, place, "buildings", made)
        painter.setBrush(Qt.BrushStyle.NoBrush)
        for pen in (round_pen(5), round_pen(2.5, theme.WARNING if is_wrong else theme.MAGIC)):
            painter.setPen(pen)
            painter.drawRoundedRect(place, 5, 5)
            if is_wrong:
                painter.drawLine(place.bottomLeft(), place.topRight())
    if words := placing.caption:
        _draw_caption(painter, reduce(or_, map(grid.rect, used), place), in_view, words)


def _light(painter: QPainter, grid: Grid, tile: Tile, colour: QColor, opacity: float) -> None:
    painter.setPen(round_pen(1.5, colour))
    painter.setBrush(theme.translucent(colour, opacity))
    painter.drawRoundedRect(QRectF(grid.rect(tile)).adjusted(2, 2, -2, -2), 4, 4)


def _link(painter: QPainter, grid: Grid, hub: Tile, tiles: Iterable[Tile], colour: QColor) -> None:
    """Ring each tile, and tie it to the nearest of those ringed before it."""
    ringed, radius = [hub], grid.side * 0.52
    painter.setBrush(Qt.BrushStyle.NoBrush)
    for tile in (each for each in tiles if each != hub):
        near = min(ringed, key=tile.distance_squared)
        start, end = grid.centre(tile.x, tile.y), grid.centre(near.x, near.y)
        rim = (end - start) * (0.42 / tile.distance_squared(near) ** 0.5)
        for pen in (round_pen(5.5), round_pen(2.5, colour)):
            painter.setPen(pen)
            painter.drawEllipse(start, radius, radius)
            painter.drawLine(start + rim, end - rim)
        ringed.append(tile)


def _draw_caption(painter: QPainter, place: QRect, in_view: QRect, words: str) -> None:
    """Above the tiles, where the pointer and the card that it carries are not."""
    tag = QRectF(QPointF(), tag_size(words))
    tag.moveCenter(QRectF(place).center())
    tag.moveBottom(place.top() - _GAP)
    if tag.top() < in_view.top():
        tag.moveTop(place.bottom() + _GAP)
    tag.moveLeft(max(in_view.left(), min(tag.left(), in_view.right() - tag.width())))
    draw_tag(painter, tag, words, theme.LEAD, theme.GOLD)
