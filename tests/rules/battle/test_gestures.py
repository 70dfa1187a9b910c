import pytest

from tests.rules.battle.arena import Arena, monster, shooter
from worldofpane.rules.battle.cells import Cell
from worldofpane.rules.battle.events import Attacked, Dragged, GestureKind
from worldofpane.rules.battle.fighter import Rank, Status
from worldofpane.rules.battle.gestures import DragRefusal, NoGrip, TooFar
from worldofpane.rules.battle.trait import Term
from worldofpane.rules.battle.traits.falling import Explodes
from worldofpane.rules.battle.traits.moves import PopsUp, Steals
from worldofpane.rules.battle.traits.pieces import Amends, Prickly


def healths(arena):
    return [enemy.health for enemy in arena.enemies]


def attackers(arena):
    return [roll.attacker.id for roll in arena.saw(Attacked) if not roll.attacker.is_hero]


def test_a_shoved_walker_has_to_walk_back_and_takes_the_next_blow_double():
    arena = Arena(monster()).arrange((1, 1))
    arena.drag(arena.enemy, (3, 1))
    arena.rounds()
    assert (arena.enemy.cell, attackers(arena)) == ((2, 1), [])
    arena.rounds()
    assert (arena.wounds(arena.enemy), arena.wounds(arena.hero)) == ([20, 10], [10])


def test_a_slam_hurts_both_and_costs_each_a_turn():
    arena = Arena(shooter(), shooter(), die=1).arrange((2, 0), (4, 2))
    arena.drag(arena.enemy, (4, 2))
    assert (healths(arena), arena.enemy.cell) == ([90, 90], (2, 0))
    arena.rounds(2)
    assert sorted(attackers(arena)) == [1, 2]


def test_a_boss_never_loses_a_turn_to_a_slam():
    arena = Arena(shooter(), shooter(rank=Rank.BOSS), die=1).arrange((2, 0), (3, 0))
    arena.drag(arena.enemy, (3, 0))
    arena.rounds()
    assert attackers(arena) == [2]


def test_a_slammed_bomber_bursts_on_the_neighbours_of_where_it_lands():
    arena = Arena(monster(Explodes(300, share=40)), *[monster()] * 3)
    arena.arrange((1, 1), (3, 1), (4, 0), (5, 2)).drag(arena.enemy, (3, 1))
    assert (healths(arena), arena.wounds(arena.hero)) == ([0, 60, 60, 100], [])


def test_a_cracked_enemy_shatters_over_all_who_stand_near():
    arena = Arena(*[monster()] * 4).arrange((1, 1), (3, 1), (4, 0), (5, 2))
    arena.hit(arena.enemy, 80)
    arena.drag(arena.enemy, (3, 1))
    assert healths(arena) == [0, 85, 85, 100]


def test_a_bowled_enemy_ploughs_through_its_lane_and_that_lanes_crowd():
    arena = Arena(*[monster()] * 4).arrange((2, 1), (1, 1), (4, 1), (4, 0))
    queued = [arena.battle.queue("m0", arena.enemy.scale, lane) for lane in (1, 1, 2)]
    arena.drag(arena.enemy, (5, 1))
    assert (healths(arena), arena.enemy.cell) == ([92, 100, 92, 100], (5, 1))
    assert [each.health for each in queued] == [92, 92, 100]
    assert [(each.gesture, each.struck) for each in arena.saw(Dragged)] == [(GestureKind.BOWL, 3)]


def test_the_hero_dodges_along_the_first_column_changing_places_with_whoever_is_there():
    arena = Arena(monster()).arrange((0, 0))
    assert arena.refusal(arena.hero, (1, 1)) is DragRefusal.HERO_KEEPS_TO_THE_FIRST_COLUMN
    arena.drag(arena.hero, (0, 0))
    assert (arena.hero.cell, arena.enemy.cell, arena.battle.grip.pips) == ((0, 0), (0, 1), 2)


