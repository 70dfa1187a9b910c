"""A line chart of one figure over game time."""

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QPainter, QPaintEvent, QPolygonF
from PySide6.QtWidgets import QWidget

from worldofpane.ui import theme
from worldofpane.ui.painting.canvas import round_pen, smoothly
from worldofpane.ui.painting.plate import draw_plate
from worldofpane.ui.words.numbers import duration, number

_GRID_LINES = 4


class Chart(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.points: list[tuple[int, int]] = [(0, 0)]
        self.setMinimumHeight(150)
        self.setAccessibleName("Chart of progress over time")

    def show_points(self, points: list[tuple[int, int]]) -> None:
        if points != self.points:
            self.points = points
            seconds, value = points[-1]
            self.setAccessibleDescription(f"{number(value)} after {duration(seconds)}")
            self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        span = max(1, self.points[-1][0])
        top = _GRID_LINES * max(1, -(-max(value for _, value in self.points) // _GRID_LINES))
        metrics = self.fontMetrics()
        gutter, line = metrics.horizontalAdvance(number(top)) + 16, metrics.height()
        plot = QRectF(self.rect()).adjusted(gutter, line, -14, -line - 10)
        curve = [
            QPointF(plot.left() + plot.width() * x / span, plot.bottom() - plot.height() * y / top)
            for x, y in self.points
        ]
        with QPainter(self) as painter, smoothly(painter):
            draw_plate(painter, QRectF(self.rect()).adjusted(1, 1, -1, -1))
            for step in range(_GRID_LINES + 1):
                y = plot.bottom() - plot.height() * step / _GRID_LINES
                painter.setPen(theme.CONTROL)
                painter.drawLine(QPointF(plot.left(), y), QPointF(plot.right(), y))
                painter.setPen(theme.QUIET)
                beside = QRectF(0, y - line / 2, gutter - 6, line)
                painter.drawText(
                    beside, Qt.AlignmentFlag.AlignRight, number(top * step // _GRID_LINES)
                )
            below = QRectF(plot.left(), plot.bottom() + 4, plot.width(), line)
            painter.drawText(below, Qt.AlignmentFlag.AlignLeft, "Start")
            painter.drawText(below, Qt.AlignmentFlag.AlignRight, duration(span))
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(theme.translucent(theme.GOLD, 0.2))
            painter.drawPolygon(QPolygonF([plot.bottomLeft(), *curve, plot.bottomRight()]))
            painter.setPen(round_pen(2, theme.GOLD))
            painter.drawPolyline(QPolygonF(curve))
