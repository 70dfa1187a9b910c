"""The disclaimer under a real window manager."""

import pytest

from tests.desktop.battles import Fight, ToldGame, press_on_disclaimer, touch, wait_for_enemies
from tests.desktop.editor import give_keyboard_to, start_editor
from worldofpane.ui.preferences import Preferences


def covers_nothing(desktop, game):
    controls, disclaimer = game.controls(), desktop.window("disclaimer")
    width, height = desktop.size
    left, top, right, bottom = disclaimer.box
    is_on_screen = min(left, top) >= 0 and right <= width + 1 and bottom <= height + 1
    return controls and is_on_screen and not any(touch(disclaimer.box, box) for box in controls)


def wait_until_whole(desktop):
    """On a tiling desktop it makes way again once an editor has shrunk the main window."""
    desktop.wait_until(lambda: desktop.window("disclaimer").height > 40, "the whole disclaimer")


def test_it_offers_and_allows_no_way_to_be_rid_of_it(desktop):
    game = ToldGame(desktop)
    disclaimer = desktop.window("disclaimer")
    assert disclaimer.framed_box == disclaimer.box
    assert not disclaimer.actions & {"close", "minimize", "shade"}

    desktop.close(disclaimer)
    desktop.minimise(disclaimer)
    desktop.roll_up(disclaimer)
    # The desktop hears things in order, so once the editor is up it has heard those too.
    start_editor(desktop, 0, 0, 900, 500)
    game.controls()
    wait_until_whole(desktop)

    disclaimer = desktop.windows()[-1]
    assert disclaimer.role == "disclaimer"
    assert disclaimer.viewable
    assert disclaimer.on_top
    assert disclaimer.on_every_workspace
    assert not disclaimer.states & {"hidden", "shaded"}
    press_on_disclaimer(desktop, "Quit")
    assert game.program.wait() == 0


def test_it_is_dragged_by_its_paper_and_leaves_the_keyboard_where_it_was(desktop):
    game = ToldGame(desktop)
    desktop.wait_until(lambda: covers_nothing(desktop, game))
    editor = start_editor(desktop)
    wait_until_whole(desktop)
    before = desktop.at_rest("disclaimer")

    desktop.drag(before.at(30, 30), before.at(30, 330))

    desktop.wait_until(lambda: desktop.window("disclaimer").y == before.y + 300, "the move")
    desktop.type("a")
    desktop.wait_until(lambda: editor.output.endswith("a"), "the key")


@pytest.mark.needs("minimise", "the main window never leaves the screen")
def test_it_stays_when_the_main_window_is_minimised(desktop):
    game = ToldGame(desktop)
    desktop.window("disclaimer")

    desktop.minimise(desktop.window("main"))
    desktop.wait_until(lambda: desktop.window("main").minimised)
    game.controls()

    assert not desktop.window("disclaimer").minimised
    assert desktop.window("disclaimer").viewable


@pytest.mark.needs("float_windows", "the main window always fills its tile, as tested next")
def test_it_makes_way_for_a_maximised_main_window(desktop):
    game = ToldGame(desktop)
    give_keyboard_to(desktop, "main")

    desktop.maximise(desktop.window("main"))

    desktop.wait_until(lambda: desktop.window("main").width > desktop.size[0] - 20)
    desktop.wait_until(lambda: covers_nothing(desktop, game), "the disclaimer to make way")


def test_beside_the_sill_it_is_one_line_and_the_only_other_window(desktop):
    fight = Fight(desktop, in_windows=desktop.can.place_windows)

    desktop.press("ctrl+b")

    desktop.wait_until(lambda: desktop.count() == 2, "the field to go")
    desktop.wait_until(lambda: desktop.window("disclaimer").height < 40, "one line")
    desktop.wait_until(lambda: covers_nothing(desktop, fight), "the disclaimer to be clear")
    desktop.press("ctrl+b")
    wait_for_enemies(desktop, 2 if desktop.can.place_windows else 0)


@pytest.mark.parametrize(("scale", "text_percent"), [(1.5, 100), (1, 150), (1, 200)])
def test_on_a_small_screen_it_starts_clear_of_every_control(open_desktop, scale, text_percent):
    desktop = open_desktop(size=(1366, 768), scale=scale)
    desktop.data_dir.mkdir()
    Preferences(desktop.data_dir / "settings.ini").change(text_percent=text_percent)

    game = ToldGame(desktop)

    desktop.wait_until(lambda: covers_nothing(desktop, game), "the disclaimer to be clear")
