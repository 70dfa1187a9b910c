"""The way between the pages of one run: the walk, the shop and the closing screen."""

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QDialog

from worldofpane.rules.messages import Event
from worldofpane.rules.road.events import CardArrived, ItemArrived, Source
from worldofpane.rules.road.ring_road import RingRoad
from worldofpane.ui.combat.controller import CombatController
from worldofpane.ui.preferences import Preferences
from worldofpane.ui.screens.road.closing import ClosingScreen
from worldofpane.ui.screens.road.placing import Placing
from worldofpane.ui.screens.road.shop import ShopScreen
from worldofpane.ui.screens.road.walk import WalkScreen
from worldofpane.ui.session import Session
from worldofpane.ui.widgets.layouts import column
from worldofpane.ui.widgets.panel import Pages
from worldofpane.ui.widgets.view import View


class RunScreen(View):
    dialog_wanted = Signal(QDialog)

    def __init__(
        self, session: Session, combat: CombatController, preferences: Preferences, road: RingRoad
    ) -> None:
        super().__init__(session)
        self.road, self._preferences = road, preferences
        self._placing = Placing(session, road, self)
        self._walk = WalkScreen(session, combat, road, self._placing)
        self._shop = ShopScreen(session, road)
        self._closing: ClosingScreen | None = None
        self._pages = Pages()
        self._pages.add(self._walk, self._shop)
        self.setLayout(column(self._pages))
        self._walk.dialog_wanted.connect(self.dialog_wanted)
        self._placing.changed.connect(self.refresh)
        session.happened.connect(self._pause_for_loot)

    def refresh(self) -> None:
        run = self.road.run
        if run.ending and self._closing is None:
            self._closing = ClosingScreen(self.session, self.road, run.ending)
            self._pages.add(self._closing)
        # The shop waits for a card that is on its way to the board.
        is_shopping = run.shop and not self._placing.card
        self._pages.show_page(self._closing or (self._shop if is_shopping else self._walk))

    def _pause_for_loot(self, event: Event) -> None:
        is_item = isinstance(event, ItemArrived) and event.source is not Source.BOUGHT
        is_wanted = self._preferences.options.pause_on_road_loot and not self.road.run.ending
        if is_wanted and (is_item or isinstance(event, CardArrived)):
            self.session.clock.set_paused(True)
