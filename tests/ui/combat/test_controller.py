import pytest
from PySide6.QtCore import QPoint, QRect, Qt
from PySide6.QtGui import QCursor
from PySide6.QtWidgets import QApplication

from worldofpane.rules.battle.events import Departed, Fate
from worldofpane.ui.combat import pacer
from worldofpane.ui.combat.enemy_window import EnemyWindow
from worldofpane.ui.combat.surroundings import Surroundings
from worldofpane.ui.motion import set_reduced_motion


def test_each_enemy_is_a_top_level_window_that_never_takes_the_keyboard(fight):
    arena = fight("rat", "bat", "owl")

    assert arena.openings == [3]
    for window in arena.windows:
        assert window.isWindow()
        assert window.windowRole() == "enemy"
        assert window.windowFlags() & Qt.WindowType.WindowDoesNotAcceptFocus
        assert not window.windowFlags() & Qt.WindowType.WindowStaysOnTopHint


def test_opening_enemies_turns_no_part_of_the_main_window_native(fight):
    assert not fight("rat").strip.internalWinId()


def test_a_click_targets(fight):
    arena = fight("rat", "bat")
    bat = arena.enemies[1]

    arena.click(arena.window_of(bat))

    assert arena.battle.victim_for(arena.battle.hero) is bat


def test_closing_a_cracked_enemy_finishes_it_without_a_split(fight):
    arena = fight("slime", "rat")
    slime, rat = arena.enemies
    events = []
    arena.session.happened.connect(events.append)
    arena.crack(slime)

    arena.close(slime)

    assert Departed(slime.who, Fate.FINISHED, was_foe=True) in events
    assert arena.enemies == [rat]
    arena.wait_for_windows_of([rat])


def test_closing_any_other_folds_it_and_changes_nothing_in_the_rules(fight):
    arena = fight("rat", "bat")
    rat, bat = arena.enemies
    before = repr(arena.session.game.state)

    arena.close(rat)

    arena.wait_for_windows_of([bat])
    assert arena.combat.folded == {rat.id}
    assert repr(arena.session.game.state) == before


def test_a_second_finishing_blow_in_one_round_folds_instead(fight):
    arena = fight("rat", "bat", "owl")
    rat, bat, owl = arena.enemies
    for enemy in (rat, bat):
        arena.crack(enemy)
        arena.close(enemy)

    arena.wait_for_windows_of([owl])
    assert arena.enemies == [bat, owl]


@pytest.mark.parametrize("cracked", [False, True])
def test_a_closed_window_leaves_its_place_under_the_cap_empty(fight, cracked):
    arena = fight(*["rat"] * 5, window_cap=2)
    first, second = arena.enemies[:2]
    if cracked:
        arena.crack(first)

    arena.close(first)

    arena.wait_for_windows_of([second])
    assert arena.combat.still_to_open == 0


def test_an_enemy_beyond_the_cap_gets_a_window_when_another_falls(fight):
    arena = fight(*["rat"] * 4, window_cap=2)
    assert len(arena.windows) == 2

    arena.play_until(lambda: len(arena.enemies) < 4)

    arena.wait_for_windows_of(arena.enemies[:2])


def test_the_drill_opens_every_window_whatever_the_cap(fight):
    assert fight(*["rat"] * 20, cap=20, window_cap=3).openings == [20]


def test_a_slime_splits_into_smaller_windows(fight):
    arena = fight("slime")
    whole = arena.windows[0].width()

    arena.play_until(lambda: len(arena.enemies) == 2)

    arena.wait_for_windows_of(arena.enemies)
    one, other = arena.windows
    assert one.width() < whole
    assert not one.geometry().intersects(other.geometry())


def test_a_boss_is_larger_than_its_parts(fight):
    arena = fight("hydra")
    *heads, hydra = (arena.window_of(enemy).width() for enemy in arena.enemies)
    assert hydra > max(heads)


def test_a_fighter_that_changes_sides_loses_its_window_and_gets_it_back(fight):
    arena = fight("rat", "bat")
    rat, bat = arena.enemies
    for expected in ([bat], [bat, rat]):
        arena.battle.change_sides(rat)
        arena.session.changed.emit()
        arena.wait_for_windows_of(expected)


@pytest.mark.parametrize("reduced", [False, True])
def test_a_dying_window_lingers_and_a_late_click_on_it_does_nothing(fight, reduced):
    set_reduced_motion(reduced)
    arena = fight("rat", "bat")
    rat, bat = arena.enemies
    window = arena.window_of(rat)

    arena.play_until(lambda: not rat.alive)
    assert window.isVisible()
    arena.click(window)

    assert arena.battle.state.target is None
    arena.wait_for_windows_of([bat])


def test_a_beaten_horde_leaves_no_window_behind_not_even_in_memory(fight):
    arena = fight(*["rat"] * 40)

    arena.play_until(lambda: not arena.battle)

    arena.wait_until(lambda: not arena.main.findChildren(EnemyWindow))


