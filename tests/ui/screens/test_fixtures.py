"""Buying fixtures in town, and arranging where they start."""

import pytest
from PySide6.QtWidgets import QApplication, QScrollArea

from tests.ui.drag_and_drop import drag_and_drop
from worldofpane.rules.battle.cells import Cell
from worldofpane.ui.screens.fixtures.plan import Plan


@pytest.fixture
def shopper(player):
    player.make_hero()
    player.game.hero.growth.gold = 10_000
    player.press("T", "F")
    return player


def posts(player):
    return player.game.campaign.state.posts


def tile(player, column, lane):
    return player.visible(Plan)[0].tiles[Cell(column, lane)]


def test_a_first_fixture_is_paid_for_and_comes_along(shopper):
    price = shopper.game.campaign.fixtures.price("turret")
    assert f"{price} gold" in shopper.button("Buy a tower").detail
    shopper.click("Buy a tower")
    assert shopper.game.hero.growth.gold == 10_000 - price
    assert list(posts(shopper).values()) == ["turret"]
    assert "Bringing 1 of 1" in shopper.words()


def test_one_that_could_not_come_along_is_asked_about_first(shopper):
    shopper.click("Buy a tower")
    gold = shopper.game.hero.growth.gold
    shopper.click("Buy a trap")
    assert "wait on the shelf" in shopper.words()
    shopper.click("Not now")
    assert shopper.game.hero.growth.gold == gold
    shopper.press("1", "Y")
    assert shopper.button("Trap: 1 on the shelf")


def test_a_second_of_a_kind_in_one_visit_is_asked_about_first(shopper):
    shopper.game.campaign.state.bosses_beaten += list(shopper.game.content.campaign.dungeons)[:5]
    shopper.press("2", "2")
    assert shopper.dialog.windowTitle().startswith("Buy another tower?")
    assert shopper.game.campaign.fixtures.owned("turret") == 1


def test_a_double_click_buys_one_and_asks_nothing(shopper, qapp):
    qapp.styleHints().setMouseDoubleClickInterval(60_000)
    shopper.click("Buy a tower")
    shopper.click("Buy a tower")
    assert shopper.game.campaign.fixtures.owned("turret") == 1
    assert shopper.dialog is None


def test_what_cannot_be_bought_says_why(shopper):
    shopper.press("3", "3", "Y")
    assert shopper.button("Buy a campfire").detail == "Sold out"
    shopper.game.hero.growth.gold = 0
    shopper.wait(0.1)
    assert not shopper.button("Buy a campfire").isEnabled()
    assert "You need" in shopper.button("Buy a tower").refusal


def test_keys_move_a_fixture_for_free_and_step_over_the_hero(shopper):
    shopper.press("2", "Esc", "F")
    gold = shopper.game.hero.growth.gold
    assert posts(shopper) == {Cell(0, 0): "turret"}
    shopper.press("Return", "Down", "Down", "Right", "Return")
    assert posts(shopper) == {Cell(1, 2): "turret"}
    assert QApplication.focusWidget().accessibleName() == "Tower: bottom lane, column 2"
    assert shopper.game.hero.growth.gold == gold


def test_keys_shelve_a_fixture_and_bring_it_back(shopper):
    shopper.press("2", "Esc", "F", "Del")
    assert not posts(shopper)
    shopper.press("5", *["Right"] * 9, "Space")
    assert posts(shopper) == {Cell(3, 0): "turret"}


def test_escape_puts_back_what_is_in_hand_before_it_leaves(shopper):
    shopper.press("2", "Esc", "F", "Return", "Right", "Esc")
    assert posts(shopper) == {Cell(0, 0): "turret"}
    assert shopper.visible(Plan)
    shopper.press("Esc")
    assert shopper.button("Fixtures").badge == "1/1"


def test_an_empty_shelf_says_so(shopper):
    shopper.press("4")
    assert "none to spare" in shopper.words()


def test_a_fixture_is_dragged_between_cells_and_the_shelf(shopper):
    shopper.press("2")
    drag_and_drop(shopper, tile(shopper, 0, 0), tile(shopper, 2, 1))
    assert posts(shopper) == {Cell(2, 1): "turret"}
    drag_and_drop(shopper, tile(shopper, 2, 1), None)
    assert posts(shopper) == {Cell(2, 1): "turret"}
    assert "in hand" not in shopper.words()
    drag_and_drop(shopper, tile(shopper, 2, 1), shopper.button("Tower: none on the shelf"))
    assert not posts(shopper)
    drag_and_drop(shopper, shopper.button("Tower: 1 on the shelf"), tile(shopper, 1, 1))
    assert posts(shopper) == {Cell(1, 1): "turret"}


def test_with_every_place_taken_a_fixture_can_only_be_swapped_in(shopper):
    shopper.press("2", "3", "Y")
    drag_and_drop(shopper, shopper.button("Campfire: 1 on the shelf"), tile(shopper, 1, 1))
    assert "only 1" in shopper.words()
    assert posts(shopper) == {Cell(0, 0): "turret"}
    drag_and_drop(shopper, shopper.button("Campfire: 1 on the shelf"), tile(shopper, 0, 0))
    assert posts(shopper) == {Cell(0, 0): "brazier"}
    assert "only 1" not in shopper.words()


def test_the_plan_shows_how_far_a_tower_shoots(shopper):
    shopper.press("2", "Esc", "F")
    reach = shopper.game.content.battle.monsters["turret"].range
    tiles = shopper.visible(Plan)[0].tiles
    assert {cell for cell in tiles if tiles[cell].reached} == {
        cell for cell in tiles if max(cell) <= reach
    }


def test_the_arrangement_is_saved_and_is_where_a_battle_starts(shopper):
    shopper.press("2", "Esc", "F", "Return", "Down", "Return", "Ctrl+W")
    shopper.click("Continue")
    shopper.click("Enter dungeon")
    shopper.wait_until(lambda: shopper.game.battle)
    assert shopper.game.battle.field.at(Cell(0, 2)).kind == "turret"


@pytest.mark.parametrize("percent", [100, 150])
def test_the_whole_page_shows_without_scrolling(shopper, percent):
    shopper.shell.preferences.change(text_percent=percent)
    shopper.window.resize(900, 640)
    shopper.settle()
    (plan,) = shopper.visible(Plan)
    (page,) = (each for each in shopper.visible(QScrollArea) if each.isAncestorOf(plan))
    assert page.verticalScrollBar().maximum() == 0
    assert page.widget().width() == page.viewport().width()
