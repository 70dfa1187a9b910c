from collections import Counter
from itertools import pairwise

import pytest

from tests.stories import Story
from worldofpane.rules.battle.commands import Drag, Finish, Target
from worldofpane.rules.battle.events import BattleWon, Dragged, GestureKind, SpellCast
from worldofpane.rules.battle.magic import Stance
from worldofpane.rules.campaign.build_commands import DeclineEtchings, TakeEtching
from worldofpane.rules.campaign.commands import (
    BuyFixture,
    BuyPotion,
    EnlargeBelt,
    EnterDungeon,
    GiveOrders,
    Sit,
    SpendPoint,
    Withdraw,
)
from worldofpane.rules.campaign.events import Bought, ExpeditionBegan, Fell
from worldofpane.rules.campaign.expedition_commands import BuyWare
from worldofpane.rules.game import Game
from worldofpane.rules.hero.commands import PickPassive, SetStance
from worldofpane.rules.hero.events import LevelledUp
from worldofpane.rules.hero.stats import Attribute
from worldofpane.rules.messages import Refused
from worldofpane.rules.values import TICKS_PER_SECOND
from worldofpane.sim.habits import Habits
from worldofpane.sim.playthrough import BOTS, MILESTONES, play_campaign
from worldofpane.storage.content import shipped_content
from worldofpane.storage.saves import state_hash

CONTENT = shipped_content()


@pytest.fixture
def commands(monkeypatch):
    """Every command given to any game, with its tick."""
    given, apply = [], Game.apply

    def spy(game, command):
        given.append((game.state.tick, command))
        return apply(game, command)

    monkeypatch.setattr(Game, "apply", spy)
    return given


def events_of(kind, minutes, bot="attentive", **habits):
    events = []
    play_campaign(CONTENT, bot, 1, minutes, Habits(**habits), lambda _, event: events.append(event))
    return [event for event in events if isinstance(event, kind)]


@pytest.mark.parametrize("bot", BOTS)
def test_a_seed_decides_the_whole_run(bot):
    first, again, other = (play_campaign(CONTENT, bot, seed, 5) for seed in (7, 7, 8))
    assert state_hash(first.game.state) == state_hash(again.game.state)
    assert state_hash(first.game.state) != state_hash(other.game.state)


def test_a_run_stops_on_time_and_says_what_has_not_happened():
    summary = play_campaign(CONTENT, "attentive", 1, 0.5).summary()
    assert summary["game_seconds"] == 30
    assert list(summary["milestones"]) == list(MILESTONES)
    assert summary["milestones"]["ending"] is None
    assert summary["kills"] >= summary["battles"] > 0


def test_the_attentive_bot_works_the_windows_at_most_once_a_second(commands):
    play_campaign(CONTENT, "attentive", 1, 30)
    assert all(b - a >= TICKS_PER_SECOND for (a, _), (b, _) in pairwise(commands))
    used = {type(command) for _, command in commands}
    assert used >= {Target, Finish, Drag, SetStance, BuyPotion, BuyFixture, EnlargeBelt}


def test_the_summary_counts_each_kind_of_drag():
    made = Counter(event.gesture for event in events_of(Dragged, 15))
    drags = play_campaign(CONTENT, "attentive", 1, 15).summary()["drags"]
    assert drags == {kind: made[kind] for kind in ("shove", "slam", "bowl", "dodge")}
    assert all(drags.values())


def test_the_clicker_targets_and_finishes_but_drags_only_chests(commands):
    assert {event.gesture for event in events_of(Dragged, 15, "clicker")} == {GestureKind.OPEN}
    assert {type(command) for _, command in commands} >= {Target, Finish}


@pytest.mark.parametrize("kind", [GestureKind.SHOVE, GestureKind.SLAM, GestureKind.DODGE])
def test_a_banned_gesture_is_never_made(kind):
    made = {event.gesture for event in events_of(Dragged, 15, banned_gestures=frozenset({kind}))}
    assert {GestureKind.SHOVE, GestureKind.SLAM, GestureKind.DODGE} - made == {kind}


