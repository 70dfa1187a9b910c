"""Setting up a run on the Ring Road: choosing a world and a mode."""

from functools import partial
from pathlib import Path

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QDialog, QLayout, QLineEdit, QSizePolicy, QSpinBox

from worldofpane.rules.dice import Dice
from worldofpane.rules.modes import StartRun
from worldofpane.rules.road.book import RoadMode
from worldofpane.rules.road.routes import Generated, OwnFile, Route, Shipped
from worldofpane.storage.errors import FileProblem
from worldofpane.storage.worlds import read_world
from worldofpane.ui.actions import Action, Keyed
from worldofpane.ui.painting.pictures import icon
from worldofpane.ui.screens.road.deck import DeckPage
from worldofpane.ui.screens.road.world_summary import WorldSummary
from worldofpane.ui.session import Session
from worldofpane.ui.widgets.button import Button
from worldofpane.ui.widgets.label import Label
from worldofpane.ui.widgets.layouts import column, holding, row
from worldofpane.ui.widgets.panel import Pages, Panel, scrolling
from worldofpane.ui.widgets.view import View
from worldofpane.ui.windows.file_dialog import FileDialog
from worldofpane.ui.words import road_tips

SETUP_NOTICE = "Your hero walks the loop and fights. You build around it, and meet the goal."
_PITCH = "A separate run that starts at level 1 with nothing. Your levels, gold and gear wait here."
_SEEDS = 1_000_000


