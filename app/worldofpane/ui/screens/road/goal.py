"""The lap, and the goal as a checklist."""

from PySide6.QtWidgets import QWidget

from worldofpane.rules.road import tips
from worldofpane.rules.road.goals import ChecklistLine
from worldofpane.rules.road.ring_road import RingRoad
from worldofpane.ui import theme
from worldofpane.ui.session import Session
from worldofpane.ui.text import number
from worldofpane.ui.widgets.bar import Bar
from worldofpane.ui.widgets.label import Label
from worldofpane.ui.widgets.layouts import column, holding, row
from worldofpane.ui.widgets.panel import Panel, reading
from worldofpane.ui.widgets.view import View

_MOST_LINES = 40
_INDENT = 6
_DEEPEST_INDENT = 4


class _Line(QWidget):
    def __init__(self, line: ChecklistLine, *, has_bar: bool) -> None:
        super().__init__()
        self._words = Label(style="body" if has_bar else "quiet", wrap=True)
        self._bar = Bar(line.words, theme.EXPERIENCE, slim=True)
        self.setLayout(column(self._words, self._bar, spacing=0))
        self.setContentsMargins(min(line.depth, _DEEPEST_INDENT) * _INDENT, 0, 0, 0)
        self._bar.setVisible(has_bar)

    def show_line(self, line: ChecklistLine) -> None:
        self._words.setText(f"✓ {line.words}" if line.met else line.words)
        self._bar.show_value(line.have, line.need, f"{number(line.have)} / {number(line.need)}")


class Checklist(View):
    def __init__(self, session: Session, road: RingRoad) -> None:
        super().__init__(session)
        self._road = road
        self._shown: object = None
        goal = road.world.goal
        lines = goal.checklist(road.progress) if goal else ()
        depths = [line.depth for line in lines[1:]] + [0]
        self.lines = [
            _Line(line, has_bar=following <= line.depth)
            for line, following in zip(lines[:_MOST_LINES], depths, strict=False)
        ]
        rest = f"And {number(len(lines) - _MOST_LINES)} more." if len(lines) > _MOST_LINES else ""
        note = rest if goal else "No goal: walk for as long as you like."
        notes = [Label(note, "quiet", wrap=True)] if note else []
        self.setLayout(column(*self.lines, *notes, None, spacing=3))

    def refresh(self) -> None:
        goal, progress = self._road.world.goal, self._road.progress
        if goal and progress != self._shown:
            self._shown = progress
            for widget, line in zip(self.lines, goal.checklist(progress), strict=False):
                widget.show_line(line)


class GoalPanel(View):
    def __init__(self, session: Session, road: RingRoad) -> None:
        super().__init__(session)
        self._road = road
        self._lap = Label(style="heading", elide=True)
        self._status = Label(style="quiet", elide=True)
        checklist = Checklist(session, road)
        self.length = max(1, len(checklist.lines))
        goal = reading(checklist, "The goal")
        goal.setMinimumHeight(36)
        inside = column(self._lap, self._status, (goal, 1), spacing=2, margin=7)
        self.setLayout(row(holding(inside, Panel())))

    def refresh(self) -> None:
        road, paused = self._road, self.session.clock.paused
        tip = tips.lap_tip(road)
        self._lap.setText(tip.title)
        self._lap.set_explanation(tip.title, *tip.lines)
        place = f"{road.world.name} · {road.run.mode.title()}"
        self._status.setText("Paused · press P" if paused else road.world.name)
        self._status.set_style("notice" if paused else "quiet")
        self._status.set_explanation(place, *tips.mode_tip(road.rules, road.run.mode).lines)
