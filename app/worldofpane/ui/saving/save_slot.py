"""A hero's place in the library, which one running game holds at a time."""

import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from worldofpane.rules.game import Game
from worldofpane.rules.modes import TimeAway
from worldofpane.storage.catalogue import Listed
from worldofpane.storage.errors import FileProblem
from worldofpane.storage.library import Displaced, HeroLibrary
from worldofpane.storage.saves import Play
from worldofpane.storage.turning_points import TurningPoints
from worldofpane.ui.saving.hero_lock import HeroLock
from worldofpane.ui.session import SHORTEST_ABSENCE


class SaveSlot:
    """Every failure is a FileProblem."""

    def __init__(self, library: HeroLibrary, hero_id: str) -> None:
        self._library, self._hero_id = library, hero_id
        self._lock = HeroLock(library.lock_path(hero_id))
        self._spare_name = library.new_id()
        self._spare: Path | None = None
        # As the hero was last left.
        self.play = Play.RUNNING

    @property
    def turning_points(self) -> TurningPoints:
        return self._library.turning_points(self._hero_id)

    def load(self) -> Game:
        """Take the hero, and keep hold until `release`."""
        self._lock.take()
        try:
            loaded = self._library.open(self._hero_id)
        except FileProblem:
            self.release()
            raise
        self.play, seconds = loaded.play, int(time.time() - loaded.saved_at.timestamp())
        plays_on = loaded.play is Play.RUNNING and seconds >= SHORTEST_ABSENCE
        loaded.game.apply(TimeAway(seconds, plays_on))
        return loaded.game

    def save(self, game: Game) -> Listed | None:
        """If another file has taken the hero's place, the hero moves out, and this describes it."""
        self._lock.take()
        usurper = None
        try:
            self._library.save(self._hero_id, game, self.play)
        except Displaced:
            usurper = self._library.catalogue.describe(self._move_out(game))
        self._replace_spare(None)
        return usurper

    def save_spare(self, game: Game, *, anywhere: bool) -> Path | None:
        """After a failed save. It lasts until one succeeds, or else the next launch finds it."""
        if spare := self._library.save_spare(self._spare_name, game, anywhere=anywhere):
            self._replace_spare(spare)
        return spare

    def delete(self) -> None:
        with self._taken():
            self._library.delete(self._hero_id)

    def restore_backup(self) -> None:
        with self._taken():
            self._library.restore_backup(self._hero_id)

    def release(self) -> None:
        self._lock.release()

    def _move_out(self, game: Game) -> str:
        """To a new file, so that two synced computers do not take turns. Returns the old id."""
        old_id, new_id = self._hero_id, self._library.new_id()
        self._library.save(new_id, game, self.play)
        self.release()
        self._hero_id, self._lock = new_id, HeroLock(self._library.lock_path(new_id))
        self._lock.take()
        return old_id

    def _replace_spare(self, spare: Path | None) -> None:
        if self._spare and self._spare != spare:
            self._library.spares.discard(self._spare)
        self._spare = spare

    @contextmanager
    def _taken(self) -> Iterator[None]:
        self._lock.take()
        try:
            yield
        finally:
            self.release()
