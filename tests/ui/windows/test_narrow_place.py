from hypothesis import given
from hypothesis import strategies as st
from PySide6.QtCore import QRect, QSize

from worldofpane.ui.windows.narrow_place import narrow_place

LAPTOP = QRect(0, 0, 1366, 768)
WIDE = QRect(320, 50, 900, 665)
SIZE = QSize(400, 700)
LEAST = 505


def place(disclaimer, screen=LAPTOP, wide=WIDE):
    return narrow_place(screen, disclaimer, wide, SIZE, LEAST)


def test_it_stands_under_the_disclaimer_on_whichever_side_that_is():
    left, right = place(QRect(4, 8, 300, 140)), place(QRect(1060, 8, 300, 140))
    assert (left.left(), right.right()) == (4, 1361)
    assert left.top() == right.top() == 152
    assert left.bottom() == 763


def test_it_stands_over_a_disclaimer_at_the_bottom():
    assert place(QRect(4, 620, 300, 140)) == QRect(4, 4, 400, 612)


def test_it_takes_the_other_side_if_the_disclaimer_leaves_too_little_height():
    assert place(QRect(4, 300, 300, 140)) == QRect(962, 50, 400, 700)


def test_on_a_screen_without_the_disclaimer_it_takes_the_nearer_side():
    second = LAPTOP.translated(1366, 0)
    assert place(QRect(4, 8, 300, 140), second, WIDE.translated(1366, 0)).right() == 2727


@given(st.integers(-100, 1366), st.integers(-100, 768))
def test_it_is_always_on_the_screen_and_clear_of_the_disclaimer(x, y):
    disclaimer = QRect(x, y, 300, 140)
    frame = place(disclaimer)
    assert LAPTOP.contains(frame)
    assert not frame.intersects(disclaimer)
    assert frame.height() >= LEAST
