"""The library keeps a save of an older format before it first writes a newer one."""

import errno
import json

import pytest

from tests.storage.documents import FROZEN
from worldofpane.rules.campaign.build_commands import CallingRefusal, ChangeCalling
from worldofpane.storage import shelf
from worldofpane.storage.content import shipped_content
from worldofpane.storage.errors import FileProblem
from worldofpane.storage.library import HeroLibrary
from worldofpane.storage.saves import FORMAT

OLD = FROZEN["on_the_map"].read_bytes()


@pytest.fixture
def library(tmp_path):
    library = HeroLibrary(tmp_path, shipped_content())
    library.path("hero").parent.mkdir()
    library.path("hero").write_bytes(OLD)
    return library


def originals(folder):
    return [path.read_bytes() for path in folder.glob("backups/hero/format-1/*")]


def play_and_save(library, saves):
    game = library.open("hero").game
    for _ in range(saves):
        game.step()
        library.save("hero", game)


def test_listing_and_opening_write_nothing(library, tmp_path):
    library.listing()
    library.open("hero")

    assert (library.path("hero").read_bytes(), originals(tmp_path)) == (OLD, [])


def test_the_old_file_is_kept_once_and_never_thinned(library, tmp_path):
    play_and_save(library, 20)
    play_and_save(library, 2)

    assert library.load("hero").format == FORMAT
    assert originals(tmp_path) == [OLD]


def test_an_old_file_that_cannot_be_kept_is_not_saved_over(library, tmp_path, monkeypatch):
    def full(*_):
        raise OSError(errno.ENOSPC, "No space left on device")

    game = library.open("hero").game
    with monkeypatch.context() as patch:
        patch.setattr(shelf, "write_atomically", full)
        with pytest.raises(FileProblem, match="could not be saved"):
            library.save("hero", game)
    assert library.path("hero").read_bytes() == OLD

    library.save("hero", game)
    assert originals(tmp_path) == [OLD]


def test_the_old_file_is_the_backup_of_last_resort(library, tmp_path):
    play_and_save(library, 1)
    for path in (library.path("hero"), *tmp_path.glob("backups/hero/*.json")):
        path.write_text("{")

    library.restore_backup("hero")

    assert library.load("hero").format == FORMAT
    assert originals(tmp_path) == [OLD]


def test_an_old_backup_that_is_restored_is_kept_too(library, tmp_path):
    shelf.Shelf(tmp_path / "backups" / "hero").add(OLD)
    library.path("hero").write_text("{")

    library.restore_backup("hero")
    play_and_save(library, 10)

    assert originals(tmp_path) == [OLD]


def test_an_old_hero_takes_the_calling_of_their_look_and_may_change_it_once(library):
    game = library.open("hero").game
    callings = game.content.hero.callings
    assert game.campaign.character.calling is callings[json.loads(OLD)["state"]["hero"]["look"]]
    other, third, *_ = (look for look in callings if look != game.hero.look)

    game.apply(ChangeCalling(other))
    library.save("hero", game)

    again = library.open("hero").game
    assert (again.hero.look, again.refusal(ChangeCalling(third))) == (other, CallingRefusal.SETTLED)
