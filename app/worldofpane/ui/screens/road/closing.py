"""How a run ended, and what it paid."""

from PySide6.QtWidgets import QLayout, QSizePolicy

from worldofpane.rules.modes import DismissRun
from worldofpane.rules.road.ring_road import RingRoad
from worldofpane.rules.road.state import Ending, Origin, Outcome
from worldofpane.rules.road.world import CASTLE
from worldofpane.rules.values import TICKS_PER_SECOND, BuildingId
from worldofpane.ui.actions import Action
from worldofpane.ui.painting.glass import VIOLET
from worldofpane.ui.screens.road.goal import Checklist
from worldofpane.ui.screens.road.next_unlock import NextUnlock
from worldofpane.ui.screens.road.preview import Preview
from worldofpane.ui.screens.road.scene_with_sign import SceneWithSign
from worldofpane.ui.session import Session
from worldofpane.ui.widgets.button import Button
from worldofpane.ui.widgets.command_button import bind
from worldofpane.ui.widgets.label import Label
from worldofpane.ui.widgets.layouts import column, holding, row
from worldofpane.ui.widgets.panel import Panel, reading
from worldofpane.ui.widgets.picture import Picture
from worldofpane.ui.widgets.view import View
from worldofpane.ui.words import names
from worldofpane.ui.words.buildings import what_it_does
from worldofpane.ui.words.numbers import duration, number
from worldofpane.ui.words.reports import why_the_run_ended
from worldofpane.ui.words.sheet import accessory_lines

_CASTLE = ("buildings", CASTLE)
# The sign, the glass, the hero's pose and what stands beside them.
_SCENES = {
    Outcome.WON: ("You have come full circle", ("#f2b632", "#e08a2e"), "cast", ("items", "trophy")),
    Outcome.FELL: ("The end of the road", ("#a02848", "#6f2f70"), "fallen", ("terrain", "flowers")),
    Outcome.WITHDREW: ("Home early", ("#3f6fc0", "#3f8fe0"), "stand", _CASTLE),
    Outcome.GAVE_UP: ("You took the short cut", VIOLET, "walk", ("terrain", "pine")),
}


class ClosingScreen(View):
    def __init__(self, session: Session, road: RingRoad, ending: Ending) -> None:
        super().__init__(session)
        run = road.run
        sign, glass, pose, prop = _SCENES[ending.outcome]
        scene = SceneWithSign(sign, glass, ("heroes", f"{road.character.hero.look}_{pose}"), prop)
        self._leave = Button("Back to the map", Action.GO_ON, "primary")
        self._leave.set_explanation("Back to the map", "The road's gear and levels stay behind.")
        bind(self._leave, session, DismissRun)
        figures = (
            f"{road.world.name} · {run.mode.title()} · {duration(run.ticks / TICKS_PER_SECOND)}\n"
            f"Laps: {number(run.laps)} · Kills: {number(run.kills)} · Level {run.growth.level}"
        )
        story = column(
            Label(why_the_run_ended(road, ending, self.game.content), wrap=True),
            Label("You take home", "heading"),
            Label(_pay(road, ending), wrap=True),
            *self._accessory(ending),
            Label(f"{number(ending.miles)} miles toward new cards, which you keep.", wrap=True),
            *map(self._unlocked, ending.unlocked),
            Label(figures, "quiet", wrap=True),
            None,
        )
        goal = column(Label("The goal", "heading"), (Checklist(session, road), 1))
        report = reading(holding(row((story, 2), (goal, 1), spacing=16)), "The run's report")
        foot = row((NextUnlock(session), 1), self._leave, spacing=16)
        inside = column((report, 1), foot, margin=10)
        report.setMinimumHeight(self.fontMetrics().height() * 7)
        report.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
        board = Preview(road.rules.buildings)
        board.show_world(road.world, run.buildings)
        board.setAccessibleName("The board as you left it")
        self.setLayout(column((row((scene, 1), (board, 1)), 4), (Panel(inside), 5)))

    def _unlocked(self, kind: BuildingId) -> QLayout:
        content = self.game.content
        gifts = " ".join(what_it_does(None, kind, content))
        words = Label(
            f"New card: {names.building_noun(content, kind)}. {gifts}", "notice", wrap=True
        )
        return row(Picture("buildings", kind, 48, VIOLET), (words, 1))

    def _accessory(self, ending: Ending) -> list[QLayout]:
        if (key := ending.prize.accessory) is None:
            return []
        accessory = self.game.content.hero.accessories[key]
        effects = " ".join(accessory_lines(accessory, self.game.content))
        words = Label(f"{accessory.name}, for a first win. {effects}", wrap=True)
        return [row(Picture("accessories", key, 48, VIOLET), (words, 1))]

    def arrive(self) -> None:
        self._leave.setFocus()


def _pay(road: RingRoad, ending: Ending) -> str:
    if ending.outcome is Outcome.FELL:
        return "Nothing: a fall is unpaid, and starts the usual rest."
    if ending.outcome is Outcome.GAVE_UP:
        return "Nothing: giving up is unpaid."
    if road.run.origin is Origin.OWN_FILE:
        return "Nothing: a world from your own file is played for its own sake."
    return f"{number(ending.prize.gold)} gold and {number(ending.prize.experience)} experience."
