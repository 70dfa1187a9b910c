"""The journal's three tabs."""

from PySide6.QtWidgets import QTabWidget

from worldofpane.ui.screens.journal.achievements import Achievements
from worldofpane.ui.screens.journal.bestiary import Bestiary
from worldofpane.ui.screens.journal.statistics import Statistics
from worldofpane.ui.screens.page import Page
from worldofpane.ui.session import Session


class JournalPage(Page):
    def __init__(self, session: Session) -> None:
        tabs = QTabWidget()
        for section, name, contents in (
            (Bestiary, "Bestiary", "The monsters that you have met"),
            (Statistics, "Statistics", "Your totals and records, and a chart"),
            (Achievements, "Achievements", "Those earned, and those still to come"),
        ):
            # A screen reader takes a tab's description from its tooltip, and none from the bar.
            tabs.setTabToolTip(tabs.addTab(section(session), name), contents)
        tabs.tabBar().setAccessibleName("Journal sections")
        super().__init__(session, "Journal", tabs)
