"""A name is never read as markup, a shortcut or a placeholder."""

import pytest
from PySide6.QtGui import Qt, QTextDocumentFragment
from PySide6.QtWidgets import QAbstractButton, QLabel, QPlainTextEdit, QWidget

from tests.ui.heroes import ODD_NAMES, load_hero
from tests.ui.inspection import piece_windows
from tests.ui.tour import TOURS
from worldofpane.ui.widgets.button import Button

# A name has no spaces to wrap at, and these marks find it again however it has been mangled.
OPENING, CLOSING = "«", "»"


def as_rendered(text, text_format=Qt.TextFormat.AutoText):
    guessed = text_format == Qt.TextFormat.AutoText and Qt.mightBeRichText(text)
    is_rich = guessed or text_format == Qt.TextFormat.RichText
    return QTextDocumentFragment.fromHtml(text).toPlainText() if is_rich else text


def without_mnemonics(text):
    return "&".join(part.replace("&", "") for part in text.split("&&"))


def all_that_shows(player):
    """Each text as the player would read it, with the kind of place that it is in."""
    for widget in (player.front, *player.visible(QWidget), *piece_windows()):
        yield "tooltip", as_rendered(widget.toolTip())
        yield "spoken", f"{widget.accessibleName()}\n{widget.accessibleDescription()}"
        if widget.isWindow():
            yield "title", widget.windowHandle().title()
        if isinstance(widget, QLabel):
            text = as_rendered(widget.text(), widget.textFormat())
            yield "label", without_mnemonics(text) if widget.buddy() else text
        elif isinstance(widget, QPlainTextEdit):
            yield "log", widget.toPlainText()
        elif isinstance(widget, QAbstractButton):
            yield "button", without_mnemonics(QAbstractButton.text(widget))
            yield "button", widget.detail if isinstance(widget, Button) else ""


def mentions(player):
    for kind, text in all_that_shows(player):
        for rest in text.split(OPENING)[1:]:
            yield kind, rest.partition(CLOSING)[0]


@pytest.mark.parametrize("tour", TOURS)
def test_a_name_made_of_every_trap_shows_literally_wherever_it_appears(player, tour):
    odd = "<b>x A&B %1 {0} O'Neil a/b 玻璃 فارس 🪟"

    found = {each for _ in tour(player, f"{OPENING}{odd}{CLOSING}") for each in mentions(player)}

    assert {shown for _, shown in found} == {odd}
    assert {kind for kind, _ in found} & {"title", "tooltip"}


@pytest.mark.parametrize("name", ODD_NAMES)
def test_an_odd_name_is_the_same_in_play_and_after_saving_and_loading(player, name):
    player.make_hero(name)
    player.press("Ctrl+W", "C")
    assert ("label", name) in all_that_shows(player)
    player.press("E")
    player.wait_until(lambda: player.settle() or player.combat.enemy_windows)

    shown = list(all_that_shows(player))

    assert ("title", name) in shown
    assert ("title", f"{name} — World of Pane") in shown


def test_a_blank_name_from_an_old_save_is_readable_wherever_it_appears(player):
    load_hero(player, "newcomer", "\u3164")
    for keys in ("", "Ctrl+W", "L", "Ctrl+1", "D"):
        player.press(*keys.split())
        shown = "\n".join(text for _, text in all_that_shows(player))
        assert "Nameless hero" in shown
        assert "\u3164" not in shown
