"""What holds on every desktop, even one that lets no program place a window."""

from tests.desktop.battles import FREE, Fight, ToldGame, middle_of, wait_for_enemies
from worldofpane.rules.battle.commands import Drag
from worldofpane.ui.preferences import Preferences, StripMode
from worldofpane.ui.windows.xwayland import MOST_IN_XWAYLAND


def test_a_fight_takes_to_the_desktop_or_else_the_game_says_why_not_once(desktop):
    for is_first in (True, False):
        game = ToldGame(desktop, "demo", "--enemies", 3, "--paused")
        desktop.wait_until(lambda g=game: "opened" in "".join(g.told("announced")), "the fight")

        notes = [line for line in game.told("announced") if "place its windows" in line]
        assert len(notes) == (is_first and not desktop.can.place_windows)
        wait_for_enemies(desktop, 3 if desktop.can.place_windows else 0)
        desktop.wait_until(lambda: (held := desktop.focused()) and held.role == "main")
        desktop.press("ctrl+q")
        assert game.program.wait() == 0
        desktop.wait_until(lambda: not desktop.count(), "an empty desktop")


def test_a_figure_is_dragged_in_the_miniature(desktop):
    if desktop.can.place_windows:
        desktop.data_dir.mkdir()
        Preferences(desktop.data_dir / "settings.ini").change(strip_mode=StripMode.ALWAYS)
    fight = Fight(desktop, in_windows=False)
    desktop.wait_until(lambda: desktop.can.place_windows or fight.told("announced"), "the note")
    cells = fight.miniature_cells()

    desktop.drag(middle_of(cells[fight.rat.cell]), middle_of(cells[FREE]))

    assert desktop.wait_until(lambda: fight.told("sent")) == [str(Drag(fight.rat.id, FREE))]
    assert {each.role for each in desktop.windows()} == {"main", "disclaimer"}


def test_a_demo_that_could_crash_xwayland_warns_and_goes_on(desktop):
    game = ToldGame(desktop, "demo", "--enemies", MOST_IN_XWAYLAND + 1, "--paused")

    desktop.wait_until(lambda: game.told("announced"), "the drill to begin")

    warnings = [line for line in game.told("worldofpane:") if "can crash" in line]
    assert len(warnings) == ("WAYLAND_DISPLAY" in desktop.env)
    assert game.program.terminate() == 0