def test_a_thrown_enemy_is_braced_until_it_has_acted():
    arena = Arena(monster()).arrange((1, 1))
    arena.drag(arena.enemy, (3, 1))
    assert arena.refusal(arena.enemy, (4, 1)) is DragRefusal.BRACED
    arena.rounds()
    assert arena.refusal(arena.enemy, (4, 1)) is None


def test_grip_comes_back_a_pip_every_few_rounds_up_to_three():
    arena = Arena(monster(health=10**6))
    arena.battle.grip.pips, held = 0, []
    for _ in range(4):
        arena.rounds(4)
        held.append(arena.battle.grip.pips)
    assert held == [1, 2, 3, 3]


def test_a_battle_starts_with_at_least_one_pip():
    arena = Arena(monster())
    arena.battle.grip.pips = 0
    arena.battle.begin()
    assert arena.battle.grip.pips == 1


def test_a_heavy_enemy_takes_two_pips():
    arena = Arena(monster(weight=2), monster(weight=2)).arrange((1, 0), (1, 2))
    arena.drag(arena.enemy, (3, 0))
    assert arena.refusal(arena.enemies[1], (3, 2)) == NoGrip(needed=2, held=1)


@pytest.mark.parametrize(("health", "left"), [(1000, 940), (5, 1)])
def test_a_prickly_enemy_hurts_to_lift_but_never_kills(health, left):
    arena = Arena(monster(Prickly(6))).arrange((1, 1))
    arena.hero.health = health
    arena.drag(arena.enemy, (3, 1))
    assert arena.hero.health == left


@pytest.mark.parametrize(
    ("cell", "reason"),
    [
        ((1, 1), DragRefusal.SAME_CELL),
        ((0, 1), DragRefusal.TAKEN),
        ((4, 1), TooFar(2)),
        ((5, 1), TooFar(2)),
        ((6, 1), DragRefusal.OFF_THE_FIELD),
    ],
)
def test_a_drop_that_makes_no_gesture_says_why(cell, reason):
    arena = Arena(monster()).arrange((1, 1))
    assert arena.refusal(arena.enemy, cell) == reason


def test_neither_the_crowd_nor_an_ally_can_be_lifted():
    arena = Arena(monster())
    queued = arena.battle.queue("m0", arena.enemy.scale, 0)
    assert arena.refusal(queued, (5, 0)) is DragRefusal.IN_THE_CROWD
    assert arena.refusal(arena.ally("m0"), (2, 2)) is DragRefusal.ALLIES_STAND_FAST


def test_a_fleeing_thief_can_be_dragged_back():
    arena = Arena(monster(Steals(4)), die=1).arrange((1, 1))
    arena.rounds(5)
    assert arena.next_move(arena.enemy) == "Gone in 1 with 4 gold"
    arena.drag(arena.enemy, (3, 1))
    assert arena.next_move(arena.enemy) == "Gone in 3 with 4 gold"
    arena.rounds(3)
    assert arena.battle.over


def test_a_pop_up_shields_its_host_until_it_is_dragged_off_for_nothing():
    arena = Arena(monster(), shooter(PopsUp(every=9, rounds=9)), die=1).arrange((1, 1), (4, 0))
    arena.rounds()
    arena.hit(arena.enemy, 10)
    arena.drag(arena.enemy, (5, 2))
    arena.hit(arena.enemy, 10)
    assert (arena.wounds(arena.enemy), arena.enemy.cell) == ([4, 10], Cell(1, 1))
    assert (arena.battle.grip.pips, Status.BRACED in arena.enemy.statuses) == (3, False)


def test_a_rule_is_rewritten_only_while_the_clause_lives():
    arena = Arena(monster(), monster(Amends(Term.REACH, -1))).arrange((1, 1), (5, 0))
    assert arena.refusal(arena.enemy, (3, 1)) == TooFar(1)
    arena.hit(arena.enemies[1], 100)
    assert arena.refusal(arena.enemy, (3, 1)) is None
