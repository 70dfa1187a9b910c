"""Dying windows. Each lingers, so that a late click does not hit the program behind it."""

from collections import deque

from PySide6.QtCore import QElapsedTimer, QObject, QTimer, Signal

from worldofpane.ui.combat.enemy_view import SHATTER_MS
from worldofpane.ui.combat.enemy_window import EnemyWindow

LINGER_MS = SHATTER_MS + 70
# Those that fall together break one after another, in a ripple of bounded length.
_RIPPLE_STEP_MS = 35
_LONGEST_RIPPLE_MS = 800


class Departures(QObject):
    gone = Signal(object)

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._clock = QElapsedTimer()
        self._clock.start()
        # Both are in order of time: when each is to break, and when each is to go.
        self._whole: deque[tuple[int, EnemyWindow]] = deque()
        self._broken: deque[tuple[int, EnemyWindow]] = deque()
        self._timer = QTimer(self, singleShot=True)
        self._timer.timeout.connect(self._advance)

    def __len__(self) -> int:
        return len(self._whole) + len(self._broken)

    def add(self, window: EnemyWindow) -> None:
        window.dying = True
        now = self._clock.elapsed()
        after_the_last = self._whole[-1][0] + _RIPPLE_STEP_MS if self._whole else now
        self._whole.append((min(after_the_last, now + _LONGEST_RIPPLE_MS), window))
        self._timer.start(0)

    def hurry(self, only: EnemyWindow | None = None) -> None:
        """Let one window go now, or all of them."""
        for queue in (self._whole, self._broken):
            for entry in [each for each in queue if only in (None, each[1])]:
                queue.remove(entry)
                self.gone.emit(entry[1])

    def _advance(self) -> None:
        now = self._clock.elapsed()
        while self._whole and self._whole[0][0] <= now:
            window = self._whole.popleft()[1]
            if not window.enemy.alive:
                window.shatter()
            self._broken.append((now + LINGER_MS, window))
        while self._broken and self._broken[0][0] <= now:
            self.gone.emit(self._broken.popleft()[1])
        if due := [queue[0][0] for queue in (self._whole, self._broken) if queue]:
            self._timer.start(max(0, min(due) - now))
