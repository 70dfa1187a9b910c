"""The one timer that drives the rules."""

import time
from collections.abc import Callable

from PySide6.QtCore import QElapsedTimer, QObject, Qt, Signal

from worldofpane.rules.values import TICKS_PER_SECOND
from worldofpane.ui.timers import repeating

SPEEDS = (1, 2, 4)
TICK_MS = 1000 // TICKS_PER_SECOND
# A stall longer than this is dropped, so that no burst of turns follows it.
LONGEST_CATCH_UP_MS = 500
# A longer gap on the wall clock means that the machine slept.
SLEEP_SECONDS = 5


class GameClock(QObject):
    """Turns real time into whole ticks. Speed changes only how many of them run."""

    ticked = Signal(int)
    slept = Signal(object)
    changed = Signal()

    def __init__(self, parent: QObject, wall_time: Callable[[], float] = time.time) -> None:
        super().__init__(parent)
        self.paused = False
        self.speed = SPEEDS[0]
        # Runs at 1× whatever the speed, so that the player has time to dodge.
        self.slowed = False
        self._holds: set[object] = set()
        self._wall_time = wall_time
        self._last_wall_time = 0.0
        self._owed_ms = 0
        self._elapsed = QElapsedTimer()
        self._timer = repeating(self, TICK_MS, self._on_timeout)
        self._timer.setTimerType(Qt.TimerType.PreciseTimer)
        self._update()

    @property
    def running(self) -> bool:
        return self._timer.isActive()

    def set_paused(self, paused: bool) -> None:
        self.paused = paused
        self._update()

    def toggle_pause(self) -> None:
        self.set_paused(not self.paused)

    def set_speed(self, speed: int) -> None:
        self.speed = speed
        self.changed.emit()

    def next_speed(self) -> None:
        self.set_speed(SPEEDS[(SPEEDS.index(self.speed) + 1) % len(SPEEDS)])

    def set_stride(self, ticks: int) -> None:
        """Wake only once in so many ticks' time. As many are played, in larger batches."""
        self._timer.setInterval(ticks * TICK_MS)

    def hold(self, holder: object) -> None:
        """Stop time until `release(holder)`, whatever the player's own pause says."""
        self._holds.add(holder)
        self._update()

    def release(self, holder: object) -> None:
        self._holds.discard(holder)
        self._update()

    def _update(self) -> None:
        if self.paused or self._holds:
            self._timer.stop()
        elif not self.running:
            # Half a tick in hand, so that the timer's jitter never gives no tick and then two.
            self._owed_ms = TICK_MS // 2
            self._last_wall_time = self._wall_time()
            self._elapsed.start()
            self._timer.start()
        self.changed.emit()

    def _on_timeout(self) -> None:
        now = self._wall_time()
        away, self._last_wall_time = now - self._last_wall_time, now
        if away > SLEEP_SECONDS:
            self.slept.emit(int(away))
            if not self.running:
                return
        speed = SPEEDS[0] if self.slowed else self.speed
        self._owed_ms += min(self._elapsed.restart(), LONGEST_CATCH_UP_MS) * speed
        ticks, self._owed_ms = divmod(self._owed_ms, TICK_MS)
        if ticks:
            self.ticked.emit(ticks)
