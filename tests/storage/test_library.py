import json
import os
import time

import pytest

from tests.storage.documents import SAVES
from tests.stories import new_game
from worldofpane.storage.content import shipped_content
from worldofpane.storage.errors import FileProblem
from worldofpane.storage.library import Displaced, HeroLibrary
from worldofpane.storage.saves import FORMAT, state_hash

ODD_NAMES = [
    "勇者",
    "بطل",
    "👩‍👩‍👧",
    "O'Neil",
    "a/b",
    "CON",
    "<b>x",
    "A&B",
    "%1",
    "{0}",
    '"\\',
    "..",
]
YEAR = 365 * 24 * 3600


@pytest.fixture
def folder(tmp_path):
    return tmp_path / "Données de [Zoë]" / "100% mine"


@pytest.fixture
def library(folder):
    return HeroLibrary(folder, shipped_content())


def add(library, game):
    hero_id = library.new_id()
    library.save(hero_id, game)
    return hero_id


def save_with_gold(library, amounts):
    game = new_game()
    for gold in amounts:
        game.hero.growth.gold = gold
        library.save("hero", game)


def backups(folder):
    return sorted(folder.glob("backups/hero/*.json"))


def gold_in(paths):
    return [SAVES.read(path).game.hero.growth.gold for path in paths]


def test_a_new_folder_lists_nobody_and_is_left_unmade(folder, library):
    assert library.listing() == []
    assert not folder.exists()


def test_heroes_are_listed_latest_first(library, monkeypatch):
    for name, now in [("Second", 2000), ("Third", 3000), ("First", 1000)]:
        monkeypatch.setattr(time, "time", lambda now=now: now)
        add(library, new_game(name=name))

    third, second, first = library.listing()

    assert (third.name, second.name, first.name) == ("Third", "Second", "First")
    assert (third.look, third.level, third.saved_at.timestamp()) == ("glazier", 1, 3000)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16", "utf-32"])
def test_the_order_survives_an_editor_touching_an_old_save(library, monkeypatch, encoding):
    for name, now in [("Old", 1000), ("New", 2000)]:
        monkeypatch.setattr(time, "time", lambda now=now: now)
        library.save(name, new_game(name=name))
    document = json.loads(library.path("Old").read_text())
    library.path("Old").write_text(json.dumps(dict(reversed(document.items())), indent=4), encoding)

    assert [listed.name for listed in library.listing()] == ["New", "Old"]


def test_bob_and_bob_and_small_bob_are_three_heroes(library):
    games = [new_game(seed, name) for seed, name in enumerate(["Bob", "Bob", "bob"])]

    ids = [add(library, game) for game in games]

    assert len(library.listing()) == 3
    for hero_id, game in zip(ids, games, strict=True):
        assert state_hash(library.load(hero_id).game.state) == state_hash(game.state)


@pytest.mark.parametrize("name", ODD_NAMES)
def test_an_odd_name_survives_saving(library, name):
    hero_id = add(library, new_game(name=name))

    assert library.load(hero_id).game.hero.name == library.listing()[0].name == name


def test_only_saves_live_in_the_heroes_folder(folder, library):
    save_with_gold(library, range(5))
    library.lock_path("hero").touch()

    assert [path.name for path in (folder / "heroes").iterdir()] == ["hero.json"]


def test_a_file_where_the_heroes_folder_belongs_is_explained(folder, library):
    folder.mkdir(parents=True)
    (folder / "heroes").touch()

    with pytest.raises(FileProblem, match="could not be listed"):
        library.listing()


@pytest.mark.parametrize(
    ("damage", "cause"),
    [
        (lambda data: b"", "empty"),
        (lambda data: data[:500], "not valid JSON"),
        (lambda data: bytes(len(data)), "zero bytes"),
        (lambda data: data.replace(b'"gold":3', b'"gold":-3'), "hero.growth.gold"),
    ],
)
def test_a_damaged_save_is_listed_with_its_cause_and_never_overwritten(library, damage, cause):
    save_with_gold(library, [1, 2, 3])
    damaged = damage(library.path("hero").read_bytes())
    library.path("hero").write_bytes(damaged)

    [listed] = library.listing()
    with pytest.raises(Displaced):
        library.save("hero", new_game())

    assert cause in listed.problem
    assert (listed.name, listed.has_backup) == ("Mirabel", True)
    assert library.path("hero").read_bytes() == damaged


def test_restoring_takes_the_newest_good_backup_and_keeps_each_damaged_file(folder, library):
    save_with_gold(library, [1, 2, 3])
    backups(folder)[-1].write_text("also damaged")

    for wreck in ("{", "["):
        library.path("hero").write_text(wreck)
        library.restore_backup("hero")

    assert library.load("hero").game.hero.growth.gold == 2
    assert [path.read_text() for path in sorted(folder.glob("damaged/hero/*"))] == ["{", "["]


