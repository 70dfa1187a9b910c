"""Neighbours that turn into something new."""

from collections.abc import Iterator, Mapping, Sequence

from attrs import frozen

from worldofpane.rules.road.tiles import Tile
from worldofpane.rules.road.world import Building
from worldofpane.rules.values import BuildingId

Standing = Mapping[Tile, BuildingId]


@frozen
class Merge:
    """The result takes the place of what is on `tile`, and the `used` tiles are left empty."""

    result: BuildingId
    tile: Tile
    used: tuple[Tile, ...]


def merges(
    placed: Building, standing: Standing, recipes: Mapping[BuildingId, Sequence[BuildingId]]
) -> Iterator[Merge]:
    """What a building completes, then what that completes, and so on. The first recipe wins."""
    spent: set[Tile] = set()
    while merge := _first_merge(placed, standing, recipes, spent):
        yield merge
        spent.update(merge.used)
        placed = Building(merge.result, placed.tile)


def _first_merge(
    placed: Building,
    standing: Standing,
    recipes: Mapping[BuildingId, Sequence[BuildingId]],
    spent: set[Tile],
) -> Merge | None:
    for result, parts in recipes.items():
        if placed.kind in parts and (
            found := _gather((placed.tile,), _without(parts, placed.kind), standing, spent)
        ):
            return Merge(result, placed.tile, found[1:])
    return None


def _gather(
    found: tuple[Tile, ...], wanted: list[BuildingId], standing: Standing, spent: set[Tile]
) -> tuple[Tile, ...] | None:
    """Grow a patch, edge to edge, until it holds all that is wanted."""
    if not wanted:
        return found
    for side in (side for tile in found for side in tile.neighbours()):
        kind = standing.get(side)
        is_usable = kind in wanted and side not in found and side not in spent
        if (
            kind
            and is_usable
            and (patch := _gather((*found, side), _without(wanted, kind), standing, spent))
        ):
            return patch
    return None


def _without(kinds: Sequence[BuildingId], one: BuildingId) -> list[BuildingId]:
    index = kinds.index(one)
    return [*kinds[:index], *kinds[index + 1 :]]
