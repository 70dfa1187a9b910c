"""Where a bot builds: its dens in three camps, and land wherever it will combine."""

from collections.abc import Iterable, Iterator
from functools import cached_property
from itertools import chain, islice
from operator import attrgetter

from worldofpane.rules.road.book import Place
from worldofpane.rules.road.commands import PlayCard
from worldofpane.rules.road.effects import Breeds
from worldofpane.rules.road.ring_road import RingRoad
from worldofpane.rules.road.tiles import Direction, Tile
from worldofpane.rules.road.world import Building, Ground
from worldofpane.rules.values import BuildingId

# The roadside this near a camp is kept clear of land.
CAMP_RADIUS = 2
# It looks no further than this from a camp, so a vast board costs it no more than a small one.
SIGHT = 8
SITES_WEIGHED = 6
# It keeps this many breeders, and one more every so many laps, while it is armoured and well.
FIRST_BREEDERS = 1
LAPS_A_BREEDER = 2
MOST_BREEDERS = 8
WELL_ABOVE = 60
# A breeder that stands for good cannot be waited out, so it has few of each.
MOST_OF_A_LASTING_KIND = 2


class Builder:
    def __init__(self, road: RingRoad) -> None:
        self.road = road
        self._board, self._kinds = road.board, road.rules.buildings
        # It does not think again about a hand and a board that it could do nothing with.
        self._stuck_on: object = None

    def play_a_card(self) -> PlayCard | None:
        hand = self.road.run.hand
        position = (tuple(hand), self._board.version, self._has_room_for_danger)
        if position == self._stuck_on:
            return None
        for card in hand:
            if self._board.is_at_limit(card.kind):
                return PlayCard(card.id)
            if tile := self._site(card.kind):
                return PlayCard(card.id, tile)
        self._stuck_on = position
        return None

    def _site(self, kind: BuildingId) -> Tile | None:
        its, standing = self._kinds[kind], len(self._board.tiles_of(kind))
        if its.ground is Ground.BUILT:
            return self._worth_clearing()
        if its.is_land:
            return self._plot(kind)
        if not its.joins_dens:
            return next(self._sites(kind, self._camps[standing % 2]), None)
        if self._has_room_for_danger and (its.lasts or standing < MOST_OF_A_LASTING_KIND):
            return self._den_site(kind, min(self._camps, key=self._den_rank))
        return None

    def _den_rank(self, camp: Tile) -> tuple[bool, int]:
        """A breeder on its own gets company first, and then the smallest den grows."""
        near = sum(min(self._camps, key=at.distance_squared) == camp for at in self._breeders)
        return near != 1, near

    def _den_site(self, kind: BuildingId, camp: Tile) -> Tile | None:
        near = list(islice(self._sites(kind, camp), SITES_WEIGHED))
        in_company = (at for at in near if len(self._board.den_of(Building(kind, at))) > 1)
        return next(chain(in_company, near), None)

    def _sites(self, kind: BuildingId, camp: Tile) -> Iterator[Tile]:
        """Where one could go, the nearest first."""
        empty = (tile for tile in self._in_sight[camp] if tile not in self._board.standing)
        return (tile for tile in empty if not self._board.refusal(Building(kind, tile)))

    def _plot(self, kind: BuildingId) -> Tile | None:
        """Where it combines, or else beside what it will combine with, or else with room to."""
        board = self._board
        if combining := self._free(board.combining_tiles(kind)):
            return combining[0]
        recipes = self.road.rules.combinations.items()
        open_to = [
            parts for made, parts in recipes if kind in parts and not board.is_at_limit(made)
        ]
        partners = (tile for parts in open_to for part in parts for tile in board.tiles_of(part))
        beside = self._free(side for tile in partners for side in tile.neighbours())
        if with_room := [tile for tile in beside if self._elbow_room(tile)]:
            return with_room[0]
        free = self._free(self._plots)
        roomy = (tile for tile in free if self._elbow_room(tile) == len(Direction))
        best = next(roomy, None) if open_to else None
        return best or (max if open_to else min)(free, key=self._elbow_room, default=None)

    def _worth_clearing(self) -> Tile | None:
        """On a full board, a lone piece of land, for a card that will combine in its place."""
        board, held = self._board, [card.kind for card in self.road.run.hand]
        if any(tile not in board.standing for tile in self._plots):
            return None
        lone = [
            tile
            for tile, kind in board.standing.items()
            if self._kinds[kind].is_land and self._kinds[kind].card and kind not in held
        ]

        def company(tile: Tile) -> int:
            near = [board.standing.get(side) for side in tile.neighbours()]
            return sum(kind in held for kind in near) - near.count(board.standing[tile])

        return max((tile for tile in lone if company(tile) > 0), key=company, default=None)

    def _elbow_room(self, tile: Tile) -> int:
        return len(self._free(tile.neighbours()))

    def _free(self, tiles: Iterable[Tile]) -> list[Tile]:
        return [tile for tile in tiles if tile in self._plots and tile not in self._board.standing]

    @property
    def _breeders(self) -> list[Tile]:
        board = self._board
        return [at for at, _ in board.effects(Breeds) if self._kinds[board.standing[at]].joins_dens]

    @property
    def _has_room_for_danger(self) -> bool:
        run = self.road.run
        more = 1 + run.laps // LAPS_A_BREEDER if Place.ARMOUR in run.gear else 0
        wanted = min(MOST_BREEDERS, FIRST_BREEDERS + more)
        return len(self._breeders) < wanted and not run.body.is_below(WELL_ABOVE)

    @cached_property
    def _plots(self) -> dict[Tile, None]:
        """The ground for land, as a set that keeps its order."""
        world, within = self.road.world, self._board.tiles_within
        camps = {tile for camp in self._camps for tile in within(CAMP_RADIUS, camp)}
        return dict.fromkeys(
            tile
            for tile in sorted(chain(*self._in_sight.values()), key=attrgetter("y", "x"))
            if not (world.is_road(tile) or (tile in camps and world.is_beside_road(tile)))
        )

    @cached_property
    def _in_sight(self) -> dict[Tile, list[Tile]]:
        within = self._board.tiles_within
        return {at: sorted(within(SIGHT, at), key=at.distance_squared) for at in self._camps}

    @cached_property
    def _camps(self) -> list[Tile]:
        """They are outside the bosses' lairs, if the world shows those."""
        board, tiles = self._board, self.road.world.road
        lairs = (
            at for lair in self.road.rules.lairs.values() for at in board.tiles_of(lair.building)
        )
        indexes = [board.doorsteps(tile)[0] for tile in lairs][::-1]
        indexes += [len(tiles) * sixths // 6 for sixths in (5, 1, 3)]
        return [tiles[index] for index in indexes[:3]]
