import signal

import pytest

from tests.desktop.battles import press_on_disclaimer
from tests.stories import Story
from worldofpane.storage.content import shipped_content
from worldofpane.storage.library import HeroLibrary

IN_PLAY = "Mirabel — World of Pane"


WAYS_OUT = {
    "closing the main window": lambda desktop, _: desktop.close(desktop.window("main")),
    "save and quit": lambda desktop, _: press_on_disclaimer(desktop, "Quit"),
    "SIGTERM": lambda _, game: game.send_signal(signal.SIGTERM),
    "SIGHUP": lambda _, game: game.send_signal(signal.SIGHUP),
}


@pytest.fixture
def library(desktop):
    """Holds one hero, in the middle of a battle."""
    story = Story()
    story.enter_dungeon(against=["slime", "bat", "rat"])
    library = HeroLibrary(desktop.data_dir, shipped_content())
    library.save("mirabel", story.game)
    return library


def main_of(desktop, game):
    return next((each for each in desktop.windows("main") if each.pid == game.pid), None)


def start(desktop):
    game = desktop.launch()
    desktop.wait_until(lambda: main_of(desktop, game), "the main window")
    return game


def press_continue(desktop, game):
    desktop.activate(main := main_of(desktop, game))
    desktop.wait_until(lambda: (top := desktop.focused()) and top.id == main.id, "the keyboard")
    desktop.press("c")


def play_on(desktop, game):
    press_continue(desktop, game)
    desktop.wait_until(lambda: main_of(desktop, game).title == IN_PLAY, "the hero")


@pytest.mark.parametrize("way", WAYS_OUT)
def test_each_way_out_saves_and_exits_cleanly_from_a_battle_with_a_dialog_up(desktop, library, way):
    before = library.load("mirabel").saved_at
    game = start(desktop)
    play_on(desktop, game)
    desktop.press("e")
    desktop.wait_for_windows("enemy", 3 if desktop.can.place_windows else 0)
    desktop.press("F1")
    desktop.wait_until(lambda: any(each.title == "Help" for each in desktop.windows()), "a dialog")

    WAYS_OUT[way](desktop, game)
    assert game.wait() == 0
    assert game.complaints == []
    assert library.load("mirabel").saved_at > before
    assert not library.lock_path("mirabel").exists()
    desktop.wait_until(lambda: not desktop.windows(), "an empty desktop")


def test_a_second_copy_gets_the_hero_only_once_the_first_is_killed(desktop, library):
    first = start(desktop)
    play_on(desktop, first)
    second = start(desktop)

    press_continue(desktop, second)
    # Keys are handled in order, so by the time this dialog is up the hero has been refused.
    desktop.press("F1")
    (keys,) = desktop.wait_until(lambda: [w for w in desktop.windows() if w.title == "Help"])
    assert main_of(desktop, second).title == "World of Pane"
    desktop.close(keys)
    # Closing only asks. Until the dialog has gone, the next key could still be sent to it.
    desktop.wait_until(lambda: keys.id not in [w.id for w in desktop.windows()], "no dialog")

    first.send_signal(signal.SIGKILL)
    first.wait()
    play_on(desktop, second)
    assert second.terminate() == 0
