"""Enemy windows under a real window manager, with real input."""

from collections import Counter
from itertools import combinations, product

import pytest

from tests.desktop.battles import (
    BESIDE_ENEMIES,
    HORDE_PATIENCE,
    Fight,
    SavedBattle,
    ToldGame,
    enemy_named,
    name_of,
    overlap,
    pieces,
    press_on_disclaimer,
    start_demo,
    start_editor_during_battle,
    touch,
    wait_for_enemies,
)
from tests.desktop.editor import give_keyboard_to, start_editor, wait_for_keyboard_in
from worldofpane.rules.campaign.commands import Withdraw
from worldofpane.sim.drill import drill_game
from worldofpane.storage.content import shipped_content
from worldofpane.ui.theme import GROUND
from worldofpane.ui.windows.xwayland import MOST_IN_XWAYLAND

pytestmark = pytest.mark.needs("place_windows", "see test_miniature.py")
on_a_free_desktop = pytest.mark.needs("float_windows", "the field keeps to the game's own tile")


def battle_of(enemies):
    return drill_game(shipped_content(), enemies, seed=1)


@on_a_free_desktop
@pytest.mark.parametrize(
    ("size", "scale"), [((1366, 768), 1), ((1920, 1080), 1.5), ((2880, 1800), 2)]
)
def test_five_enemies_are_five_managed_windows_that_overlap_nothing(open_desktop, size, scale):
    desktop = open_desktop(size=size, scale=scale)
    game = start_demo(desktop, 5, "--paused")

    def have_walked_in():
        solid = [each for each in desktop.windows() if each.role not in ("floor", "marks")]
        return not any(overlap(*pair) for pair in combinations(solid, 2))

    desktop.wait_until(have_walked_in, "every window to stand clear of the rest")
    roles = Counter(each.role for each in desktop.windows())
    del roles["fixture"]
    assert roles == {"main": 1, "disclaimer": 1, "floor": 1, "marks": 2, "hero": 1, "enemy": 5}
    for piece in pieces(desktop):
        assert piece.pid == game.pid
        assert piece.states == {"skip_taskbar"}
        assert 0 <= piece.x <= size[0] - piece.width
        assert 0 <= piece.y <= size[1] - piece.height
    assert desktop.focused().role == "main"


def test_panes_cover_neither_each_other_nor_a_control(desktop):
    game = ToldGame(desktop, "demo", "--enemies", 5, "--paused")
    wait_for_enemies(desktop, 5)

    def stand_clear():
        panes = [each.framed_box for each in pieces(desktop)]
        pairs = (*combinations(panes, 2), *product(panes, game.controls()))
        return not any(touch(*pair) for pair in pairs)

    desktop.wait_until(stand_clear, "every pane to stand clear")


def test_no_pane_covers_the_program_in_use(desktop):
    start_demo(desktop, 5, "--paused")
    start_editor(desktop, 700, 300, 900, 500)

    def is_uncovered():
        editor = desktop.window("editor")
        above = [each for each in pieces(desktop) if each.stacking > editor.stacking]
        return not any(overlap(each, editor) for each in above)

    desktop.wait_until(is_uncovered, "the editor to be uncovered")


def test_switching_to_another_program_folds_nobody_and_calls_for_no_attention(desktop):
    saved = SavedBattle(desktop, battle_of(3))

    start_editor(desktop)
    saved.controls()
    assert not any(each.states & {"hidden", "demands_attention"} for each in desktop.windows())
    give_keyboard_to(desktop, "main")

    assert all(each.viewable for each in wait_for_enemies(desktop, 3))
    assert not any("demands_attention" in each.states for each in desktop.windows())


def test_keys_work_although_the_desktop_gives_a_pane_the_keyboard(desktop):
    fight = Fight(desktop)

    rat = fight.window_of(fight.rat)

    # Frozen, it cannot take the keyboard back before the key is pressed.
    with fight.program.frozen():
        desktop.force_keyboard_on(rat)
        desktop.press("ctrl+h")

    wait_for_enemies(desktop, 0)


def test_a_pane_that_is_uncovered_while_the_game_is_busy_shows_no_white(desktop):
    fight = Fight(desktop)
    rat = fight.window_of(fight.rat)

    def is_dark():
        return desktop.screenshot(rat).getpixel((1, 1)) == GROUND.getRgb()[:3]

    desktop.wait_until(is_dark, "the pane to be painted")

    with fight.program.frozen():
        desktop.pass_over(rat)
        desktop.wait_until(is_dark, "the pane to be dark")


def test_typing_elsewhere_loses_no_key_while_a_horde_opens_and_dies(desktop):
    game = battle_of(size := MOST_IN_XWAYLAND if desktop.session.is_xwayland else 150)
    game.apply(Withdraw())
    SavedBattle(desktop, game)
    desktop.press("s", "s", "ctrl+h")
    wait_for_enemies(desktop, 0)
    editor, typed = start_editor(desktop), []

    def type_until(condition):
        def type_a_word():
            typed.append(f"pane{len(typed)} ")
            desktop.type(typed[-1])
            return condition()

        desktop.wait_until(type_a_word, "the horde", HORDE_PATIENCE)

    press_on_disclaimer(desktop, "Hide")
    type_until(lambda: desktop.count() >= size + BESIDE_ENEMIES + 1)
    press_on_disclaimer(desktop, "Pause")
    type_until(lambda: desktop.count() == 3)

    desktop.wait_until(lambda: editor.output.endswith(typed[-1]), "the last word")
    assert editor.output.split(" ") == "".join(typed).split(" ")
    assert desktop.focused().role == "editor"


