"""Panes dragged with the real pointer, and moved or minimised by the window manager."""

import pytest

from tests.desktop.battles import (
    FREE,
    GRIP,
    RAT,
    Fight,
    centre_of,
    name_of,
    press_on_disclaimer,
    standing,
    start_editor_during_battle,
    wait_for_enemies,
)
from tests.desktop.editor import start_editor, wait_for_keyboard_in
from worldofpane.rules.battle.cells import Cell
from worldofpane.rules.battle.commands import Drag

pytestmark = pytest.mark.needs("place_windows", "see test_miniature.py")

OUT_OF_REACH = Cell(5, 2)
HANDLES = {"body": lambda window: window.centre, "title bar": lambda window: window.title_bar}

by_title = pytest.mark.needs("report_title_drags", "such a drag springs back for free")
by_each_handle = pytest.mark.parametrize(
    "handle", ["body", pytest.param("title bar", marks=by_title)]
)


class Tussle(Fight):
    def lift_rat(self, handle):
        """Press on it and pull, until the game has it. Returns where the pointer took hold."""
        desktop, lifts = self._desktop, len(self.told("lifted"))
        x, y = start = HANDLES[handle](self.window_of(self.rat))
        desktop.hold(start)
        desktop.glide(start, (x + 30, y), steps=3)
        desktop.wait_until(lambda: self.told("lifted")[lifts:], "the rat to be lifted")
        return start

    def carry_rat(self, handle, cell):
        x, y = self.lift_rat(handle)
        here, there = (centre_of(self._desktop, each) for each in (RAT, cell))
        self._desktop.glide((x + 30, y), (x + there[0] - here[0], y + there[1] - here[1]))

    def drag_rat(self, handle, cell):
        self.carry_rat(handle, cell)
        self._desktop.let_go()

    def assert_nothing_came_of_it(self):
        self.window_of(self.rat)
        battle = self.save().battle
        assert self.told("sent") == []
        assert (battle.piece(self.rat.id).cell, battle.grip.pips) == (RAT, GRIP)


@pytest.fixture
def fight(desktop):
    return Tussle(desktop)


with_room = pytest.mark.needs("float_windows", "a tile this small keeps the fight in the miniature")


@pytest.mark.parametrize(
    ("handle", "scale"),
    [
        ("body", 1),
        pytest.param("title bar", 1, marks=by_title),
        pytest.param("title bar", 1.5, marks=[by_title, with_room]),
    ],
)
def test_a_drag_sends_one_command(open_desktop, handle, scale):
    fight = Tussle(desktop := open_desktop(scale=scale))

    fight.drag_rat(handle, FREE)

    desktop.wait_until(lambda: fight.told("sent"), "a command")
    standing(desktop, name_of(fight.rat), FREE)
    battle = fight.save().battle
    assert fight.told("sent") == [str(Drag(fight.rat.id, FREE))]
    assert (battle.piece(fight.rat.id).cell, battle.grip.pips) == (FREE, GRIP - 1)


@by_each_handle
def test_a_drag_works_while_another_program_has_the_keyboard_and_brings_it(desktop, fight, handle):
    fight.window_of(fight.rat)
    start_editor_during_battle(desktop)

    fight.drag_rat(handle, FREE)

    assert desktop.wait_until(lambda: fight.told("sent")) == [str(Drag(fight.rat.id, FREE))]
    wait_for_keyboard_in(desktop, "main")


@by_each_handle
def test_a_refused_drop_springs_back(fight, handle):
    fight.drag_rat(handle, OUT_OF_REACH)

    fight.assert_nothing_came_of_it()


@by_each_handle
def test_escape_puts_a_held_pane_back(desktop, fight, handle):
    fight.carry_rat(handle, FREE)

    desktop.press("Escape")
    fight.window_of(fight.rat)
    desktop.let_go()

    fight.assert_nothing_came_of_it()


def test_a_title_bar_drag_counts_where_the_desktop_reports_it_and_else_costs_nothing(
    desktop, fight
):
    rat = fight.window_of(fight.rat)
    (x, y), here, there = rat.title_bar, centre_of(desktop, RAT), centre_of(desktop, FREE)

    with desktop.watching_moves(rat) as has_moved:
        desktop.hold((x, y))
        desktop.glide((x, y), (x + there[0] - here[0], y + there[1] - here[1]), steps=24)
        desktop.let_go()
        desktop.wait_until(has_moved, "the move")

    if desktop.can.report_title_drags:
        assert desktop.wait_until(lambda: fight.told("sent")) == [str(Drag(fight.rat.id, FREE))]
    else:
        fight.assert_nothing_came_of_it()


def test_a_move_by_the_window_manager_is_no_gesture_however_often(desktop, fight):
    for cell in (FREE, Cell(1, 1), Cell(3, 0)):
        rat, (x, y) = fight.window_of(fight.rat), centre_of(desktop, cell)
        with desktop.watching_moves(rat) as has_moved:
            desktop.place(rat, round(x) - rat.width // 2, round(y) - rat.height // 2)
            desktop.wait_until(has_moved, "the move")

    fight.assert_nothing_came_of_it()
    assert fight.told("lifted") == []


@pytest.mark.parametrize("opened_beneath_another_program", [False, True])
def test_minimising_a_pane_leaves_the_game_up(desktop, fight, opened_beneath_another_program):
    """It folds, or the desktop refuses. Openbox would take its whole family down with it."""
    if opened_beneath_another_program:
        desktop.press("ctrl+h")
        wait_for_enemies(desktop, 0)
        start_editor(desktop)
        press_on_disclaimer(desktop, "Hide")
    rat = fight.window_of(fight.rat)

    desktop.minimise(rat)

    # The window manager hears things in order, so once the bat has gone it has heard that too.
    desktop.close(fight.window_of(fight.bat))
    left = [] if "minimize" in rat.actions else [rat.title]
    assert [each.title for each in wait_for_enemies(desktop, len(left))] == left
    assert all(each.viewable and not each.minimised for each in desktop.windows())
