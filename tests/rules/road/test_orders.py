"""Standing orders on the road."""

from attrs import evolve

from tests.rules.road.trips import NO_ORDERS, Trip, calm
from worldofpane.rules.hero.events import PotionDrunk
from worldofpane.rules.modes import SetRoadOrders
from worldofpane.rules.road.book import SLOTS, Place
from worldofpane.rules.road.events import HealthRanLow, ShopPassed, SpareWorn
from worldofpane.rules.road.state import Make, RoadOrders

A_SET = ("sword", "helmet", "shield", "armour")


def ordered(trip=None, **orders):
    trip = trip or Trip()
    trip.do(SetRoadOrders(evolve(NO_ORDERS, **orders)))
    return trip


def test_left_alone_a_hero_uses_the_spare_set_and_the_potions_before_falling(trip):
    trip.do(SetRoadOrders(RoadOrders()))
    for kind in (*A_SET, *["health_potion"] * 7):
        trip.give(kind)
    trip.run.laps = 40
    trip.fight("elan")
    assert list(trip.run.gear) == list(SLOTS)
    while not trip.run.ending:
        trip.play(10)

    assert trip.saw(PotionDrunk)
    assert not set(A_SET) & set(trip.kinds_in_bag())


def test_the_hero_drinks_below_the_mark_and_in_battle_only_once_a_round():
    trip = ordered(drink_below=90)
    for _ in range(4):
        trip.give("health_potion")
    trip.body.health = 90
    trip.fight("slug")
    trip.play(2)
    assert not trip.saw(PotionDrunk)
    trip.body.health = 1
    trip.play(5)

    assert len(trip.saw(PotionDrunk)) == 1


def test_the_safe_laps_waste_no_potion_and_leave_the_first_gear_to_the_player():
    trip = ordered(Trip(content=calm(warranty=True)), drink_below=50, wears_spares=True)
    trip.give("health_potion")
    trip.give("helmet")
    trip.body.health = 20
    trip.fight("slug")
    trip.play(5)

    assert trip.kinds_in_bag() == ["health_potion", "helmet"]


def test_what_breaks_is_replaced_by_the_best_spare():
    trip = ordered(wears_spares=True)
    trip.wear("armour").wear["armour"] = 19
    spares = [trip.give("armour", make=Make(grade)) for grade in (0, 2, 1)]
    trip.fight("slug")
    trip.win()

    assert trip.run.gear == {Place.ARMOUR: spares[1]}
    assert trip.saw(SpareWorn) == [SpareWorn(("armour",), Place.ARMOUR)]


def test_what_is_won_goes_to_the_bag_whatever_the_orders():
    trip = ordered(wears_spares=True)
    trip.give("sword")
    trip.walk(3)

    assert (trip.kinds_in_bag(), trip.run.gear) == (["sword"], {})


def test_the_orders_never_take_the_ring_out_of_the_bag():
    trip = ordered(Trip(mode="confusion"), wears_spares=True)
    trip.give("tree_stump", twin="the_one_ring")
    trip.fight("slug")

    assert trip.run.gear == {}


def test_the_hero_walks_on_from_the_shop_unless_a_coin_would_sell_high():
    trip = ordered(walks_on=True)
    trip.give("doggie_coin")
    trip.skip_to_end_of_lap(1)
    assert (trip.run.shop, trip.saw(ShopPassed)) == (None, [ShopPassed()])
    trip.put("elan", 18)
    trip.skip_to_end_of_lap(2)

    assert trip.run.shop


def test_low_health_is_told_once_each_time_that_it_falls_below_the_mark():
    trip = ordered(pause_below=40)
    for health in (40, 39, 30, 60, 10):
        trip.body.health = health
        trip.play(2)

    assert trip.saw(HealthRanLow) == [HealthRanLow(39), HealthRanLow(10)]
