"""A world: the board, its road and what stands there when a run begins."""

from collections.abc import Mapping, Sequence
from enum import Enum, StrEnum, auto
from functools import cached_property
from operator import countOf

from attrs import frozen

from worldofpane.rules.messages import Refusal
from worldofpane.rules.road.goals import Goal
from worldofpane.rules.road.tiles import Tile
from worldofpane.rules.soundness import Unsound, distinct, require, spelled
from worldofpane.rules.values import BuildingId, ItemId, Positive

SHORTEST_SIDE = 2
LONGEST_SIDE = 200
SHORTEST_ROAD = 4
LONGEST_NAME = 60
CASTLE = BuildingId("hero_castle")


class Ground(StrEnum):
    ON_ROAD = auto()
    BESIDE_ROAD = auto()
    OFF_ROAD = auto()
    # For a card that clears its tile, and so never stands anywhere.
    BUILT = auto()


@frozen
class Building:
    kind: BuildingId
    tile: Tile


@frozen
class Site:
    """Where a kind of building stands, and the most there may be."""

    ground: Ground
    most: Positive | None = None

    def is_at_limit(self, standing: int) -> bool:
        return self.most is not None and standing >= self.most


class Obstacle(Enum):
    OFF_THE_BOARD = auto()
    TAKEN = auto()
    THE_WRONG_GROUND = auto()
    OVER_THE_LIMIT = auto()


@frozen
class CannotBuild(Refusal):
    """`building` is the one in the way if the tile is taken, and else the one that was wanted."""

    obstacle: Obstacle
    building: BuildingId


class Flaw(Enum):
    OFF_THE_GRID = auto()
    CROSSED = auto()
    BROKEN = auto()
    TOO_SHORT = auto()
    OPEN = auto()


@frozen
class RoadFlaw:
    flaw: Flaw
    step: int


@frozen
class World:
    """`road` is in walking order from the Hero's Castle, which is one of the `buildings`."""

    name: str
    width: int
    height: int
    road: tuple[Tile, ...]
    buildings: tuple[Building, ...]
    rare_items: tuple[ItemId, ...] = ()
    goal: Goal | None = None

    def __attrs_post_init__(self) -> None:
        for side, tiles in (("width", self.width), ("height", self.height)):
            require(is_side(tiles), side, f"it must be {SHORTEST_SIDE} to {LONGEST_SIDE} tiles")
        if found := find_flaw(self.road, self.width, self.height):
            raise Unsound("road", f"it is {spelled(found.flaw)} at step {found.step}")
        has_castle = Building(CASTLE, self.castle) in self.buildings
        require(has_castle, "buildings", "the castle is not on the road's first tile")
        require(0 < len(self.name) <= LONGEST_NAME, "name", f"it has 1 to {LONGEST_NAME} letters")
        distinct("rare_items", self.rare_items)

    @property
    def castle(self) -> Tile:
        return self.road[0]

    @cached_property
    def roadside(self) -> tuple[Tile, ...]:
        """The tiles beside the road, in the order that the hero passes them."""
        near = dict.fromkeys(side for tile in self.road for side in tile.neighbours())
        return tuple(tile for tile in near if self.is_beside_road(tile))

    def contains(self, tile: Tile) -> bool:
        return 0 <= tile.x < self.width and 0 <= tile.y < self.height

    def road_index(self, tile: Tile) -> int | None:
        """How many steps `tile` is from the castle, or None if it is off the road."""
        return self._road_indexes.get(tile)

    def is_road(self, tile: Tile) -> bool:
        return tile in self._road_indexes

    def is_beside_road(self, tile: Tile) -> bool:
        return (
            self.contains(tile)
            and not self.is_road(tile)
            and any(self.is_road(side) for side in tile.neighbours())
        )

    def tiles_of(self, ground: Ground) -> tuple[Tile, ...]:
        if ground is Ground.OFF_ROAD:
            every = (Tile(x, y) for y in range(self.height) for x in range(self.width))
            return tuple(tile for tile in every if not self.is_road(tile))
        return self.road if ground is Ground.ON_ROAD else self.roadside

    def placement_refusal(
        self, building: Building, site: Site, standing: Mapping[Tile, BuildingId]
    ) -> CannotBuild | None:
        kind, tile = building.kind, building.tile
        if not self.contains(tile):
            return CannotBuild(Obstacle.OFF_THE_BOARD, kind)
        if tile in standing:
            return CannotBuild(Obstacle.TAKEN, standing[tile])
        if not self._is_ground(tile, site.ground):
            return CannotBuild(Obstacle.THE_WRONG_GROUND, kind)
        # Only kinds with a limit are counted, since a file may hold thousands of the others.
        if site.most and site.is_at_limit(countOf(standing.values(), kind)):
            return CannotBuild(Obstacle.OVER_THE_LIMIT, kind)
        return None

    def check_buildings(
        self, buildings: Sequence[Building], sites: Mapping[BuildingId, Site], owner: object
    ) -> None:
        standing: dict[Tile, BuildingId] = {}
        for index, building in enumerate(buildings):
            if refusal := self.placement_refusal(building, sites[building.kind], standing):
                fault = f"its tile is {spelled(refusal.obstacle)}"
                raise Unsound(f"buildings[{index}]", fault, owner)
            standing[building.tile] = building.kind

    @cached_property
    def _road_indexes(self) -> dict[Tile, int]:
        return {tile: index for index, tile in enumerate(self.road)}

    def _is_ground(self, tile: Tile, ground: Ground) -> bool:
        if ground is Ground.BESIDE_ROAD:
            return self.is_beside_road(tile)
        return ground is (Ground.ON_ROAD if self.is_road(tile) else Ground.OFF_ROAD)


def is_side(tiles: int) -> bool:
    return SHORTEST_SIDE <= tiles <= LONGEST_SIDE


def find_flaw(road: Sequence[Tile], width: int, height: int) -> RoadFlaw | None:
    """Why these tiles, walked in order and back to the first, do not make a road."""
    walked: set[Tile] = set()
    for step, tile in enumerate(road):
        if not (0 <= tile.x < width and 0 <= tile.y < height):
            return RoadFlaw(Flaw.OFF_THE_GRID, step)
        if tile in walked:
            return RoadFlaw(Flaw.CROSSED, step)
        if step and tile.distance_squared(road[step - 1]) != 1:
            return RoadFlaw(Flaw.BROKEN, step)
        walked.add(tile)
    if len(road) < SHORTEST_ROAD:
        return RoadFlaw(Flaw.TOO_SHORT, len(road))
    return RoadFlaw(Flaw.OPEN, len(road)) if road[-1].distance_squared(road[0]) != 1 else None
