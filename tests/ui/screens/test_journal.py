import pytest
from PySide6.QtWidgets import QListWidget, QTabWidget

from worldofpane.ui.screens.journal.statistics import Statistics
from worldofpane.ui.widgets.label import Label


def test_an_ally_who_changed_sides_is_not_in_the_bestiary(player):
    player.make_hero()
    player.game.state.journal.bestiary |= {"soldier": 1, "rat": 2, "tower": 0}
    player.press("J")
    (index,) = player.visible(QListWidget)
    assert [index.item(row).text() for row in range(index.count())] == ["Draught Rat"]
    assert "Met: 1" in player.words()
    assert "Slain: 2" in player.words()


def test_every_statistic_says_what_it_counts(player):
    player.make_hero()
    player.press("J", "2")
    labels = player.visible(Label, player.visible(Statistics)[0])
    figures = [label for label in labels if label.text().isdecimal()]
    assert figures
    assert all(label.toolTip() for label in figures)


@pytest.mark.parametrize(
    ("keys", "index"), [(["3"], 2), (["3", "1"], 0), (["Right"], 1), (["Ctrl+Tab"], 1)]
)
def test_keys_turn_the_pages_as_soon_as_it_opens(player, keys, index):
    player.make_hero()
    player.press("J", *keys)
    assert player.visible(QTabWidget)[0].currentIndex() == index


def test_the_bestiary_says_how_a_boss_moves_and_how_to_beat_it(player):
    player.make_hero()
    player.game.state.journal.bestiary["disclaimer"] = 0
    player.press("J")
    assert "Stays wherever it is put" in player.words()
    assert "a throw takes 2 grip" in player.words()
    assert player.game.content.battle.monsters["disclaimer"].advice in player.words()
