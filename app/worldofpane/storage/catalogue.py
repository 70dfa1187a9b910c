"""Which heroes a data folder holds. They can be put in order without any of them being loaded."""

from collections.abc import Iterator
from contextlib import suppress
from datetime import datetime
from pathlib import Path
from typing import NamedTuple

from attrs import evolve, frozen

from worldofpane.rules.values import LookId
from worldofpane.storage.errors import FileProblem, explained, printable
from worldofpane.storage.folders import hero_ids, heroes_folder, save_path, shelf_folder
from worldofpane.storage.json_file import glimpse_number
from worldofpane.storage.saves import FORMAT, Loaded, NewerSave, SaveFormat
from worldofpane.storage.shelf import Shelf


class Dated(NamedTuple):
    """Sorts by when the hero was saved. That is in whole seconds, so the file settles a tie."""

    saved_at: int
    written_ns: int
    hero_id: str


@frozen
class Listed:
    """A hero on the load screen. One whose save is damaged is described from its backup, if any."""

    hero_id: str
    name: str
    look: LookId | None = None
    level: int | None = None
    saved_at: datetime | None = None
    problem: str | None = None
    # Whether restoring a backup can mend the problem.
    has_backup: bool = False


class Catalogue:
    def __init__(self, data_dir: Path, save_format: SaveFormat) -> None:
        self._data_dir, self._format = data_dir, save_format
        self._described: dict[str, tuple[object, Listed]] = {}

    def dated(self) -> Iterator[Dated]:
        """Every hero, in no order, for a glimpse at its file. Raises a FileProblem."""
        with explained("The heroes could not be listed", heroes_folder(self._data_dir)):
            for hero_id in hero_ids(self._data_dir):
                path = save_path(self._data_dir, hero_id)
                with suppress(FileNotFoundError):
                    file, saved_at = path.lstat(), glimpse_number(path, "saved_at")
                    seconds = int(file.st_mtime) if saved_at is None else saved_at
                    yield Dated(seconds, file.st_mtime_ns, hero_id)

    def describe(self, hero_id: str) -> Listed:
        """Loads the save, unless it is unchanged since it was last described."""
        try:
            file = save_path(self._data_dir, hero_id).stat()
        except OSError:
            return self._read(hero_id)
        version = file.st_ino, file.st_size, file.st_mtime_ns, file.st_ctime_ns
        if hero_id not in self._described or self._described[hero_id][0] != version:
            self._described[hero_id] = version, self._read(hero_id)
        return self._described[hero_id][1]

    def newest_good_backup(self, hero_id: str) -> tuple[Path, Loaded] | None:
        shelves = [Shelf(shelf_folder(self._data_dir, "backups", hero_id))]
        shelves += [self.originals(hero_id, number) for number in range(FORMAT - 1, 0, -1)]
        for path in (path for shelf in shelves for path in shelf.newest_first()):
            with suppress(FileProblem):
                return path, self._format.read(path)
        return None

    def originals(self, hero_id: str, number: int) -> Shelf:
        """The hero's files in an older format, as they were when this game first replaced them."""
        return Shelf(shelf_folder(self._data_dir, "backups", hero_id) / f"format-{number}")

    def _read(self, hero_id: str) -> Listed:
        try:
            return _listed(hero_id, self._format.read(save_path(self._data_dir, hero_id)))
        except FileProblem as problem:
            backup = self.newest_good_backup(hero_id)
            known = _listed(hero_id, backup[1]) if backup else Listed(hero_id, printable(hero_id))
            can_mend = backup is not None and not isinstance(problem, NewerSave)
            return evolve(known, problem=str(problem), has_backup=can_mend)


def _listed(hero_id: str, loaded: Loaded) -> Listed:
    hero = loaded.game.hero
    return Listed(hero_id, hero.name, hero.look, hero.growth.level, loaded.saved_at)
