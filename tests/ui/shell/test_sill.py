"""The main window as a slim bar."""

import pytest
from PySide6.QtCore import QPoint

from tests.ui.absence import HOUR, WindowWatch, catch_up, return_after, set_going, sleep_for
from worldofpane.rules.campaign.events import Fell
from worldofpane.rules.journal import Tally
from worldofpane.ui.actions import Action
from worldofpane.ui.sound import Speaker


@pytest.fixture
def player(player):
    set_going(player)
    return player


def sill_of(player):
    return player.shell.in_play.stand_ins.sill


def is_lit(player):
    return sill_of(player).lantern.picture == "lantern_lit"


def test_the_window_shrinks_to_a_bar_and_comes_back_as_it_was(player):
    before = player.window.geometry()
    player.press("Ctrl+B")
    assert player.window.height() < 100
    assert player.disclaimer.is_one_line
    assert f"Health {player.game.hero.body.health}" in player.words()

    player.click("Back")

    assert player.window.geometry() == before
    assert not player.disclaimer.is_one_line
    player.wait_until(lambda: player.settle() or player.combat.enemy_windows)


def test_play_goes_on_with_no_other_window_and_no_sound(player, monkeypatch):
    heard = []
    player.press("Ctrl+B")
    monkeypatch.setattr(Speaker, "play", lambda _, effect: heard.append(effect))
    with WindowWatch() as shown:
        for _ in range(60):
            player.wait(seconds=4)
    assert player.game.state.journal[Tally.BATTLES] > 5
    assert (shown, heard, player.combat.enemy_windows) == ([], [], 0)


def test_the_miniature_has_a_toy_for_the_hero_and_each_enemy(player):
    player.press("Ctrl+B")
    toys = sill_of(player).diorama.frame.toys
    enemies = [enemy.kind for enemy in player.game.battle.enemies]
    assert [toy.picture.key for toy in toys] == [f"{player.game.hero.look}_stand", *enemies]


def test_the_lantern_lights_for_a_level_and_leads_back(player):
    player.press("Ctrl+B")
    assert not is_lit(player)
    player.wait_until(lambda: player.game.hero.growth.offer)
    assert is_lit(player)
    assert "a level to spend" in player.words()

    player.click("Waiting for you")

    assert player.button("Level up").isEnabled()


def test_its_place_is_remembered_at_the_next_launch_and_so_is_the_main_windows(player, launch):
    wide = player.window.wide_frame.size()
    player.press("Ctrl+B")
    player.window.move(QPoint(200, 300))
    place = player.window.geometry()
    player.press("Ctrl+Q")

    again = launch()
    assert again.window.frameSize() == wide
    again.click("Continue")
    again.press("Ctrl+B")

    assert again.window.geometry() == place


def test_an_expedition_that_waits_for_resume_is_set_going(player):
    return_after(player, 0)
    player.click("Sill")
    assert player.session.clock.running


def test_it_can_be_paused_by_its_own_key_and_by_the_menus(player):
    player.press("Ctrl+B", "P")
    assert player.session.clock.paused
    player.press("Ctrl+P")
    assert player.session.clock.running


def test_it_grows_with_the_text(player):
    player.press("Ctrl+B")
    height = player.window.height()
    player.shell.preferences.change(text_percent=150)
    player.settle()
    assert player.window.height() == sill_of(player).minimumSizeHint().height() > height


def test_it_says_why_the_orders_have_changed_course_and_so_does_the_main_window(player):
    player.press("W")
    player.wait_until(lambda: not player.game.is_under_way and player.game.hero.is_battle_ready)
    player.press("7", "E", "Ctrl+B")
    events = []
    player.session.happened.connect(events.append)
    player.wait_until(lambda: sum(isinstance(each, Fell) for each in events) == 3)
    reason = "3 falls in The Hall of Mirrors: your orders drop back to The Damp Cellar."
    assert reason in player.words()
    player.press("Esc", "O")
    assert reason in player.words()


def test_a_sleep_is_caught_up_on_the_sill_and_the_report_waits_behind_it(player):
    player.press("Ctrl+B")
    sleep_for(player, HOUR)
    assert "Catching up" in player.words()
    catch_up(player)
    assert player.window.height() < 100
    assert is_lit(player)

    player.press("Esc")

    assert "While you were away" in player.words()


def test_the_ending_waits_for_the_player_and_play_goes_on(player):
    player.press("Ctrl+B")
    player.game.campaign.state.ending_owed = True
    player.wait(seconds=1)
    assert player.session.clock.running
    assert "the ending" in player.words()
    player.press("Esc")
    assert player.shell.in_play.screen.is_ending


def test_leaving_for_the_title_brings_the_whole_window_back(player):
    player.press("Ctrl+B", "Ctrl+W")
    assert player.window.height() >= 480
    assert player.window.menus.isVisible()


@pytest.mark.parametrize("action", [Action.LIFT, Action.KNACK])
def test_whatever_is_in_hand_is_put_down_so_that_play_goes_on(player, action):
    player.game.hero.growth.level = player.game.campaign.knack.knack.level
    player.wait(seconds=0.1)
    player.press(action.key)
    assert not player.session.clock.running
    player.press("Ctrl+B")
    assert player.session.clock.running
