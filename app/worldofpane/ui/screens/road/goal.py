"""The lap, and the goal as a checklist."""

from collections.abc import Iterator
from itertools import islice

from PySide6.QtCore import QEvent, QObject

from worldofpane.rules.road.goals import ChecklistLine, Goal, GoalKind
from worldofpane.rules.road.ring_road import RingRoad
from worldofpane.ui import theme
from worldofpane.ui.actions import Action
from worldofpane.ui.screens.road.outlook import Outlook
from worldofpane.ui.session import Session
from worldofpane.ui.text import tooltip
from worldofpane.ui.widgets.bar import Bar
from worldofpane.ui.widgets.label import Label
from worldofpane.ui.widgets.layouts import column, holding, row, stack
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

    def set_brief(self, brief: bool) -> None:
        """Without the line that asks for all the rest, which goes without saying."""
        if self._lines and self._lines[0][0] is GoalKind.AND:
            self._lines[0][1].setVisible(not brief)

    def refresh(self) -> None:
        goal, progress = self._road.world.goal, self._road.progress
        if goal and progress != self._shown:
            self._shown = progress
            for (kind, widget), line in zip(self._lines, goal.checklist(progress), strict=False):
                _show(kind, widget, line, names.goal(self.game.content, line.goal))


class GoalPanel(View):
    """A column no taller than it needs, which scrolls if given less; or else a strip."""

    def __init__(self, session: Session, road: RingRoad) -> None:
        super().__init__(session)
        self._road, self._is_in_a_row = road, False
        self._lap = Label(style="heading", elide=True)
        self._status = Label(style="quiet", elide=True)
        self._checklist, self._outlook = Checklist(session, road), Outlook(session, road)
        self._parts = column(self._checklist, self._outlook, None, spacing=_MARGIN)
        self._lines = holding(self._parts)
        self._lines.installEventFilter(self)
        goal = reading(self._lines, "The goal, the danger and the bosses")
        goal.setMinimumHeight(20)
        self._inside = column(column(self._lap, self._status, spacing=0), (goal, 1), spacing=2)
        self.setLayout(row(Panel(self._inside)))
        self.set_in_a_row(False)

    @property
    def strip_height(self) -> int:
        return self._lap.sizeHint().height() + self._status.sizeHint().height() + _MARGIN + 2

    def set_in_a_row(self, in_a_row: bool) -> None:
        self._is_in_a_row = in_a_row
        for layout, shares in ((self._inside, (2, 11)), (self._parts, (2, 7, 0))):
            stack(layout, in_a_row=in_a_row)
            for index, share in enumerate(shares):
                layout.setStretch(index, share if in_a_row else int(index == len(shares) - 1))
        above = _MARGIN // 2 if in_a_row else _MARGIN
        self._inside.setContentsMargins(_MARGIN, above, _MARGIN, above)
        self._checklist.set_brief(in_a_row)
        self._outlook.set_in_a_row(in_a_row)
        self._fit()

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.LayoutRequest:
            self._fit()
        return False

    def _fit(self) -> None:
        whole = self.strip_height + self._lines.sizeHint().height() + 2 * _MARGIN
        self.setMinimumHeight(self.strip_height if self._is_in_a_row else 0)
        self.setMaximumHeight(self.strip_height if self._is_in_a_row else whole)

    def refresh(self) -> None:
        road, paused = self._road, self.session.clock.paused
        tip = road_tips.lap_tip(road, self.game.content)
        self._lap.setText(tip.title)
        self._lap.set_explanation(tip.title, *tip.lines)
        place = f"{road.world.name} · {road.run.mode.title()}"
        self._status.setText(f"Paused · {Action.PAUSE.label}" if paused else road.world.name)
        self._status.set_style("notice" if paused else "quiet")
        mode = road_tips.mode_tip(road.run.mode, self.game.content, road.world)
        self._status.set_explanation(place, *mode.lines)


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
