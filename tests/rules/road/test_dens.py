"""The danger that a player builds: breeders, packs and hordes."""

import pytest
from attrs import evolve

from tests.rules.road.trips import RULES, Trip, calm, ring
from worldofpane.rules.battle.events import BattleBegan
from worldofpane.rules.road.effects import Breeds
from worldofpane.rules.road.events import CardArrived, Lapsed, PackGathered, TrapSprung
from worldofpane.rules.road.tiles import Tile

BREEDERS = {
    "goose_nest": "goose",
    "molehill": "mole",
    "boar_wallow": "boar",
    "hideout": "highwayman",
}
SURE_HORDES = calm(dens=evolve(RULES.dens, percent_a_breeder=100, most_percent=100))


def with_a_den(*kinds, **how):
    trip = Trip(**how)
    for across, kind in enumerate(kinds):
        trip.build(kind, 8 + across, 1)
    return trip


@pytest.mark.parametrize(("breeder", "enemy"), BREEDERS.items())
def test_each_breeder_lets_out_its_own_enemy_until_it_is_abandoned(breeder, enemy):
    trip, its = with_a_den(breeder), RULES.buildings[breeder]
    [nest] = its.effects_of(Breeds)
    broods = []
    for lap in range(1, its.lasts + 2):
        trip.run.foes.clear()
        trip.skip_to_end_of_lap(lap)
        assert {(foe.kind, foe.at) for foe in trip.run.foes} <= {(enemy, 6)}
        broods.append(len(trip.run.foes))

    assert all(nest.fewest <= size <= nest.most for size in broods[:-1])
    assert (broods[-1], len(trip.saw(Lapsed)), trip.road.board.danger) == (0, 1, 0)


def test_each_new_enemy_has_a_way_of_moving_that_no_other_on_the_road_has(trip):
    gaits = {kind: trip.road.battle_book.monsters[kind].gait for kind in RULES.foes}

    for kind in (*BREEDERS.values(), RULES.dens.horde):
        assert [other for other, gait in gaits.items() if gait == gaits[kind]] == [kind]


def test_breeders_placed_together_breed_one_pack_that_walks_and_fights_as_one():
    trip = with_a_den("zombie_pit", "goose_nest", content=calm(roaming=True))
    trip.skip_to_end_of_lap(2)
    [gathered] = trip.saw(PackGathered)
    began = trip.play_until(BattleBegan)

    assert len({foe.at for foe in trip.run.foes}) == 1
    assert len(began.enemies) == gathered.size >= 3
    assert {enemy.kind for enemy in began.enemies} == {"zombie", "goose"}


def test_breeders_placed_apart_are_dens_of_their_own_until_one_links_them(trip):
    trip.build("molehill", 6, 1)
    trip.build("molehill", 10, 1)
    assert trip.road.board.dens == [(Tile(6, 1),), (Tile(10, 1),)]
    prospect = trip.road.hand.foresee("zombie_pit", Tile(8, 1))
    trip.build("zombie_pit", 8, 1)

    assert [set(den) for den in trip.road.board.dens] == [set(prospect.den)]
    assert (len(prospect.den), prospect.horde_percent, prospect.danger) == (3, 10, 2)


def test_a_road_lined_with_pits_breeds_several_packs_and_not_one_army():
    trip = Trip(ring(across=26, buildings=[("zombie_pit", (x, 1)) for x in range(4, 28)]))
    trip.skip_to_end_of_lap(1)

    assert len(trip.road.board.dens) == 1
    assert len({foe.pack for foe in trip.run.foes}) == len(trip.saw(PackGathered)) == 3


def test_a_pack_with_a_vampire_in_it_keeps_away_from_campfires():
    trip = with_a_den("zombie_pit", "vampire_castle", content=calm(roaming=True))
    trip.build("campfire", 9, 3)
    trip.skip_to_end_of_lap(5)
    trip.run.ticks += 100
    for _ in range(5):
        trip.road.foes.wander()

    assert {trip.road.board.warmth(trip.run.tile_of(foe)) for foe in trip.run.foes} == {100}


def test_a_den_of_three_lets_out_a_horde_now_and_then():
    trip = with_a_den(*["zombie_pit"] * 3)
    for _ in range(300):
        trip.run.foes.clear()
        trip.skip_to_end_of_lap(7)

    assert 15 < sum(pack.is_horde for pack in trip.saw(PackGathered)) < 45


@pytest.mark.parametrize(("pits", "lap"), [(2, 7), (3, 5)])
def test_a_small_den_or_an_early_lap_has_no_horde(pits, lap):
    trip = with_a_den(*["zombie_pit"] * pits, content=SURE_HORDES)
    trip.skip_to_end_of_lap(lap)

    assert {foe.kind for foe in trip.run.foes} == {"zombie"}


def test_a_horde_is_one_battle_and_the_pit_still_gives_one_or_two():
    trip = with_a_den(*["zombie_pit"] * 3, content=SURE_HORDES)
    trip.skip_to_end_of_lap(7)
    kinds = [foe.kind for foe in trip.run.foes]
    trip.play_until(BattleBegan)

    assert kinds.count("rambler") == 9
    assert 3 <= kinds.count("zombie") <= 6
    assert trip.road.horde == len(kinds)
    trip.win()
    assert (trip.road.horde, len(trip.saw(CardArrived))) == (0, 3 + len(kinds))


def test_a_forest_far_from_the_road_sends_its_boars_to_the_nearest_tile(trip):
    for y in (6, 5, 4):
        trip.build("grove", 8, y)
    while not trip.run.foes:
        trip.skip_to_end_of_lap(2)

    assert {(foe.kind, trip.run.tile_of(foe)) for foe in trip.run.foes} == {("boar", Tile(8, 2))}


def test_danger_makes_enemies_stronger_and_loot_better():
    calm_trip, trip = Trip(), with_a_den(*BREEDERS)
    danger = trip.road.board.danger

    assert trip.fight("zombie").health > calm_trip.fight("zombie").health
    assert trip.road.foes.scale.damage == 100 + 2 * danger
    assert trip.road.loot.quality == calm_trip.road.loot.quality + danger


def test_late_laps_are_steeper_but_not_for_a_run_that_set_out_without_that(trip):
    trip.run.laps = 35
    steep = trip.road.foes.scale
    trip.run.steep_percent = 0

    assert steep.damage > trip.road.foes.scale.damage == 275
    assert steep.health == trip.road.foes.scale.health


def test_a_trap_at_a_pits_mouth_takes_the_first_zombie_out():
    trip = Trip(ring(buildings=[("zombie_pit", (8, 1)), ("trap", (8, 2))]))
    trip.skip_to_end_of_lap(1)
    [sprung] = trip.saw(TrapSprung)

    assert (sprung.tile, sprung.kind) == (Tile(8, 2), "zombie")
    assert sum(foe.wounds for foe in trip.run.foes) == sprung.damage


def test_soldiers_and_the_towers_and_campfires_in_range_stand_on_the_field():
    near, far = (
        [("tower", (3, 3)), ("campfire", (3, 1))],
        [("tower", (13, 7)), ("campfire", (9, 5))],
    )
    trip = Trip(ring(buildings=near + far))
    trip.recruit(4)
    trip.fight("zombie", "zombie", "goose", "goose", "mole", "mole", "boar")
    allies = trip.battle.state.allies

    assert sorted(ally.kind for ally in allies) == ["campfire", *["soldier"] * 4, "tower"]
    assert all(ally.cell for ally in allies)
