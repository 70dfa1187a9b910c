"""The card that the player has picked up, and the tile that they are pointing at."""

from collections.abc import Iterable

from PySide6.QtCore import QObject, Signal

from worldofpane.rules.road.book import RoadRules
from worldofpane.rules.road.commands import PlayCard, TakePickup
from worldofpane.rules.road.hand import Prospect
from worldofpane.rules.road.ring_road import RingRoad
from worldofpane.rules.road.state import Card
from worldofpane.rules.road.tiles import Direction, Tile
from worldofpane.rules.road.world import Building
from worldofpane.rules.values import BuildingId
from worldofpane.ui.screens.road import scenery
from worldofpane.ui.session import Session
from worldofpane.ui.words.road_outlook import prospect_caption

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
        # Where the held card would complete a combination, and what that would be.
        self.combining: dict[Tile, BuildingId] = {}
        # What stands already that it could combine with, or share a den with.
        self.kin: dict[Tile, None] = {}
        self._version_seen = 0
        session.changed.connect(self._keep_up)

    @property
    def prospect(self) -> Prospect | None:
        """What the held card would come to at the cursor, if it may go there."""
        card, cursor = self.card, self.cursor
        return (
            self._road.hand.foresee(card.kind, cursor)
            if card and cursor and cursor in self.legal
            else None
        )

    @property
    def caption(self) -> str:
        prospect = self.prospect
        return prospect_caption(prospect, self._session.game.content) if prospect else ""

    @property
    def den(self) -> tuple[Tile, ...]:
        """The breeders that the held card would join, or else those of the den at the cursor."""
        if self.card:
            return prospect.den if (prospect := self.prospect) else ()
        kind = self._road.board.standing.get(self.cursor) if self.cursor else None
        return self._road.board.den_of(Building(kind, self.cursor)) if kind and self.cursor else ()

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
        self.cursor = min(self._likeliest_tiles(), key=here.distance_squared, default=None)
        self.changed.emit()

    def _likeliest_tiles(self) -> Iterable[Tile]:
        """Those that complete a combination, or else those that bring one nearer, or else any."""
        beside = [side for tile in self.kin for side in tile.neighbours() if side in self.legal]
        return self.combining or beside or self.legal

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
        elif self.card and self._road.board.version != self._version_seen:
            self._find_legal_tiles()
            self.changed.emit()

    def _find_legal_tiles(self) -> None:
        board, card = self._road.board, self.card
        self._version_seen = board.version
        self.legal = dict.fromkeys(board.legal_tiles(card.kind) if card else ())
        self.combining = board.combining_tiles(card.kind) if card else {}
        kinds = _kin_of(card.kind, self._road.rules) if card else set()
        self.kin = {tile: None for tile, kind in board.standing.items() if kind in kinds}


def _kin_of(kind: BuildingId, rules: RoadRules) -> set[BuildingId]:
    if rules.buildings[kind].joins_dens:
        return {each for each, its in rules.buildings.items() if its.joins_dens}
    return {part for parts in rules.combinations.values() if kind in parts for part in parts}
