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
    player.press("J")
    player.visible(QTabWidget)[0].setCurrentIndex(1)
    labels = player.visible(Label, player.visible(Statistics)[0])
    figures = [label for label in labels if label.text().isdecimal()]
    assert figures
    assert all(label.toolTip() for label in figures)
