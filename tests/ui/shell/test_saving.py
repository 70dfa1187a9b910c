import os
import time

import pytest

from tests.stories import new_game
from worldofpane.storage.saves import state_hash

DAY = 24 * 3600


def test_a_new_hero_is_saved_at_once(player):
    player.make_hero("Osric")
    assert player.saved.hero.name == "Osric"


@pytest.mark.parametrize("key", ["Ctrl+S", "Ctrl+W", "Ctrl+N", "Ctrl+O", "Ctrl+Q"])
def test_saving_and_every_way_of_leaving_keep_the_very_moment(player, key):
    player.make_hero()
    player.click("Enter dungeon")
    player.wait(4)
    moment = state_hash(player.game.state)

    player.press(key)
    assert state_hash(player.saved.state) == moment


def test_the_hero_is_saved_every_thirty_seconds(player):
    player.make_hero()
    player.wait(3)
    timer = player.shell.sitting.saver.timer
    assert (timer.isActive(), timer.interval()) == (True, 30_000)

    timer.timeout.emit()
    assert player.saved.state.tick == 30


@pytest.mark.parametrize(("away", "rest_left"), [(10.2, 200), (-DAY / 3, 300), (3650 * DAY, 0)])
def test_time_away_only_ever_shortens_a_rest(player, monkeypatch, away, rest_left):
    game = new_game()
    game.hero.rest_ticks, game.mode.body.health = 300, 0
    player.library.save("resting", game)
    saved_at = player.library.listing()[0].saved_at.timestamp()
    monkeypatch.setattr(time, "time", lambda: saved_at + away)

    player.press("L", "1")
    assert (player.game.hero.rest_ticks, player.game.state.tick) == (rest_left, 0)


def test_a_failed_save_warns_until_one_succeeds(player, disk):
    player.make_hero()
    player.wait(1)
    disk.full = True
    for _ in range(10):
        player.press("Ctrl+S")
    assert player.words().count("No space left on device") == 1
    assert player.saved.state.tick == 0

    disk.full = False
    player.press("Ctrl+S")
    assert "No space left" not in player.words()
    assert player.saved.state.tick == 10


def test_quitting_on_a_full_disk_offers_to_save_elsewhere(player, disk, tmp_path):
    disk.full = True
    player.make_hero("Hester")
    player.press("Ctrl+Q")
    assert not player.has_quit

    player.click("Save elsewhere")
    player.choose_file(tmp_path / "rescued.json")
    assert player.has_quit
    disk.full = False
    player.library.import_file(tmp_path / "rescued.json")
    assert player.saved.hero.name == "Hester"


def test_the_game_stays_open_if_saving_elsewhere_fails_too(player, disk):
    player.make_hero()
    disk.full = True
    player.press("Ctrl+Q")
    player.click("Save elsewhere")
    player.choose_file(player.data_dir / "same disk.json")
    assert not player.has_quit
    assert "could not be exported" in player.words()


def test_an_unsaved_hero_is_left_only_on_the_players_word(player, disk):
    player.make_hero()
    disk.full = True
    player.press("Ctrl+W", "T", "Esc")
    assert player.shell.sitting

    player.press("Ctrl+W", "U")
    assert player.button("Continue")
    assert "No space left" not in player.words()


def test_a_data_folder_that_cannot_be_made_still_plays_and_warns(launch, tmp_path):
    (tmp_path / "file").write_text("")
    player = launch(data_dir=tmp_path / "file" / "data")
    player.make_hero()
    assert "The hero could not be saved" in player.words()
    assert player.button("Enter dungeon").isEnabled()


def test_a_second_copy_cannot_open_or_delete_a_hero_in_play(launch):
    first = launch()
    first.make_hero()
    for lock in (first.data_dir / "locks").iterdir():
        os.utime(lock, (0, time.time() - DAY))
    second = launch()

    second.click("Continue")
    assert "open in another copy" in second.words()
    second.click("Load")
    second.click("Delete…")
    second.click("Delete hero")
    assert "open in another copy" in second.words()

    first.press("Ctrl+W")
    second.click("Play")
    assert second.game.hero.name == "Mirabel"


def test_an_empty_lock_left_by_a_power_cut_does_not_keep_the_hero(player):
    player.library.save("cut", new_game())
    lock = player.library.lock_path("cut")
    lock.write_bytes(b"")
    os.utime(lock, (0, time.time() - 60))

    player.press("L", "1")
    assert player.game.hero.name == "Mirabel"
