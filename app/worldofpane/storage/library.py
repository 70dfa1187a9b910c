"""The heroes in a data folder. Nothing here ever destroys a save that might be wanted."""

import os
import secrets
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from datetime import datetime
from pathlib import Path

from attrs import evolve, frozen

from worldofpane.rules.content import Content
from worldofpane.rules.game import Game
from worldofpane.rules.values import LookId
from worldofpane.storage.atomic import write_atomically
from worldofpane.storage.errors import FileProblem, printable
from worldofpane.storage.folders import hero_ids, heroes_folder
from worldofpane.storage.saves import Loaded, NewerSave, SaveFormat, state_hash
from worldofpane.storage.shelf import Shelf


@frozen
class Listed:
    """A hero on the load screen. One whose save is damaged is described from its backup, if any."""

    hero_id: str
    name: str
    look: LookId | None = None
    level: int | None = None
    saved_at: datetime | None = None
    problem: str | None = None
    # Whether `restore_backup` can mend the problem.
    has_backup: bool = False


class HeroLibrary:
    """Every failure is a FileProblem."""

    def __init__(self, data_dir: Path, content: Content) -> None:
        self._data_dir = data_dir
        self._heroes = heroes_folder(data_dir)
        self._format = SaveFormat(content)
        # The latest file written, which is known to load, and the latest hero backed up.
        self._written = b""
        self._backed_up = ("", "")

    def listing(self) -> list[Listed]:
        """The latest saved first."""
        with _explained("The heroes could not be listed", self._heroes):
            ids = hero_ids(self._data_dir)
            # A save's own time is in whole seconds, so the files' times settle a tie.
            ids.sort(key=lambda each: self.path(each).lstat().st_mtime_ns, reverse=True)
        return sorted(map(self._listed, ids), key=_recency, reverse=True)

    def new_id(self) -> str:
        return secrets.token_hex(8)

    def path(self, hero_id: str) -> Path:
        return self._heroes / f"{hero_id}.json"

    def lock_path(self, hero_id: str) -> Path:
        """Where a running game marks the hero as in play."""
        folder = self._data_dir / "locks"
        # A hero in a read-only folder can still be played, and saved elsewhere.
        with suppress(OSError):
            folder.mkdir(parents=True, exist_ok=True)
        return folder / f"{hero_id}.lock"

    def load(self, hero_id: str) -> Loaded:
        return self._format.read(self.path(hero_id))

    def save(self, hero_id: str, game: Game) -> None:
        self._store(hero_id, game, time.time())

    def restore_backup(self, hero_id: str) -> None:
        """Put the newest good backup in place of a damaged save, which is kept in damaged/."""
        path = self.path(hero_id)
        problem = self._problem(hero_id)
        if problem is None:
            raise FileProblem("This save is not damaged, so it needs no backup.")
        if isinstance(problem, NewerSave):
            raise problem
        backup = self._newest_good_backup(hero_id)
        if backup is None:
            raise FileProblem("This hero has no backup that loads.")
        data = self._format.encode(backup.game.state, backup.saved_at.timestamp())
        with _explained("The backup could not be restored", path):
            # A copy, so that the hero stays listed if the next step fails.
            self._shelf("damaged", hero_id).add(path.read_bytes())
            write_atomically(path, data)

    def delete(self, hero_id: str) -> None:
        with _explained("The hero could not be deleted", self.path(hero_id)):
            self._shelf("deleted", hero_id).take_in(self.path(hero_id))

    def undelete(self, hero_id: str) -> None:
        path, deleted = self.path(hero_id), self._shelf("deleted", hero_id).newest_first()
        if not deleted:
            raise FileProblem("There is no deleted hero to bring back.")
        with _explained("The hero could not be brought back", path):
            if path.exists():
                raise FileProblem("This hero has been saved again since being deleted.")
            deleted[0].rename(path)

    def export(self, game: Game, path: Path) -> None:
        data = self._format.encode(game.state, time.time())
        with _explained("The hero could not be exported", path):
            if path.exists() and os.path.realpath(path.parent) == os.path.realpath(self._heroes):
                raise FileProblem(f"{printable(path.name)} is a hero's own save. Choose another.")
            write_atomically(path, data)

    def import_file(self, path: Path) -> str:
        """Always a new hero, even beside the one that it was exported from."""
        loaded, hero_id = self._format.read(path), self.new_id()
        self._store(hero_id, loaded.game, loaded.saved_at.timestamp())
        return hero_id

    def _store(self, hero_id: str, game: Game, saved_at: float) -> None:
        path, data = self.path(hero_id), self._format.encode(game.state, saved_at)
        with _explained("The hero could not be saved", path):
            if path.exists() and not self._is_as_written(path):
                self._refuse_to_overwrite_a_problem(hero_id)
            self._heroes.mkdir(parents=True, exist_ok=True)
            write_atomically(path, data)
        self._written = data
        self._back_up(hero_id, game, data)

    def _is_as_written(self, path: Path) -> bool:
        return 0 < len(self._written) == path.stat().st_size and path.read_bytes() == self._written

    def _refuse_to_overwrite_a_problem(self, hero_id: str) -> None:
        if problem := self._problem(hero_id):
            raise FileProblem(f"The hero was not saved, so as not to overwrite {problem}")

    def _back_up(self, hero_id: str, game: Game, data: bytes) -> None:
        # A night of saves while paused must not age the backups that differ.
        moment = (hero_id, state_hash(game.state))
        if moment == self._backed_up:
            return
        # The hero is saved by now, and the next save tries this again.
        with suppress(OSError):
            backups = self._shelf("backups", hero_id)
            backups.add(data)
            self._backed_up = moment
            backups.thin()

    def _problem(self, hero_id: str) -> FileProblem | None:
        try:
            self.load(hero_id)
        except FileProblem as problem:
            return problem
        return None

    def _listed(self, hero_id: str) -> Listed:
        try:
            return _describe(hero_id, self.load(hero_id))
        except FileProblem as problem:
            backup = self._newest_good_backup(hero_id)
            known = _describe(hero_id, backup) if backup else Listed(hero_id, printable(hero_id))
            can_mend = backup is not None and not isinstance(problem, NewerSave)
            return evolve(known, problem=str(problem), has_backup=can_mend)

    def _newest_good_backup(self, hero_id: str) -> Loaded | None:
        for path in self._shelf("backups", hero_id).newest_first():
            with suppress(FileProblem):
                return self._format.read(path)
        return None

    def _shelf(self, name: str, hero_id: str) -> Shelf:
        return Shelf(self._data_dir / name / hero_id)


def _describe(hero_id: str, loaded: Loaded) -> Listed:
    hero = loaded.game.hero
    return Listed(hero_id, hero.name, hero.look, hero.growth.level, loaded.saved_at)


def _recency(listed: Listed) -> float:
    return listed.saved_at.timestamp() if listed.saved_at else 0


@contextmanager
def _explained(failure: str, path: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        cause = error.strerror or error
        raise FileProblem(f"{failure}: {cause} ({printable(str(path))}).") from error
