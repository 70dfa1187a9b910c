import json

import pytest

from worldofpane.rules.road.tiles import Tile
from worldofpane.ui.screens.road.board.survey import survey


@pytest.fixture
def builder(walker):
    """Paused, inside a ring whose middle runs from (2, 2) to (7, 5)."""
    walker.set_out(size=(10, 8), loop=(7, 5), laps=99)
    walker.press("P")
    return walker


def test_a_third_rock_is_offered_the_tile_that_makes_a_mountain_and_the_board_celebrates(builder):
    builder.build("rock", 3, 3)
    builder.build("rock", 4, 3)
    builder.deal("rock")
    assert builder.hand.places[0].badge == "★"

    builder.press("1")
    placing = builder.board.placing
    site = placing.cursor
    assert placing.combining[site] == "mountain"
    assert placing.caption.startswith("Makes: Mountain")
    assert placing.caption in builder.board.accessibleDescription()

    builder.press("Return")
    assert builder.road.board.tiles_of("mountain") == [site]
    assert builder.board.flourish.is_playing
    assert "Combined: mountain!" in builder.words()


def test_a_second_rock_starts_beside_the_first(builder):
    builder.build("rock", 6, 4)
    builder.deal("rock")
    builder.press("1")
    assert builder.board.placing.cursor in Tile(6, 4).neighbours()
    assert builder.board.placing.caption == ""


def test_a_breeder_shows_the_den_that_it_would_join_and_the_danger(builder):
    builder.build("goose_nest", 3, 2)
    builder.build("molehill", 4, 2)
    builder.deal("zombie_pit")
    builder.press("1")
    placing, board = builder.board.placing, builder.road.board
    placing.point_at(Tile(5, 2))
    assert set(placing.den) == {Tile(3, 2), Tile(4, 2), Tile(5, 2)}
    assert "Den of 3" in placing.caption
    assert "horde" in placing.caption

    before = board.danger
    foretold = placing.caption
    builder.press("Return")
    assert f"danger +{board.danger - before}" in foretold
    assert f"Danger {board.danger}" in builder.words()


def test_the_spade_digs_up_a_grove_but_not_the_castle(builder):
    builder.build("grove", 4, 4)
    builder.deal("spade")
    builder.press("1")
    assert builder.board.placing.caption == "Digs up the grove"
    builder.tap_tile(builder.road.world.castle)
    assert "cannot be dug up" in builder.words()
    builder.tap_tile(Tile(4, 4))
    assert not builder.road.board.tiles_of("grove")


def test_what_will_not_last_says_how_long_it_has(builder):
    builder.build("wheat_field", 4, 4)
    laps = builder.road.board.laps_left(Tile(4, 4))
    tips = survey(builder.road, Tile(4, 4), builder.game.content)
    assert f"It is gone in {laps} laps." in tips[-1].lines


def test_a_pack_is_one_figure_with_a_count(builder):
    for kind in ("goose", "boar", "goose"):
        builder.road.foes.add(kind, 12).pack = 1
    builder.session.advance(builder.road.rules.laps.emerging_ticks)
    (pack,) = (sprite for sprite in builder.board.sprites.values() if sprite.badge)
    assert (pack.picture, pack.badge) == (("monsters", "boar"), "×3")


def test_what_brings_each_boss_is_on_show_until_he_comes(builder):
    run, lairs = builder.run, builder.road.rules.lairs
    run.laps, run.experience = 7, 1234
    builder.session.changed.emit()
    assert f"Doggie: lap 7 / {lairs['doggie'].laps}" in builder.words()
    assert f"XP 1,234 / {lairs['elan'].experience:,}" in builder.words()

    run.laps = lairs["doggie"].laps
    builder.road.foes.wake_bosses()
    builder.session.changed.emit()
    assert "Doggie is out!" in builder.words()
    assert "Doggie: lap" not in builder.words()


@pytest.mark.parametrize(("laps", "due"), [(20, []), (21, ["Doggie"]), (41, ["Doggie", "Elan"])])
def test_no_boss_is_promised_for_after_the_last_lap(walker, laps, due):
    walker.set_out(laps=laps)
    assert [name for name in ("Doggie", "Elan") if name in walker.words()] == due


def test_a_world_with_no_goal_shows_how_near_both_bosses_are(walker):
    path = walker.write_world()
    world = json.loads(path.read_text())
    del world["goal-condition"]
    path.write_text(json.dumps(world))
    walker.open_world(path)
    walker.press("E")

    assert walker.run.world.goal is None
    assert all(f"{name}: lap 0" in walker.words() for name in ("Doggie", "Elan"))


def test_a_card_with_nowhere_to_go_says_so_until_a_tile_is_freed(walker):
    walker.set_out(size=(3, 3), loop=(2, 2))
    walker.build("grove", 1, 1)
    walker.deal("rock")
    walker.deal("spade")
    rock = walker.hand.places[0]
    assert "no tile for it" in rock.refusal
    walker.press("2", "Return")
    assert rock.isEnabled()
