"""Sync tools, scanners and other copies of the game, at work in the same folder."""

import errno
import json
import os
import time

import pytest

from tests.storage.documents import SAVES
from tests.stories import new_game
from worldofpane.storage.content import shipped_content
from worldofpane.storage.errors import FileProblem
from worldofpane.storage.library import Displaced, HeroLibrary

VALID = SAVES.encode(new_game(name="Visitor").state, 0)
ARRIVALS = pytest.mark.parametrize(
    "theirs", [VALID, json.dumps({"format": 999}).encode("utf-16")], ids=["valid", "newer"]
)


@pytest.fixture
def library(tmp_path):
    made = HeroLibrary(tmp_path / "data", shipped_content())
    made.save("hero", new_game())
    return made


def during_the_next_write(monkeypatch, path, data):
    monkeypatch.setattr(os, "fsync", lambda _: path.write_bytes(data))


@ARRIVALS
def test_a_save_that_arrives_even_during_ours_is_not_replaced(library, monkeypatch, theirs):
    during_the_next_write(monkeypatch, library.path("hero"), theirs)

    with pytest.raises(Displaced):
        library.save("hero", new_game())

    assert [path.read_bytes() for path in library.path("hero").parent.iterdir()] == [theirs]


def test_a_change_is_noticed_though_the_size_and_the_time_are_the_same(library):
    path, before = library.path("hero"), library.path("hero").stat()
    path.write_bytes(path.read_bytes().replace(b"Mirabel", b"Maribel"))
    os.utime(path, ns=(before.st_atime_ns, before.st_mtime_ns))

    with pytest.raises(Displaced):
        library.save("hero", new_game())


def test_only_opening_a_file_gives_the_right_to_save_over_it(library):
    library.path("hero").write_bytes(VALID)
    library.listing()
    library.load("hero")
    with pytest.raises(Displaced):
        library.save("hero", new_game())

    library.open("hero")
    library.save("hero", new_game(name="Played on"))
    assert library.load("hero").game.hero.name == "Played on"


@ARRIVALS
def test_a_save_that_arrives_during_a_restore_is_not_replaced(library, monkeypatch, theirs):
    library.path("hero").write_text("{")
    during_the_next_write(monkeypatch, library.path("hero"), theirs)

    with pytest.raises(Displaced):
        library.restore_backup("hero")

    assert library.path("hero").read_bytes() == theirs


@ARRIVALS
def test_a_save_that_arrives_after_a_delete_is_not_replaced_by_undoing_it(library, theirs):
    library.delete("hero")
    library.path("hero").write_bytes(theirs)

    with pytest.raises(FileProblem, match="saved again"):
        library.undelete("hero")

    assert library.path("hero").read_bytes() == theirs


@ARRIVALS
def test_a_save_that_an_export_replaces_is_kept(library, tmp_path, theirs):
    (tmp_path / "travel.json").write_bytes(theirs)

    kept = library.export(new_game(name="Mine"), tmp_path / "travel.json")

    assert kept.read_bytes() == theirs
    assert SAVES.read(tmp_path / "travel.json").game.hero.name == "Mine"


def test_an_export_does_not_replace_a_save_that_cannot_be_kept(library, tmp_path):
    (tmp_path / "travel.json").write_bytes(VALID)
    (tmp_path / "data" / "replaced").write_text("in the way")

    with pytest.raises(FileProblem, match="Choose another name"):
        library.export(new_game(), tmp_path / "travel.json")

    assert (tmp_path / "travel.json").read_bytes() == VALID


@pytest.mark.skipif(os.name != "posix", reason="Making a link needs a privilege on Windows.")
def test_an_export_does_not_reach_a_heros_save_through_a_link(library, tmp_path):
    (tmp_path / "link.json").symlink_to(library.path("hero"))
    with pytest.raises(FileProblem, match="own save"):
        library.export(new_game(), tmp_path / "link.json")


def test_a_save_outlives_another_copy_sweeping_up_its_draft(library, monkeypatch):
    sweeps = [lambda: list(library.sweep())]
    monkeypatch.setattr(os, "fsync", lambda _: sweeps and sweeps.pop()())

    library.save("hero", new_game(name="Later"))

    assert library.load("hero").game.hero.name == "Later"


class Scanner:
    """Fails renames as Windows does, until it has been waited for long enough."""

    def __init__(self, monkeypatch, seconds, winerror=32):
        self.waited, self._seconds, self._winerror = 0, seconds, winerror
        monkeypatch.setattr(time, "sleep", self._sleep)
        for name in ("replace", "rename"):
            monkeypatch.setattr(os, name, self._hindered(getattr(os, name)))

    def _sleep(self, seconds):
        self.waited += seconds

    def _hindered(self, rename):
        def attempt(*paths):
            if self.waited < self._seconds:
                error = PermissionError(errno.EACCES, "Access is denied")
                error.winerror = self._winerror
                raise error
            rename(*paths)

        return attempt


@pytest.mark.parametrize("winerror", [5, 32])
def test_a_scanner_is_waited_for(library, monkeypatch, winerror):
    scanner = Scanner(monkeypatch, 0.3, winerror)
    library.save("hero", new_game(name="Later"))
    scanner.waited = 0
    library.delete("hero")
    scanner.waited = 0
    library.undelete("hero")

    assert library.load("hero").game.hero.name == "Later"


@pytest.mark.parametrize(("winerror", "wait"), [(32, 0.5), (None, 0)])
def test_the_wait_is_short_and_only_for_a_file_that_is_held(library, monkeypatch, winerror, wait):
    scanner = Scanner(monkeypatch, 3600, winerror)

    with pytest.raises(FileProblem, match="could not be saved: Access is denied"):
        library.save("hero", new_game(name="Later"))

    assert scanner.waited == pytest.approx(wait)
    assert library.load("hero").game.hero.name == "Mirabel"
