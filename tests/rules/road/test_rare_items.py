import pytest
from attrs import evolve

from tests.rules.road.trips import RARE, RULES, Trip, calm, ring
from worldofpane.rules.hero.stats import Attribute, FromAttribute, FromItem, Stat
from worldofpane.rules.road.book import Place
from worldofpane.rules.road.commands import MoveItem
from worldofpane.rules.road.events import ItemArrived, Revived, RunEnded

RING, ANDURIL, STUMP = "the_one_ring", "anduril_flame_of_the_west", "tree_stump"
ALWAYS = calm(modes={mode: evolve(its, rare_percent=100) for mode, its in RULES.modes.items()})


def rare_finds(mode, rolls, listed=RARE, **rest):
    trip = Trip(ring(rare_items=listed), mode, **rest)
    for _ in range(rolls):
        trip.road.spoils.roll_for_rare_item()
        trip.run.bag.clear()
    trip.hear()
    return trip.saw(ItemArrived)


def test_rare_items_are_rarest_in_survival_then_berserker_and_confusion_is_as_normal():
    found = {mode: len(rare_finds(mode, 20_000)) for mode in RULES.modes}

    assert found["survival"] < found["berserker"] < found["normal"]
    assert found["confusion"] == pytest.approx(found["normal"], rel=0.12)


@pytest.mark.parametrize(("kinds", "rolls"), [(["slug", "slug"], 0), (["slug", "zombie"], 1)])
def test_a_won_battle_makes_one_rare_roll_unless_it_was_slugs_alone(kinds, rolls):
    trip = Trip(ring(rare_items=RARE), content=ALWAYS)
    trip.fight(*kinds)
    trip.win()

    assert sum(kind in RARE for kind in trip.kinds_in_bag()) == rolls


@pytest.mark.parametrize("listed", [(), ("tree_stump",)])
def test_only_the_worlds_rare_items_drop(listed):
    found = rare_finds("normal", 50, listed, content=ALWAYS)

    assert {item.halves for item in found} == {(kind,) for kind in listed}


@pytest.mark.parametrize("mode", ["normal", "confusion"])
def test_the_ring_comes_once_a_run_counting_hidden_halves(mode):
    for seed in range(12):
        found = rare_finds(mode, 60, content=ALWAYS, seed=seed)

        assert sum(RING in item.halves for item in found) == 1


@pytest.mark.parametrize("listed", [RARE, *[(each,) for each in RARE]])
def test_in_confusion_each_rare_item_is_also_a_different_one(listed):
    found = rare_finds("confusion", 30, listed, content=ALWAYS)

    assert found
    assert all(twin in RARE and twin != kind for kind, twin in (item.halves for item in found))


def test_a_confused_item_moves_between_its_places_and_only_that_half_works():
    trip = Trip(mode="confusion")
    item, working = trip.give(STUMP, twin=ANDURIL), []
    for place in (Place.WEAPON, Place.SHIELD, Place.BAG, Place.SHIELD, Place.WEAPON):
        trip.do(MoveItem(item.id, place))
        sheet = trip.road.character.sheet
        sources = [each.source for each in sheet.sources(Stat.DAMAGE) + sheet.sources(Stat.DEFENSE)]
        working.append([each for each in sources if each != FromAttribute(Attribute.MUSCLE, 5)])

    sword, shield = [FromItem(ANDURIL)], [FromItem(STUMP)]
    assert working == [sword, shield, [], shield, sword]


@pytest.mark.parametrize(
    ("twin", "place", "revives"),
    [(ANDURIL, Place.WEAPON, False), (STUMP, Place.SHIELD, False), (STUMP, None, True)],
)
def test_a_confused_ring_revives_only_from_the_bag_and_takes_its_twin_along(twin, place, revives):
    trip = Trip(mode="confusion")
    item = trip.give(twin, twin=RING)
    if place:
        trip.do(MoveItem(item.id, place))
    trip.fight("elan")
    trip.body.health = 1

    assert isinstance(trip.play_until(Revived, RunEnded), Revived) == revives
    assert trip.run.bag == []


def test_each_half_has_its_own_wear_and_either_running_out_destroys_both():
    trip = Trip(mode="confusion")
    item = trip.give(ANDURIL, twin=STUMP)
    item.wear[STUMP] = RULES.items[STUMP].battles - 1
    for place in (Place.WEAPON, Place.SHIELD):
        assert trip.road.bag.battles_left(item, STUMP) == 1
        trip.do(MoveItem(item.id, place))
        trip.fight("slug")
        trip.win()

    assert item.wear[ANDURIL] == 1
    assert trip.road.bag.find(item.id) is None


def test_a_confused_item_gives_way_to_a_plain_shield_and_can_push_it_back_to_the_bag():
    trip = Trip(mode="confusion")
    item = trip.give(ANDURIL, twin=STUMP)
    trip.do(MoveItem(item.id, Place.SHIELD))
    shield = trip.wear("shield")
    assert trip.run.bag == [item]

    trip.do(MoveItem(item.id, Place.WEAPON))
    trip.do(MoveItem(item.id, Place.SHIELD))
    assert (trip.run.gear, trip.run.bag) == ({Place.SHIELD: item}, [shield])


def test_a_pair_has_one_price_whichever_half_came_first():
    trip = Trip(mode="confusion")
    pairs = trip.give(ANDURIL, twin="the_one_ring"), trip.give("the_one_ring", twin=ANDURIL)

    assert [trip.road.shop.price_of(pair) for pair in pairs] == [300, 300]


@pytest.mark.parametrize(("mode", "kinds"), [("confusion", 3), ("normal", 0)])
def test_confusion_offers_the_standard_three_in_a_world_that_lists_none(mode, kinds):
    trip = Trip(mode=mode)
    for _ in range(200):
        trip.road.spoils.roll_for_rare_item()

    assert len(RULES.rare_items_for(trip.road.world, trip.run.mode)) == kinds
    assert len({half for item in trip.run.bag for half in item.halves}) == kinds


def test_a_confused_item_cannot_overfill_the_bag():
    trip = Trip(mode="confusion")
    item = trip.give(ANDURIL, twin=STUMP)
    trip.do(MoveItem(item.id, Place.SHIELD))
    trip.wear("sword")
    for _ in range(16):
        trip.give("stake")

    for place in (Place.BAG, Place.WEAPON):
        assert trip.why_not(MoveItem(item.id, place)) == "The bag is full."
