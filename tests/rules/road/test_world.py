import json

import cattrs
import pytest
from attrs import evolve

from tests.rules.road.trips import RARE, RULES
from worldofpane.rules.road.goals import Goal, GoalKind
from worldofpane.rules.road.tiles import Tile
from worldofpane.rules.road.world import Building, World
from worldofpane.storage.worlds.faults import why_not_built

RING = tuple(
    Tile(x, y) for x, y in [(0, 0), (1, 0), (2, 0), (2, 1), (2, 2), (1, 2), (0, 2), (0, 1)]
)
CASTLE = Building("hero_castle", RING[0])
WORLD = World("Ring", 6, 4, RING, (CASTLE,))
ON_ROAD, BESIDE, DIAGONAL, FAR = Tile(1, 0), Tile(3, 1), Tile(3, 3), Tile(5, 3)


def refusal(standing, kind, tile):
    return WORLD.placement_refusal(Building(kind, tile), RULES.buildings[kind], standing)


def check(world):
    world.check_buildings(world.buildings, RULES.buildings, world)


def test_the_road_is_counted_from_the_castle():
    assert WORLD.castle == Tile(0, 0)
    assert [WORLD.road_index(tile) for tile in (RING[0], RING[5], FAR)] == [0, 5, None]


def test_the_roadside_is_every_free_tile_that_shares_an_edge_with_the_road():
    expected = [(1, 1), (3, 0), (3, 1), (3, 2), (2, 3), (1, 3), (0, 3)]
    assert list(WORLD.roadside) == [Tile(x, y) for x, y in expected]


@pytest.mark.parametrize(
    ("kinds", "allowed"),
    [
        (["village", "barracks", "trap", "tax_office"], [ON_ROAD]),
        (["zombie_pit", "vampire_castle", "tower"], [BESIDE]),
        (["crypto_mine", "rocket"], [BESIDE]),
        (["campfire"], [BESIDE, DIAGONAL, FAR]),
    ],
)
def test_each_kind_stands_only_on_its_own_ground(kinds, allowed):
    tiles = [ON_ROAD, BESIDE, DIAGONAL, FAR, Tile(-1, 0), Tile(6, 0)]
    for kind in kinds:
        assert [tile for tile in tiles if not refusal({}, kind, tile)] == allowed


def test_buildings_cannot_stand_on_one_another():
    taken = refusal({ON_ROAD: "village"}, "trap", ON_ROAD)
    assert why_not_built(taken, RULES.buildings) == "That tile is taken by the village."


@pytest.mark.parametrize(
    ("kind", "most"),
    [
        ("barracks", 2),
        ("campfire", 2),
        ("tower", 3),
        ("trap", 3),
        ("tax_office", 1),
        ("crypto_mine", 1),
        ("rocket", 1),
        ("village", 7),
        ("zombie_pit", 7),
    ],
)
def test_building_stops_at_the_limit_or_when_the_ground_runs_out(kind, most):
    standing = {CASTLE.tile: CASTLE.kind}
    for tile in (*WORLD.road, *WORLD.roadside):
        if refusal(standing, kind, tile) is None:
            standing[tile] = kind
    assert len(standing) - 1 == most


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"width": 201}, "width: it must be 2 to 200"),
        ({"height": 0}, "height: it must be 2 to 200"),
        ({"width": 2}, "off the grid at step 2"),
        ({"road": ()}, "too short"),
        ({"road": RING[:2]}, "too short"),
        ({"road": RING[:-1]}, "open"),
        ({"road": RING[:2] + RING[3:]}, "broken at step 2"),
        ({"road": RING + RING}, "crossed at step 8"),
        ({"buildings": ()}, "first tile"),
        ({"buildings": (CASTLE, Building("hero_castle", ON_ROAD))}, "over the limit"),
        ({"buildings": (CASTLE, Building("tower", FAR))}, "wrong ground"),
        ({"rare_items": ("anduril_flame_of_the_west", "anduril_flame_of_the_west")}, "twice"),
        ({"name": ""}, "name"),
    ],
)
def test_an_impossible_world_cannot_be_made(change, cause):
    with pytest.raises(ValueError, match=cause):
        check(evolve(WORLD, **change))


def test_a_world_is_saved_and_loaded_without_custom_hooks():
    goal = Goal(GoalKind.OR, subgoals=(Goal(GoalKind.BOSSES), Goal(GoalKind.GOLD, 9)))
    world = evolve(WORLD, goal=goal, rare_items=RARE)
    converter = cattrs.Converter(forbid_extra_keys=True)

    loaded = converter.structure(json.loads(json.dumps(converter.unstructure(world))), World)

    assert loaded == world
    assert hash(loaded) == hash(world)
