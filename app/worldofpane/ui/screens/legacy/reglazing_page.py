"""What a reglazing takes and pays, and the choices for the next campaign."""

from functools import partial

from PySide6.QtCore import QSize, Signal
from PySide6.QtWidgets import QGridLayout, QSizePolicy, QWidget

from worldofpane.rules.content import Content
from worldofpane.rules.reglazing import Reglaze
from worldofpane.rules.values import LookId, TermId
from worldofpane.ui.actions import Action
from worldofpane.ui.painting.pictures import icon
from worldofpane.ui.screens.page import Page
from worldofpane.ui.session import Session
from worldofpane.ui.widgets.button import Button
from worldofpane.ui.widgets.label import Label
from worldofpane.ui.widgets.layouts import column, holding, row
from worldofpane.ui.widgets.panel import Panel, scrolling
from worldofpane.ui.words import legacy as words
from worldofpane.ui.words.feats import knack_lines
from worldofpane.ui.words.numbers import number
from worldofpane.ui.words.sheet import boon_lines

_COLUMNS = 2
_ICON = QSize(34, 34)


class ReglazingPage(Page):
    # With the Reglaze, which is still to be agreed to.
    proposed = Signal(object)
    takes_the_width = True

    def __init__(self, session: Session) -> None:
        game, content = session.game, session.game.content
        self._goes, self._stays, self._pays = (Label(wrap=True) for _ in range(3))
        self._pay, self._summary = Label(style="heading"), Label(style="notice", wrap=True)
        looks, terms = content.hero.rules.creation.looks, content.legacy.terms
        self._callings = {key: _calling(key, at, content) for at, key in enumerate(looks)}
        self._terms = {key: _term(key, at, content) for at, key in enumerate(terms)}
        self._go = Button("Reglaze…", Action.REGLAZE, "primary")
        ledger = row(
            (_entry(Label("Starts again", "heading"), self._goes), 1),
            (_entry(Label("Stays", "heading"), self._stays), 1),
            (_entry(self._pay, self._pays), 1),
        )
        grid = QGridLayout()
        grid.setSpacing(3)
        for place, button in enumerate(self._terms.values()):
            grid.addWidget(button, *divmod(place, _COLUMNS))
        callings = row(*((button, 1) for button in self._callings.values()), spacing=3)
        form = column(
            ledger,
            Label("Your next calling", "heading"),
            callings,
            Label("Harsher terms, for more lead", "heading"),
            grid,
            None,
            spacing=4,
        )
        area = scrolling(holding(form))
        # It asks for no height, or large text would push the button below it out of sight.
        area.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Ignored)
        body = column((area, 1), row((self._summary, 1), self._go))
        super().__init__(session, "Reglaze", holding(body))
        self._callings[game.hero.look].setChecked(True)
        for key in game.campaign.state.legacy.terms:
            self._terms[key].setChecked(True)
        self._connect()

    def _connect(self) -> None:
        for key, button in self._callings.items():
            button.clicked.connect(partial(self._choose_calling, key))
        for button in self._terms.values():
            button.clicked.connect(self.refresh)
        self._go.set_explanation("Reglaze", "It asks first, and keeps a backup.")
        self._go.clicked.connect(lambda: self.proposed.emit(self._command))

    def _choose_calling(self, chosen: LookId) -> None:
        # A QButtonGroup would take all but one of them out of Tab's round.
        for key, button in self._callings.items():
            button.setChecked(key == chosen)

    @property
    def _command(self) -> Reglaze:
        terms = tuple(key for key, button in self._terms.items() if button.isChecked())
        return Reglaze(terms, next(key for key, it in self._callings.items() if it.isChecked()))

    def arrive(self) -> None:
        self._go.setFocus()

    def refresh(self) -> None:
        game, command = self.game, self._command
        self._goes.setText(words.bulleted(words.what_goes(game)))
        self._stays.setText(words.bulleted(words.what_stays(game)))
        self._pay.setText(f"Pays {number(game.campaign.lead.payout.lead)} lead")
        self._pays.setText("\n".join(words.what_it_pays(game)))
        self._summary.setText(words.terms_chosen(command.terms, game.content))
        self._go.set_refusal(self.session.why_not(command))
        for place, (key, button) in enumerate(self._terms.items()):
            shut = None if key in game.campaign.open_terms else words.opens_at(place)
            effect = words.term_gist(game.content.legacy.terms[key], game.content)
            button.set_refusal(shut)
            button.set_detail(shut or effect)


def _entry(heading: Label, lines: Label) -> QWidget:
    return Panel(column(heading, lines, None, spacing=2, margin=8), sunken=True)


def _calling(key: LookId, place: int, content: Content) -> Button:
    name = content.hero.rules.creation.looks[key]
    button = _option(Button(name, Action.NEXT_CALLING.nth(place)), "heroes", f"{key}_stand")
    calling = content.hero.callings[key]
    knack = f"{calling.knack.name}: {' '.join(knack_lines(calling.knack, content))}"
    button.set_explanation(name, *boon_lines(calling, content), knack)
    button.set_detail(calling.knack.name)
    return button


def _term(key: TermId, place: int, content: Content) -> Button:
    term = content.legacy.terms[key]
    button = Button(f"{term.name} · +{term.lead_percent}% lead", Action.SIGN_TERM.nth(place))
    lines = (*words.term_lines(term, content), f"+{term.lead_percent}% lead", term.lore)
    button.set_explanation(term.name, *lines)
    return _option(button, "terms", key)


def _option(button: Button, kind: str, picture: str) -> Button:
    button.setCheckable(True)
    button.setIcon(icon(kind, picture))
    button.setIconSize(_ICON)
    button.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
    return button
