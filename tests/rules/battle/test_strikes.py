import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.rules.battle.arena import Arena, exactly, monster
from worldofpane.rules.battle.commands import BattleRefusal, Finish, NotCracked, Target
from worldofpane.rules.battle.events import Attacked, Cracked, Departed, Hurt
from worldofpane.rules.battle.fighter import Rank, Status
from worldofpane.rules.battle.strikes import attack, damage_range, hit_chance
from worldofpane.rules.battle.traits.blows import Rerolls, StartsWarded, Takes
from worldofpane.rules.battle.traits.falling import Explodes, Regrows, Splits
from worldofpane.rules.dice import Roll


@pytest.mark.parametrize(
    ("die", "to_hit", "guard", "wounds"),
    [(20, 0, 99, [20]), (1, 99, 0, []), (8, 2, 10, [10]), (7, 2, 10, [])],
)
def test_a_d20_and_a_bonus_meet_the_guard_but_20_and_1_decide_alone(die, to_hit, guard, wounds):
    arena = Arena(monster(guard=guard), die=die, to_hit=to_hit)
    arena.rounds()
    assert arena.wounds(arena.enemy) == wounds


@pytest.mark.parametrize(("defense", "taken"), [(3, 7), (50, 1)])
def test_defense_comes_off_a_blow_but_leaves_at_least_one(defense, taken):
    arena = Arena(monster(), defense=defense)
    arena.rounds()
    assert arena.wounds(arena.hero) == [taken]


def test_ten_percent_more_might_is_worth_ten_percent_over_many_small_blows():
    arena = Arena(monster(health=1000), damage=exactly(1), might=110)
    arena.rounds(50)
    assert sum(arena.wounds(arena.enemy)) == 55


@given(st.integers(1, 4), st.integers(1, 12), st.integers(1, 400), st.integers(0, 9))
def test_no_roll_leaves_the_range_shown(count, sides, might, defense):
    enemy = monster(Takes(115), health=10**9, defense=defense)
    arena = Arena(enemy, die=None, damage=Roll(count, sides, 1), might=might, critical_range=4)
    shown = damage_range(arena.battle, arena.hero, arena.enemy)
    for _ in range(100):
        attack(arena.battle, arena.hero, arena.enemy)
    for blow in arena.saw(Hurt):
        assert shown.low <= blow.amount <= (shown.critical if blow.critical else shown.high)


@pytest.mark.parametrize(("traits", "chance"), [((), 50), ((Rerolls(6),), 65)])
def test_the_hit_chance_shown_is_the_rate_found_by_rolling(traits, chance):
    arena = Arena(monster(health=10**9, guard=11), die=None, traits=traits)
    for _ in range(3000):
        attack(arena.battle, arena.hero, arena.enemy)
    assert hit_chance(arena.battle, arena.hero, arena.enemy) == chance
    assert sum(roll.hit for roll in arena.saw(Attacked)) / 30 == pytest.approx(chance, abs=3)


def test_damage_beyond_a_kill_and_its_ward_spills_into_the_next_enemy():
    arena = Arena(monster(StartsWarded(50), health=10), monster(health=10), monster())
    arena.arrange((1, 1), (2, 1), (3, 1))
    arena.hit(arena.enemy, 32)
    assert [enemy.health for enemy in arena.enemies] == [0, 0, 93]


def test_one_blow_can_spill_through_a_thousand():
    arena = Arena(*[monster(health=1)] * 1000)
    arena.hit(arena.enemy, 1000)
    assert len({event.fighter for event in arena.saw(Departed)}) == 1000
    assert arena.battle.over


def test_a_spill_runs_out_among_fragile_heads_that_grow_back():
    arena = Arena(monster(Takes(300), Regrows("m1", 2, 4), health=2), monster())
    arena.battle.start_timer(arena.enemies[1], Status.REELING, 2)
    arena.hit(arena.enemy, 10)
    assert len(arena.saw(Departed)) == 15


@pytest.mark.parametrize(("rank", "health"), [(Rank.ORDINARY, 25), (Rank.BOSS, 10)])
def test_an_enemy_cracks_at_a_quarter_of_its_health_and_a_boss_at_a_tenth(rank, health):
    arena = Arena(monster(rank=rank))
    arena.hit(arena.enemy, 99 - health)
    assert Finish(arena.enemy.id).refusal(arena.battle) == NotCracked(arena.enemy.who)
    arena.hit(arena.enemy, 1)
    assert len(arena.saw(Cracked)) == 1
    assert Finish(arena.enemy.id).refusal(arena.battle) is None


def test_a_cracked_enemy_reels_for_two_rounds_while_the_hero_turns_to_another():
    arena = Arena(monster(health=12), monster())
    Target(arena.enemy.id).perform(arena.battle)
    arena.rounds(2)
    assert arena.wounds(arena.enemy) == [10]
    assert all(roll.attacker != arena.enemy.who for roll in arena.saw(Attacked))
    arena.rounds()
    assert Target(arena.enemy.id).refusal(arena.battle) is BattleRefusal.GONE


def test_a_finishing_blow_sets_off_nothing_and_a_round_allows_one():
    arena = Arena(monster(Explodes(300), Splits("m1", 2)), monster(), die=1)
    for enemy in arena.enemies:
        arena.hit(enemy, 80)
    Finish(arena.enemy.id).perform(arena.battle)
    assert (arena.battle.enemies, arena.wounds(arena.hero)) == ([arena.enemies[1]], [])

    second = Finish(arena.enemies[1].id)
    assert second.refusal(arena.battle) is BattleRefusal.ONE_FINISH_A_ROUND
    arena.rounds()
    assert second.refusal(arena.battle) is None
