"""A few figures in front of a sheet of glass, under a sign."""

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from worldofpane.ui import theme
from worldofpane.ui.painting.canvas import pixel_ratio
from worldofpane.ui.painting.glass import sheet_glass
from worldofpane.ui.painting.pictures import draw_picture
from worldofpane.ui.painting.plate import draw_sign

_SIGN_LINES = 3
_SIGN_MARGINS = 56


class SceneWithSign(QWidget):
    def __init__(self, sign: str, glass: tuple[str, ...], *figures: tuple[str, str]) -> None:
        super().__init__()
        self._sign, self._glass, self._figures = sign, glass, figures
        self.setMinimumHeight(60)
        self.setAccessibleName(sign)

    def paintEvent(self, event: QPaintEvent) -> None:
        count, sign_room = len(self._figures), self.fontMetrics().height() * _SIGN_LINES
        side = max(0, min(self.height() - sign_room - 6, (self.width() - 16) // count))
        left = (self.width() - side * count) / 2
        with QPainter(self) as painter:
            painter.drawPixmap(0, 0, sheet_glass(self.size(), self._glass, 0, pixel_ratio(painter)))
            for index, figure in enumerate(self._figures):
                place = QRectF(left + index * side, self.height() - side - 6, side, side)
                draw_picture(painter, place, *figure)
            centre = QPointF(self.width() / 2, sign_room * 0.55)
            font = theme.fitted(theme.heading_font(1.45), self._sign, self.width() - _SIGN_MARGINS)
            draw_sign(painter, centre, self._sign, font)
