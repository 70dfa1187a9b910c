"""The lap, and the goal as a checklist."""

from collections.abc import Iterator
from itertools import islice

from worldofpane.rules.road.goals import ChecklistLine, Goal, GoalKind
from worldofpane.rules.road.ring_road import RingRoad
from worldofpane.ui import theme
from worldofpane.ui.actions import Action
from worldofpane.ui.session import Session
from worldofpane.ui.text import tooltip
from worldofpane.ui.widgets.bar import Bar
from worldofpane.ui.widgets.label import Label
from worldofpane.ui.widgets.layouts import column, row
from worldofpane.ui.widgets.panel import Panel, reading
from worldofpane.ui.widgets.view import View
from worldofpane.ui.words import names, road_tips
from worldofpane.ui.words.numbers import number

_MOST_LINES = 40
_INDENT = 5
_DEEPEST_INDENT = 4
_MARGIN = 6
_COUNTED = {
    GoalKind.EXPERIENCE: "XP",
    GoalKind.GOLD: "Gold",
    GoalKind.CYCLES: "Laps",
    GoalKind.BOSSES: "Bosses",
}


class Checklist(View):
    def __init__(self, session: Session, road: RingRoad) -> None:
        super().__init__(session)
        self._road = road
        self._shown: object = None
        self._lines: list[tuple[GoalKind, Bar | Label]] = []
        goal, layout = road.world.goal, column(spacing=2)
        parts = list(islice(_in_order(goal), _MOST_LINES + 1)) if goal else []
        for kind, depth in parts[:_MOST_LINES]:
            widget: Bar | Label = Label(style="quiet", elide=True)
            if kind in _COUNTED:
                widget = Bar(_COUNTED[kind], theme.EXPERIENCE, slim=True)
            indented = row(widget)
            indented.setContentsMargins(min(depth, _DEEPEST_INDENT) * _INDENT, 0, 0, 0)
            layout.addLayout(indented)
            self._lines.append((kind, widget))
        if not 0 < len(parts) <= _MOST_LINES:
            layout.addWidget(Label("And more." if goal else "No goal.", "quiet"))
        layout.addStretch(1)
        self.setLayout(layout)

    def refresh(self) -> None:
        goal, progress = self._road.world.goal, self._road.progress
        if goal and progress != self._shown:
            self._shown = progress
            for (kind, widget), line in zip(self._lines, goal.checklist(progress), strict=False):
                _show(kind, widget, line, names.goal(self.game.content, line.goal))


class GoalPanel(View):
    """No taller than it needs, and it scrolls if given less."""

    def __init__(self, session: Session, road: RingRoad) -> None:
        super().__init__(session)
        self._road = road
        self._lap = Label(style="heading", elide=True)
        self._status = Label(style="quiet", elide=True)
        self._checklist = Checklist(session, road)
        goal = reading(self._checklist, "The goal")
        goal.setMinimumHeight(20)
        inside = column(self._lap, self._status, (goal, 1), spacing=1, margin=_MARGIN)
        self.setLayout(row(Panel(inside)))

    def refresh(self) -> None:
        road, paused = self._road, self.session.clock.paused
        tip = road_tips.lap_tip(road, self.game.content)
        self._lap.setText(tip.title)
        self._lap.set_explanation(tip.title, *tip.lines)
        place = f"{road.world.name} · {road.run.mode.title()}"
        self._status.setText(f"Paused · press {Action.PAUSE.label}" if paused else road.world.name)
        self._status.set_style("notice" if paused else "quiet")
        self._status.set_explanation(
            place, *road_tips.mode_tip(road.run.mode, self.game.content).lines
        )
        parts = (self._lap, self._status, self._checklist)
        self.setMaximumHeight(sum(part.sizeHint().height() for part in parts) + 4 * _MARGIN)


def _in_order(goal: Goal, depth: int = 0) -> Iterator[tuple[GoalKind, int]]:
    """The kind and depth of each line of the checklist."""
    yield goal.kind, depth
    for subgoal in goal.subgoals:
        yield from _in_order(subgoal, depth + 1)


def _show(kind: GoalKind, widget: Bar | Label, line: ChecklistLine, words: str) -> None:
    tick, figure = "✓ " if line.met else "", f"{number(line.have)} / {number(line.need)}"
    if isinstance(widget, Bar):
        widget.show_value(line.have, line.need, f"{tick}{_COUNTED[kind]} {figure}")
        widget.setToolTip(tooltip(f"Goal: {words}", figure))
    else:
        widget.setText(f"{tick}{words}")
