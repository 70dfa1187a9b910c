"""Time away, in the rules."""

import pytest
from attrs import evolve

from tests.rules.campaign.heroes import DUNGEONS, champion, meet_boss
from tests.storage.documents import document_of, game_of
from tests.stories import Story
from worldofpane.rules.away import CameBack, ticks_for
from worldofpane.rules.battle.magic import Stance
from worldofpane.rules.battle.state import Grip
from worldofpane.rules.campaign import events
from worldofpane.rules.campaign.book import Destination
from worldofpane.rules.campaign.commands import GiveOrders
from worldofpane.rules.campaign.orders import SENSIBLE, Orders
from worldofpane.rules.journal import Tally
from worldofpane.rules.modes import ComeBack, ModeRefusal, StartRun, TimeAway
from worldofpane.rules.road.routes import Generated
from worldofpane.rules.values import TICKS_PER_MINUTE
from worldofpane.storage.saves import state_hash

HOUR = 60 * 60
CELLAR, CRYPT, *_ = DUNGEONS


def leave(story, seconds, orders=SENSIBLE):
    story.do(GiveOrders(orders))
    story.do(TimeAway(seconds, plays_on=True))
    return story


def away_for(story, seconds, orders=SENSIBLE):
    return leave(story, seconds, orders).play_until(CameBack, most_ticks=ticks_for(seconds))


def test_an_hour_away_is_a_quarter_of_an_hour_of_play(story):
    report = away_for(story, HOUR)
    assert story.game.state.tick == report.ticks_played == 15 * TICKS_PER_MINUTE
    assert report.after.battles > 10
    assert report.after.level > report.before.level


def test_no_absence_counts_for_more_than_a_day_even_in_two_parts(story):
    leave(story, 20 * HOUR).do(TimeAway(365 * 24 * HOUR, plays_on=True))
    assert story.game.state.away.ticks == 6 * 60 * TICKS_PER_MINUTE


@pytest.mark.parametrize("seed", range(1, 4))
def test_it_is_the_same_as_playing_that_time_with_an_empty_purse_in_a_beaten_dungeon(seed):
    absent, present = Story(seed=seed), Story(seed=seed)
    orders = evolve(SENSIBLE, press_on=False)
    for story in (absent, present):
        story.game.state.campaign.bosses_beaten = [CELLAR]
    absent.hero.growth.gold, potions = 5000, absent.hero.potions
    present.do(GiveOrders(orders))
    present.game.state.campaign.returning_to = Destination(CELLAR)

    away_for(absent, HOUR, orders)
    present.play(15 * TICKS_PER_MINUTE)

    assert absent.events[:-1] == present.events
    present.hero.growth.gold += 5000
    present.hero.potions = max(potions, present.hero.potions)
    present.game.campaign.take_up(None)
    present.game.state.journal.note_time_away(HOUR)
    for part in ("hero", "dice", "tick"):
        assert document_of(absent.game)["state"][part] == document_of(present.game)["state"][part]
    assert absent.game.state.journal == present.game.state.journal


