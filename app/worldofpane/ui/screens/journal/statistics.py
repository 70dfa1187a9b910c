"""The hero's tallies, and a chart of progress over time."""

from operator import attrgetter

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QPainter, QPaintEvent, QPolygonF
from PySide6.QtWidgets import QComboBox, QGridLayout, QWidget

from worldofpane.rules.journal import Sample, Tally
from worldofpane.rules.values import TICKS_PER_SECOND
from worldofpane.ui import theme
from worldofpane.ui.painting.canvas import round_pen, smoothly
from worldofpane.ui.painting.plate import draw_plate
from worldofpane.ui.session import Session
from worldofpane.ui.text import duration, number
from worldofpane.ui.widgets.label import Label
from worldofpane.ui.widgets.layouts import column, holding, row
from worldofpane.ui.widgets.panel import scrolling
from worldofpane.ui.widgets.view import View

_SERIES = {
    "Level": attrgetter("level"),
    "Kills": attrgetter("kills"),
    "Gold won": attrgetter("gold_won"),
}
_TALLIES = {
    Tally.BATTLES: "Battles won",
    Tally.KILLS: "Kills",
    Tally.FINISHES: "Finishing blows",
    Tally.CRITICALS: "Critical hits",
    Tally.BIGGEST_HIT: "Biggest hit",
    Tally.SPELLS: "Spells cast",
    Tally.POTIONS: "Potions drunk",
    Tally.GOLD_WON: "Gold won",
    Tally.UPGRADES: "Gear upgrades",
    Tally.HORDES: "Hordes beaten",
    Tally.BIGGEST_HORDE: "Biggest horde",
    Tally.BOSSES: "Different bosses",
    Tally.WITHDRAWALS: "Withdrawals",
    Tally.FALLS: "Falls",
}
_COLUMNS = 2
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


class Statistics(View):
    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self._series = QComboBox()
        self._series.addItems(list(_SERIES))
        self._series.setAccessibleName("What to chart")
        self._series.setAccessibleDescription("Level, kills or gold, over game time")
        self._series.currentIndexChanged.connect(self.refresh)
        self._chart = Chart()
        self._values = {tally: Label(style="notice") for tally in _TALLIES}
        grid = QGridLayout()
        grid.setHorizontalSpacing(28)
        for index, (tally, value) in enumerate(self._values.items()):
            line = row((Label(_TALLIES[tally], "quiet"), 1), value)
            grid.addLayout(line, *divmod(index, _COLUMNS))
        heading = row((Label("Progress over game time", "heading"), 1), self._series)
        self.setLayout(row(scrolling(holding(column(heading, (self._chart, 1), grid))), margin=8))

    def refresh(self) -> None:
        state = self.game.state
        journal, value_of = state.journal, _SERIES[self._series.currentText()]
        for tally, label in self._values.items():
            label.setText(number(journal[tally]))
        level = state.hero.growth.level
        now = Sample(state.tick, level, journal[Tally.KILLS], journal[Tally.GOLD_WON])
        samples = (Sample(0, 1, 0, 0), *journal.history, now)
        self._chart.show_points([(s.tick // TICKS_PER_SECOND, value_of(s)) for s in samples])