def test_the_idle_bot_never_touches_a_battle(commands):
    play_campaign(CONTENT, "idle", 1, 30)
    errands = {BuyFixture, BuyPotion, EnlargeBelt, Sit, EnterDungeon, Withdraw}
    choices = {PickPassive, SpendPoint, TakeEtching, DeclineEtchings, BuyWare}
    assert {type(c) for _, c in commands} <= {GiveOrders, *choices, *errands}


@pytest.mark.parametrize("bot", BOTS)
def test_a_bot_never_presses_a_disabled_button(bot):
    assert not events_of(Refused, 30, bot)


@pytest.mark.slow
@pytest.mark.parametrize("bot", BOTS)
def test_a_bot_reaches_the_ending_and_its_hero_plays_on(bot):
    run = play_campaign(CONTENT, bot, 1, 480)
    assert run.milestones["ending"] == run.seconds

    story = Story(run.game)
    if not story.on_map:
        story.do(Withdraw())
    story.enter_dungeon("damp_cellar")
    assert story.play_until(BattleWon)


def test_the_first_minutes_are_paced_for_a_newcomer():
    runs = [play_campaign(CONTENT, "attentive", seed, 12).milestones for seed in range(1, 6)]
    middle = {name: sorted(run[name] for run in runs)[2] for name in MILESTONES[:-1]}
    assert middle["first_kill"] <= 30
    assert middle["first_pick"] <= 2 * 60
    assert middle["first_group"] <= 3 * 60
    assert middle["first_horde"] <= 6 * 60
    assert 4 * 60 <= middle["first_boss"] <= 12 * 60


@pytest.mark.parametrize("seed", range(1, 11))
def test_a_newcomer_who_only_watches_is_still_standing_after_a_minute(seed):
    story = Story(seed=seed)
    story.enter_dungeon()
    story.play(60 * TICKS_PER_SECOND)
    assert story.hero.is_battle_ready


def test_nine_in_ten_newcomers_who_only_watch_gain_a_level_before_falling():
    stories = [Story(seed=seed) for seed in range(1, 41)]
    for story in stories:
        story.enter_dungeon()
    firsts = [type(story.play_until(LevelledUp, Fell)) for story in stories]
    assert firsts.count(LevelledUp) >= 36


def test_a_one_stat_bot_puts_every_point_there():
    hero = play_campaign(CONTENT, "attentive", 1, 5, Habits(only_stat=Attribute.BRAIN)).game.hero
    least = CONTENT.hero.rules.creation.least
    assert hero.attributes[Attribute.MUSCLE] == hero.attributes[Attribute.HEART] == least
    assert hero.attributes[Attribute.BRAIN] > hero.born_with[Attribute.BRAIN]


@pytest.mark.parametrize("bot", BOTS)
@pytest.mark.parametrize("stance", Stance)
def test_a_one_stance_bot_casts_nothing_else(bot, stance):
    casts = events_of(SpellCast, 10, bot, only_stance=stance)
    assert {CONTENT.hero.spells[cast.spell].stance for cast in casts} == {stance}


@pytest.mark.parametrize("bot", BOTS)
def test_a_bot_that_ignores_the_town_buys_nothing(bot):
    assert events_of(Bought, 10, bot)
    assert not events_of(Bought, 10, bot, uses_town=False, banned_door="pedlar")


def test_a_diver_makes_for_the_hardest_open_dungeon():
    hardest_open = list(CONTENT.campaign.dungeons)[-2]
    assert {event.destination.dungeon for event in events_of(ExpeditionBegan, 3, dives=True)} == {
        hardest_open
    }


def test_a_banned_passive_is_never_picked():
    favourite = next(iter(play_campaign(CONTENT, "attentive", 1, 3).game.hero.growth.passives))
    run = play_campaign(CONTENT, "attentive", 1, 20, Habits(banned=favourite))
    assert run.game.hero.growth.passives
    assert favourite not in run.game.hero.growth.passives
