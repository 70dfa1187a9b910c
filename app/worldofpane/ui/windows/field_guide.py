"""The page of Help that shows the gestures, and the rules of the field and of builds."""

from typing import NamedTuple

from PySide6.QtCore import QLineF, QPointF, QRectF, QSize, Qt
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QGridLayout, QWidget

from worldofpane.storage.content import shipped_content
from worldofpane.ui import theme
from worldofpane.ui.painting.canvas import round_pen, smoothly
from worldofpane.ui.painting.pictures import draw_picture
from worldofpane.ui.widgets.label import Label
from worldofpane.ui.widgets.layouts import column, row
from worldofpane.ui.widgets.panel import Panel
from worldofpane.ui.words.guide import Entry, build_rules, field_rules, gestures

_COLUMNS = 2
_CELL = 42
_FIGURES = {
    "@": ("heroes", "glazier_stand"),
    "r": ("monsters", "rat"),
    "s": ("monsters", "slime"),
    "o": ("monsters", "owl"),
}


class _Drawing(NamedTuple):
    """Two lanes in the letters of `_FIGURES`, and a drag from one cell to another."""

    lanes: tuple[str, str]
    start: tuple[int, int]
    end: tuple[int, int]
    is_marked: bool = False


_DRAWINGS = {
    "slam": _Drawing(("@r.s..", "......"), (1, 0), (3, 0)),
    "shove": _Drawing(("@r....", "......"), (1, 0), (3, 1)),
    "bowl": _Drawing(("@rsrs.", "......"), (1, 0), (5, 0)),
    "dodge": _Drawing(("@...o.", "......"), (0, 0), (0, 1), is_marked=True),
}


class FieldGuide(QWidget):
    def __init__(self) -> None:
        super().__init__()
        content = shipped_content()
        rules = content.battle.rules
        entries = (*field_rules(rules), *build_rules(content))
        cards = [_card(entry, _Diagram(_DRAWINGS[key])) for key, entry in gestures(rules).items()]
        grid = QGridLayout(self)
        grid.setContentsMargins(0, 0, 0, 0)
        for index, card in enumerate((*cards, *map(_card, entries))):
            grid.addWidget(card, *divmod(index, _COLUMNS))


def _card(entry: Entry, *diagram: QWidget) -> QWidget:
    heading = row(Label(entry.heading, "heading", wrap=not diagram), *diagram)
    heading.setStretch(0, 1)
    return Panel(column(heading, Label(entry.words, wrap=True), None, margin=10))


class _Diagram(QWidget):
    def __init__(self, drawing: _Drawing) -> None:
        super().__init__()
        self._drawing = drawing
        self.setFixedSize(QSize(len(drawing.lanes[0]), len(drawing.lanes)) * _CELL)

    def paintEvent(self, event: QPaintEvent) -> None:
        lanes, start, end, is_marked = self._drawing
        with QPainter(self) as painter, smoothly(painter):
            for lane, letters in enumerate(lanes):
                painter.setBrush(theme.HEALTH if is_marked and not lane else theme.CONTROL)
                for place, letter in enumerate(letters):
                    is_goal = (place, lane) == end
                    painter.setPen(round_pen(2, theme.GOLD) if is_goal else Qt.PenStyle.NoPen)
                    painter.drawRoundedRect(_cell(place, lane), 5, 5)
                    if letter in _FIGURES:
                        draw_picture(painter, _cell(place, lane), *_FIGURES[letter])
            _draw_arrow(painter, QLineF(_cell(*start).center(), _cell(*end).center()))


def _cell(place: int, lane: int) -> QRectF:
    return QRectF(place * _CELL, lane * _CELL, _CELL, _CELL).adjusted(2, 2, -2, -2)


def _draw_arrow(painter: QPainter, way: QLineF) -> None:
    shaft = QLineF(way.pointAt(_CELL * 0.35 / way.length()), way.p2())
    # Below the faces of those that it passes over.
    shaft.translate(QPointF(0, _CELL * 0.15))
    barbs = (QLineF.fromPolar(11, way.angle() + turn).translated(shaft.p2()) for turn in (145, 215))
    lines = [shaft, *barbs]
    for pen in (round_pen(7), round_pen(3, theme.GOLD)):
        painter.setPen(pen)
        painter.drawLines(lines)
