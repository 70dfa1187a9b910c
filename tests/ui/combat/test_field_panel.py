import pytest
from PySide6.QtWidgets import QDialog, QWidget

from worldofpane.rules.battle.cells import Cell
from worldofpane.rules.battle.events import Dragged, GestureKind
from worldofpane.rules.battle.fighter import Scale, Side
from worldofpane.ui.combat.lineup import Token


def test_the_miniature_shows_every_piece_in_its_cell_even_when_each_has_a_window(fight):
    arena = fight("rat", "bat")
    arena.wait_for_rest()
    stage = arena.miniature

    cells = {
        token.piece: stage.grid.cell_at(v.geometry().center()) for token, v in stage.views.items()
    }

    assert cells == {piece: piece.cell for piece in (arena.battle.hero, *arena.enemies)}


def test_t_goes_round_the_enemies(fight):
    arena = fight(("rat", 2, 1), ("bat", 3, 0), ("owl", 5, 2))
    targets = []
    for _ in range(3):
        arena.press("T")
        targets.append(arena.battle.enemy(arena.battle.state.target).kind)
    assert targets == ["bat", "owl", "rat"]


def test_f_finishes_a_cracked_enemy_even_if_it_is_not_the_target(fight):
    arena = fight(("rat", 2, 1), ("bat", 4, 0))
    rat, bat = arena.enemies
    assert arena.panel.keys.finish.refusal == "No enemy is cracked."

    arena.crack(bat)
    arena.press("F")

    assert arena.enemies == [rat]


def test_g_folds_the_target_and_unfolds_it(fight):
    arena = fight(("rat", 2, 1), ("bat", 4, 0))

    arena.press("G")
    arena.wait_for_windows_of(arena.enemies[1:])
    assert [arena.miniature.views[Token(each)].is_folded for each in arena.enemies] == [True, False]

    arena.press("G")
    arena.wait_for_windows_of(arena.enemies)


def test_a_click_in_the_miniature_unfolds(fight):
    arena = fight("rat")
    arena.close(rat := arena.enemies[0])
    arena.wait_for_windows_of([])

    arena.click(arena.miniature.views[Token(rat)])

    arena.wait_for_windows_of([rat])


def test_an_enemy_folded_deep_in_a_horde_can_be_brought_back_by_keys(fight):
    arena = fight(*["rat"] * 30)
    arena.close(last := arena.enemies[-1])
    arena.wait_for_windows_of(arena.enemies[:-1])

    for _ in arena.battle.field.enemies:
        if arena.battle.state.target != last.id:
            arena.press("T")
    arena.press("G")

    arena.wait_for_windows_of(arena.enemies)


def test_a_thousand_enemies_in_the_miniature_take_a_handful_of_widgets(fight):
    arena = fight(*["rat"] * 1000, strip_mode="always")

    assert not arena.windows
    assert len(arena.panel.findChildren(QWidget)) < 30


def test_the_panel_counts_those_beyond_the_cap(fight):
    arena = fight(*["rat"] * 5, window_cap=2)
    assert "3 beyond the window cap" in arena.panel.caption.text()


def test_the_panel_does_not_blame_the_cap_for_a_place_that_the_player_closed(fight):
    arena = fight(*["rat"] * 3, window_cap=2)
    arena.crack(arena.windows[0].token.piece)

    arena.press("F")

    arena.wait_until(lambda: len(arena.windows) == 1)
    assert "cap" not in arena.panel.caption.text()


def test_between_battles_the_buttons_say_why_they_are_off(fight):
    arena = fight(*["rat"] * 20, strip_mode="always")

    arena.play_until(lambda: not arena.battle)

    assert [token.piece.is_hero for token in arena.miniature.views] == [True]
    assert arena.panel.keys.target.refusal == "There is no battle."


@pytest.mark.parametrize(
    ("keys", "gesture"),
    [
        (["K", "Right", "Return"], GestureKind.SLAM),
        (["K", "Down", "K"], GestureKind.SHOVE),
        (["K", "Right", "Right", "Right", "Right", "Space"], GestureKind.BOWL),
        (["Y", "Up", "Return"], GestureKind.DODGE),
    ],
)
def test_every_gesture_has_keys(fight, keys, gesture):
    arena = fight(("rat", 2, 1), ("rat", 3, 1), ("owl", 4, 1))
    arena.press(*keys)
    assert [each.gesture for each in arena.told(Dragged)] == [gesture]


def test_a_screen_reader_hears_the_cell_the_preview_and_the_marks(fight):
    arena = fight(("rat", 2, 1), ("owl", 3, 1))

    arena.press("K", "Right")
    said = arena.panel.narrator.said
    assert "column 4" in said
    assert str(arena.hand.outcome.damage[arena.enemies[1].who]) in said

    arena.press("Escape")
    arena.play_until(lambda: arena.battle.hero_is_marked)
    assert "You are standing in it" in arena.panel.narrator.said


@pytest.mark.parametrize("leave", ["page", "minimise", "dialog"])
def test_a_piece_lifted_by_keys_is_put_back_when_the_keys_go_elsewhere(fight, leave):
    arena = fight("rat")
    arena.press("K")
    assert arena.hand.piece

    {
        "page": arena.panel.hide,
        "minimise": arena.main.showMinimized,
        "dialog": QDialog(arena.main).show,
    }[leave]()

    arena.wait_until(lambda: arena.hand.piece is None)
    assert not arena.told(Dragged)


def test_keys_can_pass_over_one_chest_to_open_another(fight):
    arena = fight("rat")
    first, _ = (
        arena.battle.enlist("chest", Scale(), Side.NOBODY, Cell(5, lane)) for lane in (0, 2)
    )
    arena.session.changed.emit()

    arena.press("Y", "Y", "Y", "D")

    assert (arena.battle.state.chests, arena.hand.piece) == ([first], None)
