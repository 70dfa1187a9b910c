"""Stray coins on the dungeon floor, and their flight to the hero."""

from math import pi, sin

from PySide6.QtCore import QPoint, Qt
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QAbstractButton, QWidget

from worldofpane.ui.motion import Motion
from worldofpane.ui.painting.pictures import draw_picture
from worldofpane.ui.text import tooltip

COIN_SIDE = 34
_ARC_HEIGHT = 50


class StrayCoin(QAbstractButton):
    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self._fading = False
        self.setFixedSize(COIN_SIDE, COIN_SIDE)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        # The Grab coin button is its twin for the keyboard.
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.setAccessibleName("Stray coin")
        self.setAccessibleDescription("Pick it up before it fades")
        self.setToolTip(tooltip("Stray coin", "It is out of your pickup range. Click it."))

    def set_fading(self, fading: bool) -> None:
        if fading != self._fading:
            self._fading = fading
            self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.setOpacity(0.5 if self._fading else 1)
            draw_picture(painter, self.rect(), "items", "coin")


class FlyingCoin(QWidget):
    """Flies once, then deletes itself."""

    def __init__(self, parent: QWidget, start: QPoint, end: QPoint) -> None:
        super().__init__(parent)
        self._start, self._end = start, end
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self.setGeometry(start.x(), start.y(), COIN_SIDE * 2 // 3, COIN_SIDE * 2 // 3)
        self.show()
        flight = Motion(self, 330)
        flight.advanced.connect(self._fly)
        flight.finished.connect(self.hide)
        flight.finished.connect(self.deleteLater)
        flight.start()

    def _fly(self, progress: float) -> None:
        lift = QPoint(0, round(sin(pi * progress) * _ARC_HEIGHT))
        self.move(self._start + (self._end - self._start) * progress - lift)

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            draw_picture(painter, self.rect(), "items", "coin")
