import pytest

from tests.rules.campaign.heroes import meet_boss
from tests.stories import Story
from worldofpane.rules.modes import StartRun
from worldofpane.rules.road.commands import GiveUp
from worldofpane.rules.road.routes import Generated
from worldofpane.ui.screens.ending import EndingScreen


@pytest.fixture
def at_the_ending(player):
    player.make_hero()
    player.game.hero.gear = dict.fromkeys(player.game.hero.gear, 500)
    meet_boss(Story(player.game), "small_print")
    player.session.advance(3000)
    player.settle()
    return player


def read_to_the_end(player):
    for _ in range(3):
        assert not player.session.clock.running
        player.click("Go on")
    assert not player.visible(EndingScreen)


def test_the_ending_stops_a_batch_of_ticks_at_the_last_blow(at_the_ending):
    assert at_the_ending.visible(EndingScreen)
    assert at_the_ending.game.campaign.state.expedition.battles_won == 1


def test_closing_the_game_during_the_ending_does_not_skip_it(at_the_ending, launch):
    at_the_ending.click("Go on")
    at_the_ending.click("Save and quit", within=at_the_ending.disclaimer)

    again = launch()
    again.click("Continue")
    assert "The Disclaimer tears" in again.words()
    read_to_the_end(again)
    again.click("Resume")
    again.click("Play on")
    assert again.session.clock.running

    again.press("Ctrl+W")
    again.click("Continue")
    assert not again.visible(EndingScreen)


def test_an_ending_owed_to_a_hero_on_the_road_waits_for_the_run_to_close(player):
    player.make_hero()
    player.session.do(StartRun(Generated(1)))
    player.game.campaign.state.ending_owed = True
    player.session.do(GiveUp())
    player.settle()
    assert not player.visible(EndingScreen)

    player.click("Back to the map")
    read_to_the_end(player)
    assert player.session.clock.running
