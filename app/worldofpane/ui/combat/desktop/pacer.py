"""Opens and closes windows no faster than the desktop can take them.

Clicks queue behind the window manager's work, so a free event loop is not enough: only a few
windows may be on their way at once, and the next waits until one of them has been painted.
"""

from collections import deque
from collections.abc import Callable

from PySide6.QtCore import QObject, Signal

from worldofpane.ui.combat.movable import Movable
from worldofpane.ui.timers import one_shot, repeating

MOST_UNPAINTED = 8
PATIENCE_MS = 1500
CLOSED_A_SLICE = 2
_CLOSING_SLICE_MS = 6


class Pacer(QObject):
    """`next_window` gives a window that is ready to show, or None when there are no more."""

    # Nothing is on its way, or the desktop has kept us waiting.
    rested = Signal()
    closed = Signal()

    def __init__(
        self, next_window: Callable[[], Movable | None], parent: QObject, *, gently: bool
    ) -> None:
        super().__init__(parent)
        # How many times in a row patience has run out.
        self.stalls = 0
        self._next_window = next_window
        self._most_unpainted = 1 if gently else MOST_UNPAINTED
        self._unpainted: set[Movable] = set()
        self._to_close: deque[Movable] = deque()
        self._opening = one_shot(self, 0, self._open_one)
        self._patience = one_shot(self, PATIENCE_MS, self._lose_patience)
        self._closing = repeating(self, _CLOSING_SLICE_MS, self._close_some)

    @property
    def closing(self) -> int:
        return len(self._to_close)

    def wake(self) -> None:
        """There may be more to open."""
        if len(self._unpainted) < self._most_unpainted:
            self._opening.start()

    def close(self, window: Movable) -> None:
        self._to_close.append(window)
        if not self._closing.isActive():
            self._closing.start()
        if window in self._unpainted:
            self._unpainted.remove(window)
            self.wake()

    def stop(self) -> None:
        """Open no more, and close at once what is waiting to."""
        for timer in (self._opening, self._patience, self._closing):
            timer.stop()
        self._unpainted.clear()
        while self._to_close:
            self._destroy(self._to_close.popleft())

    def _open_one(self) -> None:
        if window := self._next_window():
            self._unpainted.add(window)
            window.first_painted.connect(self._on_painted)
            window.show()
            self._patience.start()
            self.wake()
        elif not self._unpainted:
            self._patience.stop()
            self.rested.emit()

    def _on_painted(self) -> None:
        self.stalls = 0
        self._unpainted.discard(self.sender())
        self.wake()

    def _lose_patience(self) -> None:
        self.stalls += 1
        self._unpainted.clear()
        self.rested.emit()
        self.wake()

    def _close_some(self) -> None:
        for _ in range(min(CLOSED_A_SLICE, len(self._to_close))):
            self._destroy(self._to_close.popleft())
        if not self._to_close:
            self._closing.stop()
            self.closed.emit()

    @staticmethod
    def _destroy(window: Movable) -> None:
        window.hide()
        window.deleteLater()
