"""Where a bot builds: everything around two camps, so that enemies meet it at its strongest."""

from worldofpane.rules.road.commands import PlayCard
from worldofpane.rules.road.ring_road import RingRoad
from worldofpane.rules.road.tiles import Tile
from worldofpane.rules.road.world import Building
from worldofpane.rules.values import BuildingId

CAMP_RADIUS = 3
# It breeds enemies for their rewards, but only from these laps on: one more nest for each entry.
NESTS_FROM_LAP = {
    BuildingId("zombie_pit"): (0, 4, 12),
    BuildingId("vampire_castle"): (6, 16),
}


def play_a_card(road: RingRoad) -> PlayCard | None:
    for card in road.run.hand:
        if road.board.is_at_limit(card.kind):
            return PlayCard(card.id)
        if _wants(road, card.kind) and (tile := _site(road, card.kind)):
            return PlayCard(card.id, tile)
    return None


def _site(road: RingRoad, kind: BuildingId) -> Tile | None:
    board = road.board
    camp = _camp(road, len(board.tiles_of(kind)))
    near = sorted(board.tiles_within(CAMP_RADIUS, camp), key=camp.distance_squared)
    legal = (
        tile
        for tile in near
        if tile not in board.standing and not board.refusal(Building(kind, tile))
    )
    return next(legal, None) or min(
        board.legal_tiles(kind), key=camp.distance_squared, default=None
    )


def _wants(road: RingRoad, kind: BuildingId) -> bool:
    if kind not in NESTS_FROM_LAP:
        return True
    allowed = sum(road.run.laps >= lap for lap in NESTS_FROM_LAP[kind])
    return len(road.board.tiles_of(kind)) < allowed


def _camp(road: RingRoad, turn: int) -> Tile:
    """The two take turns. They are outside the bosses' lairs, if the world shows those."""
    board, tiles = road.board, road.world.road
    lairs = (tile for lair in road.rules.lairs.values() for tile in board.tiles_of(lair.building))
    indexes = [board.doorsteps(tile)[0] for tile in lairs][::-1]
    indexes += [len(tiles) // 3, 2 * len(tiles) // 3]
    return tiles[indexes[turn % 2]]
