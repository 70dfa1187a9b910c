"""What stands where. It is indexed, so that no step has to search the board."""

from collections import defaultdict
from collections.abc import Iterator, Mapping

from worldofpane.rules.road.book import BuildingRules, E
from worldofpane.rules.road.effects import Warms
from worldofpane.rules.road.tiles import Tile
from worldofpane.rules.road.world import Building, CannotBuild, World
from worldofpane.rules.values import BuildingId


class Board:
    def __init__(
        self, world: World, buildings: list[Building], kinds: Mapping[BuildingId, BuildingRules]
    ) -> None:
        self.world = world
        self.standing: dict[Tile, BuildingId] = {}
        self._buildings = buildings
        self._kinds = kinds
        self._tiles: dict[BuildingId, list[Tile]] = defaultdict(list)
        for building in buildings:
            self._index(building)

    def tiles_of(self, kind: BuildingId) -> list[Tile]:
        return self._tiles[kind]

    def effects(self, wanted: type[E]) -> Iterator[tuple[Tile, E]]:
        """Each standing building's effects of one class."""
        for kind, rules in self._kinds.items():
            if tiles := self._tiles[kind]:
                for effect in rules.effects_of(wanted):
                    yield from ((tile, effect) for tile in tiles)

    def warmth(self, tile: Tile) -> int:
        """The percentage of their damage that the hero deals there."""
        near = (fire for at, fire in self.effects(Warms) if tile.is_within(fire.radius, at))
        return max((fire.percent for fire in near), default=100)

    def is_at_limit(self, kind: BuildingId) -> bool:
        return self._kinds[kind].is_at_limit(len(self._tiles[kind]))

    def refusal(self, building: Building) -> CannotBuild | None:
        return self.world.placement_refusal(building, self._kinds[building.kind], self.standing)

    def legal_tiles(self, kind: BuildingId) -> list[Tile]:
        """Where one could be built. Those on or beside the road come in walking order."""
        if self.is_at_limit(kind):
            return []
        ground = self.world.tiles_of(self._kinds[kind].ground)
        return [tile for tile in ground if tile not in self.standing]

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
