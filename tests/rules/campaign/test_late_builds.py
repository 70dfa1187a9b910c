"""Three heroes of level 25 in the last dungeon, each of whom wins in a way of their own."""

from collections import Counter

from tests.rules.campaign.builds import built
from tests.rules.campaign.heroes import DUNGEONS
from worldofpane.rules.battle.events import BattleWon, Dragged, Hurt, SpellCast
from worldofpane.rules.battle.fighter import Harm, Side
from worldofpane.rules.campaign.commands import StageBattle, StageBoss
from worldofpane.rules.values import TICKS_PER_SECOND
from worldofpane.sim.habits import USUAL_HABITS, Attention
from worldofpane.sim.tactics import Tactics

LAST = "small_print"
GROUP = StageBattle(LAST, DUNGEONS[LAST].monsters[:4])
HORDE = StageBattle(LAST, (DUNGEONS[LAST].horde_monster,) * 300)
GAUNTLET = (GROUP, GROUP, GROUP, StageBoss(LAST))


def fight(battles, calling, *etchings, fusions=(), bot=Attention.CLICKER):
    """Everything that happens in those battles, each begun afresh."""
    events = []
    for seed, battle in enumerate(battles):
        story = built(calling, *etchings, fusions=fusions, level=25, dungeon=LAST, seed=seed)
        story.hero.potions = story.hero.belt = 12
        story.do(battle)
        tactics = Tactics(story.game, bot, USUAL_HABITS)
        while story.in_battle:
            story.play(TICKS_PER_SECOND)
            if story.in_battle and (command := tactics.fight()):
                story.do(command)
        events += story.events
    assert count(BattleWon, events) == len(battles)
    return events


def count(kind, events):
    return sum(isinstance(event, kind) for event in events)


def rounds(events):
    return sum(event.rounds for event in events if isinstance(event, BattleWon))


def main_weapon(events):
    """What did the most damage: the hero's helpers, or else a kind of harm."""
    totals = Counter()
    for blow in events:
        if isinstance(blow, Hurt) and blow.victim.side is Side.ENEMY and blow.source:
            is_helper = blow.source.side is Side.HERO and not blow.source.is_hero
            totals["helpers" if is_helper else blow.harm] += blow.amount
    return totals.most_common(1)[0][0]


def test_a_scholar_of_echoes_casts_more_than_a_spell_a_round():
    fusions = ["kaleidoscope", "full_english"]
    etchings = ("second_coat", "safety_glass", "echo")
    events = fight([GROUP] * 4, "scholar", *etchings, fusions=fusions)
    assert main_weapon(events) is Harm.SPELL
    assert count(SpellCast, events) > rounds(events)


def test_a_duchess_leaves_it_to_the_staff():
    fusions = ["golden_goose", "eggnog", "full_english"]
    etchings = ("neighbourhood_watch", "encore")
    events = fight([GROUP] * 4, "duchess", *etchings, fusions=fusions)
    assert main_weapon(events) == "helpers"
    blows = (each for each in events if isinstance(each, Hurt) and each.source)
    assert {each.source.kind for each in blows} >= {"footman", "butler", "golden_goose", "turret"}


def test_a_window_cleaner_throws_the_monsters_at_each_other():
    etchings = ("defenestration", "counterweight", "sleight_of_hand")
    fusions = ["strongman", "sledgehammer"]
    events = fight(GAUNTLET, "sweep", *etchings, fusions=fusions, bot=Attention.ATTENTIVE)
    assert main_weapon(events) is Harm.IMPACT
    assert 2 * count(Dragged, events) > rounds(events)
    assert 1.5 * rounds(events) < rounds(fight(GAUNTLET, "sweep", bot=Attention.ATTENTIVE))


def test_a_horde_of_300_goes_down_like_dominoes():
    toppled = fight([HORDE], "glazier", "domino", "greenhouse")
    assert 3 * rounds(toppled) < rounds(fight([HORDE], "glazier"))
