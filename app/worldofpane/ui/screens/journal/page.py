"""The journal's three tabs."""

from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QTabWidget

from worldofpane.rules.campaign.legacy_commands import WatchEnding
from worldofpane.ui.actions import Action
from worldofpane.ui.screens.journal.achievements import Achievements
from worldofpane.ui.screens.journal.bestiary import Bestiary
from worldofpane.ui.screens.journal.statistics import Statistics
from worldofpane.ui.screens.page import Page
from worldofpane.ui.session import Session
from worldofpane.ui.widgets.button import Button
from worldofpane.ui.widgets.command_button import bind
from worldofpane.ui.widgets.shortcuts import Shortcut, follow_keys

_SECTIONS = (
    (Bestiary, "Bestiary", "The monsters that you have met"),
    (Statistics, "Statistics", "Your totals and records, and a chart"),
    (Achievements, "Achievements", "Those earned, and those still to come"),
)


class JournalPage(Page):
    rose_wanted = Signal()

    def __init__(self, session: Session) -> None:
        tabs = self._tabs = QTabWidget()
        for section, name, contents in _SECTIONS:
            index = tabs.addTab(section(session), name)
            # A screen reader takes a tab's description from its tooltip, and none from the bar.
            tabs.setTabToolTip(index, contents)
            Shortcut(Action.JOURNAL_TAB.nth(index), tabs, partial(tabs.setCurrentIndex, index))
        tabs.tabBar().setAccessibleName("Journal sections")
        ending, rose = (
            Button("Ending", Action.WATCH_ENDING),
            Button("Rose window", Action.ROSE_WINDOW),
        )
        super().__init__(session, "Journal", tabs, ending, rose)
        ending.set_explanation("Watch the ending again")
        bind(ending, session, WatchEnding)
        rose.set_explanation("The rose window", "What starting again has earned, or could.")
        rose.release_key()
        rose.clicked.connect(self.rose_wanted)
        follow_keys(self._name_tabs)

    def _name_tabs(self) -> None:
        for index, (_, name, _) in enumerate(_SECTIONS):
            self._tabs.setTabText(index, f"{Action.JOURNAL_TAB.nth(index).key} · {name}")

    def arrive(self) -> None:
        # Qt's own keys for tabs, the arrows and Ctrl+Tab, work only from inside.
        self._tabs.setFocus()
