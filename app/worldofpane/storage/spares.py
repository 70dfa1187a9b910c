"""What one launch leaves for the next: heroes that could not be saved, and unread news."""

import hashlib
import os
from contextlib import suppress
from pathlib import Path

from worldofpane.storage import folders
from worldofpane.storage.atomic import remove_drafts, write_atomically
from worldofpane.storage.errors import FileProblem, printable
from worldofpane.storage.plain_file import read_start

_LONGEST_NEWS = 4096


class Spares:
    """Copies of heroes whose own files could not be written. Nothing here raises."""

    def __init__(self, data_dir: Path) -> None:
        self._data_dir = data_dir
        # Outside the data folder, the name is all that says whose a copy is.
        owner = hashlib.sha256(os.fsencode(os.path.realpath(data_dir))).hexdigest()[:8]
        self._prefix = f"worldofpane-spare-{owner}-"

    def keep(self, name: str, data: bytes, *, anywhere: bool) -> Path | None:
        """In the data folder or, with `anywhere`, the first place that takes it."""
        for folder in self._places() if anywhere else [self._data_dir]:
            with suppress(OSError):
                write_atomically(path := folder / f"{self._prefix}{name}.json", data)
                return path
        return None

    def waiting(self) -> list[Path]:
        found: list[Path] = []
        for folder in self._places():
            remove_drafts(folder, f"{self._prefix}*")
            with suppress(OSError):
                found += sorted(folder.glob(f"{self._prefix}*.json"))
        return found

    def discard(self, spare: Path) -> None:
        with suppress(OSError):
            spare.unlink()

    def leave_news(self, news: str) -> None:
        with suppress(OSError):
            write_atomically(self._data_dir / "unread.txt", news.encode(errors="replace"))

    def take_news(self) -> str:
        try:
            news = read_start(path := self._data_dir / "unread.txt", _LONGEST_NEWS)
        except FileProblem:
            return ""
        self.discard(path)
        return printable(news.decode(errors="replace"))

    def _places(self) -> list[Path]:
        return list(dict.fromkeys((self._data_dir, *folders.last_resorts())))
