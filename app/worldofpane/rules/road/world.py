"""A world: the board, its road and what stands there when a run begins."""

from collections.abc import Mapping, Sequence
from enum import StrEnum
from functools import cached_property
from operator import countOf

from attrs import frozen

from worldofpane.rules.road.goals import Goal
from worldofpane.rules.road.sites import SITES, Building, BuildingKind, Ground
from worldofpane.rules.road.tiles import Tile

SHORTEST_SIDE = 2
LONGEST_SIDE = 200
SHORTEST_ROAD = 4
LONGEST_NAME = 60


class RareItem(StrEnum):
    THE_ONE_RING = "the_one_ring"
    ANDURIL = "anduril_flame_of_the_west"
    TREE_STUMP = "tree_stump"


@frozen
class World:
    """`road` is in walking order from the Hero's Castle, which is one of the `buildings`."""

    name: str
    width: int
    height: int
    road: tuple[Tile, ...]
    buildings: tuple[Building, ...]
    rare_items: tuple[RareItem, ...] = ()
    goal: Goal | None = None

    def __attrs_post_init__(self) -> None:
        refusal = (
            size_refusal(self.width, self.height)
            or road_refusal(self.road, self.width, self.height)
            or self._buildings_refusal()
        )
        if refusal:
            raise ValueError(refusal)
        if not 0 < len(self.name) <= LONGEST_NAME:
            raise ValueError(f"A world's name must have 1 to {LONGEST_NAME} characters.")
        if len(set(self.rare_items)) < len(self.rare_items):
            raise ValueError("A rare item is listed twice.")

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

    @cached_property
    def _road_indexes(self) -> dict[Tile, int]:
        return {tile: index for index, tile in enumerate(self.road)}

    def _buildings_refusal(self) -> str | None:
        if Building(BuildingKind.HERO_CASTLE, self.castle) not in self.buildings:
            return f"The Hero's Castle must stand on the road's first tile, {self.castle}."
        standing: dict[Tile, BuildingKind] = {}
        for building in self.buildings:
            if refusal := placement_refusal(self, standing, building.kind, building.tile):
                return f"The {SITES[building.kind].noun} at {building.tile}: {refusal}"
            standing[building.tile] = building.kind
        return None


def placement_refusal(
    world: World, standing: Mapping[Tile, BuildingKind], kind: BuildingKind, tile: Tile
) -> str | None:
    """Why `kind` may not be built on `tile`, given what is `standing` (the castle included)."""
    site = SITES[kind]
    if not world.contains(tile):
        return "That tile is off the board."
    if tile in standing:
        return f"That tile is taken by the {SITES[standing[tile]].noun}."
    if not _is_ground(world, tile, site.ground):
        return f"A {site.noun} must stand {site.ground}."
    # Only kinds with a limit are counted, since a file may hold thousands of the others.
    if site.most and site.is_at_limit(countOf(standing.values(), kind)):
        return f"The {site.noun} limit of {site.most} is reached."
    return None


def size_refusal(width: int, height: int) -> str | None:
    for side, tiles in (("width", width), ("height", height)):
        if not SHORTEST_SIDE <= tiles <= LONGEST_SIDE:
            return f"The {side} is {tiles}; it must be {SHORTEST_SIDE} to {LONGEST_SIDE} tiles."
    return None


def road_refusal(road: Sequence[Tile], width: int, height: int) -> str | None:
    """Why these tiles, walked in order and back to the first, do not make a road."""
    walked: set[Tile] = set()
    for step, tile in enumerate(road):
        place = f"at step {step}, on {tile}" if step else f"at its start, {tile}"
        if not (0 <= tile.x < width and 0 <= tile.y < height):
            return f"The road leaves the {width} by {height} grid {place}."
        if tile in walked:
            return f"The road crosses itself {place}."
        if step and tile.distance_squared(road[step - 1]) != 1:
            return f"The road has a gap {place}."
        walked.add(tile)
    if len(road) < SHORTEST_ROAD:
        return f"The road is too short: a loop needs at least {SHORTEST_ROAD} tiles."
    if road[-1].distance_squared(road[0]) != 1:
        return f"The road is open: it ends at {road[-1]}, not at its start, {road[0]}."
    return None


def _is_ground(world: World, tile: Tile, ground: Ground) -> bool:
    if ground is Ground.BESIDE_ROAD:
        return world.is_beside_road(tile)
    return world.is_road(tile) == (ground is Ground.ON_ROAD)
