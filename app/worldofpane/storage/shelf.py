"""A folder of numbered copies of a save: its backups, or what was deleted or replaced."""

import re
from pathlib import Path

from attrs import frozen

from worldofpane.storage.atomic import move, write_atomically

_COPY = re.compile(r"[0-9]{6,}\.json")


@frozen
class Shelf:
    """Numbers give the copies their order and age, so a wrong clock can harm none of them."""

    folder: Path

    def newest_first(self) -> list[Path]:
        try:
            copies = [path for path in self.folder.iterdir() if _COPY.fullmatch(path.name)]
        except OSError:
            return []
        return sorted(copies, key=_number, reverse=True)

    def add(self, data: bytes) -> Path:
        write_atomically(place := self._next_place(), data)
        return place

    def take_in(self, path: Path) -> None:
        move(path, self._next_place())

    def thin(self) -> None:
        """Keep the two newest copies, and about one more for each doubling of age.

        Like the marks on a ruler: a copy lasts twice as long for each time that 2 divides its
        number.
        """
        copies = self.newest_first()
        for copy in copies[2:]:
            number = _number(copy)
            if _number(copies[0]) - number >= 2 * (number & -number):
                copy.unlink()

    def _next_place(self) -> Path:
        self.folder.mkdir(parents=True, exist_ok=True)
        newest = max(map(_number, self.newest_first()), default=0)
        return self.folder / f"{newest + 1:06}.json"


def _number(copy: Path) -> int:
    return int(copy.stem)