@on_a_free_desktop
def test_panes_open_walk_and_fight_beneath_the_program_in_use(desktop):
    saved = SavedBattle(desktop, battle_of(5))
    desktop.press("ctrl+h")
    wait_for_enemies(desktop, 0)
    editor, typed, places = start_editor(desktop, 700, 300, 900, 500), [], set()

    beneath = set()

    def all_are_beneath():
        """GNOME lists a new window on top until it next draws. None may ever come back up."""
        windows = desktop.windows()
        place = [each.role for each in windows].index("editor")
        above = [each for each in windows[place + 1 :] if each.role != "disclaimer"]
        assert not [each for each in above if each.id in beneath]
        beneath.update(each.id for each in windows[:place])
        return not above

    def type_and_look():
        typed.append(f"pane{len(typed)} ")
        desktop.type(typed[-1])
        desktop.wait_until(all_are_beneath, "the new panes to lie beneath the editor")
        places.update(each.box for each in desktop.windows("enemy"))
        return len(places) > 40

    press_on_disclaimer(desktop, "Hide")
    wait_for_enemies(desktop, 5)
    press_on_disclaimer(desktop, "Pause")
    desktop.wait_until(type_and_look, "the enemies to walk and fight", HORDE_PATIENCE)

    desktop.wait_until(lambda: editor.output == "".join(typed), "every key")
    assert saved.told("sent") == []
    desktop.wait_until(lambda: all(each.states == {"skip_taskbar"} for each in pieces(desktop)))


def test_a_click_targets_and_brings_the_keyboard_to_the_main_window(desktop):
    game = battle_of(3)
    last = game.battle.enemies[-1]
    saved = SavedBattle(desktop, game)
    start_editor_during_battle(desktop)

    desktop.click(saved.window_of(last).centre)

    wait_for_keyboard_in(desktop, "main")
    assert saved.save_until(lambda now: now.battle.state.target).battle.state.target == last.id


def test_the_window_managers_close_finishes_the_cracked_and_folds_the_rest(desktop):
    game = battle_of(3)
    whole, cracked, bystander = game.battle.enemies
    cracked.health = 1
    saved = SavedBattle(desktop, game)

    desktop.close(enemy_named(desktop, name_of(whole)))
    desktop.close(enemy_named(desktop, name_of(cracked)))

    assert wait_for_enemies(desktop, 1)[0].title.startswith(name_of(bystander))
    after = saved.save_until(lambda now: len(now.battle.enemies) < 3)
    assert [enemy.id for enemy in after.battle.enemies] == [whole.id, bystander.id]
    assert after.hero.body.health == game.hero.body.health
    desktop.press("g")
    enemy_named(desktop, name_of(whole))


@on_a_free_desktop
def test_no_enemy_of_a_horde_covers_the_disclaimer_or_the_main_window(open_desktop):
    desktop = open_desktop(size=(1366, 768))
    start_demo(desktop, 100, "--paused")
    disclaimer, main = desktop.window("disclaimer"), desktop.window("main")

    for enemy in desktop.windows("enemy"):
        assert enemy.stacking < disclaimer.stacking
        assert not overlap(enemy, disclaimer)
        assert not overlap(enemy, main)


@pytest.mark.needs("minimise", "the main window never leaves the screen")
def test_no_enemy_shows_while_the_main_window_is_minimised(desktop):
    start_demo(desktop, 5, "--paused")

    desktop.minimise(desktop.window("main"))
    wait_for_enemies(desktop, 0)

    desktop.activate(desktop.window("main"))
    assert not any(enemy.minimised for enemy in wait_for_enemies(desktop, 5))


def test_after_each_stretch_of_play_the_windows_are_the_living_enemies(desktop):
    saved = SavedBattle(desktop, battle_of(3))
    desktop.press("s", "s")
    for battles in (2, 3):
        desktop.press("p")
        saved.save_until(lambda now, n=battles: now.state.campaign.battles_begun >= n)
        desktop.press("p")

        def match():
            desktop.press("ctrl+s")
            battle = saved.on_disk().battle
            titles = sorted(each.title for each in desktop.windows("enemy"))
            enemies = battle.enemies if battle else []
            return titles == sorted(map(name_of, enemies))

        desktop.wait_until(match, "a window for each living enemy", interval=0.3)


@pytest.mark.parametrize("way", ["close", "Save and quit", "SIGTERM"])
def test_quitting_in_mid_horde_saves_and_exits(desktop, way):
    game = battle_of(60)
    saved = SavedBattle(desktop, game)
    desktop.press("p")
    desktop.wait_until(lambda: desktop.count() < 60 + BESIDE_ENEMIES, "the first to fall")

    if way == "close":
        desktop.close(desktop.window("main"))
    elif way == "SIGTERM":
        saved.program.terminate()
    else:
        press_on_disclaimer(desktop, "Quit")

    assert saved.program.wait() == 0
    assert 0 < len(saved.on_disk().battle.enemies) < 60
    desktop.wait_until(lambda: not desktop.count(), "an empty desktop")
