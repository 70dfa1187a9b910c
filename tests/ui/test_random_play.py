"""Random play through the real UI. To hunt further: RANDOM_PLAY_SEEDS=100-199 pytest ..."""

import os
import shutil
import traceback
from pathlib import Path

import pytest
from PySide6.QtWidgets import QAbstractButton

from tests.ui import inspection
from tests.ui.heroes import ODD_NAMES, STAGES, load_hero
from tests.ui.random_play import RandomPlayer

MOVES = 400
WORLD = Path(__file__).parents[2] / "resources" / "worlds" / "garden_path.json"
FIRST, LAST = map(int, os.environ.get("RANDOM_PLAY_SEEDS", "0-4").split("-"))
# What somebody who wants to get back to the map would press, in order of preference.
WAYS_HOME = ("Resume", "Play on", "Withdraw", "Back to the map", "Walk on", "Go on")


def way_home(player):
    buttons = [each for each in player.visible(QAbstractButton) if each.isEnabled()]
    named = [each for words in WAYS_HOME for each in buttons if each.text().startswith(words)]
    backs = [each for each in buttons if getattr(each, "key", "") in ("Esc", "Return")]
    return next(iter(named + backs), None)


def can_set_out(player):
    buttons = player.visible(QAbstractButton)
    return any(each.text() == "Enter dungeon" and each.isEnabled() for each in buttons)


def find_the_way_to_another_fight(player):
    """There was no dead end if plain buttons and patience lead from here to a new battle."""
    player.shell.dialogs.close()
    if not (player.shell.in_play and player.shell.in_play.saver):
        player.make_hero()
    for _ in range(200):
        if can_set_out(player):
            break
        if button := way_home(player):
            player.click(button.text())
        if not can_set_out(player) and player.session.clock.running:
            player.session.advance(50)
            player.settle()
    player.click("Enter dungeon")
    if player.session.clock.paused:
        player.click("Play on")
    player.wait_until(lambda: player.game.battle)


# The offscreen platform says this whenever a menu or a drop-down list opens.
@pytest.mark.qt_log_ignore("^This plugin does not support grabbing the keyboard", extend=True)
@pytest.mark.usefixtures("rough_forecasts")
@pytest.mark.parametrize("seed", range(FIRST, LAST + 1))
def test_random_play_breaks_nothing_and_leads_to_no_dead_end(seed, launch, qtbot, qtlog, tmp_path):
    folder = tmp_path / "exported"
    folder.mkdir()
    (folder / "not a hero.json").write_text("[]")
    shutil.copy(WORLD, folder / "<b>A&B.json" if os.name == "posix" else folder)
    first = launch(seed)
    load_hero(first, STAGES[seed % len(STAGES)], ODD_NAMES[seed * 3 // 2 % len(ODD_NAMES)])
    hands = RandomPlayer(lambda: launch(seed), first, seed, folder)

    with qtbot.capture_exceptions() as raised:
        for _ in range(MOVES):
            hands.step()
            assert not raised, "".join(traceback.format_exception(raised[0][1]))
            assert not [each.message for each in qtlog.records if not each.ignored]

    player = hands.player
    find_the_way_to_another_fight(player)
    player.press("Ctrl+W")
    assert not inspection.piece_windows()
    assert not [hero.problem for hero in player.library.listing() if hero.problem]