def test_a_good_save_is_never_replaced_by_its_backup(library):
    save_with_gold(library, [1, 2])
    with pytest.raises(FileProblem, match="not damaged"):
        library.restore_backup("hero")


def test_a_stray_file_is_listed_by_its_name_with_no_backup(folder, library):
    add(library, new_game())
    (folder / "heroes" / "notes.json").write_text("[]")

    [stray] = [listed for listed in library.listing() if listed.problem]

    assert (stray.name, stray.has_backup) == ("notes", False)
    with pytest.raises(FileProblem, match="no backup"):
        library.restore_backup("notes")


def test_a_newer_save_is_explained_and_never_overwritten(library):
    save_with_gold(library, [1, 2])
    newer = json.dumps({"format": FORMAT + 1, "heroes": "many"})
    library.path("hero").write_text(newer)

    [listed] = library.listing()
    with pytest.raises(Displaced):
        library.save("hero", new_game())
    with pytest.raises(FileProblem, match="newer version"):
        library.restore_backup("hero")

    assert "newer version" in listed.problem
    assert not listed.has_backup
    assert library.path("hero").read_text() == newer


def test_backups_are_thinned_by_age(folder, library):
    save_with_gold(library, range(1, 101))
    assert gold_in(backups(folder)) == [64, 80, 88, 96, 98, 99, 100]


def test_a_wrong_clock_changes_neither_which_backups_are_kept_nor_which_is_newest(
    folder, library, monkeypatch
):
    for gold in range(1, 21):
        now = 50 * YEAR + (10 * YEAR if gold == 7 else -gold * 8 * 3600)
        monkeypatch.setattr(time, "time", lambda now=now: now)
        save_with_gold(library, [gold])
    library.path("hero").write_text("")

    library.restore_backup("hero")

    assert gold_in(backups(folder)) == [8, 16, 18, 19, 20]
    assert library.load("hero").game.hero.growth.gold == 20


def test_saving_while_paused_does_not_push_out_older_backups(folder, library):
    save_with_gold(library, [1, 2] + [3] * 20)
    assert gold_in(backups(folder)) == [2, 3]


def test_a_deleted_hero_can_be_brought_back(library):
    save_with_gold(library, [7])

    library.delete("hero")
    assert library.listing() == []

    library.undelete("hero")
    assert library.load("hero").game.hero.growth.gold == 7
    with pytest.raises(FileProblem, match="no deleted hero"):
        library.undelete("hero")


def test_bringing_a_hero_back_never_replaces_a_later_save(library):
    save_with_gold(library, [1])
    library.delete("hero")
    save_with_gold(library, [2])

    with pytest.raises(FileProblem, match="saved again"):
        library.undelete("hero")

    assert library.load("hero").game.hero.growth.gold == 2


def test_an_exported_hero_is_imported_beside_the_original(library, tmp_path):
    game = new_game()
    original = add(library, game)
    library.export(game, tmp_path / "travel.json")

    copies = {library.import_file(tmp_path / "travel.json") for _ in range(2)}

    assert {listed.hero_id for listed in library.listing()} == {original, *copies}
    assert len(copies - {original}) == 2
    assert state_hash(library.load(copies.pop()).game.state) == state_hash(game.state)


def test_a_damaged_file_is_not_imported(library, tmp_path):
    (tmp_path / "travel.json").write_text('{"format": 1')

    with pytest.raises(FileProblem, match=r"travel\.json: .*ends too early"):
        library.import_file(tmp_path / "travel.json")

    assert library.listing() == []


def test_an_export_never_lands_on_another_heros_save(library):
    other = add(library, new_game(name="Other"))

    with pytest.raises(FileProblem, match="own save"):
        library.export(new_game(), library.path(other))

    assert library.load(other).game.hero.name == "Other"


@pytest.mark.parametrize(
    ("place", "cause"), [(".", "not an ordinary file"), ("no/a.json", "No such")]
)
def test_an_export_to_an_impossible_place_is_explained(library, tmp_path, place, cause):
    with pytest.raises(FileProblem, match=f"could not be exported: .*{cause}"):
        library.export(new_game(), tmp_path / place)


@pytest.mark.skipif(os.name != "posix", reason="Making a link needs a privilege on Windows.")
def test_a_save_that_is_a_link_stays_a_link(library, tmp_path):
    save_with_gold(library, [1])
    library.path("hero").rename(tmp_path / "synced.json")
    library.path("hero").symlink_to(tmp_path / "synced.json")

    save_with_gold(library, [2])

    assert gold_in([tmp_path / "synced.json"]) == [2]
