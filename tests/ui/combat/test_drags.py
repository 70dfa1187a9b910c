from itertools import permutations

import pytest

from worldofpane.rules.battle.cells import Cell
from worldofpane.rules.battle.commands import Drag, NotCracked
from worldofpane.rules.battle.events import Dragged, GestureKind
from worldofpane.rules.battle.fighter import Side, Status
from worldofpane.rules.messages import Refused
from worldofpane.sim.drill import boss_game
from worldofpane.storage.content import shipped_content
from worldofpane.ui import session
from worldofpane.ui.combat.lineup import Token
from worldofpane.ui.motion import set_reduced_motion

PAIR = ("rat", 2, 1), ("owl", 3, 1)
on_either_stage = pytest.mark.parametrize("stage", ["desktop", "miniature"])


def state_of(arena):
    return repr(arena.session.game.state)


@on_either_stage
def test_a_drag_sends_one_command_and_the_pane_comes_to_rest_in_its_new_cell(fight, stage):
    arena = fight(*PAIR)
    rat, stage = arena.enemies[0], getattr(arena, stage)

    arena.drag(rat, (3, 2), stage)

    assert arena.told(Dragged) == [Dragged(GestureKind.SHOVE, rat.who, Cell(3, 2), 0)]
    arena.wait_for_rest()
    for each in (arena.desktop, arena.miniature):
        assert each.grid.rect(Cell(3, 2)).contains(each.views[Token(rat)].geometry())


@on_either_stage
def test_the_held_pane_says_what_the_drop_then_does(fight, stage):
    arena = fight(*PAIR)
    rat, owl = arena.enemies

    let_go = arena.hold(rat, owl.cell, getattr(arena, stage))
    verdict, forecast = arena.window_of(rat).readout.verdict, arena.window_of(owl).readout.forecast
    let_go()

    assert verdict.is_allowed
    assert str(owl.missing_health) in verdict.wordings[0]
    assert forecast[1:] == str(owl.missing_health)
    assert arena.window_of(rat).readout.verdict is None


def test_time_stops_while_a_piece_is_held(fight):
    arena = fight(*PAIR)
    arena.session.clock.set_paused(False)

    let_go = arena.hold(arena.enemies[0], (3, 2))
    assert not arena.session.clock.running
    let_go()
    assert arena.session.clock.running


@on_either_stage
@pytest.mark.parametrize("reduced", [False, True])
def test_a_refused_drop_springs_back_and_says_why(fight, stage, reduced):
    set_reduced_motion(reduced)
    arena = fight(*PAIR)
    rat, before = arena.enemies[0], state_of(arena)
    view = getattr(arena, stage).views[Token(rat)]

    arena.drag(rat, (5, 0), getattr(arena, stage))

    assert view.readout.verdict.wordings[0].startswith("Too far")
    arena.wait_for_rest()
    assert view.placed == view.home
    assert state_of(arena) == before


@pytest.mark.parametrize("way", ["Esc", "its own cell", "hiding"])
def test_putting_a_piece_back_costs_nothing_and_time_goes_on(fight, way):
    arena = fight(*PAIR)
    rat, before = arena.enemies[0], state_of(arena)

    let_go = arena.hold(rat, rat.cell if way == "its own cell" else (3, 1))
    if way == "Esc":
        arena.press("Escape")
    if way == "hiding":
        arena.combat.set_hidden(True)
        arena.wait_until(lambda: not arena.hand.piece)
    else:
        let_go()

    assert state_of(arena) == before
    assert arena.hand.complainer is None
    arena.session.clock.set_paused(False)
    assert arena.session.clock.running


def test_finishing_the_held_enemy_empties_the_hand(fight):
    arena = fight(*PAIR)
    arena.crack(rat := arena.enemies[0])

    let_go = arena.hold(rat, (3, 1))
    arena.press("F")
    let_go()

    assert arena.hand.piece is None
    assert not arena.told(Dragged)


@pytest.mark.parametrize("way", ["click", "drag", "key"])
def test_a_chest_opens_for_no_grip(fight, way):
    arena = fight(*PAIR)
    battle, pips = arena.battle, arena.battle.grip.pips
    chest = battle.enlist("chest", arena.enemies[0].scale, Side.NOBODY, Cell(5, 0))
    arena.session.changed.emit()
    arena.wait_until(lambda: arena.windows_of_role("loot"))

    if way == "click":
        arena.click(arena.window_of(chest))
    elif way == "drag":
        arena.drag(chest, battle.hero.cell)
    else:
        arena.press("D")

    assert (battle.state.chests, battle.grip.pips) == ([], pips)
    arena.wait_until(lambda: not arena.windows_of_role("loot"))


@pytest.mark.parametrize("way", ["drag", "close"])
def test_a_pop_up_is_a_window_over_its_host_until_it_is_taken_off(fight, way):
    arena = fight(*PAIR)
    rat = arena.enemies[0]
    rat.statuses[Status.POPPED_UP] = 1
    arena.session.changed.emit()
    arena.wait_until(lambda: len(arena.windows) == 3)
    pop_up = Token(rat, is_pop_up=True)
    assert arena.desktop.views[pop_up].home.intersects(arena.window_of(rat).home)

    arena.drag(pop_up, (1, 0)) if way == "drag" else arena.close(pop_up)

    assert (rat.cell, rat.statuses) == (Cell(2, 1), {})
    arena.wait_for_windows_of(arena.enemies)


def test_y_goes_on_from_the_hero_to_a_fixture_which_keys_then_move(fight):
    arena = fight(*PAIR)
    tower = arena.battle.enlist("turret", arena.enemies[0].scale, Side.HERO, Cell(0, 0))
    arena.session.changed.emit()

    arena.press("Y", "Y", "Right", "Return")

    assert tower.cell == Cell(1, 0)


@pytest.mark.parametrize("is_watching", [True, False])
def test_a_mark_on_the_hero_slows_the_clock_only_for_a_player_who_has_just_acted(
    fight, monkeypatch, is_watching
):
    monkeypatch.setattr(session, "ATTENTION_MS", 10**9)
    arena = fight(("owl", 5, 1))
    if is_watching:
        arena.press("T")

    arena.play_until(lambda: arena.battle.hero_is_marked)
    assert arena.session.clock.slowed is is_watching

    arena.session.do(Drag(arena.battle.hero.id, Cell(0, 0)))
    assert not arena.session.clock.slowed


@pytest.mark.parametrize("boss", ["mirror_queen", "count_sashula"])
def test_hovering_does_not_tell_a_boss_from_its_lookalikes(fight, boss):
    arena = fight(game=boss_game(shipped_content(), boss, seed=1))
    arena.battle.kin(boss)[0].statuses[Status.HIDDEN] = 4
    lineup, shown = arena.combat.lineup, set()

    for held, other in permutations(arena.enemies, 2):
        arena.hand.lift(held, held.cell)
        arena.hand.aim(other.cell)
        forecasts = tuple(lineup.readout(Token(each)).forecast for each in arena.enemies)
        shown.add((lineup.readout(Token(held)).verdict, forecasts))

    assert len(shown) == 1


def test_closing_a_reflection_that_looks_cracked_says_why_it_was_no_finishing_blow(fight):
    arena = fight(game=boss_game(shipped_content(), "mirror_queen", seed=1))
    arena.wait_for_windows_of(arena.enemies)
    arena.crack(arena.battle.kin("mirror_queen")[0])

    arena.close(arena.battle.kin("reflection")[0])

    assert [type(each.reason) for each in arena.told(Refused)] == [NotCracked]
