"""A hero's place in the library, which one running game holds at a time."""

import time
from collections.abc import Iterator
from contextlib import contextmanager

from PySide6.QtCore import QLockFile

from worldofpane.rules.campaign.commands import TimeAway
from worldofpane.rules.game import Game
from worldofpane.storage.errors import FileProblem
from worldofpane.storage.library import HeroLibrary

IN_USE = "This hero is open in another copy of World of Pane. Close that copy first."


class SaveSlot:
    """Every failure is a FileProblem."""

    def __init__(self, library: HeroLibrary, hero_id: str) -> None:
        self._library, self._hero_id = library, hero_id
        self._lock = QLockFile(str(library.lock_path(hero_id)))

    def load(self) -> Game:
        """Take the hero, and keep hold until `release`."""
        self._take()
        try:
            loaded = self._library.load(self._hero_id)
        except FileProblem:
            self.release()
            raise
        loaded.game.apply(TimeAway(int(time.time() - loaded.saved_at.timestamp())))
        return loaded.game

    def save(self, game: Game) -> None:
        self._take()
        self._library.save(self._hero_id, game)

    def delete(self) -> None:
        with self._taken():
            self._library.delete(self._hero_id)

    def restore_backup(self) -> None:
        with self._taken():
            self._library.restore_backup(self._hero_id)

    def release(self) -> None:
        self._lock.unlock()

    def _take(self) -> None:
        # A full or read-only disk takes no lock. Play goes on, and each save tries again.
        if self._lock.isLocked() or self._lock.tryLock(0):
            return
        if self._lock.error() == QLockFile.LockError.LockFailedError:
            raise FileProblem(IN_USE)

    @contextmanager
    def _taken(self) -> Iterator[None]:
        self._take()
        try:
            yield
        finally:
            self.release()
