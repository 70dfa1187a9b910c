import json

import pytest
from PySide6.QtCore import QDeadlineTimer
from PySide6.QtWidgets import QApplication

from tests.storage.documents import SAVES
from tests.stories import new_game
from worldofpane.storage.saves import SaveFormat
from worldofpane.ui import slices


def names(player):
    return sorted(hero.name for hero in player.library.listing())


def test_an_empty_library_says_so(player):
    player.press("L")
    assert "No heroes yet" in player.words()


def test_heroes_of_one_name_are_all_kept(player):
    for name in ("Bob", "Bob", "bob"):
        player.make_hero(name)
    player.press("Ctrl+O")
    assert player.words().count("Level 1 · saved") == 3
    assert names(player) == ["Bob", "Bob", "bob"]


def test_a_damaged_save_is_explained_and_its_backup_offered(player):
    player.library.save("torn", new_game(name="Osric"))
    player.library.path("torn").write_text("{")
    player.press("L")
    assert "not valid JSON" in player.words()

    player.click("Restore backup")
    player.click("Play")
    assert player.game.hero.name == "Osric"


def test_a_newer_save_is_explained_and_cannot_be_played_or_replaced(player):
    player.library.save("future", new_game())
    path = player.library.path("future")
    newer = json.dumps(json.loads(path.read_text()) | {"format": 999})
    path.write_text(newer)
    player.press("Ctrl+W", "C", "L", "1")
    assert "newer" in player.words()
    assert player.shell.in_play is None
    assert path.read_text() == newer


def test_a_save_damaged_since_it_was_listed_is_explained(player):
    player.library.save("torn", new_game())
    player.press("L")
    player.library.path("torn").write_text("{")
    player.click("Play")
    assert "not valid JSON" in player.words()
    assert not player.library.lock_path("torn").exists()


def test_delete_asks_and_can_be_undone(player):
    player.library.save("one", new_game())
    player.press("L")
    player.click("Delete…")
    player.press("Return")
    assert names(player) == ["Mirabel"]

    player.click("Delete…")
    player.click("Delete hero")
    assert "No heroes yet" in player.words()

    player.press("Ctrl+Z")
    assert names(player) == ["Mirabel"]
    assert player.button("Play")


def test_an_exported_hero_is_imported_beside_the_first(player, tmp_path):
    player.library.save("one", new_game())
    player.press("L")
    player.click("Export…")
    player.choose_file(tmp_path / "travelling")
    player.click("Import…")
    player.choose_file(tmp_path / "travelling.json")
    assert "Mirabel was imported as a new hero." in player.words()
    assert player.words().count("Level 1 · saved") == 2


def test_importing_something_else_names_the_cause_and_adds_nobody(player, tmp_path):
    (tmp_path / "list.json").write_text("[]")
    player.press("Ctrl+I")
    player.choose_file(tmp_path / "list.json")
    assert "list.json" in player.words()
    assert names(player) == []


@pytest.fixture
def loads(player, monkeypatch):
    """Twenty heroes, of whom Hero 1 was saved last, and a list of the files loaded since."""
    (player.data_dir / "heroes").mkdir(parents=True)
    for place in range(1, 21):
        save = SAVES.encode(new_game(name=f"Hero {place}").state, 1000 - place)
        player.library.path(str(place)).write_bytes(save)
    loaded, read = [], SaveFormat.read
    monkeypatch.setattr(
        SaveFormat, "read", lambda saves, path: loaded.append(path.stem) or read(saves, path)
    )
    return loaded


def test_the_title_loads_one_hero_and_the_list_only_those_it_shows(player, loads):
    player.press("Ctrl+W")
    assert player.button("Continue").detail == "Hero 1 · level 1"
    assert loads == ["1"]

    player.press("L", "Esc", "L", "Ctrl+2")
    player.click("Delete hero")
    assert loads == [str(place) for place in range(1, 11)]


def test_the_list_is_filled_between_events_and_can_be_left_halfway(player, loads, monkeypatch):
    monkeypatch.setattr(slices, "QDeadlineTimer", lambda _milliseconds: QDeadlineTimer(0))
    player.shell.show_load()
    assert loads == []

    while len(loads) < 3:
        so_far = len(loads)
        QApplication.processEvents()
        assert len(loads) <= so_far + 1
    player.screen.new.click()
    player.settle()
    assert len(loads) == 3


def test_pages_reach_every_hero_and_deleting_keeps_the_place(player, loads):
    player.press("L", "PgDown", "PgDown", "PgDown")
    assert "19 to 20 of 20" in player.words()
    for left in ("19 to 19 of 19", "10 to 18 of 18"):
        player.press("Ctrl+1")
        player.click("Delete hero")
        assert left in player.words()

    player.press("PgUp", "PgDown", "9")
    assert player.game.hero.name == "Hero 18"


def test_undo_brings_back_the_later_of_two_namesakes(player):
    for hero_id in ("one", "two"):
        player.library.save(hero_id, new_game())
    player.press("L")
    for _ in range(2):
        [*_, last] = player.library.listing()
        player.press("Ctrl+1")
        player.click("Delete hero")

    player.press("Ctrl+Z")
    assert player.library.listing() == [last]
