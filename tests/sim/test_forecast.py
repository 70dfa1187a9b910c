from itertools import chain, repeat
from unittest.mock import Mock

import pytest

from tests.rules.campaign.legacies import fill, reglaze
from worldofpane.rules.campaign.book import Destination
from worldofpane.rules.campaign.commands import BuyPotion, EnterDungeon, GiveOrders, Sit
from worldofpane.rules.campaign.events import BossBeaten, Fell, Withdrew
from worldofpane.rules.campaign.orders import Orders
from worldofpane.rules.game import Game
from worldofpane.rules.hero.stats import GearSlot
from worldofpane.sim.balance.odds import forecast_error
from worldofpane.sim.balance.veteran import Veteran
from worldofpane.sim.forecast import WANTED_MARGIN, Forecaster, forecast_key
from worldofpane.storage.saves import SaveFormat, state_hash
from worldofpane.ui.words.reports import forecast_assumption

CELLAR, MIRRORS = Destination("damp_cellar"), Destination("hall_of_mirrors")


def finished(game, destination):
    forecaster = Forecaster(game, destination)
    while not forecaster.done:
        forecaster.work(1000)
    return forecaster.result


def equip(story, level):
    story.hero.gear = dict.fromkeys(GearSlot, level)


def test_a_forecast_leaves_the_game_and_its_dice_alone(story):
    story.pick("leftovers")
    story.enter_dungeon()
    story.play(50)
    before = state_hash(story.game.state)

    forecaster = Forecaster(story.game, CELLAR)
    forecaster.work(5000)

    assert forecaster.result.trials > 0
    assert state_hash(story.game.state) == before


def test_work_plays_only_the_ticks_it_is_given(story, monkeypatch):
    steps, step = [], Game.step
    monkeypatch.setattr(Game, "step", lambda game: steps.append(game) or step(game))
    Forecaster(story.game, MIRRORS).work(777)
    assert len(steps) == 777


def test_neither_slicing_nor_later_changes_to_the_hero_alter_the_result(story):
    whole, sliced = Forecaster(story.game, CELLAR), Forecaster(story.game, CELLAR)
    whole.work(7000)
    equip(story, 20)
    for _ in range(1000):
        sliced.work(7)
    assert sliced.result == whole.result


def test_before_any_trial_ends_nothing_is_claimed(story):
    forecaster = Forecaster(story.game, CELLAR)
    assert (forecaster.result.trials, forecaster.result.margin) == (0, 100)
    assert not forecaster.done


def test_a_hopeless_dungeon_shows_no_chance_and_names_the_worst_hit(story):
    forecast = finished(story.game, MIRRORS)
    assert (forecast.boss_percent, forecast.fall_percent) == (0, 100)
    assert forecast.margin <= WANTED_MARGIN
    assert forecast.worst_hit > 0
    assert forecast.worst_hitter.monster in story.game.content.battle.monsters


def test_an_outgrown_dungeon_is_a_certainty(story):
    equip(story, 24)
    assert finished(story.game, CELLAR).boss_percent == 100


def test_a_shut_dungeon_has_a_forecast_too(story):
    assert story.game.refusal(EnterDungeon("small_print"))
    assert finished(story.game, Destination("small_print")).fall_percent == 100


def test_the_key_and_the_forecast_hold_still_through_a_rest_and_the_bench(story):
    story.enter_dungeon("hall_of_mirrors")
    story.play_until(Fell)
    key, forecast = forecast_key(story.game, MIRRORS), finished(story.game, MIRRORS)

    story.play(700)
    story.body.health = 1
    story.do(Sit())
    story.play(30)

    assert forecast_key(story.game, MIRRORS) == key
    assert finished(story.game, MIRRORS) == forecast


def test_the_key_changes_with_whatever_changes_the_odds(story):
    story.hero.potions, story.hero.growth.gold = 0, 100
    keys = {forecast_key(story.game, CELLAR), forecast_key(story.game, MIRRORS)}
    changes = [
        lambda: story.do(BuyPotion()),
        lambda: story.do(GiveOrders(Orders(drink_below=30))),
        lambda: story.pick("iron"),
        lambda: equip(story, 2),
        lambda: story.game.campaign.character.grant_accessory("squeegee"),
    ]
    for change in changes:
        change()
        keys.add(forecast_key(story.game, CELLAR))
    assert len(keys) == 2 + len(changes)


def test_the_assumption_says_what_the_copies_do_about_potions(story):
    def assumption():
        return forecast_assumption(story.hero.potions, story.game.campaign.state.orders)

    assert "no order to drink" in assumption()
    story.do(GiveOrders(Orders(drink_below=30)))
    assert "2 potions to drink below 30%" in assumption()
    story.hero.potions = 0
    assert "no potions," in assumption()


@pytest.mark.slow
@pytest.mark.parametrize("gear", [1, 4, 12])
def test_the_forecast_is_within_ten_points_of_real_play(story, gear):
    story.do(GiveOrders(Orders(drink_below=35)))
    equip(story, gear)
    veteran = Veteran(CELLAR.dungeon, SaveFormat(story.game.content).encode(story.game.state, 0))
    assert forecast_error(veteran, tries=100) <= 10


def test_a_lucky_streak_with_one_upset_does_not_end_the_trials_early(story, monkeypatch):
    endings = chain([Withdrew], repeat(BossBeaten))
    monkeypatch.setattr(Game, "step", lambda game: [Mock(spec=next(endings))])
    assert finished(story.game, CELLAR).trials > 300


def test_it_counts_the_rose_window_and_the_terms(story, rough_forecasts):
    new = finished(story.game, CELLAR)
    reglaze(story, times=10)
    key = forecast_key(story.game, CELLAR)
    fill(story, "sharp_edges")
    assert forecast_key(story.game, CELLAR) != key
    in_daylight = finished(story.game, CELLAR)
    reglaze(story, terms=story.game.content.legacy.terms)
    before = state_hash(story.game.state)
    assert in_daylight.seconds / in_daylight.battles_won < new.seconds / new.battles_won
    assert finished(story.game, CELLAR).battles_won < in_daylight.battles_won
    assert state_hash(story.game.state) == before
