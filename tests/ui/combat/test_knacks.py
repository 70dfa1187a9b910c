"""Aiming and firing a knack, and what is seen of it and of an etching."""

import pytest
from PySide6.QtCore import QPoint

from tests.ui.combat.arena import LEFT, staged
from worldofpane.rules.battle.cells import Cell
from worldofpane.rules.battle.events import Hurt, Reacted
from worldofpane.rules.battle.fighter import Scale
from worldofpane.rules.campaign.events import KnackUsed
from worldofpane.rules.journal import Tally
from worldofpane.storage.content import shipped_content
from worldofpane.ui.combat import stamps
from worldofpane.ui.combat.lineup import Token
from worldofpane.ui.motion import set_reduced_motion
from worldofpane.ui.words.build_hints import build_hints

on_either_stage = pytest.mark.parametrize("stage", ["desktop", "miniature"])


def as_a(look):
    game = staged(("putty_golem", 2, 0), ("putty_golem", 3, 2))
    game.hero.look = look
    for enemy in game.battle.enemies:
        enemy.profile = game.content.battle.profile(enemy.kind, Scale(health=5000))
        enemy.health = enemy.profile.max_health
    return game


def watch(stage):
    seen = []
    stage.flights.changed.connect(lambda: seen.extend(stage.flights.stamps))
    return seen


def test_time_stops_while_aiming_and_escape_spends_nothing(fight):
    arena = fight(game=as_a("sweep"))
    arena.session.clock.set_paused(False)
    arena.press("Q")
    assert not arena.session.clock.running
    arena.press("Escape")
    assert arena.session.clock.running
    assert arena.session.game.campaign.knack.is_ready


@on_either_stage
def test_a_click_on_a_monster_fires_at_it_for_the_damage_that_it_showed(fight, stage):
    arena = fight(game=as_a("sweep"))
    low = arena.enemies[1]
    arena.press("Q", "Down", "Down")
    shown = arena.combat.lineup.readout(Token(low)).forecast
    arena.press("Up", "Up")

    arena.click(getattr(arena, stage).views[Token(low)])

    assert [event.at for event in arena.told(KnackUsed)] == [Cell(3, 2)]
    assert shown == f"−{sum(hurt.amount for hurt in arena.told(Hurt))}"
    assert arena.battle.state.target is None


@on_either_stage
def test_a_scaffold_goes_up_on_the_bare_cell_that_is_clicked(fight, stage):
    arena = fight(game=as_a("glazier"))
    arena.press("Q")
    grid = getattr(arena, stage).grid
    on_desk = stage == "desktop"
    ground = arena.desktop.ground.floor if on_desk else arena.panel.miniature
    at = grid.rect(Cell(5, 1)).center() - (grid.corner if on_desk else QPoint())
    arena.qtbot.mouseClick(ground, LEFT, pos=at)
    assert arena.battle.field.at(Cell(5, 1)).kind == "scaffold"


def test_a_bad_aim_says_why_and_the_sights_stay_up(fight):
    arena = fight(game=as_a("duchess"))
    arena.press("Q", "Right", "Return")
    verdict = arena.combat.lineup.readout(Token(arena.battle.hero)).verdict
    assert not verdict.is_allowed
    assert "enemy" in verdict.wordings[0]
    assert arena.combat.sights.at
    assert not arena.told(KnackUsed)


@pytest.mark.parametrize("look", shipped_content().hero.callings)
def test_two_presses_fire_any_knack_in_plain_sight_and_its_button_counts_the_wait(fight, look):
    arena = fight(game=as_a(look))
    knacks, button = arena.session.game.campaign.knack, arena.panel.knack
    arena.press("Q")
    seen = watch(arena.desktop)
    arena.press("Q")
    arena.wait_until(lambda: not arena.desktop.flights)
    assert {f"knacks/{look}", f"{knacks.knack.name}!"} <= {stamp.detail for stamp in seen}
    assert (button.isEnabled(), button.caption) == (False, f"{knacks.rounds} rounds")
    assert str(knacks.rounds) in button.refusal


def test_lifting_a_piece_or_leaving_the_page_lowers_the_sights(fight):
    arena = fight(game=as_a("sweep"))
    arena.press("Q", "K")
    assert (arena.combat.sights.at, bool(arena.hand.piece)) == (None, True)
    arena.press("Q")
    assert (bool(arena.combat.sights.at), arena.hand.piece) == (True, None)
    arena.panel.hide()
    assert arena.combat.sights.at is None


def test_a_first_fight_has_no_knack_and_no_hint_of_one(fight):
    game = as_a("sweep")
    game.hero.growth.level = 1
    assert not fight(game=game).panel.knack.isVisible()
    assert not list(build_hints(game))


def test_the_hint_of_the_knack_stops_once_it_has_been_used():
    game = as_a("sweep")
    game.battle.state.opening = 0
    assert "Wipe is ready" in next(build_hints(game))
    game.state.journal.tallies[Tally.KNACKS] = 2
    assert not list(build_hints(game))


@pytest.mark.parametrize("is_reduced", [False, True])
def test_an_etching_that_goes_off_shows_its_picture_and_its_name(fight, is_reduced):
    game = as_a("sweep")
    game.hero.etchings["weapon"] = "wrecking_ball"
    arena = fight(game=game)
    set_reduced_motion(is_reduced)
    arena.session.game.character.follow_build()
    seen = watch(arena.miniature)
    arena.drag(arena.enemies[0], (3, 0))
    assert arena.told(Reacted)
    arena.wait_until(lambda: not arena.miniature.flights)
    badges = [stamp for stamp in seen if stamp.drawing is stamps.badge]
    assert {stamp.detail for stamp in badges} == {"etchings/wrecking_ball Wrecking Ball"}
    assert not is_reduced or len({stamp.rect.top() for stamp in badges}) == 1
