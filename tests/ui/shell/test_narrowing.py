"""The main window makes room for the field. The tests' screen is too small for both."""

from unittest.mock import patch

import pytest
from PySide6.QtCore import QRect
from PySide6.QtWidgets import QScrollArea

from tests.ui.inspection import cut_numbers
from worldofpane.ui.combat.field_panel import FieldPanel
from worldofpane.ui.panels.character import CharacterPanel
from worldofpane.ui.preferences import StripMode
from worldofpane.ui.widgets.bar import Bar
from worldofpane.ui.widgets.log import Log

WIDE = QRect(330, 100, 890, 600)


@pytest.fixture
def hero(player):
    player.make_hero()
    player.window.setGeometry(WIDE)
    player.settle()
    return player


def is_narrow(player):
    return player.window.width() <= 500


def go_home(player):
    player.click("Withdraw")
    player.wait_until(lambda: not player.game.is_under_way and player.game.hero.is_battle_ready)


def test_it_narrows_for_a_dungeon_and_comes_back_on_the_map(hero):
    hero.click("Enter dungeon")
    assert is_narrow(hero)
    assert not hero.window.frameGeometry().intersects(hero.disclaimer.frameGeometry())
    assert not hero.visible(CharacterPanel)
    assert [bar.accessibleName() for bar in hero.visible(Bar)] == ["Health", "Mana", "XP"]
    go_home(hero)
    assert hero.window.geometry() == WIDE
    assert hero.visible(CharacterPanel)


def test_it_stays_where_the_field_fits_beside_it(hero, monkeypatch):
    monkeypatch.setattr(hero.combat, "fits_beside", lambda frame: True)
    hero.click("Enter dungeon")
    assert hero.window.geometry() == WIDE


@pytest.mark.parametrize(
    "option", [{"narrow_for_dungeons": False}, {"strip_mode": StripMode.ALWAYS}]
)
def test_a_setting_widens_it_at_once_and_keeps_it_so(hero, option):
    hero.click("Enter dungeon")
    hero.shell.preferences.change(**option)
    assert hero.window.geometry() == WIDE
    go_home(hero)
    hero.click("Enter dungeon")
    assert hero.window.geometry() == WIDE


def test_it_is_wide_while_the_monsters_are_hidden(hero):
    hero.press("E", "Ctrl+H")
    assert hero.window.geometry() == WIDE
    hero.press("Ctrl+H")
    assert is_narrow(hero)


def test_it_does_not_change_as_the_player_goes_to_another_program(hero, qtbot):
    hero.shell.preferences.change(strip_mode=StripMode.UNFOCUSED)
    hero.press("E")
    narrow = hero.window.geometry()
    with patch("worldofpane.ui.combat.desktop.surroundings.has_keyboard", lambda: False):
        qtbot.waitUntil(lambda: hero.combat.absence is not None)
        hero.wait(1)
        assert hero.window.geometry() == narrow != WIDE


def test_it_never_narrows_on_the_road(hero):
    hero.press("R", "E")
    hero.wait_until(lambda: hero.game.battle)
    assert hero.window.geometry() == WIDE


def test_a_page_has_the_whole_width_and_the_field_gives_way(hero):
    hero.press("E")
    hero.wait_until(lambda: hero.settle() or hero.combat.enemy_windows)
    hero.press("J")
    assert hero.window.geometry() == WIDE
    assert not hero.combat.enemy_windows
    hero.press("Esc")
    assert is_narrow(hero)
    hero.wait_until(lambda: hero.settle() or hero.combat.enemy_windows)


def test_the_character_panel_is_as_wide_as_before_though_the_game_is_paused(hero):
    (panel,) = hero.visible(CharacterPanel)
    width = panel.width()
    hero.press("E", "P", "J")
    assert panel.width() == width


def test_a_maximised_window_comes_back_maximised(hero):
    hero.window.showMaximized()
    hero.press("E")
    assert is_narrow(hero)
    assert not hero.window.isMaximized()
    go_home(hero)
    assert hero.window.isMaximized()
    assert hero.window.normalGeometry() == WIDE


def test_a_narrow_window_that_the_player_moved_goes_there_the_next_time(hero):
    hero.press("E")
    chosen = QRect(350, 200, 430, 560)
    hero.window.setGeometry(chosen)
    hero.wait(1)
    assert hero.window.geometry() == chosen
    go_home(hero)
    assert hero.window.geometry() == WIDE
    hero.press("E")
    assert hero.window.geometry() == chosen


def test_a_window_that_the_player_widened_is_left_alone_for_that_expedition(hero):
    hero.press("E")
    chosen = QRect(10, 180, 1000, 560)
    hero.window.setGeometry(chosen)
    hero.press("J", "Esc")
    assert hero.window.geometry() == chosen
    assert hero.visible(CharacterPanel)
    go_home(hero)
    assert hero.window.geometry() == chosen
    hero.press("E")
    assert is_narrow(hero)


def test_a_minimised_window_stays_down_and_catches_up_afterwards(hero):
    hero.press("E", "W")
    hero.window.showMinimized()
    hero.wait_until(lambda: not hero.game.is_under_way)
    assert hero.window.isMinimized()
    hero.window.showNormal()
    hero.wait(0.1)
    assert hero.window.geometry() == WIDE


def test_the_title_is_wide_again(hero):
    hero.press("E", "Ctrl+W")
    assert hero.window.geometry() == WIDE


def test_the_narrow_size_is_not_what_is_remembered(hero, launch):
    hero.press("E", "Ctrl+Q")
    assert launch().window.height() == WIDE.height()


def test_a_loaded_expedition_narrows_only_once_it_is_resumed(hero):
    hero.press("E", "Ctrl+W")
    hero.click("Continue")
    assert hero.window.geometry() == WIDE
    hero.click("Resume")
    assert is_narrow(hero)


@pytest.mark.parametrize(("percent", "height"), [(100, 550), (150, 540)])
def test_nothing_is_clipped_under_the_disclaimer_at_768_pixels(hero, percent, height):
    hero.shell.preferences.change(text_percent=percent)
    hero.press("E")
    hero.window.resize(hero.window.width(), height)
    hero.game.hero.growth.gold = 943_841_170
    hero.wait_until(lambda: hero.game.battle)
    (field,) = hero.visible(FieldPanel)
    (page,) = (each for each in hero.visible(QScrollArea) if each.isAncestorOf(field))
    assert page.verticalScrollBar().maximum() == 0
    assert page.widget().width() == page.viewport().width()
    assert percent > 100 or hero.visible(Log)
    assert not cut_numbers(hero.window)


@pytest.mark.parametrize(("percent", "heights"), [(100, range(520, 610, 8)), (150, [570, 600])])
def test_a_drills_banner_brings_no_scroll_bar(player, qtbot, percent, heights):
    player.shell.preferences.change(text_percent=percent)
    player.shell.start_drill(8, paused=True)
    qtbot.waitUntil(lambda: "This machine opened" in player.words(), timeout=30_000)
    (field,) = player.visible(FieldPanel)
    (page,) = (each for each in player.visible(QScrollArea) if each.isAncestorOf(field))
    for height in heights:
        player.window.resize(player.window.width(), height)
        player.settle()
        player.settle()
        assert not page.verticalScrollBar().isVisible(), height
    assert percent > 100 or player.visible(Log)
