import pytest

from tests.rules.battle.arena import Arena, monster, shooter
from worldofpane.rules.battle.cells import Shape
from worldofpane.rules.battle.events import Attacked, OvertimeBegan
from worldofpane.rules.battle.fighter import Rank, Side, Status
from worldofpane.rules.battle.traits.blows import Inflicts
from worldofpane.rules.battle.traits.marks import WindsUp


def attackers(arena):
    fighters = {each.id: each for each in (arena.hero, *arena.enemies)}
    return [fighters[roll.attacker.id] for roll in arena.saw(Attacked)]


@pytest.mark.parametrize("front", [1, 3, 12])
def test_the_hero_and_the_nearest_enemies_take_turns_while_the_crowd_jostles(front):
    arena = Arena(*[shooter()] * 30, front=front)
    arena.rounds()
    nearest = arena.battle.field.enemies[:front]
    arena.rounds()
    assert attackers(arena) == [arena.hero, *nearest] * 2
    assert arena.next_move(nearest[0]) == "Attacks next · 10"
    assert arena.next_move(arena.enemies[-1]) == "Jostles"


def test_a_boss_is_one_of_the_three_who_attack_however_far_back_it_stands():
    arena = Arena(*[monster()] * 4, shooter(rank=Rank.BOSS))
    arena.rounds()
    assert len(attackers(arena)[1:]) == 3
    assert attackers(arena)[-1] is arena.enemies[-1]


@pytest.mark.parametrize("ticks_in", range(1, 10))
@pytest.mark.parametrize("who", ["hero", "enemy"])
def test_statuses_last_their_stated_rounds_whenever_they_land(who, ticks_in):
    arena = Arena(monster(health=1000))
    victim = getattr(arena, who)
    # Not between the ticks of a turn that is about to begin, which no blow can do.
    arena.ticks(ticks_in + (ticks_in == 5))
    arena.battle.afflict(victim, Status.STUNNED, 2)
    arena.battle.afflict(victim, Status.POISONED, 3)
    arena.ticks(60 - arena.battle.state.beat)
    assert attackers(arena).count(victim) == 4
    assert arena.wounds(victim).count(20) == 3


def test_a_stunned_or_harmless_enemy_says_so():
    arena = Arena(monster(), monster(damage=0, verb="Sits"), traits=[Inflicts(Status.STUNNED, 2)])
    arena.rounds()
    assert [arena.next_move(enemy) for enemy in arena.enemies] == ["Stunned", "Sits"]


def test_in_overtime_even_harmless_enemies_hit_ever_harder_and_nobody_winds_up():
    arena = Arena(monster(WindsUp("Doom", Shape.LANE, 100), damage=0), patience=2)
    arena.rounds(5)
    assert arena.wounds(arena.hero) == [1, 2, 3]
    assert len(arena.saw(OvertimeBegan)) == 1
    assert arena.enemy.mark is None


def test_a_tower_shoots_only_what_it_reaches_and_is_never_attacked():
    arena = Arena(monster(), monster(), kinds={"tower": monster(rank=Rank.FIXTURE)}, die=1)
    tower = arena.ally("tower")
    tower.reach = [arena.enemies[1].id]
    arena.battle.state.target = arena.enemy.id
    arena.rounds(5)
    assert [fighter.health for fighter in (tower, *arena.enemies)] == [100, 100, 50]


def test_an_entranced_enemy_fights_for_the_hero_and_then_turns_back():
    arena = Arena(monster(), monster(damage=0), die=1)
    arena.battle.afflict(arena.enemy, Status.ENTRANCED, 2)
    arena.battle.change_sides(arena.enemy)
    assert arena.battle.enemy(arena.enemy.id) is None
    arena.rounds(2)
    assert arena.wounds(arena.enemies[1]) == [10, 10]
    assert arena.battle.enemy(arena.enemy.id).side is Side.ENEMY
