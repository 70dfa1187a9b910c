import pytest

from tests.rules.battle.arena import Arena, monster, shooter
from worldofpane.rules.battle.cells import Shape
from worldofpane.rules.battle.traits.marks import Charges, WindsUp
from worldofpane.rules.battle.traits.moves import Summons


def caster(shape=Shape.LANE, *others, **more):
    return shooter(*others, WindsUp("Zap", shape, 300, every=99, **more), health=1000)


def bystander():
    return shooter(damage=0)


def test_a_mark_counts_down_three_rounds_to_the_blow_it_shows():
    arena, shown = Arena(caster(spent=True), die=1), []
    for _ in range(4):
        shown.append(arena.next_move(arena.enemy))
        arena.rounds()
    assert shown == ["Marks your lane next", "Zap in 3 · 30", "Zap in 2 · 30", "Zap next · 30"]
    assert arena.wounds(arena.hero) == [30]
    assert arena.battle.over


def test_no_other_move_holds_up_the_count():
    arena = Arena(caster(Shape.LANE, Summons(2, "m1", 9)), bystander(), die=1)
    arena.rounds(4)
    assert (arena.wounds(arena.hero), len(arena.battle.enemies)) == ([30], 2)


@pytest.mark.parametrize(
    ("shape", "healths"),
    [(Shape.LANE, [100, 100, 50]), (Shape.COLUMN, [50, 100, 100]), (Shape.BLOCK, [100, 50, 100])],
)
def test_a_mark_lands_on_whoever_is_there_monsters_included(shape, healths):
    arena = Arena(caster(shape), *[bystander()] * 3, die=1)
    arena.arrange((5, 0), (0, 0), (1, 2), (4, 1)).rounds(4)
    assert [enemy.health for enemy in arena.enemies[1:]] == healths
    assert arena.wounds(arena.hero) == [30]


def test_dodging_out_of_a_mark_spares_the_hero_and_earns_one_riposte():
    arena = Arena(caster(), die=1)
    arena.rounds()
    arena.drag(arena.hero, (0, 0))
    arena.rounds(3)
    assert (arena.wounds(arena.hero), arena.wounds(arena.enemy)) == ([], [30])


def test_a_dodge_that_stays_in_the_mark_earns_nothing():
    arena = Arena(caster(Shape.COLUMN), die=1)
    arena.rounds()
    arena.drag(arena.hero, (0, 0))
    arena.rounds(3)
    assert (arena.wounds(arena.hero), arena.wounds(arena.enemy)) == ([30], [])


@pytest.mark.parametrize(("shape", "to"), [(Shape.LANE, (3, 0)), (Shape.COLUMN, (4, 1))])
def test_a_shove_carries_the_mark_onto_its_owners_friends(shape, to):
    arena = Arena(caster(shape), bystander(), die=1).arrange((3, 1), (1, 0))
    arena.rounds()
    arena.drag(arena.enemy, to)
    arena.rounds(3)
    assert (arena.wounds(arena.hero), arena.wounds(arena.enemies[1])) == ([], [50])


def test_cracking_a_caster_spoils_its_mark():
    arena = Arena(caster(), die=1)
    arena.rounds()
    assert arena.enemy.mark
    arena.hit(arena.enemy, 800)
    assert arena.enemy.mark is None


def test_only_two_marks_lie_at_once():
    arena = Arena(*[caster()] * 3, die=1)
    arena.rounds()
    assert sum(enemy.mark is not None for enemy in arena.enemies) == 2


def test_a_charger_backs_into_the_heros_lane_and_rushes_down_it():
    arena = Arena(monster(Charges("Roll")), die=1).arrange((1, 0))
    arena.rounds()
    assert arena.enemy.cell == (3, 1)
    arena.rounds(3)
    assert (arena.enemy.cell, arena.wounds(arena.hero)) == ((1, 1), [30])
