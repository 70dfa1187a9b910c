"""Time away, from the save file or the clock to the report."""

import json
import shutil
from pathlib import Path

import pytest
from attrs import evolve
from PySide6.QtTest import QTest

from tests.ui.absence import (
    HOUR,
    WindowWatch,
    backdate,
    catch_up,
    return_after,
    save_file,
    set_going,
    sleep_for,
)
from worldofpane.rules.journal import Tally
from worldofpane.rules.modes import TimeAway
from worldofpane.rules.values import TICKS_PER_MINUTE
from worldofpane.storage.saves import state_hash
from worldofpane.ui.sound import Speaker

FORMAT_1 = Path(__file__).parents[2] / "storage" / "format_1" / "mid_horde.json"
AN_HOURS_TICKS = 15 * TICKS_PER_MINUTE


@pytest.fixture
def player(player):
    set_going(player)
    return player


def hash_of(player):
    return state_hash(player.game.state)


def test_an_hour_away_is_caught_up_and_reported_and_the_expedition_then_waits(player):
    return_after(player, HOUR)
    assert "Catching up" in player.words()
    assert not player.button("Continue").isEnabled()

    catch_up(player)

    battles, level = player.game.state.journal[Tally.BATTLES], player.game.hero.growth.level
    for words in ("gone for 1 h", "15 min", f"{battles}\nBattles won", f"1 → {level}", "to spend"):
        assert words in player.words()
    player.click("Continue")
    player.click("Resume")
    assert player.game.battle
    assert player.session.clock.paused


def test_catching_up_is_the_same_as_playing_that_time_tick_by_tick(player):
    player.press("Ctrl+S")
    plain = player.saved
    return_after(player, HOUR)
    plain.apply(TimeAway(player.game.state.away.seconds, plays_on=True))
    catch_up(player)
    while plain.state.away:
        plain.step()
    assert hash_of(player) == state_hash(plain.state)


def test_a_save_a_year_old_is_owed_one_day_and_can_be_stopped(player):
    tick = player.game.state.tick
    return_after(player, 365 * 24 * HOUR)
    assert player.game.state.away.ticks == 24 * AN_HOURS_TICKS
    assert "gone for 365 days. The first 24 h count, as 6 h of play." in player.words()

    player.press("X")

    assert "You stopped with" in player.words()
    assert player.saved.state.away is None
    assert tick < player.saved.state.tick < 24 * AN_HOURS_TICKS


@pytest.mark.parametrize("seconds", [-HOUR, 30], ids=["a clock set back", "a restart"])
def test_with_nothing_to_catch_up_a_save_resumes_at_the_very_tick(player, seconds):
    before = hash_of(player)
    return_after(player, seconds)
    assert hash_of(player) == before
    assert player.button("Resume")


def test_a_paused_save_earns_nothing_however_often_it_is_opened(player):
    player.press("P")
    before = hash_of(player)
    for _ in range(2):
        return_after(player, HOUR)
        assert hash_of(player) == before


def test_a_hero_who_is_only_looked_in_on_goes_on_earning(player):
    return_after(player, 30)
    return_after(player, HOUR)
    assert player.game.state.away


def test_a_run_on_the_ring_road_waits_at_the_very_tick(player):
    player.press("W")
    player.wait_until(lambda: not player.game.is_under_way and player.game.hero.is_battle_ready)
    player.press("R")
    player.click("Set out")
    player.wait(seconds=3)
    before = hash_of(player)
    return_after(player, HOUR)
    assert hash_of(player) == before


def test_a_format_1_save_earns_nothing_until_it_is_next_saved(player):
    document = json.loads(FORMAT_1.read_text())
    document["state"]["campaign"]["orders"]["go_again"] = True
    document["saved_at"] = HOUR
    player.press("Ctrl+W")
    save_file(player).write_text(json.dumps(document))
    return_after(player, 0)
    assert (player.game.state.away, player.game.state.tick) == (None, document["state"]["tick"])

    return_after(player, HOUR)

    assert player.game.state.away


