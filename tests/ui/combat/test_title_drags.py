"""What the pointer's polls are taken to mean. `tests/desktop` drags real title bars."""

import pytest
from PySide6.QtCore import QPoint
from PySide6.QtGui import QCursor

from worldofpane.rules.battle.cells import Cell
from worldofpane.ui.combat.desktop import title_drags
from worldofpane.ui.windows.x11 import Pointer

ANOTHER_WINDOW = 1


class Polled:
    """Stands in for the X server. Each pane is its own frame."""

    def __init__(self, arena, monkeypatch):
        self._drags, self._monkeypatch = arena.desktop._title_drags, monkeypatch
        self.rat = arena.window_of(arena.enemies[0])
        self.frame = self.rat.windowHandle().winId()
        arena.wait_for_rest()
        self.title_bar = self.rat.geometry().topLeft() + QPoint(30, -5)
        self.carried = QPoint()
        monkeypatch.setattr(title_drags, "x11", lambda: self)

    def poll(self, over, place, *, is_down):
        self.pointer = lambda: Pointer(over, place, is_down)
        self._monkeypatch.setattr(QCursor, "pos", lambda: place)
        self._drags._poll()

    def frame_of(self, window):
        return window

    def position(self, window):
        return self.rat.geometry().topLeft() + self.carried

    def throw(self, way, *, pane_follows_by):
        """The desktop has moved the pane only so far by the time that the button is up."""
        for is_down in (False, True):
            self.poll(self.frame, self.title_bar, is_down=is_down)
        self.carried = pane_follows_by
        for is_down in (True, False):
            self.poll(ANOTHER_WINDOW, self.title_bar + way, is_down=is_down)


@pytest.fixture
def arena(fight):
    return fight(("rat", 2, 1))


@pytest.fixture
def polled(arena, monkeypatch):
    return Polled(arena, monkeypatch)


def test_a_drag_that_is_under_way_by_the_first_poll_still_lifts_the_pane(arena, polled):
    polled.poll(polled.frame, polled.title_bar, is_down=False)
    polled.poll(ANOTHER_WINDOW, polled.title_bar + QPoint(40, 40), is_down=True)

    assert arena.desktop.hand.piece is arena.enemies[0]


def test_a_drag_that_began_elsewhere_lifts_no_pane_that_it_crosses(arena, polled):
    polled.poll(ANOTHER_WINDOW, polled.title_bar, is_down=False)
    polled.poll(ANOTHER_WINDOW, polled.title_bar, is_down=True)
    polled.poll(polled.frame, polled.title_bar, is_down=True)

    assert arena.desktop.hand.piece is None


def test_a_drop_waits_for_a_slow_desktop_to_bring_the_pane_to_the_pointer(arena, polled):
    step = QPoint(arena.desktop.grid.cell.width(), 0)
    polled.throw(step * 2, pane_follows_by=step)
    assert arena.enemies[0].cell == Cell(2, 1)

    polled.carried = step * 2
    polled.poll(ANOTHER_WINDOW, polled.title_bar, is_down=False)

    assert arena.enemies[0].cell == Cell(4, 1)


def test_a_pane_that_is_taken_no_further_is_dropped_where_it_is(arena, polled, monkeypatch):
    monkeypatch.setattr(title_drags, "CATCH_UP_MS", -1)
    step = QPoint(arena.desktop.grid.cell.width(), 0)

    polled.throw(step * 2, pane_follows_by=step)

    assert arena.enemies[0].cell == Cell(3, 1)


def test_a_press_on_the_body_is_left_to_the_pane(arena, polled):
    for is_down in (False, True):
        polled.poll(polled.frame, polled.rat.geometry().center(), is_down=is_down)

    assert arena.desktop.hand.piece is None
