"""Holds a drill's fight until its windows are open, and reports how long they took."""

from PySide6.QtCore import QObject, Signal

from worldofpane.ui.combat.controller import CombatController
from worldofpane.ui.session import Session
from worldofpane.ui.timers import one_shot
from worldofpane.ui.words.numbers import number

BREATHER_MS = 2000


class DrillRun(QObject):
    measured = Signal(str)

    def __init__(self, session: Session, combat: CombatController) -> None:
        super().__init__(session)
        self._clock, self._combat = session.clock, combat
        self._clock.hold(DrillRun)
        self.breather = one_shot(self, BREATHER_MS, self._begin_fight)
        combat.all_open.connect(self._on_open)

    def _on_open(self, count: int, seconds: float) -> None:
        self._combat.all_open.disconnect(self._on_open)
        self.breather.start()
        self.measured.emit(_verdict(count, seconds))

    def _begin_fight(self) -> None:
        self._clock.release(DrillRun)


def _verdict(count: int, seconds: float) -> str:
    if not count:
        return "No window opened: the monsters are hidden, or kept in the miniature."
    windows = "1 window" if count == 1 else f"{number(count)} windows"
    return f"This machine opened {windows} in {seconds:.2f} s."
