"""The player's grip, as a row of pips."""

from PySide6.QtCore import QRect, QSize
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from worldofpane.ui.combat.portrait import draw_pips
from worldofpane.ui.text import tooltip

_MEANING = "Throws and dodges spend it, and it comes back by itself."


class GripPips(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.held = self.most = 0
        self.setAccessibleName("Grip")
        self.setAccessibleDescription(_MEANING)
        self.setToolTip(tooltip("Grip", _MEANING))
        self.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Fixed)

    def show_grip(self, held: int, most: int) -> None:
        if (held, most) != (self.held, self.most):
            self.held, self.most = held, most
            self.setAccessibleDescription(f"{held} of {most}")
            self.updateGeometry()
            self.update()

    def sizeHint(self) -> QSize:
        side = self.fontMetrics().height()
        return QSize(round(side * 1.15 * max(self.held, self.most)), side)

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            draw_pips(painter, QRect(0, 0, 0, self.height()), self.held, self.most)
