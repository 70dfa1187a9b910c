import pytest
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from worldofpane.rules.hero.stats import Attribute

ODD_NAMES = ["玻璃", "مرآة", "🪟🔨", "O'Neil", "a/b", "CON", "<b>x", "A&B", "%1", "{0}", "W" * 40]


def test_two_keys_start_a_game(player):
    player.press("N", "Return")
    assert player.game.hero.name == player.saved.hero.name


def test_enter_still_sets_out_after_a_click_on_a_calling(player):
    player.press("N")
    player.click("Scholar")
    player.press("Return")
    assert player.game.hero.look == "scholar"


def test_the_hero_is_the_one_that_was_shown(player):
    player.press("N", "Alt+4")
    player.click("Less Muscle")
    assert "Points left to spend: 1" in player.words()
    assert not player.button("Set out").isEnabled()
    player.click("More Heart")
    assert not player.button("More Brain").isEnabled()
    shown = player.words().replace("\u00a0", " ")

    player.click("Set out")
    hero = player.game.hero
    assert hero.look == "duchess"
    assert all(f"{each.title()} {hero.attributes[each]}\n" in shown for each in Attribute)
    assert f"Max health {hero.body.profile.max_health}," in shown
    assert f"Max mana {hero.body.profile.max_mana}," in shown


def test_a_stat_stops_at_its_least(player):
    player.press("N")
    while player.button("Less Brain").isEnabled():
        player.click("Less Brain")
    assert "Each stat needs at least" in player.button("Less Brain").toolTip()


def test_surprise_me_always_gives_a_hero_who_can_set_out(player):
    player.press("N")
    player.type_name("")
    player.click("Less Muscle")
    player.press("Ctrl+R")
    assert player.button("Set out").isEnabled()


def test_typing_a_name_presses_no_button(player):
    player.press("N")
    QTest.keyClicks(QApplication.focusWidget(), "Qnlds 1 Pc")
    player.press("Return")
    assert player.game.hero.name == "Qnlds 1 Pc"


@pytest.mark.parametrize(("name", "why"), [("  ", "needs a name"), ("x" * 41, "at most 40")])
def test_a_name_that_will_not_do_says_why(player, name, why):
    player.press("N")
    player.type_name(name)
    player.press("Return")
    assert why in player.words()
    assert player.library.listing() == []


@pytest.mark.parametrize("name", ODD_NAMES)
def test_an_odd_name_is_shown_literally_everywhere(player, name):
    player.make_hero(name)
    assert player.window.windowHandle().title() == f"{name} — World of Pane"
    player.press("Ctrl+W")
    assert player.button("Continue").detail.startswith(name)
    player.press("L")
    assert name in player.words().splitlines()
    assert "<b>x" not in player.button("Play").toolTip()
    player.click("Delete…")
    assert f"Delete {name}?" in player.words()
    player.click("Delete hero")
    assert f"{name} was deleted." in player.words()
    assert player.window.width() <= 900


def test_a_calling_is_put_in_plain_words_and_its_numbers_wait_in_the_tooltip(player):
    player.press("N")
    card = player.button("Window cleaner")
    assert not any(letter.isdigit() for letter in card.face.effect + card.face.footnote)
    assert "% of a blow" in card.toolTip()
