"""The sill, and a catch-up that is really killed."""

import signal

import pytest

from tests.desktop.test_shutdown import press_continue, start
from tests.stories import Story
from tests.ui.absence import HOUR, backdate
from worldofpane.rules.away import ticks_for
from worldofpane.rules.campaign.commands import GiveOrders
from worldofpane.rules.campaign.orders import SENSIBLE
from worldofpane.storage.content import shipped_content
from worldofpane.storage.library import HeroLibrary


@pytest.fixture
def library(desktop):
    """Holds one hero on sensible orders, in the middle of a battle."""
    story = Story()
    story.do(GiveOrders(SENSIBLE))
    story.enter_dungeon(against=["slime", "bat", "rat"])
    library = HeroLibrary(desktop.data_dir, shipped_content())
    library.save("mirabel", story.game)
    return library


@pytest.mark.needs("float_windows", "the desktop chooses the main window's size")
def test_the_sill_is_a_slim_bar_with_only_the_disclaimer_beside_it(desktop, library):
    game = start(desktop)
    press_continue(desktop, game)
    desktop.wait_until(lambda: "Mirabel" in desktop.window("main").title, "the hero")

    desktop.press("ctrl+b")

    desktop.wait_until(lambda: desktop.window("main").height < 100, "the sill")
    desktop.wait_until(lambda: desktop.window("disclaimer").height < 40, "one line")
    assert not desktop.windows("enemy")
    desktop.press("Escape")
    desktop.wait_until(lambda: desktop.windows("enemy"), "the enemies' windows")
    assert desktop.window("main").height >= 480


@pytest.mark.slow
def test_a_kill_while_catching_up_loses_no_time_and_pays_none_twice(desktop, library):
    def saved():
        return library.load("mirabel").game.state

    backdate(library.path("mirabel"), 6 * HOUR)
    game = start(desktop)
    press_continue(desktop, game)
    owed = desktop.wait_until(lambda: saved().away, "the catch-up to begin").ticks
    game.send_signal(signal.SIGKILL)
    game.wait()
    assert saved().away

    press_continue(desktop, start(desktop))

    desktop.wait_until(lambda: not saved().away, "the report", timeout=120, interval=0.3)
    assert saved().tick == owed >= ticks_for(6 * HOUR)
    assert not desktop.windows("enemy")
