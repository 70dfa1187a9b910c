"""The page on which lead is spent."""

from PySide6.QtCore import Signal

from worldofpane.rules.campaign.legacy.rose import PaneRefusal
from worldofpane.rules.campaign.legacy_commands import FillPane
from worldofpane.rules.hero.stats import FromBoon, flat
from worldofpane.rules.reglazing import Reglaze
from worldofpane.ui.actions import Action
from worldofpane.ui.panels.terms_strip import TermsStrip
from worldofpane.ui.screens.legacy.rose_view import RoseView
from worldofpane.ui.screens.page import Page
from worldofpane.ui.session import Session
from worldofpane.ui.widgets.button import Button
from worldofpane.ui.widgets.command_button import bind
from worldofpane.ui.widgets.label import Label, LabelStyle
from worldofpane.ui.widgets.layouts import column, holding, row
from worldofpane.ui.widgets.panel import Panel, scrolling
from worldofpane.ui.widgets.picture import Picture
from worldofpane.ui.words import legacy as words
from worldofpane.ui.words.numbers import number
from worldofpane.ui.words.picks import changes


class RosePage(Page):
    reglazing_wanted = Signal()
    undo_wanted = Signal()
    takes_the_width = True

    def __init__(self, session: Session) -> None:
        self._rose = RoseView(session)
        self._lead, self._progress = Label(style="heading"), Label(style="quiet", wrap=True)
        self._emblem = Picture("panes", None, 80)
        self._name, self._lore = _centred("heading"), _centred("quiet")
        self._effect, self._changes = _centred("body"), _centred("notice")
        self._state = _centred("notice")
        self._source = Label(style="quiet", wrap=True)
        self._fill = Button("Fill this pane", Action.FILL_PANE, "primary")
        self._reglaze = Button("Reglaze…", Action.REGLAZE)
        self._undo = Button("Undo…", Action.UNDO_REGLAZING)
        purse = row(
            Picture("items", "lead", 44), (column(self._lead, self._progress, spacing=0), 1)
        )
        about = (row(self._emblem), self._name, self._effect, self._changes, self._lore)
        pane = Panel(
            column(None, *about, None, self._state, self._fill, margin=8, spacing=4), sunken=True
        )
        starting_again = row((self._reglaze, 1), self._undo)
        side = column(purse, (pane, 1), TermsStrip(session, "Terms"), self._source, starting_again)
        body = row((self._rose, 5), (scrolling(holding(side)), 3), spacing=10)
        super().__init__(session, "The rose window", holding(body))
        self._connect()

    def _connect(self) -> None:
        self._fill.set_explanation("Fill this pane", "It is yours in every campaign from now on.")
        self._reglaze.set_explanation("Reglaze", "See what starting again takes and pays.")
        self._undo.set_explanation("Undo the last reglazing", "From its backup. It asks first.")
        bind(self._fill, self.session, lambda: FillPane(self._rose.chosen))
        self._fill.clicked.connect(self._rose.focus_chosen)
        self._rose.chose.connect(self.refresh)
        self._reglaze.clicked.connect(self.reglazing_wanted)
        self._undo.clicked.connect(self.undo_wanted)

    def arrive(self) -> None:
        self._rose.focus_chosen()

    def refresh(self) -> None:
        game = self.game
        legacy = game.campaign.state.legacy
        self._lead.setText(f"{number(legacy.lead)} lead")
        self._progress.setText(words.progress(game))
        self._progress.set_explanation(*words.daylight(game))
        self._source.setText(words.where_lead_comes_from(game))
        self._reglaze.set_refusal(self.session.why_not(Reglaze()))
        self._reglaze.set_tone("magic" if self._reglaze.isEnabled() else "plain")
        self._undo.setVisible(legacy.reglazings > 0)
        self._show_pane()

    def _show_pane(self) -> None:
        key, window = self._rose.chosen, self.game.campaign.rose
        pane, refusal = window.book.panes[key], self.session.why_not(FillPane(key))
        is_filled = window.lock(key) is PaneRefusal.FILLED
        self._emblem.set_picture("panes", key)
        self._name.setText(pane.name)
        self._effect.setText("\n".join(words.pane_lines(pane, self.game.content)))
        gained = flat(pane.bonuses, FromBoon(pane.id))
        gained += flat(window.book.lead.daylight_a_pane, FromBoon(window.daylight.id))
        rows = changes(self.game.campaign.character.sheet, None, () if is_filled else gained)
        self._changes.setText("\n".join(("With the daylight that it lets in:", *map(str, rows))))
        self._changes.setVisible(bool(rows))
        self._lore.setText(pane.lore)
        self._state.setText("✓ Filled" if is_filled else refusal or words.when_it_counts(pane))
        self._fill.set_refusal(refusal)
        self._fill.set_detail(f"{number(window.price)} lead" if not is_filled else "")
        self._fill.setVisible(window.panes_left > 0)


def _centred(style: LabelStyle) -> Label:
    return Label(style=style, wrap=True, centred=True)
