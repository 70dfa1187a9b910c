from itertools import combinations

import pytest
from hypothesis import given
from hypothesis import strategies as st
from PySide6.QtCore import QMargins, QPoint, QRect, QSize

from worldofpane.rules.battle.cells import CELLS, Cell
from worldofpane.ui.combat.desktop.layout import crowd_places, field_grid, fits_beside_main
from worldofpane.ui.windows.desk import Desk, clear_of, nudged_into

FRAME = QMargins(1, 24, 1, 4)


def desk_of(screen, main):
    controls = QRect(main.left() + 10, main.bottom() - 160, main.width() - 20, 150)
    disclaimer = QRect(screen.left() + 4, screen.top() + 4, 360, 124)
    return Desk(screen, main, (controls, disclaimer), FRAME)


LAPTOP = desk_of(QRect(0, 0, 1366, 768), QRect(4, 136, 402, 628))
FULL_HD = desk_of(QRect(0, 0, 1920, 1080), QRect(4, 200, 402, 668))
ROOMY = {
    "laptop": LAPTOP,
    "laptop, main window on the right": desk_of(QRect(0, 0, 1366, 768), QRect(960, 40, 402, 668)),
    "1080p": FULL_HD,
    "1080p, wide main window": desk_of(QRect(0, 0, 1920, 1080), QRect(60, 180, 902, 668)),
    "1080p at 150%": desk_of(QRect(0, 0, 1280, 720), QRect(4, 136, 402, 580)),
    "a second screen, up and left": desk_of(
        QRect(-1920, -200, 1920, 1040), QRect(-1000, 0, 902, 668)
    ),
}
AT_200_PERCENT = desk_of(QRect(0, 0, 960, 540), QRect(40, 10, 882, 528))


def overlap(places):
    return any(one.intersects(other) for one, other in combinations(places, 2))


@pytest.mark.parametrize("name", ROOMY)
@pytest.mark.parametrize("for_a_horde", [False, True])
def test_the_field_lies_clear_of_the_main_window_on_whichever_side_has_room(name, for_a_horde):
    desk = ROOMY[name]
    field = field_grid(desk, for_a_horde=for_a_horde).area

    assert desk.screen.contains(field)
    assert not overlap([field, desk.main])
    assert desk.allows(field)


def test_a_laptops_cells_are_large_enough_to_read_once_the_main_window_has_narrowed():
    assert not fits_beside_main(desk_of(LAPTOP.screen, QRect(10, 40, 902, 668)))
    assert field_grid(LAPTOP).cell.width() >= 150


def test_a_point_is_in_the_cell_that_is_drawn_there_and_an_overshoot_is_the_lanes_end():
    grid = field_grid(LAPTOP)
    for cell in CELLS:
        assert (
            grid.cell_at(grid.rect(cell).topLeft())
            == grid.cell_at(grid.rect(cell).bottomRight())
            == cell
        )
    assert grid.cell_at(grid.rect(Cell(5, 1)).center() + QPoint(900, 0)) == Cell(5, 1)
    assert grid.cell_at(grid.corner - QPoint(1, 1)) not in CELLS


@pytest.mark.parametrize("count", [13, 40, 60])
def test_a_crowd_that_fits_tiles_the_screen_around_the_field(count):
    grid = field_grid(FULL_HD, for_a_horde=True)
    places = crowd_places(FULL_HD, grid, count)

    assert len(places) == count
    assert not overlap([*places, FULL_HD.main, grid.area])


@pytest.mark.parametrize("name", ROOMY)
def test_a_thousand_pile_up_and_still_leave_the_field_and_the_main_window_clear(name):
    desk = ROOMY[name]
    grid = field_grid(desk, for_a_horde=True)
    places = crowd_places(desk, grid, 1000)

    assert len(places) == 1000
    assert not any(p.intersects(desk.main) or p.intersects(grid.area) for p in places)


def test_with_no_room_beside_it_the_field_lies_over_the_main_window_but_not_its_controls():
    field = field_grid(AT_200_PERCENT).area
    assert field.intersects(AT_200_PERCENT.main)
    assert AT_200_PERCENT.allows(field)


def test_with_no_room_anywhere_there_is_no_field():
    screen = QRect(0, 0, 800, 600)
    assert field_grid(Desk(screen, screen, (screen,), FRAME)) is None


points = st.builds(QPoint, st.integers(-300, 2000), st.integers(-300, 1200))
screens = st.builds(QSize, st.integers(800, 2600), st.integers(500, 1500))


@given(screens, points, st.integers(0, 200))
def test_no_place_is_ever_off_screen_or_over_the_controls(size, corner, count):
    desk = desk_of(QRect(QPoint(), size), QRect(corner, QSize(902, 668)))
    grid = field_grid(desk, for_a_horde=count > 5)
    for place in (grid.area, *crowd_places(desk, grid, count)) if grid else ():
        assert desk.screen.contains(place)
        assert desk.allows(place)


def test_a_remembered_place_that_is_off_screen_is_brought_back():
    assert nudged_into(QRect(3000, -500, 400, 100), LAPTOP.screen) == QRect(966, 0, 400, 100)


def test_a_dialog_steps_just_clear_of_an_obstacle_or_overlaps_it_least():
    obstacle = QRect(900, 0, 400, 100)
    assert clear_of(QRect(800, 80, 300, 300), obstacle, LAPTOP.screen) == QRect(800, 106, 300, 300)
    assert clear_of(QRect(300, 0, 1000, 700), obstacle, LAPTOP.screen) == QRect(0, 68, 1000, 700)
