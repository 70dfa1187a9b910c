from collections import Counter

import pytest
from attrs import evolve

from tests.rules.road.trips import RULES, Trip, calm, ring
from worldofpane.rules.battle.commands import Finish
from worldofpane.rules.battle.events import Attacked, ChangedSides
from worldofpane.rules.battle.fighter import Status
from worldofpane.rules.battle.strikes import attack, damage_range
from worldofpane.rules.hero.commands import DrinkPotion
from worldofpane.rules.road.book import SLOTS, Place
from worldofpane.rules.road.commands import MoveItem, TakePickup
from worldofpane.rules.road.events import ItemBroke, ItemPushedOut, Revived, RunEnded
from worldofpane.rules.road.state import Pickup
from worldofpane.rules.road.tiles import Tile

ANDURIL = "anduril_flame_of_the_west"


def blows(item, enemy):
    """The hardest ordinary blow dealt and taken, with one item on or none."""
    trip = Trip()
    if item:
        trip.wear(item)
    foe = trip.fight(enemy)
    pairs = ((trip.body, foe), (foe, trip.body))
    return [damage_range(trip.battle, *pair).high for pair in pairs]


def dealt(item, enemy="zombie"):
    return blows(item, enemy)[0]


def taken(item, enemy="zombie"):
    return blows(item, enemy)[1]


def test_weapons_rank_anduril_sword_stake_staff():
    assert dealt(ANDURIL) > dealt("sword") > dealt("stake") > dealt("staff") > dealt(None)


def test_a_stake_is_far_better_against_vampires():
    assert dealt("stake", "vampire") > 2 * dealt("sword", "vampire")


def test_anduril_deals_triple_damage_to_bosses():
    assert dealt(ANDURIL, "doggie") == 3 * dealt(ANDURIL)


def test_armour_halves_damage_taken():
    assert taken("armour", "vampire") == taken(None, "vampire") / 2


def test_a_helmet_lowers_damage_taken_and_dealt():
    assert taken("helmet") < taken(None)
    assert dealt("helmet") < dealt(None)


def test_a_tree_stump_is_a_great_shield_and_better_still_against_bosses():
    assert taken("tree_stump") < taken("shield") < taken(None)
    saved = {kind: taken(None, kind) - taken("tree_stump", kind) for kind in ("doggie", "vampire")}
    assert saved["doggie"] > saved["vampire"]


@pytest.mark.parametrize(("kind", "share"), [("vampire", 0.4), ("zombie", 1)])
def test_a_shield_makes_only_vampires_critical_bites_60_percent_rarer(trip, kind, share):
    trip.wear("shield")
    foe = trip.fight(kind)
    foe.profile = evolve(foe.profile, critical_range=20)
    for _ in range(1500):
        trip.body.health = 100
        attack(trip.battle, foe, trip.body)
    trip.hear()
    hits = [each.critical for each in trip.saw(Attacked) if each.hit]

    assert sum(hits) / len(hits) == pytest.approx(share, abs=0.05)


def test_a_staff_entrances_an_enemy_who_fights_for_the_hero_and_then_turns_back(trip):
    trip.wear("staff")
    zombie = trip.fight("zombie", "elan")
    trip.endure(lambda: Status.ENTRANCED in zombie.statuses)
    assert trip.battle.state.allies == [zombie]

    trip.endure(lambda: len(trip.saw(ChangedSides)) == 2)
    assert zombie in trip.battle.enemies
    assert any(
        hit.attacker.id == zombie.id and hit.victim.kind == "elan" for hit in trip.saw(Attacked)
    )


def test_an_entranced_enemy_dies_if_the_battle_ends_first(trip):
    trip.wear("staff")
    zombie = trip.fight("zombie", "doggie")
    trip.endure(lambda: Status.ENTRANCED in zombie.statuses)
    [doggie] = trip.battle.kin("doggie")
    doggie.health = 1
    trip.do(Finish(doggie.id))

    assert (trip.run.foes, trip.run.soldiers) == ([], [])
    assert trip.run.kills == 2
    assert trip.game.state.journal.bestiary["zombie"] == 1


@pytest.mark.parametrize(("kind", "soldiers"), [("doggie", 0), ("slug", 4)])
def test_a_staff_cannot_entrance_a_boss_or_fill_a_fifth_place(trip, kind, soldiers):
    trip.wear("staff")
    trip.recruit(soldiers)
    foe = trip.fight(kind)
    foe.profile = evolve(foe.profile, max_health=5000, might=1)
    trip.endure(lambda: trip.battle.state.round > 40)

    assert not trip.saw(ChangedSides)


def test_the_slots_are_weapon_helmet_shield_and_armour_and_all_can_be_filled(trip):
    for kind in ("armour", "shield", "helmet", "sword"):
        trip.wear(kind)

    assert SLOTS == ("weapon", "helmet", "shield", "armour")
    assert [trip.run.gear[slot].kind for slot in SLOTS] == ["sword", "helmet", "shield", "armour"]
    assert trip.run.bag == []


def test_an_item_goes_only_in_its_own_slot(trip):
    helmet, potion = trip.give("helmet"), trip.give("health_potion")

    assert trip.road.bag.legal_places(helmet) == [Place.HELMET]
    assert trip.road.bag.legal_places(potion) == []
    assert trip.why_not(MoveItem(999, Place.WEAPON)) == "You no longer have that item."


