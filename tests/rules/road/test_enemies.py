from collections import Counter

import pytest
from attrs import evolve

from tests.rules.road.trips import RULES, Trip, calm, ring
from worldofpane.rules.battle.commands import Finish, Target
from worldofpane.rules.battle.events import Afflicted, Attacked, Fate, Healed, Summoned
from worldofpane.rules.battle.fighter import Side, Status
from worldofpane.rules.battle.strikes import damage_range
from worldofpane.rules.road.commands import LeaveShop
from worldofpane.rules.road.events import BossEmerged, Cleared, FoeAppeared, ItemArrived
from worldofpane.rules.road.goals import Goal, GoalKind
from worldofpane.rules.road.state import Kill, Outcome
from worldofpane.rules.road.tiles import Tile


def in_battle(trip):
    return [enemy.kind for enemy in trip.battle.enemies]


def test_a_slug_comes_on_one_step_in_ten():
    trip, came = Trip(content=calm(slugs=True)), 0
    trip.run.laps = 1
    for _ in range(3000):
        trip.run.hero.at = 0
        trip.walk(1)
        came += len(trip.run.foes)
        trip.run.foes.clear()

    assert came == pytest.approx(300, abs=45)


@pytest.mark.parametrize(("across", "cap"), [(12, 6), (30, 12), (190, 12)])
def test_slugs_come_on_free_tiles_away_from_the_hero_up_to_a_cap(across, cap):
    trip = Trip(ring(across, buildings=[("village", (9, 2))]), content=calm(slugs=True))
    for _ in range(500):
        trip.road.foes.roll_for_strays()
    tiles = {trip.run.tile_of(slug) for slug in trip.run.foes}

    assert len(tiles) == len(trip.run.foes) == cap
    assert not any(tile.is_within(3, trip.road.world.castle) for tile in tiles)
    assert Tile(9, 2) not in tiles


@pytest.mark.parametrize(("buildings", "places"), [([], [2]), ([("village", (3, 3))], [])])
def test_on_the_smallest_road_a_slug_comes_only_on_the_far_corner(buildings, places):
    trip = Trip(ring(1, 1, buildings=buildings), content=calm(slugs=True))
    for _ in range(200):
        trip.road.foes.roll_for_strays()

    assert [slug.at for slug in trip.run.foes] == places


def test_slugs_wander_both_ways_and_zombies_are_slower():
    trip, moves = Trip(ring(190), content=calm(roaming=True)), Counter()
    foes = [trip.put(kind, 300) for kind in ("slug", "zombie")]
    for _ in range(150):
        trip.walk(1)
        moves.update((foe.kind, foe.at - foe.came_from) for foe in foes)

    assert min(moves["slug", 1], moves["slug", -1]) > 20
    assert 150 > moves["zombie", 0] > moves["slug", 0]


def test_a_pit_breeds_one_or_two_zombies_each_lap_at_its_door():
    trip, broods = Trip(ring(buildings=[("zombie_pit", (10, 1))])), Counter()
    for _ in range(200):
        trip.skip_to_end_of_lap(2)
        assert {(foe.kind, foe.at) for foe in trip.run.foes} == {("zombie", 8)}
        broods[len(trip.run.foes)] += 1
        trip.run.foes.clear()

    assert broods.keys() == {1, 2}
    assert broods[1] == pytest.approx(100, abs=25)


def test_a_vampire_castle_breeds_one_vampire_every_five_laps():
    trip, counts = Trip(ring(buildings=[("vampire_castle", (10, 1))])), []
    for lap in range(1, 11):
        trip.skip_to_end_of_lap(lap)
        counts.append(len(trip.saw(FoeAppeared)))

    assert counts == [0, 0, 0, 0, 1, 1, 1, 1, 1, 2]


@pytest.mark.parametrize(
    ("kind", "radius"),
    [
        ("slug", 1),
        ("zombie", 2),
        ("vampire", 2),
        ("doggie", 1),
        ("elan", 1),
        ("goose", 1),
        ("highwayman", 2),
    ],
)
def test_a_battle_starts_inside_the_battle_radius(trip, kind, radius):
    trip.put(kind, 8)
    trip.walk(7 - radius)
    assert not trip.in_battle

    trip.walk(1)
    assert [foe.kind for foe in trip.run.foes if foe.fighter] == [kind]


def test_others_join_by_their_own_support_radius(trip):
    trip.run.hero.at = 4
    for kind in ("zombie", "vampire"):
        trip.put(kind, 7)
    trip.put("slug", 6)
    trip.fight("slug")

    assert in_battle(trip) == ["slug", "vampire"]


def test_distance_is_a_straight_line_across_the_grass():
    trip = Trip(ring(12, 2))
    far_side = trip.put("zombie", trip.road.world.road_index(Tile(8, 4)))
    trip.walk(5)
    assert not trip.in_battle

    trip.walk(1)
    assert far_side.fighter == trip.battle.enemies[0].id


