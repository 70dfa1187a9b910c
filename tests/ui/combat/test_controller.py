import pytest
from PySide6.QtCore import QPoint, QRect, Qt
from PySide6.QtWidgets import QApplication, QWidget

from worldofpane.rules.battle.events import Departed, Fate
from worldofpane.rules.campaign.commands import Withdraw
from worldofpane.ui.combat.desktop import pacer
from worldofpane.ui.combat.desktop.piece_window import PieceWindow
from worldofpane.ui.combat.desktop.surroundings import Surroundings
from worldofpane.ui.combat.lineup import Token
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
    assert not fight("rat").panel.internalWinId()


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
    assert arena.combat.folded == {Token(rat)}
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
    first, second = (window.token.piece for window in arena.windows)
    if cracked:
        arena.crack(first)

    arena.close(first)

    arena.wait_for_windows_of([second])
    assert not arena.desktop.to_open


def test_an_enemy_beyond_the_cap_gets_a_window_when_another_falls(fight):
    arena = fight(*["rat"] * 4, window_cap=2)
    assert len(arena.windows) == 2

    arena.play_until(lambda: len(arena.enemies) < 4)

    arena.wait_until(lambda: [window.dying for window in arena.windows] == [False, False])


def test_the_drill_opens_every_window_whatever_the_cap(fight):
    assert fight(*["rat"] * 20, cap=20, window_cap=3).openings == [20]


def test_a_slime_splits_into_smaller_windows(fight):
    arena = fight("slime")
    whole = arena.windows[0].width()

    arena.play_until(lambda: len(arena.enemies) == 2)

    arena.wait_for_windows_of(arena.enemies)
    arena.wait_for_rest()
    one, other = arena.windows
    assert one.width() < whole
    assert not one.geometry().intersects(other.geometry())


def test_a_boss_is_larger_than_its_parts(fight):
    arena = fight("hydra")
    hydra, *heads = (arena.window_of(enemy).home.width() for enemy in arena.enemies)
    assert hydra > max(heads)


def test_a_fighter_that_changes_sides_gets_a_window_of_its_new_role(fight):
    arena = fight("rat", "bat")
    rat, bat = arena.enemies
    for enemies, allies in (([bat], 1), ([bat, rat], 0)):
        arena.battle.change_sides(rat)
        arena.session.changed.emit()
        arena.wait_for_windows_of(enemies)
        arena.wait_until(lambda allies=allies: len(arena.windows_of_role("ally")) == allies)


def test_the_heros_window_stays_open_from_one_battle_to_the_next(fight):
    arena = fight("rat")
    (hero,) = arena.windows_of_role("hero")

    arena.play_until(lambda: not arena.battle)
    arena.play_until(lambda: arena.battle)

    assert arena.window_of(arena.battle.hero) is hero


def test_closing_the_hero_folds_it_for_good_and_g_brings_it_back(fight):
    arena = fight("rat")
    arena.close(arena.battle.hero)

    arena.play_until(lambda: not arena.battle)
    arena.play_until(lambda: arena.battle)
    arena.wait_for_windows_of(arena.enemies)
    assert not arena.windows_of_role("hero")

    arena.press("G")
    arena.wait_until(lambda: arena.windows_of_role("hero"))


def test_the_floor_shows_only_with_the_keyboard_and_can_be_turned_off(fight, monkeypatch):
    arena = fight("rat")
    shown = []
    for has_keyboard, floor in ((True, True), (False, True), (True, False)):
        monkeypatch.setattr(Surroundings, "has_keyboard", has_keyboard)
        arena.preferences.change(floor=floor)
        arena.session.changed.emit()
        shown.append(arena.desktop.ground.floor.mask().boundingRect().width() > 1)
    assert shown == [True, False, False]


def test_the_floor_is_not_laid_over_the_main_window(fight, monkeypatch):
    monkeypatch.setattr(Surroundings, "has_keyboard", True)
    arena = fight("rat")
    arena.panel.setFixedSize(arena.panel.size())
    arena.main.layout().setAlignment(Qt.AlignmentFlag.AlignBottom)

    arena.main.setGeometry(arena.main.screen().availableGeometry())

    arena.wait_until(lambda: not arena.desktop.ground.floor.is_laid)
    assert arena.desktop.grid.area.intersects(arena.main.frameGeometry())


def test_the_floor_does_not_wait_over_the_map_for_the_last_windows_to_go(fight, monkeypatch):
    monkeypatch.setattr(Surroundings, "has_keyboard", True)
    arena = fight("rat")
    arena.session.do(Withdraw())
    assert arena.desktop.ground.floor.is_laid

    arena.play_until(lambda: not arena.session.game.state.campaign.expedition)

    assert not arena.desktop.ground.floor.is_laid


