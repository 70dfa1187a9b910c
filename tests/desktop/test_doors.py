"""Door windows under a real window manager, with real input."""

from itertools import combinations

import pytest

from tests.desktop.battles import TOLD_GAME, overlap, press_on_disclaimer
from tests.desktop.editor import start_editor, wait_for_keyboard_in
from tests.desktop.harness import SOURCE
from tests.rules.campaign.forks import to_a_fork
from tests.stories import Story
from worldofpane.rules.campaign.expedition_commands import Linger
from worldofpane.storage.library import HeroLibrary

pytestmark = pytest.mark.needs("float_windows", "doors open in the main window if they must")

TITLES = ["The Workshop", "The Hoard", "The Manager's Office"]


@pytest.fixture
def game(desktop):
    """Resumed at a fork, and so paused."""
    story = Story()
    to_a_fork(story, "workshop", "hoard", "elite")
    story.do(Linger())
    library = HeroLibrary(desktop.data_dir, story.game.content)
    library.save(library.new_id(), story.game)
    program = desktop.launch(command=TOLD_GAME, env={"PYTHONPATH": SOURCE})
    for key, has_worked in (
        ("c", lambda: story.hero.name in desktop.window("main").title),
        ("e", lambda: desktop.windows("hero")),
    ):
        desktop.wait_until(lambda k=key, done=has_worked: desktop.press(k) or done(), interval=0.3)
    return program


def doors(desktop):
    """From left to right, once the field has come to rest."""
    seen = []

    def have_settled():
        found = sorted(desktop.windows("door"), key=lambda each: each.x)
        seen.append([(each.id, each.box) for each in found if each.viewable])
        return len(seen[-1]) == len(TITLES) and seen[-6:] == [seen[-1]] * 6 and found

    return desktop.wait_until(have_settled, "three doors", interval=0.15)


def test_three_doors_stand_clear_of_everything_and_a_click_takes_one(desktop, game):
    windows = doors(desktop)
    assert [each.title for each in windows] == TITLES
    solid = [each for each in desktop.windows() if each.role not in ("floor", "marks")]
    assert not any(overlap(*pair) for pair in combinations(solid, 2))
    assert all(each.states == {"skip_taskbar"} for each in windows)
    assert desktop.focused().role == "main"

    desktop.click(windows[1].centre)
    desktop.wait_for_windows("door", 0)
    assert "sent TakeDoor(door='hoard')" in game.output
    assert desktop.focused().role == "main"
    desktop.press("p")
    desktop.wait_until(lambda: len(desktop.windows("loot")) > 1, "the hoard's chests")


def test_closing_two_doors_opens_the_third(desktop, game):
    workshop, hoard, _ = doors(desktop)
    desktop.close(hoard)
    desktop.wait_for_windows("door", 2)
    desktop.close(workshop)
    desktop.wait_for_windows("door", 0)
    desktop.press("p")
    desktop.wait_until(lambda: desktop.windows("enemy"), "the manager")
    assert game.terminate() == 0

    library = HeroLibrary(desktop.data_dir, Story().game.content)
    way = library.load(library.listing()[0].hero_id).game.campaign.state.expedition.way
    assert [each.door for each in way.taken.values()] == ["elite"]


def test_doors_open_beneath_another_program_and_leave_it_the_keyboard(desktop, game):
    doors(desktop)
    desktop.press("ctrl+h")
    desktop.wait_for_windows("door", 0)
    start_editor(desktop)
    press_on_disclaimer(desktop, "Hide")
    windows = doors(desktop)
    wait_for_keyboard_in(desktop, "editor")
    assert all(each.stacking < desktop.window("editor").stacking for each in windows)
