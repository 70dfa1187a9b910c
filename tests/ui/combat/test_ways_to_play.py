"""However the field is shown or handled, it is the same game."""

import pytest

from tests.ui.combat.arena import LEFT, staged
from worldofpane.rules.battle.commands import Drag, Finish, Target
from worldofpane.rules.battle.events import Dragged
from worldofpane.rules.battle.fighter import Side
from worldofpane.rules.campaign.events import BossBeaten, Fell
from worldofpane.rules.values import TICKS_PER_SECOND
from worldofpane.sim.drill import boss_game
from worldofpane.sim.habits import USUAL_HABITS, Attention
from worldofpane.sim.tactics import Tactics
from worldofpane.storage.content import shipped_content
from worldofpane.storage.saves.fields import state_hash
from worldofpane.ui.combat.lineup import Token
from worldofpane.ui.motion import set_reduced_motion

GROUP = ("slime", "owl", "bat", "cricket_ball", "pigeon", "skeleton")
CAMPAIGN = shipped_content().campaign
SECONDS = 40
LEVELS_TO_SPARE = 5


def adviser(game):
    return Tactics(game, Attention.ATTENTIVE, USUAL_HABITS)


@pytest.fixture(scope="module")
def headless():
    """A command or None for each second, and the state that they lead to."""
    game, commands = staged(*GROUP), []
    for _ in range(SECONDS):
        commands.append(command := adviser(game).fight())
        if command:
            game.apply(command)
        for _ in range(TICKS_PER_SECOND):
            game.step()
    assert sum(isinstance(command, Drag) for command in commands) > 2
    return commands, state_hash(game.state)


@pytest.mark.parametrize(("cap", "hidden"), [(None, False), (1, False), (None, True)])
def test_one_seed_and_one_list_of_commands_give_one_state(fight, qapp, headless, cap, hidden):
    commands, state = headless
    arena = fight(*GROUP, cap=cap)
    arena.combat.set_hidden(hidden)
    for command in commands:
        if command:
            arena.session.do(command)
        arena.session.advance(TICKS_PER_SECOND)
        qapp.processEvents()
    assert state_hash(arena.session.game.state) == state


def by_keys(arena, command):
    def choose(enemy):
        for _ in arena.enemies:
            if arena.battle.state.target != enemy:
                arena.press("T")

    match command:
        case Target(enemy):
            choose(enemy)
        case Finish(enemy):
            choose(enemy)
            arena.press("F")
        case Drag(piece, _) if arena.battle.piece(piece).side is Side.NOBODY:
            arena.press("D")
        case Drag(piece, to):
            if arena.battle.enemy(piece):
                choose(piece)
            arena.press("K" if arena.battle.enemy(piece) else "Y")
            across, down = to.column - arena.hand.to.column, to.lane - arena.hand.to.lane
            arrows = ["Right"] * across + ["Left"] * -across + ["Down"] * down + ["Up"] * -down
            arena.press(*arrows, "Return")


def by_miniature(arena, command):
    match command:
        case Target(enemy):
            arena.click(arena.miniature.views[Token(arena.battle.piece(enemy))])
        case Finish(_):
            arena.qtbot.mouseClick(arena.panel.keys.finish, LEFT)
        case Drag(piece, to):
            arena.drag(arena.battle.piece(piece), to, arena.miniature)


@pytest.mark.parametrize("handle", [by_keys, by_miniature])
@pytest.mark.parametrize("boss", CAMPAIGN.homes_of_bosses)
def test_each_boss_is_beaten_with_gestures_and_reduced_motion(fight, boss, handle):
    level = CAMPAIGN.dungeons[CAMPAIGN.homes_of_bosses[boss]].level + LEVELS_TO_SPARE
    game = boss_game(shipped_content(), boss, seed=1, level=level)
    set_reduced_motion(True)
    arena = fight(game=game, strip_mode="always")

    while not arena.told((BossBeaten, Fell)):
        handle(arena, adviser(game).fight())
        arena.session.advance(TICKS_PER_SECOND)

    assert arena.told(BossBeaten)
    assert arena.told(Dragged)
    assert not arena.windows
