"""Traits that answer an occasion with feats."""

import pytest

from tests.rules.battle.arena import Arena, exactly, monster, shooter
from worldofpane.rules.battle.answering import LONGEST_CHAIN
from worldofpane.rules.battle.book import Monster
from worldofpane.rules.battle.cells import Shape
from worldofpane.rules.battle.commands import Drag, Finish
from worldofpane.rules.battle.events import Attacked, Reacted, SpellCast
from worldofpane.rules.battle.feat import Whom
from worldofpane.rules.battle.feats import deeds, harms, helpers
from worldofpane.rules.battle.fighter import Rank, Status
from worldofpane.rules.battle.magic import Casts, Spell, Stance
from worldofpane.rules.battle.occasions import Occasion
from worldofpane.rules.battle.preview import preview
from worldofpane.rules.battle.trait import Term
from worldofpane.rules.battle.traits.answers import When
from worldofpane.rules.battle.traits.falling import Regrows, Splits
from worldofpane.rules.battle.traits.marks import WindsUp
from worldofpane.rules.battle.traits.pieces import Amends, Snaps

TRAP = Monster("Trap", "", 1, rank=Rank.TRAP, traits=(Snaps(300),))
VALET = Monster("Valet", "", 10, exactly(5), to_hit=99)


def when(occasion, *feats, **more):
    return When(Occasion(occasion), feats, **more)


def hurts(whom, percent=100):
    return harms.Hurts(percent, whom=Whom(whom))


def lost(arena):
    return [enemy.profile.max_health - enemy.health for enemy in arena.enemies]


def posed(*traits, cells=((1, 1), (2, 1), (2, 0), (5, 1), (5, 2)), **more):
    return Arena(*[shooter(damage=0)] * len(cells), traits=traits, **more).arrange(*cells)


@pytest.mark.parametrize(
    ("whom", "damage"),
    [
        ("it", [30, 0, 0, 0, 0]),
        ("around", [10, 20, 20, 0, 0]),
        ("burst", [30, 20, 20, 0, 0]),
        ("behind", [10, 20, 0, 20, 0]),
        ("lane", [30, 20, 0, 20, 0]),
        ("next", [10, 20, 0, 0, 0]),
        ("near_you", [30, 0, 0, 0, 0]),
        ("all", [30, 20, 20, 20, 20]),
    ],
)
def test_a_hit_for_ten_is_followed_up_on_those_named(whom, damage):
    arena = posed(when("hit", hurts(whom, 200)))
    arena.ticks(1)
    assert lost(arena) == damage


def test_a_slam_chains_to_a_third_enemy_and_the_preview_knew_it():
    arena = posed(when("slam", hurts("next", 150), harms.Stuns(whom=Whom.NEXT)))
    thrown, _, third, *_ = arena.enemies
    shown = preview(Drag(thrown.id, (2, 1)).gesture(arena.battle))

    arena.drag(thrown, (2, 1))

    assert lost(arena) == [10, 10, 15, 0, 0]
    assert third.is_dazed
    assert shown.damage[third.who] == 15


def test_one_kill_brings_on_the_next_until_the_field_is_clear():
    arena = Arena(*[monster(health=10)] * 6, traits=[when("kill", hurts("next"))])
    arena.ticks(1)
    assert arena.battle.over
    assert len(arena.saw(Reacted)) == 5


def test_a_chain_of_kills_ends_even_among_heads_that_grow_back():
    head = monster(Regrows("m0", 1, 9), health=10)
    arena = Arena(monster(health=10**6), head, head, traits=[when("kill", hurts("all"))])
    arena.hit(arena.enemies[1], 10)
    arena.battle.answer()
    assert len(arena.saw(Reacted)) == LONGEST_CHAIN


def test_an_echo_does_not_echo_itself():
    zap = Spell("Zap", Stance.OFFENSIVE, 1, damage=100)
    casting = Casts((("zap", zap),), 100, exactly(4), 100, 100, {"zap": zap})
    arena = Arena(
        monster(), traits=[casting, when("spell", deeds.CastsFree("zap", 50))], max_mana=9
    )
    arena.hero.mana = 9
    arena.ticks(1)
    assert len(arena.saw(SpellCast)) == 2
    assert (arena.wounds(arena.enemy), arena.hero.mana) == ([10, 4, 2], 8)


def test_a_miss_is_tried_again_only_once():
    arena = Arena(monster(), traits=[when("miss", deeds.Attacks())], die=1)
    arena.ticks(1)
    assert [roll.hit for roll in arena.saw(Attacked)] == [False, False]


def test_what_nobody_aimed_leaves_a_reeling_enemy_for_the_finishing_blow():
    arena = posed(when("turn", hurts("all")))
    cracked = arena.enemies[2]
    arena.hit(cracked, 95)
    arena.ticks(1)
    assert cracked.health == 5


