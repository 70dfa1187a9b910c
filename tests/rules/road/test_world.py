import json

import cattrs
import pytest
from attrs import evolve

from worldofpane.rules.road.goals import Goal, GoalKind
from worldofpane.rules.road.sites import Building
from worldofpane.rules.road.sites import BuildingKind as Kind
from worldofpane.rules.road.tiles import Tile
from worldofpane.rules.road.world import RareItem, World, placement_refusal

RING = tuple(
    Tile(x, y) for x, y in [(0, 0), (1, 0), (2, 0), (2, 1), (2, 2), (1, 2), (0, 2), (0, 1)]
)
CASTLE = Building(Kind.HERO_CASTLE, RING[0])
WORLD = World("Ring", 6, 4, RING, (CASTLE,))
ON_ROAD, BESIDE, DIAGONAL, FAR = Tile(1, 0), Tile(3, 1), Tile(3, 3), Tile(5, 3)


def test_the_road_is_counted_from_the_castle():
    assert WORLD.castle == Tile(0, 0)
    assert [WORLD.road_index(tile) for tile in (RING[0], RING[5], FAR)] == [0, 5, None]


def test_the_roadside_is_every_free_tile_that_shares_an_edge_with_the_road():
    expected = [(1, 1), (3, 0), (3, 1), (3, 2), (2, 3), (1, 3), (0, 3)]
    assert list(WORLD.roadside) == [Tile(x, y) for x, y in expected]


@pytest.mark.parametrize(
    ("kinds", "allowed"),
    [
        ([Kind.VILLAGE, Kind.BARRACKS, Kind.TRAP, Kind.TAX_OFFICE], [ON_ROAD]),
        ([Kind.ZOMBIE_PIT, Kind.VAMPIRE_CASTLE, Kind.TOWER], [BESIDE]),
        ([Kind.CRYPTO_MINE, Kind.ROCKET], [BESIDE]),
        ([Kind.CAMPFIRE], [BESIDE, DIAGONAL, FAR]),
    ],
)
def test_each_kind_stands_only_on_its_own_ground(kinds, allowed):
    tiles = [ON_ROAD, BESIDE, DIAGONAL, FAR, Tile(-1, 0), Tile(6, 0)]
    for kind in kinds:
        assert [tile for tile in tiles if not placement_refusal(WORLD, {}, kind, tile)] == allowed


def test_buildings_cannot_stand_on_one_another():
    refusal = placement_refusal(WORLD, {ON_ROAD: Kind.VILLAGE}, Kind.TRAP, ON_ROAD)
    assert refusal == "That tile is taken by the village."


@pytest.mark.parametrize(
    ("kind", "most"),
    [
        (Kind.BARRACKS, 2),
        (Kind.CAMPFIRE, 2),
        (Kind.TOWER, 3),
        (Kind.TRAP, 3),
        (Kind.TAX_OFFICE, 1),
        (Kind.CRYPTO_MINE, 1),
        (Kind.ROCKET, 1),
        (Kind.VILLAGE, 7),
        (Kind.ZOMBIE_PIT, 7),
    ],
)
def test_building_stops_at_the_limit_or_when_the_ground_runs_out(kind, most):
    standing = {CASTLE.tile: CASTLE.kind}
    for tile in (*WORLD.road, *WORLD.roadside):
        if placement_refusal(WORLD, standing, kind, tile) is None:
            standing[tile] = kind
    assert len(standing) - 1 == most


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"width": 201}, "width is 201"),
        ({"height": 0}, "height is 0"),
        ({"width": 2}, "leaves the 2 by 4 grid"),
        ({"road": ()}, "too short"),
        ({"road": RING[:2]}, "too short"),
        ({"road": RING[:-1]}, "open"),
        ({"road": RING[:2] + RING[3:]}, "gap"),
        ({"road": RING + RING}, "crosses itself"),
        ({"buildings": ()}, "first tile"),
        ({"buildings": (CASTLE, Building(Kind.HERO_CASTLE, ON_ROAD))}, "limit of 1"),
        ({"buildings": (CASTLE, Building(Kind.TOWER, FAR))}, "beside the road"),
        ({"rare_items": (RareItem.ANDURIL, RareItem.ANDURIL)}, "twice"),
        ({"name": ""}, "name"),
    ],
)
def test_an_impossible_world_cannot_be_made(change, cause):
    with pytest.raises(ValueError, match=cause):
        evolve(WORLD, **change)


def test_a_world_is_saved_and_loaded_without_custom_hooks():
    goal = Goal(GoalKind.OR, subgoals=(Goal(GoalKind.BOSSES), Goal(GoalKind.GOLD, 9)))
    world = evolve(WORLD, goal=goal, rare_items=tuple(RareItem))
    converter = cattrs.Converter(forbid_extra_keys=True)

    loaded = converter.structure(json.loads(json.dumps(converter.unstructure(world))), World)

    assert loaded == world
    assert hash(loaded) == hash(world)
