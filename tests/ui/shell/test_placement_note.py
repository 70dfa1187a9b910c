from worldofpane.ui.combat.desktop.placement import Placement
from worldofpane.ui.widgets.banner import Topic


def note_in_a_fight(player):
    player.shell.start_drill(3)
    player.settle()
    return player.window.banner.text(Topic.MINIATURE)


def test_where_windows_cannot_be_placed_the_first_fight_says_so_and_no_later_one(
    launch, monkeypatch
):
    monkeypatch.setattr(Placement, "is_honoured", False)
    first = launch()
    assert "monsters fight in this one" in note_in_a_fight(first)
    assert not first.combat.desktop.views
    first.press("Ctrl+Q")

    assert not note_in_a_fight(launch())


def test_elsewhere_nothing_is_said(player):
    assert not note_in_a_fight(player)
