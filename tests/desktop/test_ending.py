import pytest

from tests.stories import new_game
from worldofpane.storage.content import shipped_content
from worldofpane.storage.library import HeroLibrary
from worldofpane.ui.finale.cast import MONSTERS


@pytest.mark.needs("float_windows", "the ending keeps to the game's own tile")
def test_the_ending_fills_the_desktop_clear_of_the_disclaimer_and_can_be_skipped(desktop):
    game = new_game()
    game.state.campaign.ending_owed = True
    HeroLibrary(desktop.data_dir, shipped_content()).save("mirabel", game)
    desktop.launch()
    desktop.wait_until(lambda: desktop.press("c") or desktop.windows("enemy"), interval=0.5)

    panes = desktop.wait_for_windows("enemy", MONSTERS)
    disclaimer = desktop.window("disclaimer")
    assert disclaimer.on_top
    assert min(pane.x for pane in panes) > disclaimer.x + disclaimer.width
    assert sum(pane.width * pane.height for pane in panes) > desktop.size[0] * desktop.size[1] / 3
    assert desktop.focused().role == "main"

    desktop.press("Escape")
    desktop.wait_for_windows("enemy", 0)
