import pytest

from tests.rules.road.trips import RULES
from worldofpane.storage.resources import RESOURCES
from worldofpane.storage.worlds import read_world

SHIPPED = sorted((RESOURCES / "worlds").glob("*.json"))


def test_at_least_four_different_roads_are_shipped():
    assert (
        len({read_world(path, RULES.buildings).world.road for path in SHIPPED}) == len(SHIPPED) >= 4
    )


@pytest.mark.parametrize("path", SHIPPED, ids=lambda path: path.stem)
def test_a_shipped_world_is_tidy_has_a_goal_and_fits_a_wide_window(path):
    loaded = read_world(path, RULES.buildings)

    assert loaded.warnings == ()
    assert loaded.world.goal is not None
    assert loaded.world.height < loaded.world.width <= 16
    assert loaded.world.height <= 10
