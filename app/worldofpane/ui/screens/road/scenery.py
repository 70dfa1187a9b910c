"""Where to draw things, and with which picture."""

from worldofpane.rules.road.effects import Breeds, Ranged
from worldofpane.rules.road.ring_road import RingRoad
from worldofpane.rules.road.state import Foe, Pickup, Walker
from worldofpane.rules.road.tiles import Tile
from worldofpane.rules.values import BuildingId, FoeId

# The lairs that have a picture for before their boss comes out, and after its death.
SHUT = {BuildingId("crypto_mine"): "crypto_mine_shut"}


def position(road: RingRoad, walker: Walker, into_tick: float = 0) -> tuple[float, float]:
    """A walker's place in tiles. `into_tick`, from 0 to 1, smooths the time between two ticks."""
    run, tiles = road.run, road.world.road
    if isinstance(walker, Foe) and walker.out_of and (out := emerged(road, walker, into_tick)) < 1:
        return _between(walker.out_of, tiles[walker.at], out)
    # Drawn a tick late, since the tile after an arrival is not chosen yet.
    is_held = run.battle or run.shop or run.ending
    stride = run.stride if is_held else run.stride - 1 + into_tick
    share = max(0, min(1, stride / road.rules.laps.step_ticks))
    return _between(tiles[walker.came_from], tiles[walker.at], share)


def emerged(road: RingRoad, foe: Foe, into_tick: float = 0) -> float:
    """How far an enemy has come out of its building or the ground, from 0 to 1."""
    age = road.run.ticks - foe.born + (0 if road.run.shop or road.run.ending else into_tick)
    return min(1, age / road.rules.laps.emerging_ticks)


def reach(road: RingRoad, kind: BuildingId, tile: Tile) -> list[Tile]:
    """The tiles that a building there would act on."""
    its, board = road.rules.buildings[kind], road.board
    tiles = [
        near for each in its.effects_of(Ranged) for near in board.tiles_within(each.radius, tile)
    ]
    if any(its.effects_of(Breeds)) or _tenants(road, kind):
        tiles += [road.world.road[index] for index in board.doorsteps(tile)]
    return list(dict.fromkeys(tiles)) or [tile]


def building_picture(road: RingRoad, kind: BuildingId) -> str:
    """A key under assets/buildings."""
    is_vacated = kind in SHUT and _tenants(road, kind) <= set(road.run.bosses_slain)
    return SHUT[kind] if is_vacated else kind


def pickup_picture(pickup: Pickup) -> str:
    """A key under assets/items."""
    return pickup.item or "gold"


def _tenants(road: RingRoad, kind: BuildingId) -> set[FoeId]:
    return {boss for boss, lair in road.rules.lairs.items() if lair.building == kind}


def _between(start: Tile, end: Tile, share: float) -> tuple[float, float]:
    return start.x + (end.x - start.x) * share, start.y + (end.y - start.y) * share