class RunSetupScreen(View):
    closed = Signal()
    dialog_wanted = Signal(QDialog)

    def __init__(self, session: Session) -> None:
        super().__init__(session)
        book = self.game.content.road
        # A copy, so that browsing roads leaves the game's own dice alone.
        self._dice = Dice.seeded(self.game.state.dice.encounters.state)
        self._route: Route | None = None
        self._warnings: tuple[str, ...] = ()
        self._mode = RoadMode.NORMAL
        self._summary, self._meaning = WorldSummary(self.game), Label(style="quiet", wrap=True)
        self._worlds = {
            world: self._shipped(Shipped(world), Action.CHOOSE_WORLD.nth(index))
            for index, world in enumerate(book.rules.worlds)
        }
        self._generated, self._file = (
            Button("Generated road", Action.GENERATE_ROAD),
            Button("Open world file", Action.OPEN_WORLD),
        )
        self._seed = QSpinBox(maximum=_SEEDS - 1, value=self._dice.below(_SEEDS))
        self._modes = {
            mode: self._mode_button(mode, Action.CHOOSE_MODE.nth(index))
            for index, mode in enumerate(RoadMode)
        }
        self._start = Button("Set out", Action.START_RUN, "primary")
        self._start.set_explanation("Start the run", "It has its own health, gold and gear.")
        self._start.clicked.connect(self._set_out)
        back = Button("Back", Action.BACK)
        back.set_explanation("Back to the map")
        back.clicked.connect(self.closed)
        self._deck_button, self._deck = Button("Deck", Action.OPEN_DECK), DeckPage(session)
        self._deck_button.set_explanation("Choose your cards", "Miles walked unlock more of them.")
        choices = scrolling(holding(self._choices()))
        browser = holding(row((choices, 3), (self._summary, 5), spacing=10))
        browser.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
        browser.setMinimumHeight(140)
        inside = column(
            row((Label("The Ring Road", "title"), 1), self._deck_button, back),
            Label(_PITCH, wrap=True),
            (browser, 1),
            row(*((button, 1) for button in self._modes.values()), spacing=4),
            row((self._meaning, 2), (self._start, 1)),
            margin=10,
        )
        self._pages, gate = Pages(), Panel(inside)
        self._pages.add(gate, self._deck)
        self._pages.show_page(gate)
        self._deck_button.clicked.connect(partial(self._pages.show_page, self._deck))
        self._deck.closed.connect(partial(self._pages.show_page, gate))
        self.setLayout(row(self._pages))
        unwon = (each for each in self._worlds if each not in self.game.state.road.worlds_won)
        self._choose(Shipped(next(unwon, next(iter(self._worlds)))))

    def _shipped(self, route: Shipped, action: Keyed) -> Button:
        book = self.game.content.road
        name, billing = book.worlds[route.world].name, book.rules.worlds[route.world]
        button = Button(name, action, icon=icon("accessories", billing.accessory))
        button.set_explanation(name, billing.blurb)
        button.clicked.connect(partial(self._choose, route, ()))
        return button

    def _mode_button(self, mode: RoadMode, action: Keyed) -> Button:
        button = Button(mode.title(), action)
        button.setCheckable(True)
        button.clicked.connect(partial(self._choose_mode, mode))
        return button

    def _choices(self) -> QLayout:
        reroll = Button("Reroll", Action.REROLL_ROAD)
        reroll.set_explanation("Generate another road")
        reroll.clicked.connect(lambda: self._seed.setValue(self._dice.below(_SEEDS)))
        self._seed.setPrefix("Seed ")
        # A screen reader lands on the line of text inside the box, so that is named too.
        for part in (self._seed, *self._seed.findChildren(QLineEdit)):
            part.setAccessibleName("Seed")
            part.setAccessibleDescription("The same seed always makes the same road.")
        self._seed.setToolTip("The seed: the same one always makes the same road.")
        self._seed.valueChanged.connect(self._generate)
        self._generated.set_explanation("A road made from the seed below")
        self._generated.clicked.connect(self._generate)
        self._file.set_explanation("Open a world file", "JSON, in the Loop Mania format.")
        self._file.clicked.connect(self._browse)
        for button in (*self._worlds.values(), self._generated, self._file):
            button.setCheckable(True)
            button.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        for half in (self._seed, reroll):
            half.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        seeding = row((self._seed, 3), (reroll, 2), spacing=4)
        return column(*self._worlds.values(), self._generated, seeding, self._file, None, spacing=4)

    def open_file(self, path: Path) -> None:
        try:
            found = read_world(path, self.game.content.road.rules.buildings)
        except FileProblem as problem:
            self._route = None
            self._summary.show_refusal(str(problem))
            self.refresh()
        else:
            self._choose(OwnFile(found.world), found.warnings)

    def _browse(self) -> None:
        self.refresh()
        self.dialog_wanted.emit(FileDialog.for_world(self.open_file))

    def _generate(self) -> None:
        self._choose(Generated(self._seed.value()))

    def _choose(self, route: Route, warnings: tuple[str, ...] = ()) -> None:
        self._route, self._warnings = route, warnings
        self._summary.show_route(route, warnings)
        self.refresh()

    def _choose_mode(self, mode: RoadMode) -> None:
        self._mode = mode
        self.refresh()

    def _set_out(self) -> None:
        if self._route:
            self.session.do(StartRun(self._route, self._mode))

    def arrive(self) -> None:
        # The prizes change with each world won and each boss beaten.
        if self._route:
            self._summary.show_route(self._route, self._warnings)
        self._start.setFocus()

    def refresh(self) -> None:
        route, rules = self._route, self.game.content.road.rules
        for world, button in self._worlds.items():
            won = " · ★ won" if world in self.game.state.road.worlds_won else ""
            button.set_detail(f"{rules.worlds[world].minutes} min{won}")
            button.setChecked(route == Shipped(world))
        self._generated.setChecked(isinstance(route, Generated))
        self._file.setChecked(isinstance(route, OwnFile))
        for mode, button in self._modes.items():
            tip = road_tips.mode_tip(mode, self.game.content, self._summary.world)
            button.set_explanation(f"{tip.title} mode", *tip.lines)
            button.setChecked(mode is self._mode)
            if mode is self._mode:
                self._meaning.setText(" ".join(tip.lines))
        deck = self.game.modes.deck
        self._deck_button.setText(f"Deck: {len(deck.chosen)} of {len(rules.cards)}")
        refusal = self.session.why_not(StartRun(route, self._mode)) if route else "Choose a world."
        self._start.set_refusal(refusal)
