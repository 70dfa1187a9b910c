import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QKeySequence
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QMenu, QTreeWidget, QTreeWidgetItemIterator

from worldofpane.ui.actions import KEYMAP, Action, clashes, every_binding
from worldofpane.ui.keys.bindings import Bindings
from worldofpane.ui.preferences import Preferences


def rows(player):
    (tree,) = player.visible(QTreeWidget)
    shown = QTreeWidgetItemIterator(tree, QTreeWidgetItemIterator.IteratorFlag.NotHidden)
    return [each.value() for each in shown if each.value().parent()]


def choose(player, action, place=0):
    if not player.dialog:
        player.press("Ctrl+,", "Alt+K")
    (row,) = (each for each in rows(player) if each.binding == action.nth(place))
    row.treeWidget().setCurrentItem(row)
    row.treeWidget().setFocus()
    return row


def rebind(player, action, key, place=0):
    row = choose(player, action, place)
    player.press("Return", key)
    return row


def press_on_the_keyboard(player, key):
    """Unlike `press`, this comes in by way of the window, as a real key does."""
    player.press("Shift")
    QTest.keySequence(player.front.windowHandle(), QKeySequence(key))
    player.settle()


def read(folder, text):
    (folder / "keys.ini").write_bytes(text if isinstance(text, bytes) else text.encode())
    preferences = Preferences(folder / "settings.ini")
    Bindings(preferences)
    return preferences.notice


def test_every_key_of_every_action_has_a_row(player):
    player.press("Ctrl+,", "Alt+K")
    assert {row.binding for row in rows(player)} == set(every_binding())


def test_a_new_key_works_at_once_and_after_a_restart(launch):
    player = launch()
    rebind(player, Action.TITLE_DRILL, "F8")
    player.press("Esc", "D")
    assert player.button("Horde drill").key == "F8"
    player.press("Ctrl+Q")
    KEYMAP[Action.TITLE_DRILL] = ("D",)

    player = launch()
    title = player.screen
    player.press("F8")
    assert player.screen is not title


def test_backing_out_keeps_the_old_key_and_the_page(player):
    rebind(player, Action.DRINK, "Esc")
    assert Action.DRINK.key == "H"
    assert player.dialog


def test_a_key_that_is_being_chosen_does_nothing_else(player):
    rebind(player, Action.DRINK, "Ctrl+Q")
    assert Action.DRINK.key == "Ctrl+Q"
    assert not player.has_quit


def test_a_clash_is_shown_on_both_rows_until_it_is_mended(player):
    magic = rebind(player, Action.MAGIC, "H")
    drink = choose(player, Action.DRINK)
    assert "Clashes with: Drink a potion" in magic.text(2)
    assert "Clashes with: Offensive or healing magic" in drink.text(2)
    assert "H is the key of both" in player.words()

    rebind(player, Action.DRINK, "M")
    assert (magic.text(2), drink.text(2)) == ("Was M", "Was H")
    assert "both" not in player.words()


def test_one_key_or_all_can_be_reset_and_leave_no_line_behind(player):
    rebind(player, Action.PICK_PASSIVE, "F9", place=1)
    rebind(player, Action.DRINK, "F8")
    assert Action.PICK_PASSIVE.label == "Z, F9, C"
    player.click("Default key")
    assert (player.data_dir / "keys.ini").read_text() == "[keys]\npick_passive_2=F9\n"
    player.click("Reset all keys")
    assert all(action.keys == action.default_keys for action in Action)
    rebind(player, Action.DRINK, "F8")
    assert (player.data_dir / "keys.ini").read_text() == "[keys]\ndrink=F8\n"


def test_finding_by_words_or_by_key(player):
    player.press("Ctrl+,", "Alt+K")
    player.type_name("POTION")
    assert Action.DRINK.nth(0) in {row.binding for row in rows(player)}
    player.type_name("h")
    assert {row.text(1) for row in rows(player)} == {"H"}
    player.type_name("no such thing")
    assert player.button("Change key").refusal == "No action is chosen."


def test_qts_own_keys_can_be_given_a_second(player):
    rebind(player, Action.NEXT_CONTROL, "F10")
    rebind(player, Action.PRESS, "F11")
    player.press("Esc")
    first = QApplication.focusWidget()
    press_on_the_keyboard(player, "F10")
    assert QApplication.focusWidget() is not first
    player.button("Settings").setFocus(Qt.FocusReason.TabFocusReason)
    press_on_the_keyboard(player, "F11")
    assert player.dialog.windowTitle() == "Settings"


@pytest.mark.qt_log_ignore("does not support grabbing the keyboard", extend=True)
def test_a_second_key_goes_to_the_menu_that_is_open(player):
    rebind(player, Action.CONFIRM, "F8")
    player.press("Esc", "Shift")
    menu, chosen = QMenu(player.front), []
    menu.addAction("Anything", lambda: chosen.append("it"))
    menu.popup(player.front.geometry().center())
    menu.setActiveAction(menu.actions()[0])
    QTest.keySequence(player.front.windowHandle(), QKeySequence("F8"))
    assert chosen == ["it"]


@pytest.mark.parametrize("key", [*";#'\"%=:,+[", "Ctrl+;", "Ctrl+,", "Volume Up", "É", "Shift+F3"])
def test_any_key_survives_the_file(launch, tmp_path, key):
    preferences = Preferences(tmp_path / "settings.ini")
    Bindings(preferences).bind(Action.DRINK.nth(0), key)
    KEYMAP[Action.DRINK] = ("H",)
    Bindings(preferences)
    assert Action.DRINK.key == key
    assert bool(preferences.notice) == bool(clashes())


@pytest.mark.parametrize(
    "text",
    ["drink = ctrl+j", "[Keys]\r\nDrink='Ctrl+J' ; mine\r\n", "drink: CTRL+J".encode("utf-16")],
)
def test_a_file_as_people_type_it(launch, tmp_path, text):
    assert (read(tmp_path, text), Action.DRINK.key) == (None, "Ctrl+J")


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("drink=banana", 'Line 1: drink must be one key, such as H or Ctrl+S, not "banana"'),
        ("drink=", "Line 1: drink must be one key"),
        ("drink=;", "Line 1: drink must be one key (write ; as %3B"),
        ("drink=Ctrl+K, Ctrl+J", "Line 1: drink must be one key"),
        ("drink=Shift", "Line 1: drink must be one key"),
        ("quaff=J", 'Line 1: there is no setting called "quaff"'),
    ],
)
def test_a_bad_line_is_named_and_the_rest_are_used(launch, tmp_path, line, cause):
    assert cause in read(tmp_path, f"{line}\nmagic=F8\n")
    assert (Action.DRINK.key, Action.MAGIC.key) == ("H", "F8")


def test_a_clash_in_the_file_is_named_at_the_start(launch, tmp_path):
    assert read(tmp_path, "speed=P\n").startswith("P is the key of both")
