"""What stands where. It is indexed, so that no step has to search the board."""

from collections import defaultdict

from worldofpane.rules.road.sites import SITES, Building, BuildingKind, Ground
from worldofpane.rules.road.tiles import Tile
from worldofpane.rules.road.world import World, placement_refusal


class Board:
    def __init__(self, world: World, buildings: list[Building]) -> None:
        self.world = world
        self.standing: dict[Tile, BuildingKind] = {}
        self._buildings = buildings
        self._tiles: dict[BuildingKind, list[Tile]] = defaultdict(list)
        for building in buildings:
            self._index(building)

    def tiles_of(self, kind: BuildingKind) -> list[Tile]:
        return self._tiles[kind]

    def is_at_limit(self, kind: BuildingKind) -> bool:
        return SITES[kind].is_at_limit(len(self._tiles[kind]))

    def refusal(self, kind: BuildingKind, tile: Tile) -> str | None:
        return placement_refusal(self.world, self.standing, kind, tile)

    def legal_tiles(self, kind: BuildingKind) -> list[Tile]:
        """Where one could be built. Those on or beside the road come in walking order."""
        if self.is_at_limit(kind):
            return []
        return [tile for tile in self._ground(SITES[kind].ground) if tile not in self.standing]

    def tiles_within(self, radius: int, of: Tile) -> list[Tile]:
        span = range(-radius, radius + 1)
        square = (Tile(of.x + across, of.y + down) for down in span for across in span)
        return [tile for tile in square if self.world.contains(tile) and tile.is_within(radius, of)]

    def doorsteps(self, tile: Tile) -> list[int]:
        """The road indexes that share an edge with a tile."""
        indexes = (self.world.road_index(side) for side in tile.neighbours())
        return [index for index in indexes if index is not None]

    def add(self, building: Building) -> None:
        self._buildings.append(building)
        self._index(building)

    def remove(self, tile: Tile) -> None:
        kind = self.standing.pop(tile)
        self._tiles[kind].remove(tile)
        self._buildings.remove(Building(kind, tile))

    def _index(self, building: Building) -> None:
        self.standing[building.tile] = building.kind
        self._tiles[building.kind].append(building.tile)

    def _ground(self, ground: Ground) -> tuple[Tile, ...]:
        world = self.world
        if ground is Ground.OFF_ROAD:
            every = (Tile(x, y) for y in range(world.height) for x in range(world.width))
            return tuple(tile for tile in every if not world.is_road(tile))
        return world.road if ground is Ground.ON_ROAD else world.roadside
