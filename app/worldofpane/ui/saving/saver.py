"""Keeps the hero in play saved."""

import logging

from PySide6.QtCore import QObject, Signal

from worldofpane.rules.game import Game
from worldofpane.storage.errors import FileProblem
from worldofpane.ui.saving.save_slot import SaveSlot
from worldofpane.ui.timers import repeating

AUTOSAVE_MS = 30_000


class Saver(QObject):
    """`problem` says why the latest save failed, until one succeeds."""

    problem_changed = Signal()
    # With the Listed whose file has taken the hero's place. The hero is saved, in a new one.
    displaced = Signal(object)

    def __init__(self, slot: SaveSlot, game: Game, parent: QObject) -> None:
        super().__init__(parent)
        self.problem: str | None = None
        self._slot, self._game = slot, game
        self.timer = repeating(self, AUTOSAVE_MS, self.save)
        self.timer.start()

    def save(self) -> bool:
        problem = None
        try:
            if usurper := self._slot.save(self._game):
                self.displaced.emit(usurper)
        except FileProblem as failure:
            problem = str(failure)
            self._slot.save_spare(self._game, anywhere=False)
        if problem != self.problem:
            self.problem = problem
            self.problem_changed.emit()
        return problem is None

    def save_anywhere(self) -> None:
        """For when the system is ending the program, and the player cannot be asked where."""
        if not self.save():
            spare = self._slot.save_spare(self._game, anywhere=True)
            outcome = f"A copy is in {spare}" if spare else "No copy could be made."
            logging.getLogger(__name__).error("%s %s", self.problem, outcome)

    def close(self) -> None:
        self.timer.stop()
        self._slot.release()