def test_passing_each_other_in_one_step_counts_as_meeting():
    short_sighted = evolve(RULES.foes["slug"], battle_radius=0, pace=0)
    trip = Trip(content=calm(foes=RULES.foes | {"slug": short_sighted}))
    trip.play(1)
    trip.put("slug", 0).came_from = 1
    trip.play(RULES.laps.step_ticks - 1)

    assert trip.in_battle


def test_the_world_stands_still_during_a_battle():
    trip = Trip(content=calm(roaming=True, slugs=True))
    vampire = trip.put("vampire", 18)
    trip.fight("doggie")
    before = [(foe.id, foe.at) for foe in trip.run.foes]
    trip.play(40)

    assert (trip.run.hero.at, vampire.at) == (0, 18)
    assert [(foe.id, foe.at) for foe in trip.run.foes] == before


def test_rewards_wait_for_the_end_of_the_battle(trip):
    first = trip.fight("slug", "doggie")
    first.health = 1
    trip.do(Target(first.id))
    trip.do(Finish(first.id))
    assert [foe.kind for foe in trip.run.foes] == ["doggie"]
    assert (trip.run.growth.gold, trip.run.experience, trip.run.hand) == (0, 0, [])

    trip.win()
    assert len(trip.run.hand) == trip.run.kills == 2
    assert "doggie_coin" in trip.kinds_in_bag()
    assert not trip.run.foes


@pytest.mark.parametrize("kind", RULES.foes)
def test_every_kill_gives_gold_experience_and_a_card(trip, kind):
    trip.fight(kind)
    trip.win()

    assert trip.run.growth.gold > 0
    assert trip.run.experience > 0
    assert len(trip.run.hand) == 1


def test_a_finishing_blow_pays_more_gold():
    finished, slain = Trip(), Trip()
    vampire = finished.fight("vampire")
    vampire.health = 1
    finished.do(Finish(vampire.id))
    slain.fight("vampire")
    slain.win()

    assert finished.road.character.growth.gold > slain.road.character.growth.gold


@pytest.mark.parametrize("kind", RULES.foes)
def test_every_kind_but_the_slug_may_drop_an_item(trip, kind):
    for _ in range(200):
        trip.run.hand.clear()
        trip.road.spoils.pay_for_kill(Kill(kind))
    trip.hear()

    assert bool(trip.saw(ItemArrived)) == (kind != "slug")


def test_a_zombies_critical_bite_turns_a_soldier_into_a_new_enemy(trip):
    trip.recruit(4)
    trip.fight("zombie")
    trip.battle.enemies[0].profile = evolve(trip.battle.enemies[0].profile, max_health=5000)
    trip.endure(lambda: trip.events and isinstance(trip.events[-1], Summoned))
    bite = trip.saw(Attacked)[-1]

    assert (bite.critical, bite.victim.kind) == (True, "soldier")
    assert in_battle(trip) == ["zombie", "zombie"]
    assert len(trip.run.soldiers) == 3

    trip.win()
    assert trip.run.kills == 2


def test_a_vampire_keeps_its_critical_bites_for_the_hero():
    trip = Trip()
    trip.recruit(2)
    vampire = trip.fight("vampire")
    vampire.profile = evolve(vampire.profile, critical_range=10, max_health=5000, might=1)
    trip.endure(lambda: trip.battle.state.round > 80)
    bites = [each for each in trip.saw(Attacked) if each.attacker == vampire.who]

    assert {each.victim.is_hero for each in bites} == {True, False}
    assert {each.victim.is_hero for each in bites if each.critical} == {True}


def test_a_vampires_critical_bite_adds_damage_for_three_rounds(trip):
    vampire = trip.fight("vampire")
    usual = vampire.profile = evolve(vampire.profile, max_health=5000, critical_range=-1)
    ordinary = damage_range(trip.battle, vampire, trip.body).high
    vampire.profile = evolve(usual, critical_range=20)
    trip.endure(lambda: Status.BITTEN in trip.body.statuses)
    vampire.profile = usual
    assert trip.battle.statuses_to_come(trip.body)[Status.BITTEN] == 3
    harder = []
    for _ in range(5):
        trip.endure(lambda start=trip.battle.state.round: trip.battle.state.round > start)
        harder.append(damage_range(trip.battle, vampire, trip.body).high > ordinary)

    assert harder == [True, True, True, False, False]


def test_vampires_flee_campfires_and_stay_away():
    trip = Trip(ring(190, buildings=[("campfire", (150, 1))]), content=calm(roaming=True))
    vampire, nearest = trip.put("vampire", 148), []
    trip.walk(5)
    for _ in range(100):
        trip.walk(1)
        nearest.append(trip.run.tile_of(vampire).distance_squared(Tile(150, 1)))

    assert min(nearest) == 5


