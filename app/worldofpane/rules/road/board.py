"""What stands where. It is indexed, so that no step has to search the board."""

from collections import defaultdict
from collections.abc import Mapping
from typing import Any

from attrs import frozen

from worldofpane.rules.messages import Refusal
from worldofpane.rules.road.book import E, RoadRules
from worldofpane.rules.road.combining import Merge, merges
from worldofpane.rules.road.effects import Breeds, Shelters, Warms
from worldofpane.rules.road.state import Lease, Run
from worldofpane.rules.road.tiles import Tile
from worldofpane.rules.road.world import Building, CannotBuild, Ground
from worldofpane.rules.values import BuildingId


@frozen
class CannotClear(Refusal):
    """What stands there came by no card, or nothing does."""

    building: BuildingId | None


class Board:
    def __init__(self, run: Run, rules: RoadRules) -> None:
        self.world = run.world
        self.standing: dict[Tile, BuildingId] = {}
        # It goes up with every change, for those who keep what they work out from the board.
        self.version = 0
        self._buildings, self._leases = run.buildings, run.leases
        self._rules, self._kinds = rules, rules.buildings
        self._tiles: dict[BuildingId, list[Tile]] = defaultdict(list)
        self._effects: dict[type, list[tuple[Tile, Any]]] = {}
        for building in run.buildings:
            self._index(building)

    @property
    def counts(self) -> Mapping[BuildingId, int]:
        return {kind: len(tiles) for kind in self._kinds if (tiles := self._tiles[kind])}

    @property
    def danger(self) -> int:
        """It makes enemies stronger, and their loot better."""
        return sum(self._kinds[kind].danger * count for kind, count in self.counts.items())

    @property
    def shelter_percent(self) -> int:
        """The share of damage that the hero takes. Each point of shelter is worth the same life."""
        return max(1, 100 * 100 // (100 + sum(land.points for _, land in self.effects(Shelters))))

    @property
    def dens(self) -> list[tuple[Tile, ...]]:
        """The breeders, with those that were placed together as one."""
        dens, seen = [], set[Tile]()
        for tile, _ in self.effects(Breeds):
            if tile not in seen:
                dens.append(self.den_of(Building(self.standing[tile], tile)))
                seen.update(dens[-1])
        return dens

    def den_of(self, breeder: Building) -> tuple[Tile, ...]:
        """Its tile, and those of the breeders that it is chained to, or would be."""
        den = [breeder.tile]
        seen = {breeder.tile}
        for tile in den if self._kinds[breeder.kind].joins_dens else ():
            for near in self.tiles_within(self._rules.dens.radius, tile):
                kind = self.standing.get(near)
                if kind and near not in seen and self._kinds[kind].joins_dens:
                    den.append(near)
                    seen.add(near)
        return tuple(den)

    def tiles_of(self, kind: BuildingId) -> list[Tile]:
        return self._tiles[kind]

    def effects(self, wanted: type[E]) -> list[tuple[Tile, E]]:
        """Each standing building's effects of one class."""
        if wanted not in self._effects:
            self._effects[wanted] = [
                (tile, effect)
                for kind in self.counts
                for effect in self._kinds[kind].effects_of(wanted)
                for tile in self._tiles[kind]
            ]
        return self._effects[wanted]

    def warmth(self, tile: Tile) -> int:
        """The percentage of their damage that the hero deals there."""
        near = (fire for at, fire in self.effects(Warms) if tile.is_within(fire.radius, at))
        return max((fire.percent for fire in near), default=100)

    def laps_left(self, tile: Tile) -> int | None:
        """None for what stands for good."""
        return next((lease.laps for lease in self._leases if lease.tile == tile), None)

    def is_at_limit(self, kind: BuildingId) -> bool:
        return self._kinds[kind].is_at_limit(len(self._tiles[kind]))

    def refusal(self, building: Building) -> CannotBuild | CannotClear | None:
        site = self._kinds[building.kind]
        if site.ground is not Ground.BUILT:
            return self.world.placement_refusal(building, site, self.standing)
        there = self.standing.get(building.tile)
        return None if there and self._kinds[there].can_be_cleared else CannotClear(there)

    def legal_tiles(self, kind: BuildingId) -> list[Tile]:
        """Where one could be built. Those on or beside the road come in walking order."""
        ground = self._kinds[kind].ground
        if ground is Ground.BUILT:
            return [tile for tile in self.standing if not self.refusal(Building(kind, tile))]
        if self.is_at_limit(kind):
            return []
        return [tile for tile in self.world.tiles_of(ground) if tile not in self.standing]

    def merges(self, building: Building) -> tuple[Merge, ...]:
        """What it would turn into with its neighbours, one step after another."""
        recipes = self._rules.combinations.items()
        open_to = {kind: parts for kind, parts in recipes if not self.is_at_limit(kind)}
        return tuple(merges(building, self.standing, open_to))

    def combining_tiles(self, kind: BuildingId) -> dict[Tile, BuildingId]:
        """Where one would complete a combination, and what would stand there in the end."""
        recipes = (parts for parts in self._rules.combinations.values() if kind in parts)
        partners = dict.fromkeys(part for parts in recipes for part in parts)
        edges = (side for part in partners for at in self._tiles[part] for side in at.neighbours())
        sites = (Building(kind, tile) for tile in dict.fromkeys(edges) if tile not in self.standing)
        legal = (site for site in sites if not self.refusal(site))
        return {site.tile: steps[-1].result for site in legal if (steps := self.merges(site))}

    def tiles_within(self, radius: int, of: Tile) -> list[Tile]:
        span = range(-radius, radius + 1)
        square = (Tile(of.x + across, of.y + down) for down in span for across in span)
        return [tile for tile in square if self.world.contains(tile) and tile.is_within(radius, of)]

    def doorsteps(self, tile: Tile) -> list[int]:
        """The road indexes that share an edge with a tile, or failing those the nearest."""
        road, sides = self.world.road, map(self.world.road_index, tile.neighbours())
        return [index for index in sides if index is not None] or [
            road.index(min(road, key=tile.distance_squared))
        ]

    def add(self, building: Building) -> None:
        self._buildings.append(building)
        if laps := self._kinds[building.kind].lasts:
            self._leases.append(Lease(building.tile, laps))
        self._index(building)

    def remove(self, tile: Tile) -> Building:
        building = Building(self.standing.pop(tile), tile)
        self._tiles[building.kind].remove(tile)
        self._buildings.remove(building)
        self._leases[:] = [lease for lease in self._leases if lease.tile != tile]
        self._changed()
        return building

    def _index(self, building: Building) -> None:
        self.standing[building.tile] = building.kind
        self._tiles[building.kind].append(building.tile)
        self._changed()

    def _changed(self) -> None:
        self.version += 1
        self._effects = {}
