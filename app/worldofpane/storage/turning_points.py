"""A hero as they were before each reglazing, and before each was undone. None is ever thinned."""

import time
from contextlib import suppress
from pathlib import Path

from worldofpane.rules.game import Game
from worldofpane.storage.errors import FileProblem, explained
from worldofpane.storage.folders import shelf_folder
from worldofpane.storage.saves import SaveFormat
from worldofpane.storage.shelf import Shelf


class TurningPoints:
    """Every failure is a FileProblem."""

    def __init__(self, data_dir: Path, save_format: SaveFormat, hero_id: str) -> None:
        self._format = save_format
        backups = shelf_folder(data_dir, "backups", hero_id)
        self._reglazed, self._undone = Shelf(backups / "reglazed"), Shelf(backups / "undone")

    def keep_before_reglazing(self, game: Game) -> Path:
        return self._keep(self._reglazed, game, "Nothing was reglazed")

    def keep_before_undoing(self, game: Game) -> Path:
        return self._keep(self._undone, game, "Nothing was undone")

    def before_last_reglazing(self, game: Game) -> Game:
        wanted = game.campaign.state.legacy.reglazings - 1
        for path in self._reglazed.newest_first():
            with suppress(FileProblem):
                earlier = self._format.read(path).game
                if earlier.campaign.state.legacy.reglazings == wanted:
                    return earlier
        raise FileProblem(
            f"This reglazing cannot be undone: no backup of it in {self._reglazed.folder} loads."
        )

    def _keep(self, shelf: Shelf, game: Game, outcome: str) -> Path:
        data = self._format.encode(game.state, time.time())
        with explained(f"{outcome}, because the backup could not be written", shelf.folder):
            return shelf.add(data)
