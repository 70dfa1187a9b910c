import pytest
from attrs import evolve
from PySide6.QtCore import QPoint, Qt
from PySide6.QtGui import QAccessible, QAccessibleActionInterface

from worldofpane.rules.battle.events import Hurt
from worldofpane.rules.battle.fighter import Harm, Status
from worldofpane.rules.battle.strikes import damage_range, hit_chance
from worldofpane.rules.battle.turns import intent_of
from worldofpane.sim.drill import boss_game
from worldofpane.storage.content import shipped_content
from worldofpane.ui.combat import movable, piece_view, stamps
from worldofpane.ui.combat.explanation import explanation
from worldofpane.ui.motion import set_reduced_motion
from worldofpane.ui.words.intents import span, wordings


def strike(arena, enemy):
    arena.session.happened.emit(Hurt(enemy.who, arena.battle.hero.who, 3, Harm.WEAPON))


def test_the_title_is_the_name(fight):
    assert fight("rat").windows[0].windowTitle() == shipped_content().battle.monsters["rat"].name


def test_a_screen_reader_can_read_an_enemy_and_press_it(fight):
    arena = fight("rat", "bat")
    bat = arena.enemies[1]
    monster = arena.battle.book.monsters[bat.kind]
    seen = QAccessible.queryAccessibleInterface(arena.window_of(bat))

    assert seen.text(QAccessible.Text.Name) == monster.name
    assert wordings(intent_of(arena.battle, bat), monster)[0] in seen.text(
        QAccessible.Text.Description
    )
    seen.actionInterface().doAction(QAccessibleActionInterface.pressAction())
    arena.wait_until(lambda: arena.battle.state.target == bat.id)


def test_a_window_far_back_in_the_crowd_draws_from_state_with_no_event(fight):
    arena = fight(*["rat"] * 30)
    last = arena.enemies[-1]
    window = arena.window_of(last)
    before = window.grab().toImage()

    last.statuses[Status.POISONED] = 2
    arena.crack(last)

    assert window.grab().toImage() != before
    assert "Poisoned 2. Cracked" in window.accessibleDescription()


def test_a_wind_up_marks_its_cells_on_the_desktop_with_the_rounds_left(fight):
    arena = fight("rat", "owl")
    owl = arena.enemies[1]

    arena.play_until(lambda: owl.mark)

    marks, grid = arena.desktop.ground.marks, arena.desktop.grid
    bordered = [stamp.rect for stamp in marks.stamps if stamp.drawing is stamps.border]
    assert bordered == [grid.rect(cell) for cell in owl.mark.cells]
    assert {s.detail for s in marks.stamps if s.drawing is stamps.chevrons} == {str(owl.mark.turns)}
    assert marks.windowFlags() & Qt.WindowType.WindowTransparentForInput
    assert not marks.mask().contains(QPoint(grid.cell.width() // 4, grid.cell.height() // 4))


@pytest.mark.parametrize("reduced", [False, True])
def test_reflections_look_like_the_queen_but_have_a_tell_for_those_who_need_one(fight, reduced):
    set_reduced_motion(reduced)
    arena = fight(game=boss_game(shipped_content(), "mirror_queen", seed=1))
    queen, *reflections = map(arena.window_of, arena.enemies)

    for reflection in reflections:
        plain = evolve(reflection.readout, aim=queen.readout.aim, has_cover=queen.readout.has_cover)
        assert (plain == queen.readout) is not reduced
        assert reflection.home.size() == queen.home.size()
        assert reflection.accessibleName() != queen.accessibleName()


def test_a_click_on_a_pane_that_has_only_just_slid_under_the_pointer_is_not_taken(
    fight, monkeypatch
):
    arena = fight("rat")
    arena.wait_for_rest()
    monkeypatch.setattr(movable, "REACTION_MS", 10**6)

    arena.qtbot.mouseClick(arena.windows[0], Qt.MouseButton.LeftButton)

    assert arena.battle.state.target is None


def test_the_tooltip_gives_the_rules_own_odds_and_the_traits(fight):
    battle = fight("slime").battle
    slime, hero = battle.enemies[0], battle.hero

    words = " ".join(explanation(battle, slime))

    assert f"{hit_chance(battle, hero, slime)}% to hit" in words
    assert f"for {span(damage_range(battle, slime, hero))} " in words
    assert "Splits into" in words


def test_glass_is_in_the_dungeons_colours(fight):
    game = fight("rat").session.game
    assert game.mode.colours == game.content.campaign.dungeons["damp_cellar"].colours


def test_a_second_hit_straight_after_the_first_does_not_flash(fight, monkeypatch):
    monkeypatch.setattr(piece_view, "FLASH_GAP_MS", 10**6)
    arena = fight("rat")
    flashes = []
    for _ in range(2):
        strike(arena, arena.enemies[0])
        flashes.append(arena.windows[0].moment().flash < 1)
    assert flashes == [True, False]


def test_only_so_many_windows_move_at_once(fight):
    arena = fight(*["rat"] * 60)
    for enemy in arena.enemies:
        strike(arena, enemy)
    figures = arena.miniature.views.values()
    assert sum(view.is_moving for view in (*arena.windows, *figures)) == piece_view.MOST_ANIMATED

    arena.wait_until(lambda: not any(window.is_moving for window in arena.windows))


def test_reduced_motion_keeps_a_struck_window_still(fight):
    set_reduced_motion(True)
    arena = fight("rat")
    before = arena.windows[0].grab().toImage()

    strike(arena, arena.enemies[0])

    assert arena.windows[0].grab().toImage() == before
