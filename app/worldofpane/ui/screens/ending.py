"""The ending."""

from PySide6.QtCore import Signal
from PySide6.QtGui import QPainter, QPaintEvent

from worldofpane.rules.campaign.book import LARGEST_HORDE
from worldofpane.rules.journal import Tally
from worldofpane.rules.values import TICKS_PER_SECOND
from worldofpane.ui.actions import Action
from worldofpane.ui.painting.plate import draw_scene
from worldofpane.ui.session import Session
from worldofpane.ui.widgets.button import Button
from worldofpane.ui.widgets.label import Label
from worldofpane.ui.widgets.layouts import column, row
from worldofpane.ui.widgets.panel import Panel
from worldofpane.ui.widgets.view import View
from worldofpane.ui.words.numbers import duration, number
from worldofpane.ui.words.recruiting import shown_name


class EndingScreen(View):
    closed = Signal()

    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self._verse = 0
        self._words = Label(wrap=True)
        self._next = Button("Go on", Action.GO_ON, "primary")
        self._next.clicked.connect(self._go_on)
        title = Panel(row(Label("Null and Void", "title", centred=True), margin=6))
        story = Panel(row((self._words, 1), self._next, margin=10))
        self.setLayout(column(row(None, title, None), None, story, margin=10))
        self.setAccessibleName("The ending")

    def _verses(self) -> list[str]:
        state = self.game.state
        journal, played = state.journal, duration(state.tick / TICKS_PER_SECOND)
        return [
            "The Disclaimer tears from top to bottom. Behind it, to the surprise of all "
            "parties, is a window with nothing in it but the morning.",
            f"Somebody is now responsible for everything. It is {shown_name(state.hero.name)}, "
            f"who is sent the bill for {number(journal[Tally.KILLS])} panes, broken in {played}.",
            "The End.*\n*The small print continues overleaf. The last dungeon can now be entered "
            f"at ever greater depth, with hordes of up to {number(LARGEST_HORDE)}.",
        ]

    def refresh(self) -> None:
        self._words.setText(self._verses()[self._verse])

    def _go_on(self) -> None:
        self._verse = (self._verse + 1) % len(self._verses())
        self.refresh()
        if self._verse == 0:
            self.closed.emit()

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            draw_scene(painter, self.rect(), "ending")
