"""Stamps on the desktop. The window is cut to their shape, so it needs no compositor."""

from functools import reduce

from PySide6.QtCore import QPoint, QRect, Qt
from PySide6.QtGui import QPainter, QPaintEvent, QRegion
from PySide6.QtWidgets import QWidget

from worldofpane.ui.combat.desktop.desk_window import FRAMELESS, DeskWindow
from worldofpane.ui.combat.stamps import Stamp
from worldofpane.ui.theme import LEAD

# To Qt an empty mask means no mask at all.
NEXT_TO_NOTHING = QRegion(0, 0, 1, 1)


class MarksWindow(DeskWindow):
    """It takes no clicks."""

    def __init__(self, beneath: QWidget) -> None:
        super().__init__(beneath, "marks", FRAMELESS | Qt.WindowType.WindowTransparentForInput)
        self.stamps: list[Stamp] = []
        self._dot = NEXT_TO_NOTHING
        self.setWindowTitle("Marks on the field")
        self.setAccessibleName("Marks on the field")
        self.setAccessibleDescription("Each piece says which cells it has marked.")
        self.setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)

    def cover(self, area: QRect, hiding_place: QPoint) -> None:
        """With no stamps it is a dot, which lies at `hiding_place`."""
        self.place(area)
        self._dot = NEXT_TO_NOTHING.translated(hiding_place - area.topLeft())
        self._cut()

    def lay(self, stamps: list[Stamp]) -> None:
        if stamps != self.stamps:
            self.stamps = stamps
            self._cut()

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.fillRect(event.rect(), LEAD)
            painter.translate(QPoint() - self.placed.topLeft())
            for stamp in self.stamps:
                stamp.draw(painter)
        self.note_painted()

    def _cut(self) -> None:
        shape = reduce(QRegion.united, (stamp.outline() for stamp in self.stamps), QRegion())
        shape = shape.translated(QPoint() - self.placed.topLeft()).united(self._dot)
        self.setMask(shape)
        self.update(shape)
