"""Whether the desktop puts a window where it is asked to. Sway says that it does, and does not."""

from typing import ClassVar

from PySide6.QtCore import QObject, QPoint, QRect, QSize, Signal
from PySide6.QtGui import QPaintEvent
from PySide6.QtWidgets import QWidget

from worldofpane.ui.combat.desktop.desk_window import FRAMELESS, DeskWindow
from worldofpane.ui.combat.desktop.marks_window import NEXT_TO_NOTHING
from worldofpane.ui.timers import repeating
from worldofpane.ui.windows.topmost import knows_positions
from worldofpane.ui.windows.x11 import x11

# Far from the middle of the screen, where a desktop puts what it places itself.
_SPOT = QRect(QPoint(90, 90), QSize(2, 2))
# More than any frame is thick.
_NEAR_ENOUGH = 64
_LOOK_MS = 100
_MOST_LOOKS = 8


class _Scout(DeskWindow):
    def __init__(self, main_window: QWidget) -> None:
        super().__init__(main_window, "marks", FRAMELESS)
        self.setWindowTitle("Looking for room")
        self.setMask(NEXT_TO_NOTHING)
        self.place(_SPOT.translated(main_window.screen().availableGeometry().topLeft()))

    def paintEvent(self, event: QPaintEvent) -> None:
        self.note_painted()


class Placement(QObject):
    """Only a tiling desktop is in doubt. There a dot of a window is sent out to see, once a run."""

    found_out = Signal()

    _found: ClassVar[bool | None] = None

    def __init__(self, main_window: QWidget, parent: QObject) -> None:
        super().__init__(parent)
        self._main = main_window
        self._scout: _Scout | None = None
        self._looks = 0
        self._looking = repeating(self, _LOOK_MS, self._look)

    @property
    def is_honoured(self) -> bool | None:
        """None until it is known."""
        desktop = x11()
        if desktop is None or not desktop.tiles:
            return knows_positions()
        return Placement._found

    def find_out(self) -> None:
        if self.is_honoured is None and self._scout is None:
            self._scout = _Scout(self._main)
            self.destroyed.connect(self._scout.deleteLater)
            self._scout.first_painted.connect(self._looking.start)
            self._scout.show()

    def _look(self) -> None:
        scout, desktop = self._scout, x11()
        assert scout
        assert desktop
        miss = desktop.corner_of(scout.windowHandle()) - scout.placed.topLeft()
        has_arrived, self._looks = miss.manhattanLength() < _NEAR_ENOUGH, self._looks + 1
        if has_arrived or self._looks == _MOST_LOOKS:
            Placement._found = has_arrived
            self._looking.stop()
            scout.close()
            self.found_out.emit()
        else:
            # Some choose a new window's place themselves, and only then let it be moved.
            scout.place(scout.placed.translated(1, 0))
