import pytest

from worldofpane.ui.shell.warm_up import WarmUp


@pytest.fixture
def saved(player):
    """The file of a hero who is not in play."""
    player.make_hero("Hester")
    player.press("Ctrl+Q")
    return player.library.path(player.library.listing()[0].hero_id)


@pytest.fixture
def slow_machine(monkeypatch):
    monkeypatch.setattr(WarmUp, "start", lambda _: None)


def places(player):
    buttons = (player.button(text) for text in ("New hero", "Load", "Horde drill", "Quit"))
    return [button.mapTo(player.window, button.rect().center()) for button in buttons]


def test_continue_works_before_any_save_has_been_read(saved, slow_machine, launch):
    player = launch()
    assert player.button("Continue").detail == "Your last hero"

    player.press("C")
    assert player.game.hero.name == "Hester"


def test_continue_gains_the_heros_name_and_nothing_moves(saved, launch, qtbot):
    player = launch()
    before = places(player), player.button("Continue").geometry()
    player.button("Load").setFocus()

    qtbot.waitUntil(lambda: player.button("Continue").detail == "Hester · level 1")
    player.settle()
    assert (places(player), player.button("Continue").geometry()) == before
    assert player.window.focusWidget() is player.button("Load")


def test_continue_goes_if_no_save_loads_and_nothing_else_moves(saved, launch, qtbot):
    saved.write_text("{")
    player = launch()
    before = places(player)

    qtbot.waitUntil(player.screen.resume.isHidden)
    player.settle()
    assert places(player) == before


def test_an_early_continue_on_a_damaged_save_offers_its_backup(saved, slow_machine, launch):
    saved.write_text("{")
    player = launch()
    player.press("C")
    player.click("Restore backup")
    assert player.saved.hero.name == "Hester"


def test_the_disclaimer_promises_no_save_during_a_drill(player):
    player.shell.start_drill(1)
    assert player.disclaimer.quit_button.text() == "Quit"
