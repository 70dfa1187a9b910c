"""Every key is in the one table, and all that shows or answers to a key follows it."""

import ast
import re
import subprocess
import sys
from pathlib import Path

import pytest
from PySide6.QtGui import QKeySequence

from worldofpane.ui import actions
from worldofpane.ui.actions import KEYMAP, Action, clashes
from worldofpane.ui.widgets.shortcuts import announce_new_keys

UI = Path(actions.__file__).parent
# Up and Down are also plain words, on the buttons for depth.
NAMED = r"Esc|Enter(?! (the |a )?dungeon)|Return(?! to)|Space|Tab|Pg(Up|Down)|F\d\d?"
KEY_IN_WORDS = re.compile(
    rf"(Ctrl|Alt|Shift|Meta)\+|\b({NAMED})\b|\([A-Z\d]\)|[Pp]ress [A-Z\d]\b"
    # A capital on its own, other than a word or the name of the X server.
    r"|(?<![-\\])\b[B-HJ-Z]\b(?![-']| program)"
)
QTS_OWN = {"QShortcut", "QKeySequence", "setShortcut", "setShortcuts", "Key", "StandardKey"}


def literals_in(source):
    """Keys that are named in a string other than a docstring, or by Qt's names for them."""
    tree = ast.parse(source)
    docstrings = {id(node.value) for node in ast.walk(tree) if isinstance(node, ast.Expr)}
    for node in ast.walk(tree):
        if isinstance(node, ast.Constant) and isinstance(node.value, str):
            if id(node) not in docstrings and KEY_IN_WORDS.search(node.value):
                yield node.value
        elif (name := getattr(node, "attr", None) or getattr(node, "id", None)) in QTS_OWN:
            yield name


@pytest.mark.parametrize(
    "source",
    [
        'Button("Drink", "H")',
        'hint = f"{name}, drink a potion (H)."',
        'tip = "Q equips"',
        'key = f"Alt+{n}"',
        'words = "then Enter."',
        "event.key() == Qt.Key.Key_Escape",
        "QShortcut(key, self)",
    ],
)
def test_a_key_outside_the_table_is_noticed(source):
    assert list(literals_in(source))


def test_no_key_is_named_outside_the_table():
    exempt = {UI / "actions.py", UI / "widgets" / "shortcuts.py", UI / "keys" / "interpreter.py"}
    found = {
        (path.name, literal)
        for path in set(UI.rglob("*.py")) - exempt
        for literal in literals_in(path.read_text("utf-8"))
    }
    assert found == {("numbers.py", numeral) for numeral in "MDCLXV"}


def test_every_key_is_written_as_qt_writes_it(qapp):
    for key in (key for action in Action for key in action.keys):
        assert QKeySequence(key).toString() == key


def test_every_action_is_used():
    source = "".join(path.read_text("utf-8") for path in UI.rglob("*.py"))
    assert set(re.findall(r"\bAction\.([A-Z_]+)", source)) == set(Action.__members__)


def test_no_two_actions_that_can_be_live_at_once_share_a_key():
    assert not clashes()


def test_a_clash_is_noticed_only_where_both_are_live(monkeypatch):
    monkeypatch.setitem(KEYMAP, Action.MAGIC, Action.DRINK.keys)
    monkeypatch.setitem(KEYMAP, Action.TITLE_LOAD, Action.DRINK.keys)
    assert clashes() == [("H", Action.MAGIC.nth(0), Action.DRINK.nth(0))]


def test_the_table_needs_only_the_standard_library_and_the_words_no_qt():
    program = """
import sys
import worldofpane.ui.actions
assert not {"attrs", "PySide6", "worldofpane.rules"} & sys.modules.keys()
import worldofpane.ui.words.hints, worldofpane.ui.words.narration, worldofpane.ui.words.stats
assert "PySide6" not in sys.modules
"""
    subprocess.run([sys.executable, "-c", program], cwd=UI.parents[1], check=True)


def test_a_series_is_named_in_short():
    series = (Action.SELL_TOP_ROW, Action.PICK_PASSIVE, Action.CONFIRM)
    assert [action.label for action in series] == ["Ctrl+1–8", "Z, X, C", "Enter"]


def test_buttons_menus_hints_and_the_page_of_keys_follow_the_table(player, monkeypatch):
    player.make_hero()
    for action, key in ((Action.ENTER_DUNGEON, "K"), (Action.HELP, "F9"), (Action.QUIT, "Ctrl+Y")):
        monkeypatch.setitem(KEYMAP, action, (key,))
    announce_new_keys()
    assert player.button("Enter dungeon").key == "K"
    assert "Press K to enter" in player.words()
    assert "Ctrl+Y" in player.disclaimer.quit_button.toolTip()
    player.press("E", "F1")
    assert not player.game.is_under_way
    assert not player.dialog
    player.press("F9")
    assert "K\nEnter the dungeon" in player.words()
    player.press("Esc", "K")
    assert player.game.is_under_way
