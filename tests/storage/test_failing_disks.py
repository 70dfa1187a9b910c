import errno
import os
import subprocess
import sys
import tempfile
from contextlib import contextmanager
from pathlib import Path

import pytest

from tests.storage.disks import read_only
from tests.storage.documents import SAVES
from tests.stories import Story
from worldofpane.storage.content import shipped_content
from worldofpane.storage.errors import FileProblem
from worldofpane.storage.library import HeroLibrary
from worldofpane.storage.saves import state_hash

ROOT = Path(__file__).parents[2]
posix_only = pytest.mark.skipif(os.name != "posix", reason="It needs POSIX limits and signals.")


@pytest.fixture
def folder():
    # Not tmp_path, whose parents shut out any other user.
    with tempfile.TemporaryDirectory() as name:
        yield Path(name)


@pytest.fixture
def library(folder):
    return HeroLibrary(folder, shipped_content())


@pytest.fixture
def story(library):
    """A hero with backups, a save of over 16 KB, and progress since."""
    story = Story()
    story.enter_dungeon(against=["slime"] * 200)
    for _ in range(4):
        library.save("hero", story.game)
        story.play(1)
    assert library.path("hero").stat().st_size > 16 * 1024
    return story


def files(folder):
    return {path: path.read_bytes() for path in folder.rglob("*") if path.is_file()}


def full_disk(*_, **__):
    raise OSError(errno.ENOSPC, os.strerror(errno.ENOSPC))


@contextmanager
def files_limited_to(size):
    import resource

    before = resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (size, before[1]))
    try:
        yield
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, before)


@pytest.mark.slow
@posix_only
def test_a_writer_killed_at_200_random_moments_leaves_the_old_save_or_the_new(folder, library):
    survivors = subprocess.run(
        [sys.executable, "-m", "tests.storage.killed_writer", folder, "200"],
        cwd=ROOT,
        env=os.environ | {"PYTHONPATH": str(ROOT / "app")},
        stdout=subprocess.PIPE,
        text=True,
        check=True,
    ).stdout.split()

    assert len(survivors) == 200
    assert set(survivors) == {"Old", "New"}
    assert [listed.problem for listed in library.listing()] == [None]
    assert {SAVES.read(path).game.hero.name for path in folder.glob("backups/*/*.json")} <= {
        "Old",
        "New",
    }


@pytest.mark.slow
@pytest.mark.parametrize(
    "step", ["pathlib.Path.mkdir", "pathlib.Path.open", "os.fsync", "os.replace"]
)
def test_a_failure_at_any_step_leaves_saves_and_backups_untouched(folder, library, story, step):
    before = files(folder)

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(step, full_disk)
        for _ in range(10):
            with pytest.raises(FileProblem, match="could not be saved: No space left"):
                library.save("hero", story.game)

    assert files(folder) == before
    library.save("hero", story.game)
    assert state_hash(library.load("hero").game.state) == state_hash(story.game.state)


@pytest.mark.slow
@posix_only
@pytest.mark.parametrize("room", [0, 100, 16 * 1024 + 1, 30_000])
def test_a_short_write_leaves_saves_and_backups_untouched(folder, library, story, room):
    before = files(folder)

    for _ in range(10):
        with pytest.raises(FileProblem, match="could not be saved"), files_limited_to(room):
            library.save("hero", story.game)

    assert files(folder) == before


@posix_only
def test_a_read_only_folder_is_explained_and_its_heroes_still_load(folder, library, story):
    before = files(folder)

    with read_only(folder):
        with pytest.raises(FileProblem, match="could not be saved: Permission denied"):
            library.save("hero", story.game)
        with pytest.raises(FileProblem, match="could not be deleted: Permission denied"):
            library.delete("hero")
        assert library.load("hero").game.hero.name == story.hero.name
        assert library.lock_path("hero").name == "hero.lock"

    assert files(folder) == before


def test_the_whole_file_is_synced_before_it_takes_the_old_ones_place(library, story, monkeypatch):
    steps, replace = [], os.replace
    monkeypatch.setattr(os, "fsync", lambda file: steps.append(os.fstat(file).st_size))
    monkeypatch.setattr(os, "replace", lambda *paths: steps.append(replace(*paths) or "replace"))

    library.save("hero", story.game)

    assert steps[:2] == [library.path("hero").stat().st_size, "replace"]


def test_a_backup_that_cannot_be_written_does_not_fail_the_save(folder, library):
    (folder / "backups").write_text("in the way")

    library.save("hero", Story(name="Ada").game)

    assert library.load("hero").game.hero.name == "Ada"


def test_a_killed_writers_draft_is_not_listed_and_is_swept_up(folder, library, story):
    (folder / "heroes" / ".hero.json.1.draft").write_text('{"for')
    assert len(library.listing()) == 1

    library.save("hero", story.game)

    assert [path.name for path in (folder / "heroes").iterdir()] == ["hero.json"]


def test_a_restore_that_fails_leaves_the_hero_listed(library, story, monkeypatch):
    library.path("hero").write_text("{")
    monkeypatch.setattr(os, "fsync", full_disk)

    with pytest.raises(FileProblem, match="could not be restored: No space left"):
        library.restore_backup("hero")

    assert library.path("hero").read_text() == "{"
    assert library.listing()[0].has_backup