def test_another_weapon_swaps_with_the_one_held_even_with_a_full_bag(trip):
    sword = trip.wear("sword")
    stake, *_ = [trip.give("stake") for _ in range(16)]
    trip.do(MoveItem(stake.id, Place.WEAPON))

    assert trip.run.gear == {Place.WEAPON: stake}
    assert trip.run.bag[0] is sword
    assert trip.road.bag.legal_places(stake) == []


@pytest.mark.parametrize("kind", ["helmet", "shield", "armour"])
def test_protective_gear_stays_on_until_it_breaks(trip, kind):
    worn, spare = trip.wear(kind), trip.give(kind)
    stays = f"{kind.title()} stays on until it breaks."

    assert trip.why_not(MoveItem(worn.id, Place.BAG)) == stays
    assert trip.why_not(MoveItem(spare.id, Place(kind))) == stays


def test_equipped_items_wear_by_one_a_battle_and_are_destroyed_at_zero(trip):
    armour, spare = trip.wear("armour"), trip.give("armour")
    for left in range(RULES.items["armour"].battles, 0, -1):
        assert trip.road.bag.battles_left(trip.run.gear[Place.ARMOUR], armour.kind) == left
        trip.run.hand.clear()
        trip.fight("slug")
        trip.win()

    assert trip.saw(ItemBroke) == [ItemBroke(("armour",))]
    assert (trip.run.gear, spare.wear) == ({}, {})
    zombie = trip.fight("zombie")
    assert damage_range(trip.battle, zombie, trip.body).high == taken(None)


def test_swapping_weapons_during_a_battle_wears_both_once(trip):
    sword, stake = trip.wear("sword"), trip.give("stake")
    trip.fight("slug")
    for weapon in (stake, sword, stake):
        trip.do(MoveItem(weapon.id, Place.WEAPON))
    trip.win()

    assert (sword.wear, stake.wear) == ({"sword": 1}, {"stake": 1})


def test_overflow_turns_the_oldest_ordinary_item_into_gold_and_experience(trip):
    treasures = [trip.give("the_one_ring"), trip.give("doggie_coin")]
    oldest, *rest = [trip.give("sword") for _ in range(15)]
    [pushed] = trip.saw(ItemPushedOut)

    assert (pushed.halves, trip.run.bag) == (oldest.halves, treasures + rest)
    assert trip.run.growth.gold == pushed.gold > 0
    assert trip.run.experience == pushed.experience > 0


def test_a_bag_of_nothing_but_treasures_keeps_the_ring(trip):
    for kind in ["the_one_ring", *["tree_stump"] * 16]:
        trip.give(kind)

    assert trip.kinds_in_bag() == ["the_one_ring", *["tree_stump"] * 15]


def test_potions_wait_in_the_bag_and_any_number_heal_but_never_past_100(trip):
    for _ in range(4):
        trip.give("health_potion")
    trip.body.health = 1
    trip.walk(2)
    healths = []
    for _ in range(3):
        trip.do(DrinkPotion())
        healths.append(trip.body.health)

    heals = trip.road.character.potion_heals
    assert healths == [1 + heals, 1 + 2 * heals, 100]
    assert trip.why_not(DrinkPotion()) == "You are at full health."
    assert trip.kinds_in_bag() == ["health_potion"]
    assert trip.hero.potions == trip.hero.belt


def test_the_ring_revives_the_hero_once_at_full_health(trip):
    trip.give("the_one_ring")
    trip.fight("elan")
    trip.body.health = 1

    assert trip.play_until(Revived).by_ring
    assert (trip.body.health, trip.run.bag) == (100, [])
    assert isinstance(trip.play_until(Revived, RunEnded), RunEnded)


def test_each_lap_none_to_two_things_land_on_or_near_the_road():
    trip = Trip(ring(12, 12, margin=4), content=calm(pickups=True))
    counts, landed = Counter(), []
    for _ in range(300):
        trip.run.pickups.clear()
        trip.skip_to_end_of_lap(2)
        counts[len(trip.run.pickups)] += 1
        landed += trip.run.pickups
    road = trip.road.world.road

    assert counts == pytest.approx({0: 100, 1: 100, 2: 100}, abs=25)
    assert {min(map(each.tile.distance_squared, road)) for each in landed} == {0, 1, 2, 4}
    assert {"gold", "health_potion", "sword", "armour"} < {each.item or "gold" for each in landed}


def test_things_left_lying_do_not_pile_up_or_share_a_tile():
    roomy = Trip(content=calm(pickups=True))
    cramped = Trip(ring(1, 1, margin=0), content=calm(pickups=True))
    for _ in range(100):
        roomy.road.pickups.scatter()
        cramped.road.pickups.scatter()

    assert len({each.tile for each in roomy.run.pickups}) == RULES.pickups.most_lying
    assert len(cramped.run.pickups) == 3


def test_the_hero_takes_what_is_within_a_tile_and_the_player_clicks_the_rest(trip):
    trip.run.pickups = [Pickup(50, Tile(4, 1), gold=7), Pickup(51, Tile(4, 0), "sword")]
    trip.walk(4)
    assert (trip.run.growth.gold, trip.run.bag) == (7, [])

    trip.do(TakePickup(51))
    assert (trip.kinds_in_bag(), trip.run.gear) == (["sword"], {})
    assert trip.why_not(TakePickup(51)) == "There is nothing there to pick up."


def test_magnet_widens_the_pickup_range(trip):
    trip.pick("magnet", times=4)
    trip.run.pickups = [Pickup(50, Tile(4, 0), gold=7)]
    trip.walk(4)

    assert trip.run.growth.gold == 7