def test_hiding_takes_the_floor_and_the_marks_away_too(fight):
    arena = fight("rat")

    arena.combat.set_hidden(True)

    arena.wait_until(lambda: not any(w.isWindow() for w in arena.main.findChildren(QWidget)))


@pytest.mark.parametrize("reduced", [False, True])
def test_a_dying_window_lingers_and_a_late_click_on_it_does_nothing(fight, reduced):
    set_reduced_motion(reduced)
    arena = fight("rat", "bat")
    rat, bat = arena.enemies
    window = arena.window_of(rat)
    arena.click(window)

    arena.play_until(lambda: not rat.alive)
    assert window.isVisible()
    window.click()

    assert arena.battle.state.target is None
    arena.wait_for_windows_of([bat])


def test_a_beaten_horde_leaves_no_window_behind_not_even_in_memory(fight):
    arena = fight(*["rat"] * 40)

    arena.play_until(lambda: not arena.battle)

    arena.wait_until(
        lambda: [each.windowRole() for each in arena.main.findChildren(PieceWindow)] == ["hero"]
    )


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
    ids=["hidden", "minimised", "miniature only"],
)
def test_play_goes_on_with_no_window_showing(fight, away, back):
    arena = fight("slime", "rat")

    away(arena)
    arena.wait_for_windows_of([])
    arena.play_until(lambda: len(arena.enemies) == 3)
    assert not arena.desktop.to_open

    back(arena)
    arena.wait_for_windows_of(arena.enemies)


def test_enemies_can_keep_to_the_miniature_while_another_program_has_the_keyboard(
    fight, monkeypatch
):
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


def test_no_enemy_opens_over_the_main_window_or_the_disclaimer(fight):
    arena = fight(*["rat"] * 80)

    assert len(arena.windows) == 80
    for window in arena.windows:
        assert not window.home.intersects(arena.main.geometry())
        assert not window.home.intersects(arena.disclaimer.geometry())


def test_the_field_makes_way_when_the_controls_are_moved_under_it(fight):
    arena = fight("rat", "bat")

    arena.main.move(10, arena.windows[0].y())

    panel = QRect(arena.panel.mapToGlobal(QPoint()), arena.panel.size())
    arena.wait_until(lambda: not any(w.geometry().intersects(panel) for w in arena.windows))


def test_a_pane_that_the_desktop_moves_springs_back_and_costs_nothing(fight):
    arena = fight("rat", "bat")
    arena.wait_for_rest()
    before, window = repr(arena.session.game.state), arena.windows[0]
    home = window.geometry()

    window.windowHandle().setPosition(5000, 100)

    arena.wait_until(lambda: window.geometry() != home)
    arena.wait_until(lambda: window.geometry() == home)
    assert repr(arena.session.game.state) == before


def test_a_desktop_that_never_paints_gets_few_windows_and_the_panel_says_so(fight, monkeypatch):
    monkeypatch.setattr(pacer, "PATIENCE_MS", 50)
    monkeypatch.setattr(PieceWindow, "paintEvent", lambda *_: None)

    arena = fight(*["rat"] * 200)

    assert arena.openings[0] <= 2 * pacer.MOST_UNPAINTED
    assert "windows behind" in arena.panel.caption.text()


def test_a_desktop_that_places_windows_itself_gets_none_and_the_panel_says_why(fight, monkeypatch):
    monkeypatch.setattr(Surroundings, "knows_positions", False)
    arena = fight(*["rat"] * 50)
    assert arena.openings == [0]
    assert "lets no program place windows" in arena.panel.caption.text()


def test_xwayland_gets_one_window_at_a_time_and_a_lower_cap(fight, monkeypatch):
    monkeypatch.setattr(Surroundings, "is_fragile", True)
    monkeypatch.setattr(pacer, "PATIENCE_MS", 50)
    monkeypatch.setattr(PieceWindow, "paintEvent", lambda *_: None)

    arena = fight(*["rat"] * 50)

    assert len(arena.desktop.views) <= 3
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
        monkeypatch.setattr(PieceWindow, request, lambda *_: None)
    arena = fight("rat", "bat", "owl")
    arena.disclaimer.setWindowFlag(Qt.WindowType.WindowStaysOnTopHint, False)
    rat, bat, owl = arena.enemies
    assert len({window.pos().toTuple() for window in arena.windows}) == 1

    while arena.battle.state.target != bat.id:
        arena.press("T")
    arena.play_until(lambda: bat.missing_health)
    arena.crack(bat)
    arena.press("F")
    arena.close(owl)

    arena.wait_for_windows_of([rat])
    arena.play_until(lambda: not arena.battle)
    assert arena.session.game.hero.is_battle_ready
