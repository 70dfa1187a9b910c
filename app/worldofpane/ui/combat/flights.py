"""Whatever flies between the pieces: shots, spells, coins, and the count of a bowl."""

from collections.abc import Callable
from math import pi, sin
from typing import NamedTuple

from PySide6.QtCore import QObject, QPoint, QSize, Qt, Signal

from worldofpane.ui.combat import stamps
from worldofpane.ui.combat.grid import centred
from worldofpane.ui.combat.movable import now
from worldofpane.ui.combat.mover import FRAME_MS
from worldofpane.ui.combat.stamps import Stamp
from worldofpane.ui.motion import reduced_motion
from worldofpane.ui.timers import repeating

MOST_IN_FLIGHT = 14


class Flight(NamedTuple):
    # What it looks like, and where, at each share of its way.
    stamp_at: Callable[[float], Stamp]
    starts: int
    milliseconds: int


class Flights(QObject):
    changed = Signal()

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.stamps: list[Stamp] = []
        self._flights: list[Flight] = []
        self._hovering: list[Stamp] = []
        self._frames = repeating(self, FRAME_MS, self._advance)
        self._frames.setTimerType(Qt.TimerType.PreciseTimer)

    def __len__(self) -> int:
        return len(self._flights)

    def hover(self, still: list[Stamp]) -> None:
        """These stay in the air until others take their place."""
        self._hovering = still
        self._advance()

    def throw(
        self,
        path: str,
        side: int,
        way: tuple[QPoint, QPoint],
        timing: tuple[int, int],
        arc: int = 0,
    ) -> None:
        """Send a picture along its `way`. `timing` is how long it waits, and how long it takes."""
        start, end = way

        def stamp_at(share: float) -> Stamp:
            centre = start + (end - start) * share - QPoint(0, round(arc * sin(pi * share)))
            return Stamp(stamps.sprite, centred(QSize(side, side), centre), path)

        if side and len(self._flights) < MOST_IN_FLIGHT and not reduced_motion():
            self.show(stamp_at, *timing)

    def show(self, stamp_at: Callable[[float], Stamp], wait: int, milliseconds: int) -> None:
        self._flights.append(Flight(stamp_at, now() + wait, milliseconds))
        if not self._frames.isActive():
            self._frames.start()

    def _advance(self) -> None:
        time = now()
        self._flights = [each for each in self._flights if time < each.starts + each.milliseconds]
        shown = self._hovering + [
            stamp_at((time - starts) / milliseconds)
            for stamp_at, starts, milliseconds in self._flights
            if time >= starts
        ]
        if not self._flights:
            self._frames.stop()
        if shown != self.stamps:
            self.stamps = shown
            self.changed.emit()
