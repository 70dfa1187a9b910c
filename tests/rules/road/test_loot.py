"""Grades and etchings, their prices, and how an item compares with what is worn."""

import pytest

from tests.rules.road.trips import RULES, Trip
from worldofpane.rules.hero.stats import Stat
from worldofpane.rules.road.book import Place
from worldofpane.rules.road.commands import Buy, Sell
from worldofpane.rules.road.events import ItemPushedOut
from worldofpane.rules.road.state import Make
from worldofpane.storage.content import shipped_content

ETCHINGS = shipped_content().hero.etchings


def drops(lap, hideouts=0, kind="sword"):
    trip = Trip()
    trip.run.laps = lap
    for x in range(hideouts):
        trip.build("hideout", 3 + x, 1)
    return [trip.road.loot.roll(kind) for _ in range(200)]


def grades(makes):
    return sum(make.grade for make in makes)


def test_loot_grows_with_the_lap_and_with_the_danger():
    assert 0 == grades(drops(0)) < grades(drops(15)) < grades(drops(45))
    assert grades(drops(15)) < grades(drops(15, hideouts=5))


def test_only_danger_brings_etchings_and_each_suits_its_slot():
    etched = [make.etching for make in drops(15, hideouts=5, kind="helmet") if make.etching]

    assert not any(make.etching for make in drops(45))
    assert 25 < len(etched) < 60
    assert set(etched) == set(RULES.loot.etchings[Place.HELMET])


@pytest.mark.parametrize("kind", ["health_potion", "doggie_coin", "the_one_ring"])
def test_what_is_not_worn_is_always_plain(kind):
    assert set(drops(45, hideouts=5, kind=kind)) == {Make()}


@pytest.mark.parametrize("kind", [kind for kind, its in RULES.items.items() if its.battles])
def test_every_piece_of_gear_is_better_for_a_grade(trip, kind):
    trip.wear(kind)

    assert trip.road.bag.compare(trip.give(kind, make=Make(grade=1))).is_better


def test_a_grade_and_an_etching_go_into_battle(trip):
    bare = trip.body.profile.damage.bonus
    trip.wear("sword", Make(2, "hairline"))

    assert trip.body.profile.damage.bonus == bare + 9
    assert ETCHINGS["hairline"].traits[0] in trip.body.profile.traits


@pytest.mark.parametrize(
    ("place", "etching"), [(at, it) for at, its in RULES.loot.etchings.items() for it in its]
)
def test_no_etching_adds_to_the_four_allies(trip, place, etching):
    trip.wear("sword" if place is Place.WEAPON else place.value, Make(0, etching))
    trip.recruit(4)
    trip.fight("zombie", "boar", "highwayman")
    trip.endure(lambda: not trip.in_battle or trip.battle.state.round > 8)

    assert not trip.in_battle or {ally.kind for ally in trip.battle.state.allies} == {"soldier"}


def test_an_item_sells_for_what_it_cost_however_worn_and_however_late(trip):
    trip.run.growth.gold = 1000
    trip.skip_to_end_of_lap(15)
    trip.do(Buy("sword"))
    [sword] = trip.run.bag
    assert (sword.grade, trip.run.growth.gold) == (1, 940)
    sword.wear["sword"] = 20
    trip.run.bosses_slain.append("doggie")
    trip.skip_to_end_of_lap(36)
    trip.do(Sell(sword.id))

    assert trip.run.growth.gold == 1000
    assert trip.road.shop.price("sword") > 60


def test_an_item_compares_with_what_is_worn(trip):
    sword = trip.wear("sword")
    sword.wear["sword"] = 10
    stake = trip.give("stake", make=Make(grade=1))
    comparison = trip.road.bag.compare(stake)

    assert (comparison.slot, comparison.worn, comparison.is_better) == (Place.WEAPON, sword, False)
    assert (comparison.stats, comparison.battles) == ({Stat.DAMAGE: (5, 4)}, (15, 25))
    assert (comparison.gained, comparison.lost) == (RULES.items["stake"].traits, ())
    assert trip.road.bag.compare(trip.give("helmet")).is_better
    assert trip.road.bag.compare(sword) is trip.road.bag.compare(trip.give("health_potion")) is None


@pytest.mark.parametrize(("potions", "lost"), [(4, "sword"), (5, "health_potion")])
def test_a_full_bag_loses_its_cheapest_item_but_spares_the_last_potions(trip, potions, lost):
    for _ in range(16 - potions):
        trip.give("sword", make=Make(grade=3))
    for _ in range(potions):
        trip.give("health_potion")
    trip.give("sword")

    assert [event.halves for event in trip.saw(ItemPushedOut)] == [(lost,)]
    assert sum(item.grade == 3 for item in trip.run.bag) == 16 - potions
