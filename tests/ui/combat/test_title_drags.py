"""What the pointer's polls are taken to mean. `tests/desktop` drags real title bars."""

import pytest
from PySide6.QtCore import QPoint
from PySide6.QtGui import QCursor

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
        monkeypatch.setattr(title_drags, "x11", lambda: self)

    def poll(self, over, place, *, is_down):
        self.pointer = lambda: Pointer(over, place, is_down)
        self._monkeypatch.setattr(QCursor, "pos", lambda: place)
        self._drags._poll()

    def frame_of(self, window):
        return window

    def position(self, window):
        return self.rat.geometry().topLeft()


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


def test_a_press_on_the_body_is_left_to_the_pane(arena, polled):
    for is_down in (False, True):
        polled.poll(polled.frame, polled.rat.geometry().center(), is_down=is_down)

    assert arena.desktop.hand.piece is None
