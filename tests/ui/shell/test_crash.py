import logging
import sys
from pathlib import Path

import pytest
from PySide6.QtCore import QTimer

from worldofpane.ui.shell.crash import LOG_BYTES, CrashHook


def trip(player):
    def bug():
        player.game.hero.name = "Half changed"
        raise RuntimeError("a bug of ours")

    with CrashHook(player.data_dir, player.shell.stop_after_crash):
        for _ in range(3):
            QTimer.singleShot(0, bug)
            player.settle()


def test_a_bug_stops_the_game_names_the_log_and_spares_the_save(player):
    player.make_hero("Osric")
    autosave = player.shell.in_play.saver.timer
    trip(player)

    log = player.data_dir / "worldofpane.log"
    assert not player.session.clock.running
    assert not autosave.isActive()
    assert str(log) in player.words(player.dialog)
    assert log.read_text().count("RuntimeError: a bug of ours") == 1

    player.click("Quit")
    assert player.has_quit
    assert player.saved.hero.name == "Osric"


def test_a_bug_that_repeats_opens_no_second_dialog(player):
    player.make_hero()
    trip(player)
    player.press("Esc")
    trip(player)
    assert player.dialog is None
    assert "Stopped by a bug" in player.words()


def test_the_last_good_save_can_be_played_after_a_bug(player):
    player.make_hero("Osric")
    trip(player)
    player.click("Back to title")
    player.click("Continue")
    assert player.game.hero.name == "Osric"
    assert player.session.clock.running


def test_the_log_is_bounded(tmp_path):
    with CrashHook(tmp_path, print):
        for _ in range(1000):
            logging.getLogger("worldofpane.ui").warning("x" * 2000)
    assert 0 < sum(path.stat().st_size for path in tmp_path.iterdir()) <= 2 * LOG_BYTES


@pytest.mark.skipif(not Path("/dev/full").exists(), reason="needs a device that is always full")
def test_a_full_disk_does_not_trip_the_logger(tmp_path, capsys):
    (tmp_path / "worldofpane.log").symlink_to("/dev/full")
    told = []
    with CrashHook(tmp_path, told.append):
        sys.excepthook(ValueError, ValueError("the cause"), None)

    said = capsys.readouterr().err
    assert told == [tmp_path / "worldofpane.log"]
    assert "the cause" in said
    assert "No space left" not in said
