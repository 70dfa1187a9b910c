"""Where to draw things, and with which picture."""

from worldofpane.rules.road.book import FoeKind
from worldofpane.rules.road.ring_road import RingRoad
from worldofpane.rules.road.sites import BuildingKind
from worldofpane.rules.road.state import Foe, Pickup, Walker
from worldofpane.rules.road.tiles import Tile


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


def reach(road: RingRoad, kind: BuildingKind, tile: Tile) -> list[Tile]:
    """The tiles that a building there would act on."""
    rules = road.rules
    if kind is BuildingKind.TOWER:
        return road.board.tiles_within(rules.buildings.tower_radius, tile)
    if kind is BuildingKind.CAMPFIRE:
        return road.board.tiles_within(rules.buildings.campfire_radius, tile)
    if kind in rules.nests or any(lair.building is kind for lair in rules.lairs.values()):
        return [road.world.road[index] for index in road.board.doorsteps(tile)]
    return [tile]


def building_picture(road: RingRoad, kind: BuildingKind) -> str:
    """A key under assets/buildings."""
    is_shut = kind is BuildingKind.CRYPTO_MINE and FoeKind.DOGGIE in road.run.bosses_slain
    return "crypto_mine_shut" if is_shut else kind.value


def pickup_picture(pickup: Pickup) -> str:
    """A key under assets/items."""
    return pickup.item.value if pickup.item else "gold"


def _between(start: Tile, end: Tile, share: float) -> tuple[float, float]:
    return start.x + (end.x - start.x) * share, start.y + (end.y - start.y) * share