def test_a_turn_is_answered_only_as_often_as_it_says():
    arena = posed(when("turn", hurts("all"), every=3))
    arena.rounds(7)
    assert lost(arena)[-1] == 20


def test_a_push_stops_at_a_friend_and_springs_a_trap():
    push = when("hit", harms.Pushes(4, whom=Whom.ALL))
    arena = posed(push, cells=((1, 1), (4, 1), (2, 0)), kinds={"trap": TRAP})
    arena.place("trap", (4, 0))
    arena.ticks(1)
    assert [enemy.cell for enemy in arena.enemies] == [(4, 1), (5, 1), (4, 0)]
    assert lost(arena)[2] == 30


def test_a_boss_is_never_stunned_pushed_hired_or_thrown_out():
    feats = harms.Stuns(), harms.Pushes(2), harms.Charms(2), harms.Ejects(100)
    arena = Arena(shooter(rank=Rank.BOSS), shooter(), traits=[when("hit", *feats)])
    arena.arrange((1, 1), (5, 0)).ticks(1)
    boss = arena.enemy
    assert (boss.cell, boss.health, boss.statuses) == ((1, 1), 90, {})


def test_an_enemy_thrown_out_has_no_time_to_split():
    slime = monster(Splits("m1", 2))
    arena = Arena(slime, monster(), traits=[when("throw", harms.Ejects(60))])
    arena.arrange((2, 1), (5, 0)).hit(arena.enemy, 50)
    arena.drag(arena.enemy, (3, 1))
    assert arena.battle.enemies == [arena.enemies[1]]


def test_the_last_enemy_cannot_be_hired():
    arena = posed(when("turn", harms.Charms(9, whom=Whom.ALL)))
    arena.ticks(1)
    assert (len(arena.battle.state.allies), len(arena.battle.enemies)) == (4, 1)


def test_a_mark_sent_back_lands_on_its_senders_friends():
    owl = shooter(WindsUp("Hoot", Shape.LANE, 100, every=99), damage=1)
    arena = Arena(owl, shooter(damage=0), traits=[when("marked", harms.Redirects())], die=1)
    arena.arrange((4, 0), (4, 2)).rounds(4)
    assert (arena.wounds(arena.hero), lost(arena)) == ([], [0, 50])


def test_stepping_in_and_out_of_a_mark_for_free_pays_only_once():
    owl = shooter(WindsUp("Hoot", Shape.LANE, 100))
    arena = Arena(owl, traits=[Amends(Term.DODGE_COST, -1), when("dodge", hurts("all"))], die=1)
    arena.rounds(1)
    for lane in (0, 1, 0, 1, 0):
        arena.drag(arena.hero, (0, lane))
    assert lost(arena) == [10]


def test_a_trap_is_built_where_a_walker_is_about_to_step():
    lay = when("opening", helpers.Builds("trap", helpers.Site.IN_FRONT))
    arena = Arena(monster(), traits=[lay, Amends(Term.HELPER_PERCENT, 50)], kinds={"trap": TRAP})
    arena.rounds(1)
    assert arena.wounds(arena.enemy) == [10, 45]


def test_helpers_keep_up_with_the_hero_and_there_are_only_so_many():
    hire = when("turn", helpers.Builds("valet", helpers.Site.AT_HAND, most=2))
    arena = posed(hire, cells=[(5, 1)], kinds={"valet": VALET}, die=1)
    arena.rounds(4)
    valets = arena.battle.state.allies
    assert [(each.health, each.profile.heft) for each in valets] == [(100, 5)] * 2


def test_a_ward_builds_only_so_high():
    arena = posed(when("turn", deeds.Wards(20)))
    arena.rounds(3)
    assert arena.hero.statuses[Status.WARD] == arena.hero.share(deeds.MOST_WARD_PERCENT)


def test_a_finishing_blow_returns_grip_and_sets_off_no_kill():
    arena = posed(when("finish", deeds.Grips(5)), when("kill", hurts("all")))
    arena.battle.grip.pips = 0
    arena.hit(arena.enemy, 90)
    Finish(arena.enemy.id).perform(arena.battle)
    assert (arena.battle.grip.pips, lost(arena)[1:]) == (3, [0] * 4)


def test_nothing_that_could_open_a_window_may_follow_a_finishing_blow():
    with pytest.raises(ValueError, match="cannot hold 'hurts' after a finish"):
        when("finish", hurts("all"))


def test_a_heavy_enemy_is_lighter_but_never_free():
    arena = Arena(monster(weight=2), monster(), traits=[Amends(Term.LIGHTNESS, 1)])
    assert [arena.battle.throw_cost(enemy) for enemy in arena.enemies] == [1, 1]