def test_the_next_battle_starts_with_nobody_folded(fight):
    arena = fight("rat")
    arena.close(arena.enemies[0])

    arena.play_until(lambda: not arena.battle)
    arena.play_until(lambda: arena.battle)

    arena.wait_for_windows_of(arena.enemies)


@pytest.mark.parametrize(
    ("away", "back"),
    [
        (lambda a: a.combat.set_hidden(True), lambda a: a.combat.set_hidden(False)),
        (lambda a: a.main.showMinimized(), lambda a: a.main.showNormal()),
        (
            lambda a: a.preferences.change(strip_mode="always"),
            lambda a: a.preferences.change(strip_mode="never"),
        ),
    ],
    ids=["hidden", "minimised", "strip only"],
)
def test_play_goes_on_with_no_window_showing(fight, away, back):
    arena = fight("slime", "rat")

    away(arena)
    arena.wait_for_windows_of([])
    arena.play_until(lambda: len(arena.enemies) == 3)
    assert arena.combat.still_to_open == 0

    back(arena)
    arena.wait_for_windows_of(arena.enemies)


def test_enemies_can_keep_to_the_strip_while_another_program_has_the_keyboard(fight, monkeypatch):
    monkeypatch.setattr(Surroundings, "has_keyboard", True)
    arena = fight("rat", strip_mode="unfocused")
    assert len(arena.windows) == 1

    monkeypatch.setattr(Surroundings, "has_keyboard", False)
    QApplication.instance().focusWindowChanged.emit(None)

    arena.wait_for_windows_of([])


def test_a_minimised_enemy_folds(fight):
    arena = fight("rat")
    arena.windows[0].showMinimized()
    arena.wait_until(lambda: arena.combat.folded)


def test_no_enemy_opens_over_the_strip_the_disclaimer_or_the_pointer(fight):
    QCursor.setPos(pointer := QPoint(300, 400))
    arena = fight(*["rat"] * 80)
    QCursor.setPos(0, 0)

    assert len(arena.windows) == 80
    for window in arena.windows:
        assert not window.geometry().contains(pointer)
        assert not window.geometry().intersects(arena.main.geometry())
        assert not window.geometry().intersects(arena.disclaimer.geometry())


def test_enemies_make_way_when_the_controls_are_moved_under_them(fight):
    arena = fight("rat", "bat")

    arena.main.move(10, arena.windows[0].y())

    strip = QRect(arena.strip.mapToGlobal(QPoint()), arena.strip.size())
    arena.wait_until(
        lambda: [each.geometry().intersects(strip) for each in arena.windows] == [False, False]
    )


def test_enemies_on_a_screen_that_is_unplugged_come_back(fight):
    arena = fight("rat", "bat")
    screen = arena.main.screen()
    for window in arena.windows:
        window.move(5000, 100)

    QApplication.instance().screenRemoved.emit(screen)

    arena.wait_until(
        lambda: [screen.geometry().contains(w.geometry()) for w in arena.windows] == [True, True]
    )


def test_a_desktop_that_never_paints_gets_few_windows_and_the_strip_says_so(fight, monkeypatch):
    monkeypatch.setattr(pacer, "PATIENCE_MS", 50)
    monkeypatch.setattr(EnemyWindow, "paintEvent", lambda *_: None)

    arena = fight(*["rat"] * 200)

    assert arena.openings[0] <= 2 * pacer.MOST_UNPAINTED
    assert "cannot keep up" in arena.strip.caption.text()


def test_a_desktop_that_places_windows_itself_gets_only_a_few(fight, monkeypatch):
    monkeypatch.setattr(Surroundings, "knows_positions", False)
    assert fight(*["rat"] * 50).openings == [8]


def test_xwayland_gets_one_window_at_a_time_and_a_lower_cap(fight, monkeypatch):
    monkeypatch.setattr(Surroundings, "is_fragile", True)
    monkeypatch.setattr(pacer, "PATIENCE_MS", 50)
    monkeypatch.setattr(EnemyWindow, "paintEvent", lambda *_: None)

    arena = fight(*["rat"] * 50)

    assert arena.openings == [2]
    assert arena.combat.cap == 100


def test_closing_the_controller_takes_every_window_down_for_good(fight):
    arena = fight(*["rat"] * 20)

    arena.combat.close()
    arena.session.advance(30)
    QApplication.processEvents()

    assert not arena.windows


def test_the_game_is_playable_where_moving_raising_and_staying_on_top_are_ignored(
    fight, monkeypatch
):
    for request in ("move", "setGeometry", "raise_"):
        monkeypatch.setattr(EnemyWindow, request, lambda *_: None)
    arena = fight("rat", "bat", "owl")
    arena.disclaimer.setWindowFlag(Qt.WindowType.WindowStaysOnTopHint, False)
    rat, bat, owl = arena.enemies
    assert len({window.pos().toTuple() for window in arena.windows}) == 1

    arena.press(Qt.Key.Key_T)
    arena.play_until(lambda: bat.missing_health)
    arena.crack(bat)
    arena.press(Qt.Key.Key_F)
    arena.close(owl)

    arena.wait_for_windows_of([rat])
    arena.play_until(lambda: not arena.battle)
    assert arena.session.game.hero.is_battle_ready
