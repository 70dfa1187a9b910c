import pytest
from PySide6.QtCore import QEvent, QTimer
from PySide6.QtGui import QHelpEvent
from PySide6.QtWidgets import QApplication, QToolTip

from worldofpane.rules.road.tiles import Direction
from worldofpane.ui.screens.road import scenery
from worldofpane.ui.screens.road.board.board_sprites import HERO
from worldofpane.ui.screens.road.board.sprite import Sprite


def tip_at(walker, tile):
    board = walker.board
    point = board.grid.rect(tile).center()
    QApplication.sendEvent(board, QHelpEvent(QEvent.Type.ToolTip, point, board.mapToGlobal(point)))
    return QToolTip.text()


def test_a_held_card_lights_its_legal_tiles_and_its_reach(walker):
    walker.set_out()
    walker.deal("tower")
    walker.press("1")
    placing = walker.board.placing
    assert list(placing.legal) == walker.road.board.legal_tiles("tower")
    assert placing.reach == scenery.reach(walker.road, "tower", placing.cursor)
    walker.press("Esc")
    assert not placing.legal
    assert walker.run.hand


@pytest.mark.parametrize("kind", ["trap", "tower", "campfire", "rock"])
def test_the_arrows_reach_every_legal_tile_and_no_other(walker, kind):
    walker.press("R", "3", "E")
    walker.clear_the_way()
    walker.deal(kind)
    walker.press("1")
    placing = walker.board.placing
    reached, to_try = {placing.cursor}, [placing.cursor]
    for start in to_try:
        for direction in Direction:
            placing.point_at(start)
            placing.step(direction)
            if placing.cursor not in reached:
                reached.add(placing.cursor)
                to_try.append(placing.cursor)
    assert reached == set(placing.legal)


def test_a_wrong_tile_says_why_and_keeps_the_card(walker):
    walker.set_out()
    walker.deal("tower")
    walker.tap(walker.hand.places[0])
    walker.tap_tile(walker.road.world.road[3])
    assert "A tower must stand beside the road." in walker.words()
    assert walker.board.placing.card in walker.run.hand


def test_a_card_at_its_limit_is_cashed_by_choosing_it(walker):
    walker.set_out()
    for _ in range(3):
        walker.deal("campfire")
    walker.press("1", "Return", "1", "Return")
    gold, value = walker.road.character.growth.gold, walker.road.rules.cards["campfire"].gold
    assert walker.hand.places[0].badge == f"+{value}"
    walker.press("1")
    assert walker.road.character.growth.gold == gold + value


def test_everything_on_the_board_has_a_tooltip(walker):
    walker.set_out()
    road = walker.road
    road.foes.add("vampire", 8)
    assert "Mirabel" in tip_at(walker, road.world.castle)
    assert "Castle" in tip_at(walker, road.world.castle)
    assert "Battle radius 2" in tip_at(walker, road.world.road[8])


@pytest.mark.parametrize(("size", "loop"), [((2, 2), (1, 1)), ((200, 200), (197, 197))])
def test_the_hero_stays_in_view_in_any_world(walker, size, loop):
    walker.shell.preferences.change(reduced_motion=True)
    walker.set_out(size=size, loop=loop)
    for _ in range(30):
        walker.wait(1)
        if walker.run.shop:
            break
        assert walker.board.visibleRegion().contains(walker.board.hero_point)


def test_under_reduced_motion_the_hero_is_always_on_a_tile(walker):
    walker.shell.preferences.change(reduced_motion=True)
    walker.set_out()
    places = set()
    for _ in range(25):
        walker.wait(0.1)
        places.add(walker.board.sprites[HERO].x)
    assert len(places) > 1
    assert all(x == round(x) for x in places)


def test_a_sprite_glides_in_a_straight_line():
    halfway = Sprite(4, 2, size=1).coming_from(Sprite(2, 2, size=0), 0.5)
    assert (halfway.x, halfway.y, halfway.size) == (3, 2, 0.5)


def test_a_paused_board_runs_no_timer(walker):
    walker.set_out()
    walker.wait(2)
    walker.press("P")
    assert not any(timer.isActive() for timer in walker.board.findChildren(QTimer))


def test_the_rocket_lands_before_elan_comes_out(walker):
    walker.set_out(laps=99)
    run, board = walker.run, walker.board
    run.laps, run.experience, run.bosses_slain = 40, 10_000, ["doggie"]
    walker.road.foes.wake_bosses()
    (pad,) = walker.road.board.tiles_of("rocket")
    elan = f"foe {run.foes[-1].id}"
    walker.press("P")
    assert board.sprites["rocket"].y < pad.y
    assert board.sprites[elan].size == 0
    walker.session.advance(walker.road.rules.laps.emerging_ticks)
    assert "rocket" not in board.sprites
    assert board.sprites[elan].size > 1


def test_zooming_in_keeps_the_hero_in_view_and_zooming_out_shows_it_all(walker):
    walker.press("R", "4", "E")
    board = walker.board
    whole = board.grid.side
    walker.press("A")
    assert board.grid.side > whole
    assert board.visibleRegion().contains(board.hero_point)
    walker.press("A")
    assert board.visibleRegion().boundingRect() == board.rect()
