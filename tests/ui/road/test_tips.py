import pytest
from attrs import evolve

from tests.rules.road.trips import RULES, Trip, calm, ring
from worldofpane.rules.road.book import RoadMode
from worldofpane.rules.road.effects import Snares
from worldofpane.rules.road.state import Make, Pickup
from worldofpane.rules.road.tiles import Tile
from worldofpane.ui.words import road_tips
from worldofpane.ui.words.road_hints import road_hints

CONTENT = calm()


def test_everything_on_the_road_has_a_name_and_whole_sentences(trip):
    trip.recruit()
    road = trip.road
    every = [
        *(road_tips.building_tip(road, kind, CONTENT) for kind in RULES.buildings),
        *(road_tips.card_tip(road, kind, CONTENT) for kind in RULES.cards),
        *(road_tips.ware_tip(road, kind, CONTENT) for kind in RULES.items),
        *(road_tips.foe_tip(road, trip.put(kind, 18), CONTENT) for kind in RULES.foes),
        *(road_tips.mode_tip(mode, CONTENT) for mode in RoadMode),
        road_tips.soldier_tip(road, trip.run.soldiers[0], CONTENT),
        road_tips.lap_tip(road, CONTENT),
    ]

    for tip in every:
        assert tip.title[0].isupper()
        assert tip.lines
        assert all(line.endswith(".") for line in tip.lines)


def test_a_tip_follows_the_numbers_in_the_content():
    trap = evolve(RULES.buildings["trap"], effects=(Snares(77),))
    trip = Trip(content=calm(buildings=RULES.buildings | {"trap": trap}))
    trip.build("trap", 5, 2)

    assert road_tips.card_tip(trip.road, "trap", trip.game.content).lines == (
        "Deals 77 to an enemy that steps on it, once.",
        "Goes on the road.",
        f"1 of 3 built. At the limit, the card is {RULES.cards['trap'].gold} gold.",
    )


def test_a_confused_item_shows_both_halves_and_what_is_left_of_each(trip):
    item = trip.give("tree_stump", twin="the_one_ring")
    item.wear[item.kind] = 4
    tip, lasts = road_tips.item_tip(trip.road, item, CONTENT), RULES.items[item.kind].battles

    assert tip.title == "Tree Stump / The One Ring"
    assert f"{lasts - 4} of {lasts} battles left." in tip.lines
    assert "In the bag it is The One Ring:" in tip.lines


def test_an_enemys_tip_shows_its_health_in_battle(trip):
    trip.fight("zombie").health = 7

    assert (
        road_tips.foe_tip(trip.road, trip.run.foes[0], CONTENT).lines[0].startswith("Health 7 of ")
    )


def test_tips_tell_of_the_warranty_and_of_a_waiting_boss():
    trip = Trip(content=calm(warranty=True))
    elan = trip.put("elan", 18)
    elan.waiting = True

    assert "first 3 laps" in road_tips.lap_tip(trip.road, CONTENT).lines[-1]
    assert (
        road_tips.foe_tip(trip.road, elan, CONTENT).lines[-1]
        == "Will not fight until this lap is over."
    )


@pytest.mark.parametrize(("item", "title"), [(None, "12 gold"), ("stake", "Stake")])
def test_a_pickup_says_what_it_is(trip, item, title):
    assert (
        road_tips.pickup_tip(trip.road, Pickup(1, Tile(0, 0), item, gold=12), CONTENT).title
        == title
    )


@pytest.mark.parametrize("kind", ["helmet", "shield", "armour", "sword"])
def test_protective_gear_says_that_it_cannot_come_off(trip, kind):
    words = " ".join(road_tips.ware_tip(trip.road, kind, CONTENT).lines)
    assert ("cannot come off" in words) is (kind != "sword")


def test_a_spare_is_compared_with_what_is_worn(trip):
    sword = trip.wear("sword")
    sword.wear["sword"] = 5
    spare, its = trip.give("sword", make=Make(2)), RULES.items["sword"]

    assert (
        f"▲ Stronger than your Sword: damage +{2 * its.a_grade['damage']}, "
        f"battles left {its.battles} against {its.battles - 5}."
    ) in road_tips.item_tip(trip.road, spare, CONTENT).lines


def test_a_mode_promises_rare_items_only_where_there_are_some():
    bare = evolve(ring(), rare_items=())
    normal, confusion = (
        " ".join(road_tips.mode_tip(mode, CONTENT, bare).lines)
        for mode in (RoadMode.NORMAL, RoadMode.CONFUSION)
    )

    assert "no rare items" in normal
    assert "%" not in normal
    assert "% chance of a rare item" in confusion
    assert "the standard ones" in confusion


def test_a_land_card_tells_what_it_combines_into(trip):
    lines = road_tips.card_tip(trip.road, "pond", CONTENT).lines
    assert "Touching, 3 × pond make: Lake." in lines
    assert "Touching, 2 × meadow and 1 × pond make: Orchard." in lines


def test_a_boss_brings_advice_about_his_trick(trip):
    advice = CONTENT.battle.monsters["doggie"].advice
    assert advice not in road_hints(trip.road, trip.game)
    trip.fight("doggie")
    assert next(road_hints(trip.road, trip.game)) == advice
