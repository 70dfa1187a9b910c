"""Dying views. Each lingers, so that a late click does not hit the program behind it."""

from PySide6.QtCore import QObject, Signal

from worldofpane.ui.combat.movable import now
from worldofpane.ui.combat.piece_view import SHATTER_MS, PieceView
from worldofpane.ui.timers import one_shot

LINGER_MS = SHATTER_MS + 70
# Those that fall together break one after another, in a ripple of bounded length.
_RIPPLE_STEP_MS = 35
_LONGEST_RIPPLE_MS = 800


class Departures(QObject):
    gone = Signal(object)

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        # When each is to break, and when each is to go.
        self._whole: dict[PieceView, int] = {}
        self._broken: dict[PieceView, int] = {}
        self._ripple = 0
        self._timer = one_shot(self, 0, self._advance)

    def __len__(self) -> int:
        return len(self._whole) + len(self._broken)

    def add(self, view: PieceView, wait: int = 0) -> None:
        """One that is still in flight has to `wait`, and breaks where it lands."""
        view.begin_dying()
        time = now()
        self._ripple = max(time, min(self._ripple + _RIPPLE_STEP_MS, time + _LONGEST_RIPPLE_MS))
        self._whole[view] = time + wait if wait else self._ripple
        self._timer.start(0)

    def hurry(self, only: PieceView | None = None) -> None:
        """Let one go now, or all of them."""
        for queue in (self._whole, self._broken):
            for view in [each for each in queue if only in (None, each)]:
                del queue[view]
                self.gone.emit(view)

    def _advance(self) -> None:
        time = now()
        for view in [each for each, due in self._whole.items() if due <= time]:
            del self._whole[view]
            if view.token.is_pop_up or not view.token.piece.alive:
                view.shatter()
            self._broken[view] = time + LINGER_MS
        for view in [each for each, due in self._broken.items() if due <= time]:
            del self._broken[view]
            self.gone.emit(view)
        if len(self):
            self._timer.start(max(0, min((*self._whole.values(), *self._broken.values())) - time))
