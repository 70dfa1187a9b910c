import pytest

from worldofpane.ui.combat.desktop.surroundings import Surroundings
from worldofpane.ui.preferences import StripMode
from worldofpane.ui.shell import miniature_offer
from worldofpane.ui.widgets.banner import Topic


@pytest.fixture
def work_elsewhere(monkeypatch, qtbot):
    """Starts a battle, leaves for another program, and returns what the banner then offers."""
    monkeypatch.setattr(miniature_offer, "AWAY_MS", 0)

    def go(player):
        player.make_hero()
        player.click("Enter dungeon")
        qtbot.waitUntil(lambda: bool(player.combat.desktop.views))
        with monkeypatch.context() as away:
            away.setattr(Surroundings, "has_keyboard", False)
            player.wait(1)
            qtbot.wait(20)
        return player.window.banner.text(Topic.MINIATURE)

    return go


def test_taking_up_the_offer_changes_the_setting(player, work_elsewhere):
    assert "stay in this window" in work_elsewhere(player)
    player.click("Keep them in")
    assert player.shell.preferences.options.strip_mode is StripMode.UNFOCUSED
    assert not player.window.banner.text(Topic.MINIATURE)


def test_it_is_not_made_again_in_a_later_launch(launch, work_elsewhere):
    first = launch()
    assert work_elsewhere(first)
    first.press("Ctrl+Q")
    assert not work_elsewhere(launch())


def test_it_is_not_made_with_hints_off(player, work_elsewhere):
    player.shell.preferences.change(hints=False)
    assert not work_elsewhere(player)
