"""Keeps the hero in play saved."""

from PySide6.QtCore import QObject, Signal

from worldofpane.rules.game import Game
from worldofpane.storage.errors import FileProblem
from worldofpane.ui.shell.save_slot import SaveSlot
from worldofpane.ui.timers import repeating

AUTOSAVE_MS = 30_000


class Saver(QObject):
    """`problem` says why the latest save failed, until one succeeds."""

    problem_changed = Signal()

    def __init__(self, slot: SaveSlot, game: Game, parent: QObject) -> None:
        super().__init__(parent)
        self.problem: str | None = None
        self._slot, self._game = slot, game
        self.timer = repeating(self, AUTOSAVE_MS, self.save)
        self.timer.start()

    def save(self) -> bool:
        problem = None
        try:
            self._slot.save(self._game)
        except FileProblem as failure:
            problem = str(failure)
        if problem != self.problem:
            self.problem = problem
            self.problem_changed.emit()
        return problem is None

    def close(self) -> None:
        self.timer.stop()
        self._slot.release()
