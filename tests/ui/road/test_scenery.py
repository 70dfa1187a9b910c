from itertools import pairwise
from math import dist

import pytest

from tests.rules.road.trips import RULES, Trip, calm, ring
from worldofpane.rules.road.state import Pickup
from worldofpane.rules.road.tiles import Tile
from worldofpane.storage.resources import RESOURCES
from worldofpane.ui.screens.road import scenery


def test_everything_on_the_road_has_a_picture(trip):
    keys = [f"buildings/{scenery.building_picture(trip.road, kind)}" for kind in RULES.buildings]
    keys += [f"items/{kind}" for kind in RULES.items]
    keys += [f"monsters/{kind}" for kind in (*RULES.foes, RULES.hero.soldier)]

    assert [key for key in keys if not (RESOURCES / "assets" / f"{key}.png").is_file()] == []


@pytest.mark.parametrize(("item", "picture"), [(None, "gold"), ("stake", "stake")])
def test_a_pickup_looks_like_what_it_is(item, picture):
    assert scenery.pickup_picture(Pickup(1, Tile(0, 0), item, gold=12)) == picture


def test_everyone_glides_and_nobody_jumps():
    world = ring(buildings=[("barracks", (3, 2))])
    trip = Trip(world, content=calm(roaming=True))
    slug = trip.put("slug", 20)
    trip.walk(1)
    walkers = [trip.run.hero, trip.run.soldiers[0], slug]
    frames = []
    for _ in range(50):
        trip.play(1)
        frames += [[scenery.position(trip.road, w, part) for w in walkers] for part in (0, 0.5)]

    for before, after in pairwise(frames):
        assert max(map(dist, before, after)) < 0.51 / RULES.laps.step_ticks
    assert dist(frames[0][0], frames[-1][0]) > 5


def test_the_hero_is_drawn_standing_still_in_a_battle(trip):
    trip.fight("doggie")
    trip.play(40)

    assert scenery.position(trip.road, trip.run.hero, 0.5) == (2, 2)


def test_doggie_is_seen_leaving_the_mine_which_shuts_when_he_is_slain():
    trip = Trip(ring(buildings=[("crypto_mine", (10, 1))]))
    trip.skip_to_end_of_lap(20)
    [doggie] = trip.run.foes
    assert scenery.position(trip.road, doggie) == (10, 1)
    assert scenery.building_picture(trip.road, "crypto_mine") == "crypto_mine"

    trip.walk(2)
    assert scenery.position(trip.road, doggie) == (10, 2)

    trip.endure(lambda: trip.in_battle, heal=[trip.body])
    trip.win()
    assert scenery.building_picture(trip.road, "crypto_mine") == "crypto_mine_shut"


@pytest.mark.parametrize(
    ("kind", "tile", "count"),
    [
        ("tower", (8, 5), 29),
        ("campfire", (8, 5), 13),
        ("zombie_pit", (3, 3), 2),
        ("trap", (5, 2), 1),
    ],
)
def test_a_buildings_reach_is_what_it_acts_on(trip, kind, tile, count):
    assert len(scenery.reach(trip.road, kind, Tile(*tile))) == count
