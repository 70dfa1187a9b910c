import pytest
from PySide6.QtCore import QMargins, QRect, QSize

from tests.rules.road.trips import ring
from worldofpane.ui.combat.desktop.layout import field_grid
from worldofpane.ui.combat.field_panel import FieldPanel
from worldofpane.ui.screens.road.floor_plan import Needs, Shape, floor_plan
from worldofpane.ui.screens.road.walk import WalkScreen
from worldofpane.ui.widgets.log import Log
from worldofpane.ui.windows.desk import Desk

SCREEN = QRect(0, 0, 1366, 768)
FRAME = QMargins(1, 20, 1, 5)


def drawn(walker):
    world = walker.road.world
    return QSize(world.width, world.height) * walker.board.grid.side


def test_a_tall_world_gets_the_height_of_the_page(walker):
    walker.window.resize(900, 640)
    walker.set_out(size=(8, 14), loop=(7, 13))
    assert drawn(walker).height() >= 0.9 * walker.the(WalkScreen).height()
    assert drawn(walker).width() >= 270


def test_a_wide_world_gets_its_width_until_the_log_is_asked_for(walker):
    walker.window.resize(900, 640)
    walker.set_out(size=(15, 8), loop=(12, 5))
    assert drawn(walker).width() >= 0.9 * walker.the(WalkScreen).width()
    assert not walker.visible(Log)
    walker.press("R")
    assert walker.visible(Log)


@pytest.mark.parametrize("size", [(15, 8), (8, 8), (8, 14)])
def test_with_the_monsters_hidden_the_field_is_large_but_gives_way_to_a_card(walker, size):
    walker.set_out(size=size)
    walker.deal("rock")
    walker.meet("zombie")
    grid, small = walker.board.grid, walker.the(FieldPanel).miniature.height()
    walker.press("Ctrl+H")
    assert walker.the(FieldPanel).miniature.height() > small
    assert walker.board.grid == grid
    walker.press("1")
    assert not walker.visible(FieldPanel)


@pytest.mark.parametrize(("width", "is_kept"), [(1120, True), (660, False)])
def test_a_column_is_kept_for_the_monsters_if_the_board_can_spare_it(width, is_kept):
    plan = floor_plan(ring(), QSize(width, 620), Needs(15, 120, 50, monsters=548))
    assert (plan.shape is Shape.SQUARE and plan.column == 548) is is_kept


def test_over_a_maximised_window_the_field_lies_clear_of_the_board():
    board = QRect(230, 50, 570, 520)
    grid = field_grid(Desk(SCREEN, SCREEN, (), FRAME, in_view=(board,)))
    assert not grid.area.intersects(board)


def test_with_no_room_clear_of_the_board_the_field_covers_only_its_edge():
    board = QRect(230, 50, 680, 520)
    grid = field_grid(Desk(SCREEN, SCREEN, (), FRAME, in_view=(board,)))
    assert 0 < (grid.area & board).width() < board.width() // 5


def test_on_a_small_screen_the_field_covers_the_board_and_spares_the_bag():
    main, bag, board = (
        QRect(358, 60, 900, 660),
        QRect(375, 275, 200, 230),
        QRect(594, 168, 654, 368),
    )
    grid = field_grid(Desk(SCREEN, main, (), FRAME, in_view=(board,), in_reach=(bag,)))
    assert grid.area.intersects(board)
    assert not grid.area.intersects(bag)