def test_an_imported_save_earns_nothing(player, tmp_path):
    before = hash_of(player)
    player.press("Ctrl+W")
    copy = save_file(player).rename(tmp_path / "copy.json")
    backdate(copy, HOUR)
    player.library.import_file(copy)
    return_after(player, 0)
    assert hash_of(player) == before


def test_a_restored_backup_earns_nothing(player):
    before = hash_of(player)
    player.press("Ctrl+W")
    path = save_file(player)
    path.write_text("{")
    player.library.restore_backup(path.stem)
    return_after(player, HOUR)
    assert hash_of(player) == before


def test_a_kill_in_the_middle_neither_loses_the_time_nor_pays_it_twice(player, launch, tmp_path):
    return_after(player, 4 * HOUR)
    # All that a killed game leaves is its files: here, from two moments of the catch-up.
    folders = []
    for moment in ("start", "autosave"):
        folders.append(tmp_path / moment)
        shutil.copytree(player.data_dir / "heroes", folders[-1] / "heroes")
        QTest.qWait(30)
        player.shell.in_play.saver.timer.timeout.emit()
    assert 0 < player.saved.state.away.ticks_played < 4 * AN_HOURS_TICKS
    catch_up(player)

    for folder in folders:
        again = launch(data_dir=folder)
        again.click("Continue")
        catch_up(again)
        assert hash_of(again) == hash_of(player)
    assert state_hash(player.saved.state) == hash_of(player)


def test_quitting_in_the_middle_keeps_the_rest_for_next_time(player):
    return_after(player, 24 * HOUR)
    player.press("Ctrl+Q")
    assert player.has_quit
    assert 0 < player.saved.state.away.ticks_played < player.saved.state.away.ticks


def test_after_a_laptops_sleep_play_goes_on_behind_the_report(player):
    tick = player.game.state.tick
    sleep_for(player, HOUR)
    catch_up(player)
    assert "gone for 1 h" in player.words()
    assert player.game.state.tick - tick >= AN_HOURS_TICKS
    assert player.session.clock.running

    player.click("Continue")

    player.wait_until(lambda: player.settle() or player.combat.enemy_windows)


def test_a_second_sleep_adds_to_a_report_that_is_still_unread(player):
    battles = player.game.state.journal[Tally.BATTLES]
    for _ in range(2):
        sleep_for(player, HOUR)
        catch_up(player)
    assert "gone for 2 h" in player.words()
    assert f"{player.game.state.journal[Tally.BATTLES] - battles}\nBattles won" in player.words()

    player.click("Continue")
    sleep_for(player, HOUR)
    catch_up(player)

    assert "gone for 1 h" in player.words()


def test_without_the_order_to_go_again_a_sleep_plays_nothing(player):
    state = player.game.state
    state.campaign.orders = evolve(state.campaign.orders, go_again=False)
    sleep_for(player, HOUR)
    assert state.away is None
    assert "While you were away" not in player.words()


def test_no_window_opens_and_nothing_sounds_for_a_battle_that_is_caught_up(player, monkeypatch):
    heard = []
    monkeypatch.setattr(Speaker, "play", lambda _, effect: heard.append(effect))
    with WindowWatch() as shown:
        sleep_for(player, HOUR)
        while player.game.state.away:
            player.settle()
    assert player.game.state.journal[Tally.BATTLES] > 10
    assert (shown, heard, player.combat.enemy_windows) == ([], [], 0)


def test_a_hero_who_left_from_home_has_nothing_to_resume_after_a_catch_up_in_two_parts(player):
    player.press("W")
    player.wait_until(lambda: not player.game.is_under_way)
    return_after(player, HOUR)
    player.shell.in_play.stand_ins.catch_up.halt()
    while not player.game.battle:
        player.game.step()
    return_after(player, 0)

    catch_up(player)
    player.click("Continue")

    assert not player.game.is_under_way
    assert player.session.is_live
    assert player.session.clock.running
