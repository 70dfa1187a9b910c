"""The board as it is painted: the landscape, the lit tiles and the sprites."""

from PySide6.QtCore import QPoint, QRect, QRectF, Qt, Signal
from PySide6.QtGui import QColor, QPainter, QPaintEvent, QShowEvent

from worldofpane.rules.road.ring_road import RingRoad
from worldofpane.rules.road.tiles import Tile
from worldofpane.ui import theme
from worldofpane.ui.motion import reduced_motion
from worldofpane.ui.painting.canvas import round_pen, smoothly
from worldofpane.ui.painting.pictures import draw_picture
from worldofpane.ui.screens.road import scenery
from worldofpane.ui.screens.road.board.board_sprites import HERO, BoardSprites
from worldofpane.ui.screens.road.board.glide import Glide
from worldofpane.ui.screens.road.board.grid import LARGEST_SIDE, Grid
from worldofpane.ui.screens.road.board.landscape import Landscape
from worldofpane.ui.screens.road.board.sprite import Sprite
from worldofpane.ui.screens.road.placing import Placing
from worldofpane.ui.session import Session
from worldofpane.ui.widgets.view import View


class Scene(View):
    moved = Signal()

    def __init__(self, session: Session, road: RingRoad, placing: Placing) -> None:
        super().__init__(session)
        self.road, self.placing = road, placing
        self.grid = Grid(LARGEST_SIDE, QPoint())
        self._landscape = Landscape(road.world)
        self._on_board, self._glide = BoardSprites(session, road, self), Glide(self)
        self._built: dict[Tile, str] = {}
        self._built_from: object = None
        self.setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)
        self._glide.moved.connect(self._repaint_sprites)
        placing.changed.connect(self.update)

    @property
    def sprites(self) -> dict[str, Sprite]:
        return self._glide.shown

    @property
    def hero_point(self) -> QPoint:
        hero = self.sprites.get(HERO) or self.road.run.here
        return self.grid.centre(hero.x, hero.y).toPoint()

    def showEvent(self, event: QShowEvent) -> None:
        self._glide.jump_to(self._on_board.sprites())
        super().showEvent(event)

    def refresh(self) -> None:
        self._raise_buildings()
        is_watched = not (reduced_motion() or self.window().isMinimized())
        if self.session.clock.running and is_watched:
            self._glide.glide_to(self._on_board.sprites())
        else:
            self._glide.jump_to(self._on_board.sprites())

    def _raise_buildings(self) -> None:
        run, opening = self.road.run, set(self._on_board.opening_lairs())
        state = (list(run.buildings), len(run.bosses_slain), opening)
        if state != self._built_from:
            self._built_from = state
            self._built = {
                each.tile: scenery.building_picture(self.road, each.kind)
                for each in run.buildings
                if each not in opening
            }
            self.update()

    def _repaint_sprites(self, sprites: set[Sprite]) -> None:
        for sprite in sprites:
            self.update(sprite.bounds(self.grid))
        self.moved.emit()

    def paintEvent(self, event: QPaintEvent) -> None:
        area = event.rect()
        with QPainter(self) as painter:
            self._landscape.draw(painter, self.grid, area, self._built)
            with smoothly(painter):
                self._light_tiles(painter, area)
            for sprite in self.sprites.values():
                if event.region().intersects(sprite.bounds(self.grid)):
                    sprite.draw(painter, self.grid)
            with smoothly(painter):
                self._draw_cursor(painter)

    def _light_tiles(self, painter: QPainter, area: QRect) -> None:
        if self.placing.card:
            painter.fillRect(area, theme.translucent(theme.LEAD, 0.3))
            for tile in self.grid.tiles_in(area):
                if tile in self.placing.legal:
                    self._light(painter, tile, theme.TEXT, 0.28)
        for tile in self.placing.reach:
            self._light(painter, tile, theme.GOLD, 0.45)

    def _light(self, painter: QPainter, tile: Tile, colour: QColor, opacity: float) -> None:
        painter.setPen(round_pen(1.5, theme.translucent(colour, 0.85)))
        painter.setBrush(theme.translucent(colour, opacity))
        painter.drawRoundedRect(QRectF(self.grid.rect(tile)).adjusted(2, 2, -2, -2), 4, 4)

    def _draw_cursor(self, painter: QPainter) -> None:
        card, cursor = self.placing.card, self.placing.cursor
        if cursor is None:
            return
        place, is_legal = self.grid.rect(cursor), cursor in self.placing.legal
        if card and is_legal:
            draw_picture(painter, place, "buildings", card.kind)
        colour = theme.WARNING if card and not is_legal else theme.MAGIC
        painter.setBrush(Qt.BrushStyle.NoBrush)
        for pen in (round_pen(5), round_pen(2.5, colour)):
            painter.setPen(pen)
            painter.drawRoundedRect(place, 5, 5)
            if card and not is_legal:
                painter.drawLine(place.bottomLeft(), place.topRight())
