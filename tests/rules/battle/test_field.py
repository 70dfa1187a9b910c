from itertools import combinations

import pytest

from tests.rules.battle.arena import Arena, monster, shooter
from worldofpane.rules.battle import gaits
from worldofpane.rules.battle.cells import CELLS, DISTANCE, HOME, LANES, NEIGHBOURS, Cell
from worldofpane.rules.battle.events import Surged
from worldofpane.rules.battle.fighter import Rank, Status
from worldofpane.rules.battle.strikes import guard_of
from worldofpane.rules.battle.trait import Gait
from worldofpane.rules.battle.traits import blows, falling, moves, pieces
from worldofpane.storage.content import behaviours

FIXTURES = {
    "wall": monster(rank=Rank.FIXTURE, damage=0),
    "tower": monster(rank=Rank.FIXTURE, range=2),
    "fire": monster(pieces.Strengthens(150), rank=Rank.FIXTURE, damage=0),
    "trap": monster(pieces.Snaps(200), rank=Rank.TRAP, damage=0),
}


def path(arena, rounds):
    cells = []
    for _ in range(rounds):
        arena.rounds()
        cells.append(tuple(arena.enemy.cell))
    return cells


def test_a_walker_steps_nearer_and_strikes_in_the_turn_that_it_arrives():
    arena = Arena(monster(), die=1).arrange((3, 1))
    assert arena.next_move(arena.enemy) == "Comes closer"
    arena.rounds()
    assert arena.next_move(arena.enemy) == "Attacks next · 10"
    arena.rounds()
    assert (arena.enemy.cell, arena.wounds(arena.hero)) == ((1, 1), [10])


@pytest.mark.parametrize(
    ("gait", "start", "steps"),
    [
        (gaits.Walks(), (5, 0), [(4, 0), (3, 0), (2, 0), (1, 0), (1, 0)]),
        (gaits.Flies(), (5, 1), [(3, 0), (1, 1), (1, 0), (1, 1)]),
        (gaits.Darts(), (3, 0), [(1, 1), (1, 0), (3, 0), (1, 1)]),
        (gaits.Bounces(), (4, 1), [(3, 2), (2, 1), (1, 0)]),
        (gaits.Burrows(), (5, 1), [(4, 1), (0, 0)]),
        (gaits.Leaps(), (5, 1), [(3, 1), (1, 1)]),
        (gaits.Mirrors(), (4, 0), [(3, 2), (2, 0), (1, 2)]),
        (gaits.Tracks(), (4, 0), [(3, 1), (2, 1), (1, 1)]),
        (gaits.Rooted(), (1, 1), [(1, 1)]),
        (gaits.Shoots(), (1, 1), [(2, 1), (3, 1), (3, 1)]),
        (gaits.Circles(), (4, 0), [(3, 0), (3, 1), (3, 2), (4, 2)]),
    ],
    ids=repr,
)
def test_each_way_of_moving_takes_its_own_path(gait, start, steps):
    assert path(Arena(monster(gait=gait), die=1).arrange(start), len(steps)) == steps


@pytest.mark.parametrize(
    ("gait", "start", "column"),
    [
        (gaits.Tends(), (1, 2), 3),
        (gaits.Interposes(), (1, 2), 3),
        (gaits.Skulks(), (5, 1), 5),
    ],
    ids=repr,
)
def test_some_keep_to_a_friend(gait, start, column):
    arena = Arena(monster(gait=gait), shooter(), die=1).arrange(start, (4, 0))
    assert DISTANCE[Cell(*path(arena, 4)[-1])][Cell(4, 0)] == 1
    assert arena.enemy.cell.column == column


@pytest.mark.parametrize("gait", [gaits.Tends(), gaits.Interposes()], ids=repr)
def test_with_only_their_own_sort_for_friends_they_come_for_the_hero(gait):
    arena = Arena(twin := monster(gait=gait), twin, die=1).arrange((4, 0), (5, 0))
    assert DISTANCE[Cell(*path(arena, 5)[-1])][arena.battle.field.hero_cell] == 1


@pytest.mark.parametrize(("gait", "walls_left"), [(gaits.Walks(), 1), (gaits.Tramples(), 0)])
def test_a_walker_goes_round_a_fixture_and_a_trampler_over_it(gait, walls_left):
    arena = Arena(monster(gait=gait), kinds=FIXTURES, die=1).arrange((2, 1))
    arena.place("wall", (1, 1))
    arena.rounds()
    assert (len(arena.battle.state.allies), arena.wounds(arena.hero)) == (walls_left, [10])


