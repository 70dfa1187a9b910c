"""What the mover moves: a window on the desktop, or a figure in the miniature."""

from collections import deque

from PySide6.QtCore import QElapsedTimer, QMargins, QPoint, QRect, Signal
from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QAbstractButton, QWidget

# Nobody can aim at something in less time than this.
REACTION_MS = 220
_PLACES_REMEMBERED = 12

_CLOCK = QElapsedTimer()
_CLOCK.start()


def now() -> int:
    """Milliseconds, for cosmetics alone."""
    return _CLOCK.elapsed()


def has_keyboard() -> bool:
    return QGuiApplication.focusWindow() is not None


class Movable(QAbstractButton):
    """Its rectangles include its `frame`. `placed` is where it was last put, `home` where it rests.

    It is a button, which gives screen readers a Press action.
    """

    first_painted = Signal()

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.is_painted = False
        self.frame = QMargins()
        self.placed = self.home = QRect()
        # The player has hold of it, so nothing else may move it.
        self.pinned = False
        self._trail: deque[tuple[int, QRect]] = deque(maxlen=_PLACES_REMEMBERED)

    def place(self, rect: QRect) -> None:
        self._trail.append((now(), self.placed))
        inside = rect - self.frame
        if rect.size() != self.placed.size():
            self.setFixedSize(inside.size())
        self.placed = rect
        self.setGeometry(inside)

    def raise_to_front(self) -> None:
        """A window does so only if that will not put it over another program's."""
        self.raise_()

    def note_painted(self) -> None:
        """A window calls this as it paints."""
        if not self.is_painted:
            self.is_painted = True
            self.first_painted.emit()

    def has_just_reached(self, point: QPoint) -> bool:
        """Whether it came over this point too lately for a click there to be meant for it."""
        since = now() - REACTION_MS
        return any(left > since and not rect.contains(point) for left, rect in self._trail)
