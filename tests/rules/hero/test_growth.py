import pytest

from tests.stories import new_game
from worldofpane.rules.dice import Dice
from worldofpane.rules.hero.commands import PickPassive
from worldofpane.rules.hero.creation import Recruit, random_recruit
from worldofpane.rules.hero.events import PickPaidOut
from worldofpane.rules.hero.stats import Attribute, FromBase, GearSlot, Modifier, Sheet, Stat, rated
from worldofpane.rules.journal import Tally
from worldofpane.storage.content import shipped_content
from worldofpane.ui.words import names
from worldofpane.ui.words.recruiting import why_not_recruited

RULES = shipped_content().hero.rules


def test_a_hero_is_a_trimmed_name_muscle_brain_and_heart():
    hero = new_game(name="  明子 ", muscle=7, brain=5, heart=3).hero
    assert (hero.name, hero.attributes) == ("明子", {"muscle": 7, "brain": 5, "heart": 3})
    assert hero.is_battle_ready


@pytest.mark.parametrize(
    ("choices", "cause"),
    [
        ({"name": " \u200b"}, "needs a name"),
        ({"name": "\u3164"}, "needs a name"),
        ({"name": "\u2800 \uffa0\ufe0f"}, "needs a name"),
        ({"name": "x" * 41}, "at most 40"),
        ({"name": "a\nb"}, "line breaks"),
        ({"muscle": 6}, "Spend exactly"),
        ({"muscle": 0, "brain": 10}, "at least"),
    ],
)
def test_a_bad_recruit_is_told_why(choices, cause):
    with pytest.raises(ValueError, match=r"Refusal|StatTooLow|PointsUnspent") as refused:
        new_game(**choices)
    assert cause in why_not_recruited(*refused.value.args)


def test_random_recruits_are_legal_and_an_unknown_look_is_not():
    recruits = [random_recruit(Dice.seeded(seed), RULES.creation) for seed in range(50)]
    assert {recruit.refusal(RULES.creation) for recruit in recruits} == {None}
    plumber = Recruit("Ann", "plumber", recruits[0].attributes)
    assert "look" in why_not_recruited(plumber.refusal(RULES.creation))


@pytest.mark.parametrize(
    ("attribute", "stats"),
    [
        (Attribute.MUSCLE, {Stat.TO_HIT, Stat.DAMAGE}),
        (Attribute.BRAIN, {Stat.MAX_MANA, Stat.CAST_CHANCE, Stat.SPELL_POWER}),
        (Attribute.HEART, {Stat.MAX_HEALTH, Stat.REST_SECONDS}),
    ],
)
def test_each_attribute_bears_on_its_stats(attribute, stats):
    assert stats <= {rate.stat for rate in RULES.attributes[attribute]}


def test_levels_queue_points_and_picks_of_three_and_pay_gold_when_nothing_is_left(story):
    growth = story.hero.growth
    story.game.character.earn(0, 100 * sum(map(RULES.levelling.experience_to_leave, range(1, 33))))
    assert (growth.level, story.hero.stat_points, growth.picks) == (33, 32, 32)
    assert len(set(growth.offer)) == 3
    assert story.why_not(PickPassive("nothing")) == "That passive is not on offer."
    while growth.offer:
        story.do(PickPassive(growth.offer[0]))
    assert list(growth.passives.values()) == [5] * 6
    assert (growth.picks, growth.gold > 0) == (0, True)


@pytest.mark.parametrize("slot", GearSlot)
def test_gear_has_a_bonus_a_name_and_a_picture_at_any_level(slot):
    line = RULES.gear[slot]
    assert all(modifier.amount > 0 for modifier in rated(line.rates, 50, FromBase()))
    assert names.gear(shipped_content(), slot, len(line.names) + 2) == f"{line.names[-1]} +2"
    assert (line.tier(1), line.tier(999)) == (1, line.pictures)


def test_penalties_never_turn_a_cure_into_harm():
    sheet = Sheet(Modifier(stat, -5, FromBase()) for stat in Stat)
    assert (sheet[Stat.REGEN], sheet[Stat.MAX_HEALTH], sheet[Stat.TO_HIT]) == (0, 1, -5)


def test_the_gold_for_a_level_with_no_pick_is_won_like_any_other(story):
    growth = story.hero.growth
    growth.passives = dict.fromkeys(list(story.game.content.hero.passives)[:6], 5)
    growth.experience = story.game.content.hero.rules.levelling.experience_to_leave(1) - 1
    story.enter_dungeon(against=["rat"])

    story.play_until(PickPaidOut)

    assert story.game.state.campaign.expedition.gold_won == growth.gold
    assert story.game.state.journal[Tally.GOLD_WON] == growth.gold
