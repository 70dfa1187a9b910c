import pytest
from attrs import evolve

from tests.rules.battle.arena import Arena, exactly, monster
from worldofpane.rules.battle.events import SpellCast
from worldofpane.rules.battle.fighter import Status
from worldofpane.rules.battle.magic import Casts, Spell, Spread, Stance

SPELL = Spell("Spell", Stance.HEALING, mana=1)


def caster(*enemies, health=500, mana=100, chance=1000, **effect):
    casts = Casts((("spell", evolve(SPELL, **effect)),), chance, exactly(10), 100, 100)
    arena = Arena(*enemies or [monster(damage=0)], traits=[casts], die=1, max_mana=100)
    arena.hero.health, arena.hero.mana = health, mana
    return arena


def casts_in_90_rounds(mana):
    arena = caster(monster(health=10**6, damage=0), chance=70, damage=100)
    for _ in range(90):
        arena.hero.mana = mana
        arena.rounds()
    return len(arena.saw(SpellCast))


def test_casting_rises_with_the_mana_left_and_stops_without_it():
    assert casts_in_90_rounds(100) > casts_in_90_rounds(5) > casts_in_90_rounds(0) == 0


def test_a_chain_strikes_each_of_its_targets_once_and_costs_mana():
    arena = caster(*[monster()] * 4, damage=100, targets=3)
    arena.rounds()
    assert sorted(enemy.health for enemy in arena.enemies) == [90, 90, 90, 100]
    assert arena.hero.mana == 99


def test_mending_cures_and_then_heals_for_its_rounds():
    arena = caster(mana=1, mend_rounds=3)
    arena.battle.afflict(arena.hero, Status.POISONED, 9)
    arena.rounds(6)
    assert arena.hero.health == 590


def test_no_mana_goes_on_a_heal_that_would_do_nothing_or_a_second_ward():
    well, voided, silenced = caster(health=1000, heal=9), caster(heal=9), caster(heal=9)
    voided.battle.afflict(voided.hero, Status.VOIDED, 9)
    silenced.battle.afflict(silenced.hero, Status.SILENCED, 9)
    arenas = (well, voided, silenced, caster(ward=5), caster(mend_rounds=9), caster(heal=9))
    for arena in arenas:
        arena.rounds(3)
    assert [len(arena.saw(SpellCast)) for arena in arenas] == [0, 0, 0, 1, 1, 3]


@pytest.mark.parametrize(
    ("spread", "healths"),
    [
        (Spread.LANE, [90, 100, 90, 100]),
        (Spread.BURST, [90, 90, 100, 100]),
        (Spread.CHAIN, [90, 100, 100, 100]),
    ],
)
def test_a_spell_strikes_its_shape(spread, healths):
    arena = caster(*[monster()] * 4, damage=100, spread=spread)
    arena.arrange((1, 1), (2, 0), (5, 1), (4, 2)).ticks(1)
    assert [enemy.health for enemy in arena.enemies] == healths