@pytest.mark.parametrize("gait", behaviours(Gait).values())
def test_no_wall_of_fixtures_makes_the_hero_untouchable(gait):
    near = [cell for cell in CELLS if cell.column < 2]
    for lane in range(LANES):
        home = Cell(0, lane)
        for walls in combinations([cell for cell in near if cell != home], 3 + (lane == 1) * 2):
            arena = Arena(monster(gait=gait()), kinds=FIXTURES, die=1).arrange((5, 0))
            arena.battle.field.put(arena.hero, home)
            for cell in walls:
                arena.place("wall", cell)
            arena.rounds(10)
            assert arena.wounds(arena.hero), (home, walls)


def test_a_darter_says_so_before_it_backs_off():
    arena = Arena(monster(gait=gaits.Darts()), die=1).arrange((1, 1))
    arena.rounds(2)
    assert arena.next_move(arena.enemy) == "Backs off"
    arena.rounds(1)
    assert arena.enemy.cell.column == 3


def test_in_overtime_not_even_a_ring_of_harmless_enemies_shields_the_hero():
    ring = [shooter(damage=0)] * 5
    arena = Arena(*ring, monster(), die=1, patience=3, front=9).arrange(*NEIGHBOURS[HOME], (2, 1))
    arena.rounds(3)
    assert arena.next_move(arena.enemies[-1]).startswith("Attacks")


def test_an_enemy_behind_another_in_its_lane_has_cover():
    arena = Arena(*[monster(guard=8)] * 3).arrange((2, 1), (4, 1), (4, 0))
    assert [guard_of(arena.battle, enemy) for enemy in arena.enemies] == [8, 11, 8]


def test_a_guard_shelters_only_those_behind_it():
    arena = Arena(monster(blows.Guards(50)), *[monster()] * 3)
    arena.arrange((2, 1), (4, 1), (1, 1), (4, 0))
    for enemy in arena.enemies:
        arena.hit(enemy, 10)
    assert [enemy.health for enemy in arena.enemies] == [90, 95, 90, 90]


def test_a_healer_and_a_rallier_reach_only_their_neighbours():
    tricks = (moves.Heals(2, 25), moves.Rallies(1, 5))
    arena = Arena(shooter(*tricks), shooter(), shooter(), die=1).arrange((4, 0), (3, 1), (4, 2))
    _, near, far = arena.enemies
    near.health, far.health = 50, 40
    arena.rounds(2)
    assert (near.health, far.health) == (75, 40)
    assert [Status.RALLIED in each.statuses for each in (near, far)] == [True, False]


def test_a_splitter_fills_the_cells_around_it():
    arena = Arena(monster(falling.Splits("drop", 4)), kinds={"drop": monster()}).arrange((4, 1))
    arena.hit(arena.enemy, 100)
    assert [DISTANCE[each.cell][Cell(4, 1)] for each in arena.battle.enemies] == [0, 1, 1, 1]


def test_the_crowd_surges_in_as_the_front_falls():
    arena = Arena(*[monster(health=10)] * 40, die=1)
    assert len(arena.battle.crowd) == 25
    arena.hit(arena.battle.field.enemies[0], 30)
    arena.rounds()
    assert ([each.count for each in arena.saw(Surged)], len(arena.battle.crowd)) == ([3], 22)


def test_a_tower_shoots_only_nearby_and_can_be_moved_for_a_pip():
    arena = Arena(shooter(), kinds=FIXTURES, die=1).arrange((5, 1))
    tower = arena.place("tower", (0, 0))
    arena.rounds()
    arena.drag(tower, (3, 0))
    arena.rounds()
    assert (arena.wounds(arena.enemy), arena.battle.grip.pips) == ([10], 2)


def test_a_campfire_strengthens_only_a_hero_beside_it():
    arena = Arena(shooter(), kinds=FIXTURES)
    arena.place("fire", (0, 0))
    arena.rounds()
    arena.drag(arena.hero, (0, 2))
    arena.rounds()
    assert arena.wounds(arena.enemy) == [15, 10]


def test_a_trap_hurts_and_stuns_what_is_shoved_onto_it_once():
    arena = Arena(monster(), kinds=FIXTURES, die=1).arrange((1, 1))
    arena.place("trap", (3, 1))
    arena.drag(arena.enemy, (3, 1))
    arena.rounds()
    assert (arena.wounds(arena.enemy), arena.enemy.cell) == ([20], (3, 1))
    assert arena.battle.state.allies == []
