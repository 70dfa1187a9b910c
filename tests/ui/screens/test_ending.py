import pytest
from PySide6.QtCore import QPoint, QRect
from PySide6.QtWidgets import QApplication

from tests.rules.campaign.heroes import meet_boss
from tests.stories import Story
from worldofpane.rules.modes import StartRun
from worldofpane.rules.road.commands import GiveUp
from worldofpane.rules.road.routes import Generated
from worldofpane.ui.finale.company import BEAT_MS, Pane
from worldofpane.ui.finale.pageant import PANES
from worldofpane.ui.screens.ending import EndingScreen, Theatre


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


@pytest.fixture
def show(at_the_ending, qtbot):
    """The ending's screen, once every pane is open."""
    (screen,) = at_the_ending.visible(EndingScreen)
    qtbot.waitUntil(lambda: len(panes()) == PANES, timeout=30_000)
    return screen


def panes():
    return [w for w in QApplication.topLevelWidgets() if isinstance(w, Pane) and w.isVisible()]


def test_the_show_takes_the_fields_place_and_covers_no_control(at_the_ending, show):
    player = at_the_ending
    assert not player.combat.desktop.views
    skip = player.button("Skip")
    controls = (player.disclaimer.frameGeometry(), QRect(skip.mapToGlobal(QPoint()), skip.size()))
    player.session.clock.set_paused(True)
    for second in range(0, round(show.pageant.seconds), 2):
        show.pageant.time = second
        show.refresh()
        assert not any(pane.home.intersects(each) for pane in panes() for each in controls)


def test_skipping_takes_every_pane_down_at_once(at_the_ending, show):
    at_the_ending.press("Esc")
    assert not panes()
    assert not at_the_ending.game.campaign.state.ending_owed


def test_going_to_the_title_takes_every_pane_down(at_the_ending, show):
    at_the_ending.press("Ctrl+W")
    assert not panes()


def test_a_closed_pane_stays_closed_and_the_show_goes_on(show, qtbot):
    panes()[0].close()
    time = show.pageant.time
    qtbot.waitUntil(lambda: show.pageant.time > time + 0.2)
    assert len(panes()) == PANES - 1


@pytest.mark.parametrize("how", ["hidden", "capped"])
def test_without_its_windows_it_plays_in_the_main_window(at_the_ending, show, qtbot, how):
    if how == "hidden":
        at_the_ending.click("Hide monsters", within=at_the_ending.disclaimer)
    else:
        at_the_ending.shell.preferences.change(window_cap=PANES - 1)
    qtbot.waitUntil(lambda: not panes())
    time, first_act = show.pageant.time, show.findChild(Theatre).grab().toImage()
    qtbot.waitUntil(lambda: show.pageant.time > time)
    show.pageant.time = show.pageant.seconds
    assert show.findChild(Theatre).grab().toImage() != first_act


def test_minimising_the_game_takes_the_panes_and_holds_the_show(at_the_ending, show, qtbot):
    at_the_ending.window.showMinimized()
    qtbot.waitUntil(lambda: not panes())
    time = show.pageant.time
    qtbot.wait(3 * BEAT_MS)
    assert show.pageant.time == time
    at_the_ending.window.showNormal()
    qtbot.waitUntil(lambda: len(panes()) == PANES, timeout=30_000)


def test_a_pause_holds_the_show(at_the_ending, show, qtbot):
    at_the_ending.click("Pause", within=at_the_ending.disclaimer)
    time = show.pageant.time
    qtbot.wait(3 * BEAT_MS)
    assert show.pageant.time == time
    at_the_ending.click("Play on", within=at_the_ending.disclaimer)
    qtbot.waitUntil(lambda: show.pageant.time > time)
