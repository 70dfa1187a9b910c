"""The card that the player has picked up, and the tile that they are pointing at."""

from PySide6.QtCore import QObject, Signal

from worldofpane.rules.road.commands import PlayCard, TakePickup
from worldofpane.rules.road.ring_road import RingRoad
from worldofpane.rules.road.state import Card
from worldofpane.rules.road.tiles import Direction, Tile
from worldofpane.ui.screens.road import scenery
from worldofpane.ui.session import Session

CARD_FORMAT = "application/x-worldofpane-card"
# How much worse a step to the side is than one straight on, in choosing the next tile.
_SIDESTEP = 3


class Placing(QObject):
    changed = Signal()

    def __init__(self, session: Session, road: RingRoad, parent: QObject) -> None:
        super().__init__(parent)
        self._session, self._road = session, road
        self.card: Card | None = None
        self.cursor: Tile | None = None
        # In the board's order, which on and beside the road is the order of walking.
        self.legal: dict[Tile, None] = {}
        self._buildings_seen = 0
        session.changed.connect(self._keep_up)

    @property
    def reach(self) -> list[Tile]:
        """What the held card would act on from the cursor, or else the building under it."""
        if self.cursor is None:
            return []
        kind = self._road.board.standing.get(self.cursor)
        if self.card:
            kind = self.card.kind if self.cursor in self.legal else None
        return scenery.reach(self._road, kind, self.cursor) if kind else []

    def hold(self, card: Card | None) -> None:
        self.card = card
        self._find_legal_tiles()
        here = self._road.run.here
        self.cursor = min(self.legal, key=here.distance_squared, default=None)
        self.changed.emit()

    def point_at(self, tile: Tile | None) -> None:
        tile = tile if tile and self._road.world.contains(tile) else None
        if tile != self.cursor:
            self.cursor = tile
            self.changed.emit()

    def step(self, direction: Direction) -> None:
        """To the next tile that way: with a card in hand, the next legal one."""
        start = self.cursor or self._road.run.here
        across, down = direction.value

        def ahead(tile: Tile) -> int:
            return (tile.x - start.x) * across + (tile.y - start.y) * down

        def detour(tile: Tile) -> int:
            aside = abs((tile.x - start.x) * down + (tile.y - start.y) * across)
            return ahead(tile) + _SIDESTEP * aside

        choices = self.legal if self.card else filter(self._road.world.contains, start.neighbours())
        self.point_at(min((t for t in choices if ahead(t) > 0), key=detour, default=start))

    def act(self) -> None:
        """Build at the cursor, or pick up what lies there."""
        if self.cursor is None:
            return
        if self.card:
            self._session.do(PlayCard(self.card.id, self.cursor))
        elif pickup := next((p for p in self._road.run.pickups if p.tile == self.cursor), None):
            self._session.do(TakePickup(pickup.id))

    def _keep_up(self) -> None:
        run = self._road.run
        if self.card and self.card not in run.hand:
            self.hold(None)
        elif self.card and len(run.buildings) != self._buildings_seen:
            self._find_legal_tiles()
            self.changed.emit()

    def _find_legal_tiles(self) -> None:
        self._buildings_seen = len(self._road.run.buildings)
        self.legal = dict.fromkeys(
            self._road.board.legal_tiles(self.card.kind) if self.card else ()
        )
