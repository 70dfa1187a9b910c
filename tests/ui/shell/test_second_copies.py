"""When a hero's file is replaced, damaged or out of reach, nothing is lost or hushed up."""

import json

import pytest

from tests.storage.documents import SAVES
from tests.stories import new_game

VISITOR = SAVES.encode(new_game(name="Visitor").state, 0)
THEIRS = {"valid": VISITOR, "newer": json.dumps({"format": 999}).encode(), "emptied": b""}
WRITES = {
    "autosave": lambda player: player.shell.in_play.saver.timer.timeout.emit(),
    "save": lambda player: player.press("Ctrl+S"),
    "title": lambda player: player.press("Ctrl+W"),
    "quit": lambda player: player.press("Ctrl+Q"),
    "logout": lambda player: player.shell.save_anywhere(),
    "signal": lambda player: player.shell.quit_now(),
}


@pytest.fixture
def file(player):
    """Of a hero in play, who has come a second further since it was written."""
    player.make_hero("Osric")
    player.wait(1)
    return player.library.path(player.library.listing()[0].hero_id)


def ticks_saved(player):
    heroes = [hero for hero in player.library.listing() if not hero.problem]
    games = [player.library.load(hero.hero_id).game for hero in heroes]
    return sorted(game.state.tick for game in games if game.hero.name == "Osric")


def at_the_title(launch, qtbot):
    player = launch()
    qtbot.waitUntil(lambda: player.screen.resume.detail != "Your last hero")
    player.settle()
    return player


@pytest.mark.parametrize("write", WRITES)
@pytest.mark.parametrize("kind", THEIRS)
def test_both_survive_any_write_and_the_player_is_told(player, file, launch, qtbot, kind, write):
    file.write_bytes(THEIRS[kind])

    WRITES[write](player)
    player.settle()

    assert file.read_bytes() == THEIRS[kind]
    assert ticks_saved(player) == [10]
    told = at_the_title(launch, qtbot) if player.has_quit else player
    assert "Your Osric, level 1, is now saved separately" in told.words()


def test_the_hero_moves_once_and_is_guarded_in_the_new_place(player, file, launch):
    for _ in range(3):
        file.write_bytes(VISITOR)
        player.wait(1)
        player.press("Ctrl+S")
    assert ticks_saved(player) == [40]

    second = launch()
    second.press("C")
    assert "open in another copy" in second.words()
    second.press("L", "2")
    assert second.game.hero.name == "Visitor"


def test_the_player_can_switch_to_the_save_that_arrived(player, file):
    file.write_bytes(VISITOR)
    player.press("Ctrl+S")
    assert "Another save arrived during play: Visitor, level 1." in player.words()
    player.wait(1)

    player.click("Play that one")
    player.press("Ctrl+S")

    assert player.game.hero.name == "Visitor"
    assert ticks_saved(player) == [20]
    assert len(player.library.listing()) == 2
    assert "Another save" not in player.words()


def test_news_that_was_dismissed_is_not_repeated(player, file, launch, qtbot):
    file.write_bytes(VISITOR)
    player.press("Ctrl+S", "Ctrl+K", "Ctrl+Q")
    assert "Another save" not in at_the_title(launch, qtbot).words()


def test_a_save_that_arrives_on_a_full_disk_outlasts_it(player, file, disk):
    file.write_bytes(VISITOR)
    disk.full = True
    player.press("Ctrl+S")
    assert "saved separately" not in player.words()

    disk.full = False
    player.press("Ctrl+S")
    assert (file.read_bytes(), ticks_saved(player)) == (VISITOR, [10])


def test_a_file_that_is_removed_or_put_back_unchanged_is_simply_saved_again(player, file):
    file.write_bytes(file.read_bytes())
    player.press("Ctrl+S")
    file.unlink()
    player.press("Ctrl+S")
    assert list(file.parent.iterdir()) == [file]
    assert "separately" not in player.words()


def test_a_hero_who_cannot_be_saved_at_shutdown_is_rescued(player, file, disk, launch, qtbot):
    disk.full = True
    player.shell.quit_now()
    [spare] = (player.data_dir.parent / "home").iterdir()

    still_full = at_the_title(launch, qtbot)
    assert f"is waiting in {spare}" in still_full.words()

    disk.full = False
    mended = at_the_title(launch, qtbot)
    assert "Osric, level 1, could not be saved last time" in mended.words()
    assert (ticks_saved(mended), spare.exists()) == ([0, 10], False)
    mended.press("C")
    assert mended.game.state.tick == 10


def test_another_data_folder_leaves_a_spare_alone(player, file, disk, launch, tmp_path):
    disk.full = True
    player.shell.quit_now()

    other = launch(data_dir=tmp_path / "other")
    other.press("L")
    assert "No heroes yet" in other.words()
    assert len(list((tmp_path / "home").iterdir())) == 1


def test_a_logout_that_is_called_off_leaves_no_spare(player, file, disk, tmp_path):
    disk.full = True
    player.shell.save_anywhere()
    assert any((tmp_path / "home").iterdir())

    disk.full = False
    player.press("Ctrl+S")
    assert not any((tmp_path / "home").iterdir())


def test_while_saving_fails_the_hero_reaches_the_data_folder_and_no_other(player, file, tmp_path):
    file.parent.rename(tmp_path / "unplugged")
    file.parent.write_text("in the way")
    for _ in range(2):
        player.wait(1)
        player.shell.in_play.saver.timer.timeout.emit()

    [spare] = player.data_dir.glob("*.json")
    assert SAVES.read(spare).game.state.tick == 30
    assert not any((tmp_path / "home").iterdir())
