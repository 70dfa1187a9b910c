"""The heroes in a data folder. Nothing here ever destroys a save that might be wanted."""

import os
import secrets
import time
from collections.abc import Iterator
from contextlib import suppress
from functools import partial
from pathlib import Path

from worldofpane.rules.content import Content
from worldofpane.rules.game import Game
from worldofpane.storage.atomic import move, remove_drafts, write_atomically
from worldofpane.storage.catalogue import Catalogue, Listed
from worldofpane.storage.errors import FileProblem, explained, printable
from worldofpane.storage.folders import hero_ids, heroes_folder, save_path, shelf_folder
from worldofpane.storage.json_file import mentions_key
from worldofpane.storage.plain_file import read_bytes
from worldofpane.storage.saves import (
    FORMAT,
    MAX_BYTES,
    Loaded,
    NewerSave,
    Play,
    SaveFormat,
    state_hash,
)
from worldofpane.storage.shelf import Shelf
from worldofpane.storage.spares import Spares
from worldofpane.storage.turning_points import TurningPoints


class Displaced(FileProblem):
    """The hero's file is no longer the one that this game read or wrote, so it was left alone."""


class HeroLibrary:
    """Every failure is a FileProblem."""

    def __init__(self, data_dir: Path, content: Content) -> None:
        self._data_dir = data_dir
        self._heroes = heroes_folder(data_dir)
        self._format = SaveFormat(content)
        self.catalogue = Catalogue(data_dir, self._format)
        self.spares = Spares(data_dir)
        # The files that may be saved over: those opened or written here, byte for byte.
        self._ours: dict[str, bytes] = {}
        # The format of each one that was opened, until it is first saved over.
        self._formats: dict[str, int] = {}
        self._backed_up = ("", "")

    def listing(self) -> list[Listed]:
        """Every hero, the latest saved first. It reads them all: a screen asks the catalogue."""
        dated = sorted(self.catalogue.dated(), reverse=True)
        return [self.catalogue.describe(each.hero_id) for each in dated]

    def new_id(self) -> str:
        return secrets.token_hex(8)

    def path(self, hero_id: str) -> Path:
        return save_path(self._data_dir, hero_id)

    def lock_path(self, hero_id: str) -> Path:
        """Where a running game marks the hero as in play."""
        folder = self._data_dir / "locks"
        # A hero in a read-only folder can still be played, and saved elsewhere.
        with suppress(OSError):
            folder.mkdir(parents=True, exist_ok=True)
        return folder / f"{hero_id}.lock"

    def turning_points(self, hero_id: str) -> TurningPoints:
        return TurningPoints(self._data_dir, self._format, hero_id)

    def load(self, hero_id: str) -> Loaded:
        return self._format.read(self.path(hero_id))

    def open(self, hero_id: str) -> Loaded:
        """Load a hero in order to play on, and so to save over this very file."""
        # The bytes come first. If the file changes in between, it is taken for someone else's.
        with suppress(FileProblem):
            self._ours[hero_id] = read_bytes(self.path(hero_id), MAX_BYTES)
        try:
            loaded = self.load(hero_id)
        except FileProblem:
            self._ours.pop(hero_id, None)
            raise
        self._formats[hero_id] = loaded.format
        return loaded

    def save(self, hero_id: str, game: Game, play: Play = Play.RUNNING) -> None:
        """Raises Displaced rather than replace a file that was not opened or written here."""
        self._store(hero_id, game, time.time(), play)

    def save_spare(self, name: str, game: Game, *, anywhere: bool) -> Path | None:
        """For when `save` has failed. None means that this has too."""
        with suppress(FileProblem):
            data = self._format.encode(game.state, time.time())
            return self.spares.keep(name, data, anywhere=anywhere)
        return None

    def restore_backup(self, hero_id: str) -> None:
        """Put the newest good backup in place of a damaged save, which is kept in damaged/."""
        path = self.path(hero_id)
        with explained("The backup could not be restored", path):
            damaged = path.read_bytes()
            problem = self._problem(path)
            if problem is None:
                raise FileProblem("This save is not damaged, so it needs no backup.")
            if isinstance(problem, NewerSave):
                raise problem
            found = self.catalogue.newest_good_backup(hero_id)
            if found is None:
                raise FileProblem("This hero has no backup that loads.")
            source, backup = found
            self._keep_original(hero_id, backup.format, source.read_bytes())
            data = self._format.encode(backup.game.state, backup.saved_at.timestamp())
            # A copy, so that the hero stays listed if the next step fails.
            self._shelf("damaged", hero_id).add(damaged)
            write_atomically(path, data, check=partial(_expect, path, damaged))

    def delete(self, hero_id: str) -> None:
        with explained("The hero could not be deleted", self.path(hero_id)):
            self._shelf("deleted", hero_id).take_in(self.path(hero_id))

    def undelete(self, hero_id: str) -> None:
        path, deleted = self.path(hero_id), self._shelf("deleted", hero_id).newest_first()
        if not deleted:
            raise FileProblem("There is no deleted hero to bring back.")
        with explained("The hero could not be brought back", path):
            try:
                move(deleted[0], path)
            except FileExistsError:
                raise FileProblem("This hero has been saved again since being deleted.") from None

    def export(self, game: Game, path: Path) -> Path | None:
        """A file that may be a save is first copied to replaced/. Returns that copy, if any."""
        data = self._format.encode(game.state, time.time())
        with explained("The hero could not be exported", path):
            if path.is_file() and self._is_a_heros_own(path):
                raise FileProblem(f"{printable(path.name)} is a hero's own save. Choose another.")
            if not mentions_key(path, "format", max_bytes=MAX_BYTES):
                write_atomically(path, data)
                return None
            old, shelf = path.read_bytes(), Shelf(self._data_dir / "replaced")
            with explained("Choose another name. The file there could not be kept", shelf.folder):
                kept = shelf.add(old)
            write_atomically(path, data, check=partial(_expect, path, old))
            return kept

    def import_file(self, path: Path) -> str:
        """Always a new hero, even beside the one that it was exported from."""
        loaded, hero_id = self._format.read(path), self.new_id()
        self._store(hero_id, loaded.game, loaded.saved_at.timestamp(), Play.SHELVED)
        return hero_id

    def sweep(self) -> Iterator[None]:
        """Remove the drafts of killed writers, a folder at each step."""
        remove_drafts(self._data_dir)
        for name in ("heroes", "backups", "damaged", "replaced"):
            for folder, _, _ in os.walk(self._data_dir / name):
                remove_drafts(Path(folder))
                yield

    def _store(self, hero_id: str, game: Game, saved_at: float, play: Play) -> None:
        path, data = self.path(hero_id), self._format.encode(game.state, saved_at, play)
        is_ours = partial(_expect, path, self._ours.get(hero_id))
        with explained("The hero could not be saved", path):
            self._heroes.mkdir(parents=True, exist_ok=True)
            if old := self._ours.get(hero_id):
                self._keep_original(hero_id, self._formats.get(hero_id, FORMAT), old)
            write_atomically(path, data, check=is_ours)
        self._formats.pop(hero_id, None)
        self._ours[hero_id] = data
        self._back_up(hero_id, game, data)

    def _keep_original(self, hero_id: str, number: int, data: bytes) -> None:
        """An earlier version can open only its own format, so these copies are never thinned."""
        if number < FORMAT:
            shelf = self.catalogue.originals(hero_id, number)
            if data not in map(Path.read_bytes, shelf.newest_first()):
                shelf.add(data)

    def _is_a_heros_own(self, path: Path) -> bool:
        """Either name may be a link."""
        saves = map(self.path, hero_ids(self._data_dir))
        return os.path.realpath(path) in map(os.path.realpath, saves)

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

    def _problem(self, path: Path) -> FileProblem | None:
        try:
            self._format.read(path)
        except FileProblem as problem:
            return problem
        return None

    def _shelf(self, name: str, hero_id: str) -> Shelf:
        return Shelf(shelf_folder(self._data_dir, name, hero_id))


def _expect(path: Path, data: bytes | None) -> None:
    """Raises Displaced unless the file is missing or holds exactly `data`."""
    with suppress(FileNotFoundError):
        if path.stat().st_size != len(data or b"") or path.read_bytes() != data:
            raise Displaced(
                f"{printable(path.name)} was changed by another program, so it was left as it is."
            )
