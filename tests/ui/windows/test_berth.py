from hypothesis import given
from hypothesis import strategies as st
from PySide6.QtCore import QPoint, QRect, QSize

from worldofpane.ui.windows.berth import Berth, Shapes, berth

SCREEN, HOME = QRect(0, 0, 1366, 768), QPoint(4, 4)
SHAPES = Shapes(whole=QSize(350, 100), line=QSize(590, 25), least_width=340)
MENUS_WIDTH, BARS_HEIGHT = 250, 45


def ledge_of(main):
    return QRect(main.left() + MENUS_WIDTH, main.top(), main.width() - MENUS_WIDTH, BARS_HEIGHT)


def beside(main, shapes=SHAPES, home=HOME, screen=SCREEN):
    return berth(shapes, home, screen, main, ledge_of(main))


def test_it_stays_at_home_while_the_main_window_is_elsewhere():
    assert beside(QRect(400, 50, 900, 670)) == Berth(QRect(HOME, SHAPES.whole), is_one_line=False)


def test_it_steps_aside_whole_if_there_is_room():
    place, is_one_line = beside(main := QRect(0, 0, 900, 740))
    assert not is_one_line
    assert place.left() > main.right()


def test_it_becomes_a_line_in_a_gap_that_is_too_low_for_more():
    assert beside(QRect(100, 60, 1200, 700)) == Berth(QRect(HOME, SHAPES.line), is_one_line=True)


def test_on_a_short_ledge_it_gives_up_words_but_no_button():
    screen = QRect(0, 0, 700, 500)
    assert beside(screen, screen=screen).place == QRect(MENUS_WIDTH, 20, 450, 25)
    screen = QRect(0, 0, 500, 500)
    assert beside(screen, screen=screen).place.width() == SHAPES.least_width


def test_for_the_sill_it_is_a_line_wherever_it_is():
    assert beside(QRect(500, 700, 800, 60), SHAPES._replace(whole=None)).is_one_line


@given(st.integers(880, 1366), st.integers(480, 768), st.floats(0, 1), st.floats(0, 1))
def test_it_is_on_the_screen_and_covers_nothing_but_the_ledge(width, height, across, down):
    main = QRect(round((1366 - width) * across), round((768 - height) * down), width, height)
    place = beside(main, home=QPoint(600, 300)).place
    assert SCREEN.contains(place)
    assert not place.intersects(main) or ledge_of(main).contains(place)