def test_doggie_comes_once_out_of_the_crypto_mine_after_twenty_laps():
    trip = Trip(ring(buildings=[("crypto_mine", (10, 1))]))
    trip.skip_to_end_of_lap(19)
    assert not trip.run.foes

    trip.skip_to_end_of_lap(20)
    [doggie] = trip.run.foes
    assert trip.saw(BossEmerged) == [BossEmerged("doggie", waiting=False)]
    assert (doggie.out_of, trip.road.world.road[doggie.at]) == (Tile(10, 1), Tile(10, 2))

    trip.endure(lambda: trip.in_battle, heal=[trip.body])
    trip.win()
    trip.skip_to_end_of_lap(22)
    assert not trip.run.foes


def test_doggie_can_stun_the_hero(trip):
    trip.fight("doggie")
    trip.endure(lambda: Status.STUNNED in trip.body.statuses)

    assert trip.saw(Afflicted)[-1].fighter == trip.body.who


@pytest.mark.parametrize(
    ("laps", "experience", "comes"), [(39, 10_000, False), (40, 9_999, False), (40, 10_000, True)]
)
def test_elan_needs_forty_laps_and_ten_thousand_experience(trip, laps, experience, comes):
    trip.run.experience = experience
    trip.skip_to_end_of_lap(laps)

    assert trip.run.has_alive("elan") == comes


def test_the_mine_and_the_rocket_appear_beside_the_road_when_the_world_has_none(trip):
    trip.run.experience = 10_000
    trip.skip_to_end_of_lap(40)
    lairs = {foe.kind: trip.road.board.standing[foe.out_of] for foe in trip.run.foes}

    assert lairs == {"doggie": "crypto_mine", "elan": "rocket"}
    assert all(trip.road.world.is_beside_road(foe.out_of) for foe in trip.run.foes)


def test_on_a_roadside_that_is_all_taken_a_lair_flattens_some_land_and_never_a_building():
    wheat, *rest = ring(1, 1).roadside
    trip = Trip(ring(1, 1, buildings=[("vampire_castle", (at.x, at.y)) for at in rest]))
    trip.build("wheat_field", wheat.x, wheat.y)
    trip.skip_to_end_of_lap(20)

    assert [foe.out_of for foe in trip.run.foes if foe.kind == "doggie"] == [wheat]
    assert (trip.road.board.standing[wheat], trip.run.leases) == ("crypto_mine", [])
    assert [event.building.kind for event in trip.saw(Cleared)] == ["wheat_field"]


def test_a_boss_comes_even_when_there_is_no_ground_for_its_lair():
    trip = Trip(ring(1, 1, margin=0))
    trip.skip_to_end_of_lap(20)

    assert [(foe.kind, foe.out_of) for foe in trip.run.foes] == [("doggie", None)]


def test_elan_waits_out_his_first_lap_and_beating_both_bosses_meets_the_goal():
    trip = Trip(ring(goal=Goal(GoalKind.BOSSES)))
    trip.fight("doggie")
    trip.win()
    trip.run.experience = 10_000
    trip.skip_to_end_of_lap(40)
    trip.finish_lap()
    assert trip.run.kills == 1

    trip.do(LeaveShop())
    trip.endure(lambda: trip.in_battle, heal=[trip.body])
    trip.body.profile = evolve(trip.body.profile, defense=1000)
    trip.win()
    assert trip.run.ending.outcome is Outcome.WON


def test_elan_heals_other_enemies(trip):
    elan = trip.fight("elan", "vampire")
    vampire = trip.battle.enemies[1]
    vampire.health //= 2
    trip.endure(lambda: trip.saw(Healed), heal=[trip.body, elan])

    assert trip.saw(Healed)[0].fighter == vampire.who


def test_fighting_elan_adds_the_tax_office_one_time_in_ten():
    content, offices = calm(), []
    for seed in range(600):
        trip = Trip(ring(3, 3), content=content, seed=seed)
        trip.fight("elan")
        offices += trip.road.board.tiles_of("tax_office")

    assert len(offices) == pytest.approx(60, abs=20)
    assert all(trip.road.world.is_road(tile) for tile in offices)


def test_soldiers_fight_keep_their_wounds_and_can_die(trip):
    trip.recruit(2)
    trip.fight("doggie")
    lost, hurt = trip.battle.state.allies
    trip.endure(lambda: any(each.attacker == hurt.who for each in trip.saw(Attacked)))
    trip.battle.remove(lost, Fate.SLAIN)
    hurt.health -= 5
    doggie = trip.battle.enemies[0]
    doggie.health = 1
    trip.do(Finish(doggie.id))
    trip.fight("slug")

    assert [ally.missing_health for ally in trip.battle.team(Side.HERO)[1:]] == [5]
