from itertools import combinations

import pytest
from hypothesis import given
from hypothesis import strategies as st
from PySide6.QtCore import QMargins, QPoint, QRect, QSize

from worldofpane.ui.combat.placement import Stature, horde, tidy_group
from worldofpane.ui.combat.window_places import WindowPlaces
from worldofpane.ui.windows.desk import Desk, clear_of, distance, nudged_into

FRAME = QMargins(1, 24, 1, 4)
NOWHERE = QPoint(-9999, -9999)


def desk_of(screen, main):
    controls = QRect(main.left() + 260, main.top() + 300, main.width() - 270, 150)
    disclaimer = QRect(screen.right() - 440, screen.top() + 8, 432, 110)
    return Desk(screen, main, (controls, disclaimer), FRAME)


LAPTOP = desk_of(QRect(0, 0, 1366, 768), QRect(10, 40, 902, 668))
FULL_HD = desk_of(QRect(0, 0, 1920, 1080), QRect(60, 180, 902, 668))
ROOMY = {
    "laptop": LAPTOP,
    "laptop, centred": desk_of(QRect(0, 0, 1366, 768), QRect(232, 50, 902, 668)),
    "1080p": FULL_HD,
    "1080p at 150%": desk_of(QRect(0, 0, 1280, 720), QRect(10, 20, 902, 668)),
    "a second screen, up and left": desk_of(
        QRect(-1920, -200, 1920, 1040), QRect(-1000, 0, 902, 668)
    ),
}
AT_200_PERCENT = desk_of(QRect(0, 0, 960, 540), QRect(40, 10, 882, 508))


def place_everyone(desk, count, pointer=NOWHERE):
    line = dict.fromkeys(range(count), Stature.ORDINARY)
    window_places = WindowPlaces(desk, line)
    places = [window_places.assign(enemy, line[enemy], pointer) for enemy in reversed(line)]
    return [place + FRAME for place in reversed(places) if place]


def overlap(places):
    return any(one.intersects(other) for one, other in combinations(places, 2))


@pytest.mark.parametrize("name", ROOMY)
@pytest.mark.parametrize("count", [1, 2, 3, 4, 5, 8])
def test_a_group_stands_apart_and_clear_of_the_main_window(name, count):
    desk = ROOMY[name]
    places = place_everyone(desk, count)

    assert len(places) == count
    assert not overlap([*places, desk.main])
    assert all(desk.screen.contains(place) and desk.allows(place) for place in places)


def test_a_small_group_is_one_row_right_beside_the_main_window():
    places = place_everyone(FULL_HD, 3)
    assert len({place.bottom() for place in places}) == 1
    assert 0 < places[0].left() - FULL_HD.main.right() < 20


def test_panes_shrink_as_the_crowd_grows():
    widths = [place_everyone(LAPTOP, count)[0].width() for count in (1, 5, 12, 300)]
    assert widths == sorted(set(widths), reverse=True)


def test_a_boss_and_its_four_parts_fit_on_a_laptop():
    _, places = tidy_group(LAPTOP, [Stature.LARGE, *[Stature.SMALL] * 4])
    assert not overlap([*places, LAPTOP.main])


@pytest.mark.parametrize("count", [13, 40, 90])
def test_a_horde_tiles_the_free_screen_with_its_front_nearest(count):
    places = horde(FULL_HD, count)
    distances = [distance(place, FULL_HD.main) for place in places]

    assert not overlap([*places, FULL_HD.main])
    assert distances == sorted(distances)
    assert all((p - FRAME).width() <= 160 and (p - FRAME).height() <= 140 for p in places)


@pytest.mark.parametrize("name", ROOMY)
def test_a_thousand_pile_up_on_the_tiles_and_still_leave_the_main_window_clear(name):
    desk = ROOMY[name]
    places = horde(desk, 1000)

    assert len(places) == 1000
    assert not overlap(places[-10:])
    assert all(desk.screen.contains(p) and not p.intersects(desk.main) for p in places)


@pytest.mark.parametrize("count", [1, 5, 300])
def test_with_no_room_beside_it_enemies_lie_over_the_main_window_but_not_its_controls(count):
    places = place_everyone(AT_200_PERCENT, count)
    assert len(places) == count
    assert all(AT_200_PERCENT.allows(place) for place in places)


def test_with_no_room_anywhere_nobody_is_seated():
    screen = QRect(0, 0, 800, 600)
    assert place_everyone(Desk(screen, screen, (screen,), FRAME), 3) == []


def test_a_latecomer_takes_the_gap_that_another_left():
    window_places = WindowPlaces(FULL_HD, dict.fromkeys((1, 2, 3), Stature.ORDINARY))
    places = {enemy: window_places.assign(enemy, Stature.ORDINARY, NOWHERE) for enemy in (3, 2, 1)}
    window_places.vacate(2)
    assert places[2].contains(window_places.assign(4, Stature.SMALL, NOWHERE))


points = st.builds(QPoint, st.integers(-300, 2000), st.integers(-300, 1200))
screens = st.builds(QSize, st.integers(800, 2600), st.integers(500, 1500))


@given(screens, points, points, st.integers(1, 14) | st.integers(15, 200))
def test_no_place_is_ever_off_screen_over_the_controls_or_under_the_pointer(
    size, corner, pointer, count
):
    desk = desk_of(QRect(QPoint(), size), QRect(corner, QSize(902, 668)))
    for place in place_everyone(desk, count, pointer):
        assert desk.screen.contains(place)
        assert desk.allows(place)
        assert not place.contains(pointer)


def test_a_remembered_place_that_is_off_screen_is_brought_back():
    assert nudged_into(QRect(3000, -500, 400, 100), LAPTOP.screen) == QRect(966, 0, 400, 100)


def test_a_dialog_steps_just_clear_of_an_obstacle_or_overlaps_it_least():
    obstacle = QRect(900, 0, 400, 100)
    assert clear_of(QRect(800, 80, 300, 300), obstacle, LAPTOP.screen) == QRect(800, 106, 300, 300)
    assert clear_of(QRect(300, 0, 1000, 700), obstacle, LAPTOP.screen) == QRect(0, 68, 1000, 700)
