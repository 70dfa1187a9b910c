import pytest

from tests.rules.road.trips import RULES
from worldofpane.rules.road.generator import generate_world
from worldofpane.rules.road.goals import GoalKind


@pytest.fixture(scope="module")
def worlds():
    return [generate_world(RULES.generator, seed) for seed in range(100)]


def touches_itself(world):
    return any(sum(map(world.is_road, tile.neighbours())) > 2 for tile in world.road)


def test_a_seed_always_gives_the_same_world(worlds):
    assert generate_world(RULES.generator, 7) == worlds[7]


def test_seeds_give_different_roads_and_many_names(worlds):
    assert len({frozenset(world.road) for world in worlds}) >= 98
    assert len({world.name for world in worlds}) >= 60


def test_roads_wind_and_leave_room_to_build(worlds):
    for world in worlds:
        road = world.road
        bends = sum(tile.distance_squared(road[step - 2]) == 2 for step, tile in enumerate(road))
        assert bends >= 8
        assert not touches_itself(world)
        assert len(world.roadside) > len(road)


def test_the_goal_is_12_to_20_laps(worlds):
    assert {world.goal.kind for world in worlds} == {GoalKind.CYCLES}
    assert {world.goal.quantity for world in worlds} == set(range(12, 21))


@pytest.mark.parametrize("size", [(7, 7), (8, 7), (7, 200), (60, 40)])
def test_a_road_spans_whatever_board_is_asked_for(size):
    world = generate_world(RULES.generator, -3, size)

    assert (world.width, world.height) == size
    assert max(tile.x for tile in world.road) == world.width - 2
    assert max(tile.y for tile in world.road) == world.height - 2
    assert not touches_itself(world)


@pytest.mark.parametrize("size", [(6, 10), (10, 201)])
def test_a_board_too_small_or_too_large_is_refused(size):
    with pytest.raises(ValueError, match="7 to 200"):
        generate_world(RULES.generator, 1, size)
