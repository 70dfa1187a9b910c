"""Nothing piles up. tests/benchmarks/overnight.py is the same for a whole night."""

import pytest

from tests.ui import census
from tests.ui.heroes import STAGES, load_hero
from tests.ui.night import Night
from worldofpane.rules.battle.battle import Battle
from worldofpane.rules.game import Game
from worldofpane.rules.journal import Tally
from worldofpane.ui.combat.controller import CombatController
from worldofpane.ui.combat.desktop.piece_window import PieceWindow
from worldofpane.ui.screens.play import PlayScreen
from worldofpane.ui.screens.title import TitleScreen
from worldofpane.ui.session import Session
from worldofpane.ui.widgets.log import MOST_LINES

pytestmark = pytest.mark.usefixtures("rough_forecasts")


def test_a_hero_left_on_standing_orders_piles_nothing_up(player):
    night = Night(player, dungeon="2")
    night.play(minutes=3)
    night.come_home()
    windows, objects = census.top_level_widgets(), census.qt_objects(player)
    battles = player.game.state.journal[Tally.BATTLES]

    night.play(minutes=7)
    night.come_home()

    assert player.game.state.journal[Tally.BATTLES] > battles + 15
    assert night.windows_opened > 50
    assert census.top_level_widgets() == windows
    assert census.qt_objects(player) - objects == {}
    assert night.longest_log == MOST_LINES


def test_leaving_a_hero_and_loading_another_thirty_times_keeps_none_of_them(player):
    kinds = (Session, PlayScreen, TitleScreen, CombatController, PieceWindow, Battle, Game)

    def play_and_leave(page):
        if player.session.awaiting_resume:
            player.click("Resume")
            player.press("P")
        else:
            player.press("E")
        player.session.advance(30)
        player.press(page, "Ctrl+W")

    for stage in STAGES:
        load_hero(player, stage)
        play_and_leave("J")
    census.calm_down(player)
    objects, alive = census.qt_objects(player), census.python_objects(*kinds)

    for turn in range(30):
        # The last in the list has waited longest, so each has its turn.
        player.press("L", str(len(STAGES)))
        play_and_leave("JOI"[turn % 3])
    census.calm_down(player)

    assert census.qt_objects(player) == objects
    assert census.python_objects(*kinds) - alive == {}
