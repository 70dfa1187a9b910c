import pytest

from tests.rules.campaign.legacies import beat_the_boss_of, fill, reglaze
from tests.stories import Story
from worldofpane.rules.battle.events import BattleWon, Fate
from worldofpane.rules.campaign.commands import EnterDungeon
from worldofpane.rules.campaign.events import Fell
from worldofpane.rules.campaign.legacy_commands import FillPane
from worldofpane.rules.hero.stats import FromBoon, GearSlot, Stat
from worldofpane.storage.content import shipped_content

PANES = shipped_content().legacy.panes


@pytest.fixture(autouse=True)
def _in_a_second_campaign(story):
    reglaze(story)


def test_over_half_of_the_panes_are_rules_and_not_percentages():
    def is_a_rule(pane):
        return pane.favours or pane.waives or any(each.kind != "bane" for each in pane.traits)

    assert len(PANES) >= 24
    assert 2 * sum(map(bool, map(is_a_rule, PANES.values()))) > len(PANES)
    assert shipped_content().achievements["full_bloom"].needs == len(PANES)


def test_a_pane_costs_lead_and_makes_the_next_dearer(story):
    legacy, window = story.game.campaign.state.legacy, story.game.campaign.rose
    legacy.lead = price = window.price
    story.do(FillPane("sharp_edges"))
    assert (legacy.lead, legacy.panes) == (0, ["sharp_edges"])
    assert window.price > price
    assert f"You need {window.price} more" in story.why_not(FillPane("rebate"))
    assert story.why_not(FillPane("sharp_edges")) == "This pane is filled."
    assert story.why_not(FillPane("skylight")) == "There is no such pane."


def test_the_window_fills_outwards_with_a_choice_at_each_step_and_the_eye_last(story):
    story.game.campaign.state.legacy.lead = 10**6
    assert story.why_not(FillPane("clearance")) == "Fill First Refusal or Knock-On Effect first."
    steps = []
    while choices := [key for key in PANES if not story.refusal(FillPane(key))]:
        steps.append(choices)
        story.do(FillPane(choices[0]))
    assert len(steps) == len(PANES)
    assert all(len(each) >= 3 for each in steps[:-3])
    assert [each for each in steps if "oculus" in each] == [["oculus"]]


def test_a_bonus_counts_at_once_and_in_every_later_campaign(story):
    fill(story, "sharp_edges")
    for _ in range(2):
        (bonus,) = story.game.character.sheet.given_by(FromBoon(PANES["sharp_edges"].id))
        assert (bonus.stat, bonus.amount) == (Stat.MIGHT, PANES["sharp_edges"].bonuses[Stat.MIGHT])
        reglaze(story)


def test_head_starts_are_given_at_once_and_at_each_reglazing(story):
    fill(story, "hand_me_downs", "prior_experience", "elastic_waist", "fittings")
    for _ in range(2):
        hero, state = story.hero, story.game.campaign.state
        assert (hero.growth.level, hero.growth.picks, hero.stat_points) == (5, 4, 4)
        assert set(hero.gear.values()) == {5}
        assert (hero.belt, hero.potions) == (4, 4)
        assert (len(state.fixtures), len(state.posts)) == (3, 1)
        reglaze(story)


def test_a_head_start_takes_nothing_from_a_hero_who_is_past_it(story):
    story.game.character.receive(0, 9000)
    story.hero.gear["weapon"], story.hero.belt = 9, 6
    level = story.hero.growth.level
    fill(story, "hand_me_downs", "prior_experience", "elastic_waist")
    assert (story.hero.growth.level, story.hero.gear["weapon"], story.hero.belt) == (level, 9, 6)


def test_a_boss_refills_the_belt_and_the_first_time_gives_gear_and_a_point(story):
    fill(story, "loyalty_card", "part_exchange", "night_school")
    story.hero.gear.update(weapon=30, armor=20, headpiece=30)
    for _ in range(2):
        story.hero.potions = 0
        beat_the_boss_of(story, "damp_cellar")
        assert story.hero.potions == story.hero.belt
        assert story.hero.gear["armor"] == 21
        assert story.hero.stat_points == story.hero.growth.level


def test_a_tea_break_follows_each_battle(story):
    fill(story, "tea_break")
    story.enter_dungeon(against=["rat"])
    story.body.health = 1
    story.battle.remove(story.battle.enemies[0], Fate.FLED)
    story.play_until(BattleWon)
    assert story.body.health == 1 + story.body.share(PANES["tea_break"].favours[0].percent)


def test_an_insured_hero_falls_for_nothing(story):
    fill(story, "insurance")
    story.enter_dungeon("hall_of_mirrors", against=["skeleton"] * 3)
    story.game.character.earn(100_00)
    assert story.play_until(Fell).gold_lost == 0


def test_after_a_refresher_no_dungeon_is_outgrown(story):
    story.game.character.receive(0, 90_000)
    loot, cellar = story.game.campaign.loot, story.game.campaign.book.dungeons["damp_cellar"]
    assert loot.experience_percent(cellar) < 100
    fill(story, "refresher")
    assert loot.experience_percent(cellar) == 100


def test_skipping_to_the_end_excuses_one_boss_and_no_more(story):
    fill(story, "skip_to_the_end")
    *others, spared, needed, last = story.game.campaign.book.dungeons
    story.game.campaign.state.bosses_beaten += others
    assert "1 to go" in story.why_not(EnterDungeon(last))
    story.game.campaign.state.bosses_beaten.append(needed)
    story.do(EnterDungeon(last))
    assert spared not in story.game.campaign.state.bosses_beaten


@pytest.mark.parametrize(("panes", "stays"), [((), False), (("heirloom",), True)])
def test_only_an_heirloom_keeps_etchings_through_a_reglazing(story, panes, stays):
    fill(story, *panes)
    story.hero.etchings[GearSlot.WEAPON] = "hairline"
    reglaze(story)
    assert story.hero.etchings == ({GearSlot.WEAPON: "hairline"} if stays else {})


def test_daylight_comes_with_the_first_reglazing_and_grows_with_any_pane(story):
    rules, first = shipped_content().legacy.lead, Story().game.character.sheet[Stat.MIGHT]
    might = first + rules.daylight.bonuses[Stat.MIGHT]
    assert story.game.character.sheet[Stat.MIGHT] == might
    fill(story, "rebate")
    assert story.game.character.sheet[Stat.MIGHT] == might + rules.daylight_a_pane[Stat.MIGHT]
