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
        tabs.addTab(Bestiary(session), "Bestiary")
        tabs.addTab(Statistics(session), "Statistics")
        tabs.addTab(Achievements(session), "Achievements")
        tabs.tabBar().setAccessibleName("Journal sections")
        tabs.tabBar().setAccessibleDescription("Change section with the arrow keys")
        super().__init__(session, "Journal", tabs)