def test_saving_and_loading_in_the_middle_changes_nothing():
    unbroken, broken = Story(), Story()
    for story in (unbroken, broken):
        story.enter_dungeon()
        story.play(45)
        leave(story, HOUR // 2)
    unbroken.play(5000)
    for _ in range(20):
        broken.play(250)
        broken.game = game_of(document_of(broken.game))
    assert len(broken.saw(CameBack)) == 1
    assert state_hash(broken.game.state) == state_hash(unbroken.game.state)


def test_with_no_boss_beaten_the_hero_turns_back_at_its_door():
    story = champion()
    report = away_for(story, HOUR)
    assert report.after.battles > 2 * DUNGEONS[CELLAR].battles
    assert report.kept_from_the_boss
    assert not story.saw(events.BossBeaten)


def test_the_hero_keeps_to_beaten_dungeons_even_when_sent_further():
    story = champion()
    story.hero.growth.level = 50
    story.game.state.campaign.bosses_beaten = [CELLAR, CRYPT]
    story.game.state.campaign.returning_to = Destination("library")
    away_for(story, HOUR)
    assert {each.destination.dungeon for each in story.saw(events.ExpeditionBegan)} == {CRYPT}
    assert story.game.state.campaign.returning_to == Destination("library")


def test_no_new_depth_is_opened():
    story = champion()
    state, story.hero.growth.level = story.game.state.campaign, 99
    state.bosses_beaten, state.open_depth = list(DUNGEONS), 2
    away_for(story, HOUR)
    assert {each.destination.depth for each in story.saw(events.BossBeaten)} == {1}


def test_a_hero_who_only_falls_comes_back_no_poorer(story):
    story.game.state.campaign.bosses_beaten = ["hall_of_mirrors"]
    story.hero.growth.gold, story.hero.potions = 5000, 0
    report = away_for(story, HOUR)
    assert report.after.falls > 5
    assert story.hero.growth.gold == report.after.gold >= 5000


def test_a_battle_with_a_new_boss_waits_at_the_very_tick(story):
    meet_boss(story, CRYPT)
    story.do(GiveOrders(SENSIBLE))
    story.play(25)
    left = document_of(story.game)["state"]["campaign"]["expedition"]

    story.do(TimeAway(600, plays_on=True))
    story.play_until(CameBack)

    assert document_of(game_of(document_of(story.game)))["state"]["campaign"]["expedition"] == left
    assert story.hero.is_battle_ready
    story.play_until(events.Fell, events.BossBeaten)


def test_a_short_absence_is_no_cure_in_a_battle(story):
    story.enter_dungeon(against=["rat"])
    story.body.health = 7
    away_for(story, 60)
    assert story.body.health == 7


def test_stopping_keeps_what_was_caught_up_and_gives_up_the_rest(story):
    story.hero.growth.gold = 100
    leave(story, HOUR).play(1000)
    [report] = story.do(ComeBack())
    assert (report.ticks_played, report.ticks_given_up) == (1000, 8000)
    assert story.hero.growth.gold > 100
    assert story.refusal(ComeBack()) is ModeRefusal.NOT_AWAY


@pytest.mark.parametrize(("orders", "seconds"), [(Orders(), HOUR), (SENSIBLE, -HOUR)])
def test_nothing_is_owed_without_the_order_to_go_again_or_if_time_ran_backwards(
    story, orders, seconds
):
    story.do(GiveOrders(orders))
    story.enter_dungeon(against=["rat"])
    before = state_hash(story.game.state)
    story.do(TimeAway(seconds, plays_on=True))
    assert state_hash(story.game.state) == before


def test_nothing_else_can_be_done_until_the_hero_is_back(story):
    assert leave(story, HOUR).refusal(StartRun(Generated(1))) is ModeRefusal.AWAY


def test_a_run_on_the_road_waits(story):
    story.do(GiveOrders(SENSIBLE))
    story.do(StartRun(Generated(1)))
    before = state_hash(story.game.state)
    story.do(TimeAway(HOUR, plays_on=True))
    assert state_hash(story.game.state) == before


def test_a_battle_is_taken_up_with_the_stance_grip_and_knack_that_it_was_left_with(story):
    story.enter_dungeon(against=["rat"])
    story.hero.stance, story.hero.grip = Stance.HEALING, Grip(pips=1, knack_wait=30)
    away_for(story, 600)
    assert (story.hero.stance, story.hero.grip) == (Stance.HEALING, Grip(pips=1, knack_wait=30))
    assert story.battle.grip is story.hero.grip


def test_a_hero_who_left_from_home_comes_back_with_no_fewer_potions(story):
    story.game.state.campaign.bosses_beaten = ["hall_of_mirrors"]
    leave(story, 600)
    while story.hero.potions:
        story.play(1)
    story.do(ComeBack())
    assert story.hero.potions == story.hero.belt


def test_the_etchings_that_were_left_waiting_are_not_sold_to_make_room(story):
    etchings = story.game.campaign.etchings
    for _ in range(3):
        etchings.deal()
    left = [list(offer) for offer in story.hero.etching_offers]
    leave(story, HOUR)
    for _ in range(5):
        etchings.deal()
    story.do(ComeBack())
    assert story.hero.etching_offers == left
    assert story.saw(events.Etched)
    assert story.saw(events.EtchingsDeclined)


def test_the_journal_counts_only_the_time_that_was_played_through(story):
    leave(story, 365 * 24 * HOUR).play(TICKS_PER_MINUTE)
    story.do(ComeBack())
    assert story.game.state.journal[Tally.MINUTES_AWAY] == 4


def test_a_battle_that_was_set_aside_under_other_numbers_can_be_saved_afterwards(story):
    story.enter_dungeon(against=["rat"])
    leave(story, HOUR).game.state.away.set_aside.expedition.battle.enemies[0].health = 10**6
    story.do(ComeBack())
    assert game_of(document_of(story.game)).battle.enemies[0].missing_health == 0
