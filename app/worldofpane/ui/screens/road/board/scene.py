"""The board as it is painted: the landscape, the lit tiles and the sprites."""

from PySide6.QtCore import QPoint, Qt, Signal
from PySide6.QtGui import QPainter, QPaintEvent, QShowEvent

from worldofpane.rules.messages import Event
from worldofpane.rules.road.events import Combined
from worldofpane.rules.road.ring_road import RingRoad
from worldofpane.rules.road.tiles import Tile
from worldofpane.ui.motion import reduced_motion
from worldofpane.ui.screens.road import scenery
from worldofpane.ui.screens.road.board.board_sprites import HERO, BoardSprites
from worldofpane.ui.screens.road.board.flourish import Flourish
from worldofpane.ui.screens.road.board.glide import Glide
from worldofpane.ui.screens.road.board.grid import LARGEST_SIDE, Grid
from worldofpane.ui.screens.road.board.guides import draw_cursor, light_tiles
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
        self._landscape = Landscape(road.world, road.rules.buildings)
        self.flourish = Flourish(self)
        self._on_board, self._glide = BoardSprites(session, road, self), Glide(self)
        self._built: dict[Tile, str] = {}
        self._built_from: object = None
        self.setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)
        self._glide.moved.connect(self._repaint_sprites)
        placing.changed.connect(self.update)
        session.happened.connect(self._celebrate)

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
        state = (self.road.board.version, len(run.bosses_slain), opening)
        if state != self._built_from:
            self._built_from = state
            self._built = {
                each.tile: scenery.building_picture(self.road, each.kind)
                for each in run.buildings
                if each not in opening
            }
            self.update()

    def _celebrate(self, event: Event) -> None:
        if isinstance(event, Combined):
            merge = event.merge
            # The board is not painted anew until after its events.
            parts = {tile: self._built[tile] for tile in merge.used if tile in self._built}
            self.flourish.play(merge.tile, merge.result, parts)

    def _repaint_sprites(self, sprites: set[Sprite]) -> None:
        for sprite in sprites:
            self.update(sprite.bounds(self.grid))
        self.moved.emit()

    def paintEvent(self, event: QPaintEvent) -> None:
        area = event.rect()
        with QPainter(self) as painter:
            self._landscape.draw(painter, self.grid, area, self._built)
            light_tiles(painter, self.grid, area, self.placing)
            self.flourish.draw(painter, self.grid)
            for sprite in self.sprites.values():
                if event.region().intersects(sprite.bounds(self.grid)):
                    sprite.draw(painter, self.grid)
            draw_cursor(painter, self.grid, self.visibleRegion().boundingRect(), self.placing)
