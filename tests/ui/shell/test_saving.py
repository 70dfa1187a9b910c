import os
import tempfile
import time
from pathlib import Path

import pytest

from tests.storage.disks import read_only
from tests.stories import new_game
from worldofpane.storage.errors import FileProblem
from worldofpane.storage.saves import state_hash
from worldofpane.ui.saving.hero_lock import HeroLock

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
    timer = player.shell.in_play.saver.timer
    assert (timer.isActive(), timer.interval()) == (True, 30_000)

    timer.timeout.emit()
    assert player.saved.state.tick == 30


@pytest.mark.parametrize(("away", "rest_left"), [(10.2, 200), (-DAY / 3, 300), (3650 * DAY, 0)])
def test_time_away_only_ever_shortens_a_rest(player, monkeypatch, away, rest_left):
    game = new_game()
    game.hero.rest_ticks, game.character.body.health = 300, 0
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
    assert player.shell.in_play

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


@pytest.mark.parametrize("is_autosave", [True, False])
def test_saved_does_not_stand_beside_a_failed_save(player, disk, is_autosave):
    player.make_hero()
    player.press("Ctrl+S")
    assert "Saved." in player.words()

    disk.full = True
    if is_autosave:
        player.shell.in_play.saver.timer.timeout.emit()
    else:
        player.press("Ctrl+S")
    assert "No space left" in player.words()
    assert "Saved." not in player.words()


@pytest.mark.skipif(os.name != "posix", reason="It needs POSIX permissions.")
def test_in_a_read_only_folder_only_a_living_copy_keeps_a_hero(qapp):
    with tempfile.TemporaryDirectory() as name:
        path = Path(name) / "hero.lock"
        (holder := HeroLock(path)).take()
        left_by_the_dead = path.read_bytes().replace(b"%d" % os.getpid(), b"99999999", 1)
        with read_only(path.parent), pytest.raises(FileProblem, match="another copy"):
            HeroLock(path).take()

        holder.release()
        path.write_bytes(left_by_the_dead)
        with read_only(path.parent):
            HeroLock(path).take()
        assert path.read_bytes() == left_by_the_dead


def test_the_drafts_of_killed_saves_are_swept_up_after_a_launch(launch, tmp_path, qtbot):
    drafts = [
        tmp_path / folder / ".000007.json.123.draft"
        for folder in (".", "heroes", "backups/gone", "damaged/gone", "replaced")
    ]
    for path in (*drafts, notes := tmp_path / "heroes" / "my.draft"):
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text("{")

    launch(data_dir=tmp_path)

    qtbot.waitUntil(lambda: not any(path.exists() for path in drafts))
    assert notes.exists()
