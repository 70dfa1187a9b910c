"""The mark that a hero is in play, which keeps a second copy of the game from opening it."""

import sys
from pathlib import Path

from PySide6.QtCore import QLockFile

from worldofpane.storage.errors import FileProblem

IN_USE = "This hero is open in another copy of World of Pane. Close that copy first."


class HeroLock:
    def __init__(self, path: Path) -> None:
        self._path = path
        self._file = QLockFile(str(path))

    def take(self) -> None:
        """Raises a FileProblem if a running game has it."""
        # A full or read-only disk takes no lock. Play goes on, and each save tries again.
        if self._file.isLocked() or self._file.tryLock(0):
            return
        if self._file.error() == QLockFile.LockError.LockFailedError and not self._is_abandoned():
            raise FileProblem(IN_USE)

    def release(self) -> None:
        self._file.unlock()

    def _is_abandoned(self) -> bool:
        """Qt reports a dead game's lock as taken if it cannot delete the file.

        A living holder also has the system's own lock on it, which ends with the process.
        """
        if sys.platform == "win32":
            return False
        import fcntl

        try:
            with self._path.open("rb") as file:
                fcntl.flock(file, fcntl.LOCK_SH | fcntl.LOCK_NB)
        except OSError as error:
            return isinstance(error, FileNotFoundError)
        return True
