import pytest

from tests.rules.battle.arena import Arena, monster
from worldofpane.rules.battle.cells import Cell, Shape
from worldofpane.rules.battle.commands import Finish
from worldofpane.rules.battle.events import Attacked, Departed, Fate
from worldofpane.rules.battle.fighter import Harm, Rank, Status
from worldofpane.rules.battle.traits import blows, bosses, falling, marks, moves
from worldofpane.storage.content import shipped_content
from worldofpane.ui.words.traits import described


@pytest.mark.parametrize(
    ("trait", "dealt", "health_left"),
    [
        (blows.Bane(150), [15, 15], 80),
        (blows.Bane(150, against="vampire"), [10, 10], 80),
        (blows.Takes(50), [10, 10], 90),
        (blows.Takes(50, against="vampire"), [10, 10], 80),
        (blows.Enrages(below=85, percent=200), [10, 20], 80),
        (blows.Leeches(50), [10, 10], 90),
        (blows.Thorns(30), [3, 10, 3, 10], 80),
        (blows.Regenerates(4), [10, 10], 88),
        (blows.Ambushes(1), [10, 10, 10], 80),
        (blows.Cleaves(50), [10, 10], 80),
        (blows.StartsWarded(15), [10, 10], 95),
        (blows.Inflicts(Status.POISONED, 1), [10, 20, 10, 20], 80),
    ],
    ids=repr,
)
def test_two_rounds_against_a_monster_with_a_trait(trait, dealt, health_left):
    arena = Arena(monster(trait))
    arena.rounds(2)
    assert (arena.wounds(arena.hero), arena.enemy.health) == (dealt, health_left)


def test_every_trait_in_the_content_describes_itself():
    content = shipped_content()
    for owner in (*content.battle.monsters.values(), *content.hero.accessories.values()):
        assert all(line.endswith(".") for line in described(owner.traits, content.battle))


def test_shields_cover_others_do_not_stack_and_drop_while_reeling():
    arena = Arena(monster(), monster(blows.Guards(50)), monster(blows.Guards(80)))
    arena.arrange((4, 1), (3, 1), (2, 1))
    arena.hit(arena.enemy, 10)
    arena.hit(arena.enemies[1], 100)
    assert arena.next_move(arena.enemies[1]) == "Reeling"
    arena.hit(arena.enemy, 10)
    assert arena.wounds(arena.enemy) == [5, 8]


def test_thorns_answer_neither_thorns_nor_spells_and_the_heros_grow_with_might():
    arena = Arena(monster(blows.Thorns(100)), traits=[blows.Thorns(100)], might=150, die=1)
    arena.hit(arena.enemy, 10, Harm.SPELL)
    arena.rounds()
    assert (arena.wounds(arena.enemy), arena.wounds(arena.hero)) == ([15, 15], [10])


def test_a_bomber_killed_by_thorns_explodes_and_leaves_once():
    arena = Arena(monster(falling.Explodes(300), health=5), traits=[blows.Thorns(100)], die=1)
    arena.rounds()
    assert arena.wounds(arena.hero) == [10, 30]
    assert len(arena.saw(Departed)) == 1


def test_a_spent_caster_killed_by_its_own_spell_leaves_once():
    caster = monster(marks.WindsUp("Zap", Shape.LANE, 300, spent=True))
    arena = Arena(caster, traits=[blows.Reflects(400)], die=1)
    arena.rounds(4)
    assert [event.fate for event in arena.saw(Departed)] == [Fate.SLAIN]


@pytest.mark.parametrize(
    ("move", "shown", "was_made"),
    [
        (moves.Heals(2, 25), "Heals", lambda a: a.enemies[1].health == 75),
        (moves.Summons(2, "m1", 2), "Summons", lambda a: len(a.battle.kin("m1")) == 2),
        (moves.Reinstates(2, "boss"), "Renews", lambda a: a.battle.kin("part")),
        (moves.Rallies(2, 2), "Rallies", lambda a: a.wounds(a.hero)[-1] == 14),
        (bosses.Waters(2, "m1"), "Tops up", lambda a: a.wounds(a.hero)[-1] == 11),
        (bosses.Misdirects(2, "m1"), "Swaps", lambda a: a.enemy.cell != Cell(1, 1)),
        (moves.Steals(4), "Gone in 5 with 4", lambda a: a.enemy.cell.column == 2),
    ],
)
def test_the_move_shown_is_the_move_made_in_place_of_an_attack(move, shown, was_made):
    kinds = {"boss": monster(parts=("part",)), "part": monster()}
    arena = Arena(monster(move), monster(), kinds=kinds, die=1)
    arena.enemies[1].health = 50
    arena.rounds()
    assert arena.next_move(arena.enemy).startswith(shown)
    arena.rounds()
    assert was_made(arena)
    assert sum(roll.attacker == arena.enemy.who for roll in arena.saw(Attacked)) == 1


def test_a_splitter_leaves_smaller_ones():
    arena = Arena(monster(falling.Splits("drop", 3)), kinds={"drop": monster()})
    arena.hit(arena.enemy, 100)
    assert [enemy.kind for enemy in arena.battle.enemies] == ["drop"] * 3


def test_nothing_rises_out_of_itself_or_its_boss():
    part = monster(falling.RisesAgain("m0", 50), falling.RisesAgain("m1", 50), rank=Rank.PART)
    arena = Arena(part, monster(rank=Rank.BOSS))
    arena.hit(arena.enemy, 100)
    assert arena.battle.enemies == [arena.enemies[1]]


def test_a_reprieve_works_once():
    arena = Arena(monster(damage=5000), traits=[falling.Reprieve(25)])
    arena.rounds()
    assert arena.hero.health == 250
    arena.rounds()
    assert not arena.hero.alive


def test_a_finishing_blow_feeds_a_feaster_and_counts_as_a_kill():
    traits = [falling.Feasts(5), falling.Recharges(6)]
    arena = Arena(monster(), monster(), traits=traits, max_mana=20)
    arena.hero.health = 100
    arena.hit(arena.enemies[1], 100)
    arena.hit(arena.enemy, 80)
    Finish(arena.enemy.id).perform(arena.battle)
    assert (arena.hero.health, arena.hero.mana) == (150, 12)


def test_a_cleave_wipes_a_second_enemy_and_a_sap_stops_at_no_mana():
    arena = Arena(monster(blows.SapsMana(5)), monster(), traits=[blows.Cleaves(50)], max_mana=9)
    arena.hero.mana = 3
    arena.rounds()
    assert (arena.wounds(arena.enemies[1]), arena.hero.mana) == ([5], 0)
