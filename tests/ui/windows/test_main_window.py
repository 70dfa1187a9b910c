import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QAbstractSpinBox, QApplication, QWidget

from tests.stories import new_game

PLACES = ["Ctrl+W", "N", "L", "D", "S", "F1"]


def controls(player):
    return [
        each
        for each in player.visible(QWidget)
        if each.focusPolicy() & Qt.FocusPolicy.TabFocus
        and not isinstance(each.parent(), QAbstractSpinBox)
    ]


@pytest.mark.parametrize("key", PLACES)
def test_every_control_is_named_described_and_reached_by_tab(player, key):
    player.library.save("one", new_game())
    player.press(key)
    wanted = controls(player)
    assert wanted
    assert all(each.accessibleName() and each.accessibleDescription() for each in wanted)

    reached = set()
    for _ in wanted:
        player.press("Tab")
        reached.add(QApplication.focusWidget())
    assert reached == {each for each in wanted if each.isEnabled()}


@pytest.mark.parametrize("key", ["Ctrl+,", "F1", "Ctrl+I"])
@pytest.mark.parametrize("text_percent", [100, 150])
def test_no_dialog_opens_beneath_the_disclaimer(player, key, text_percent):
    player.shell.preferences.change(text_percent=text_percent)
    player.settle()
    player.press(key)
    assert not player.dialog.frameGeometry().intersects(player.disclaimer.frameGeometry())


def test_the_window_comes_back_as_it_was_left(launch):
    first = launch()
    first.window.resize(880, 500)
    first.press("Q")
    assert launch().window.height() == 500


def test_a_window_left_on_a_screen_that_has_gone_comes_back(launch):
    first = launch()
    first.window.move(9000, 9000)
    first.press("Q")
    window = launch().window
    assert window.screen().geometry().contains(window.geometry().center())


def test_the_page_of_keys_lists_every_key_of_the_menus(player):
    player.press("F1")
    listed = set(player.words().splitlines())
    actions = player.window.menus.findChildren(QAction)
    assert {action.shortcut().toString() for action in actions} - {""} <= listed


def test_about_carries_the_notice_for_qt(player):
    player.window.menus.about.trigger()
    assert "GNU Lesser General Public License" in player.words()


def test_help_explains_each_gesture_before_any_hero_exists(player):
    player.press("F1")
    assert {"Slam", "Shove", "Bowl", "Dodge", "Grip", "Marks"} <= set(player.words().splitlines())


def test_the_window_grows_with_the_text_and_stays_on_its_screen(player):
    window, before = player.window, player.window.width()
    player.shell.preferences.change(text_percent=200)
    player.settle()
    assert window.width() > before
    assert window.screen().availableGeometry().contains(window.frameGeometry())
