"""Everything in the main window while a hero is in play, and the way between its pages."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QDialog, QWidget

from worldofpane.rules.campaign.commands import CloseEnding
from worldofpane.rules.campaign.events import EndingReached, ExpeditionBegan
from worldofpane.rules.hero.mode import Setting
from worldofpane.rules.messages import Event
from worldofpane.rules.road.events import RunBegan
from worldofpane.ui.combat.controller import CombatController
from worldofpane.ui.panels.character import CharacterPanel
from worldofpane.ui.panels.level_up import LevelUpDrawer
from worldofpane.ui.panels.notice import NoticeLine
from worldofpane.ui.panels.toolbar import Toolbar
from worldofpane.ui.preferences import Preferences
from worldofpane.ui.screens.dungeon import DungeonScreen
from worldofpane.ui.screens.ending import EndingScreen
from worldofpane.ui.screens.journal.page import JournalPage
from worldofpane.ui.screens.orders import OrdersPage
from worldofpane.ui.screens.page import Page
from worldofpane.ui.screens.road.run import RunScreen
from worldofpane.ui.screens.road.run_setup import SETUP_NOTICE, RunSetupScreen
from worldofpane.ui.screens.stats import StatsPage
from worldofpane.ui.screens.town import TownScreen
from worldofpane.ui.screens.wardrobe import WardrobePage
from worldofpane.ui.screens.world_map import MapScreen
from worldofpane.ui.session import Session
from worldofpane.ui.sound.cues import Cues
from worldofpane.ui.sound.speaker import Speaker
from worldofpane.ui.widgets.layouts import column, row
from worldofpane.ui.widgets.panel import Pages, scrolling
from worldofpane.ui.widgets.view import View


class PlayScreen(View):
    save_requested = Signal()
    dialog_wanted = Signal(QDialog)

    def __init__(
        self,
        session: Session,
        combat: CombatController,
        preferences: Preferences,
        speaker: Speaker,
        *,
        throwaway: bool = False,
    ) -> None:
        super().__init__(session)
        self._cues = Cues(session, speaker, self)
        self._combat, self._preferences = combat, preferences
        self._run_setup: RunSetupScreen | None = None
        self._run: RunScreen | None = None
        self._pages = Pages()
        self._map, self._town = MapScreen(session), TownScreen(session)
        self._dungeon = DungeonScreen(session, combat)
        self._ending = EndingScreen(session)
        # Where the hero is between expeditions, and the page that is open over everything.
        self._home: QWidget = self._map
        self._over: QWidget | None = None
        self._built: dict[Callable[[Session], Page], Page] = {}
        self._drawer, self._toolbar = LevelUpDrawer(session), Toolbar(session)
        self._notice = NoticeLine(session, preferences)
        panel = CharacterPanel(session, can_save=not throwaway)
        combat.keep_clear(panel.health)
        panel.save_requested.connect(self.save_requested)
        self._pages.add(self._map, self._town, self._dungeon, self._ending)
        page = scrolling(self._pages)
        right = column((page, 1), self._drawer, self._notice, self._toolbar, spacing=4)
        self.setLayout(row(panel, (right, 1), margin=6))
        self._drawer.hide()
        self._connect()
        if self.game.is_under_way and not throwaway:
            session.await_resume()
        self.refresh()

    def _connect(self) -> None:
        self._map.town_wanted.connect(partial(self._go, self._town))
        self._map.road_wanted.connect(self._go_to_run_setup)
        self._map.resume_wanted.connect(self.session.resume)
        self._town.closed.connect(partial(self._go, self._map))
        self._town.dialog_wanted.connect(self.dialog_wanted)
        self._ending.closed.connect(partial(self.session.do, CloseEnding()))
        self._toolbar.level_up.clicked.connect(self._toggle_drawer)
        for wanted, page in (
            (self._map.wardrobe_wanted, WardrobePage),
            (self._town.wardrobe_wanted, WardrobePage),
            (self._toolbar.stats.clicked, StatsPage),
            (self._toolbar.orders.clicked, OrdersPage),
            (self._toolbar.journal.clicked, JournalPage),
        ):
            wanted.connect(partial(self._toggle_page, page))
        self.session.happened.connect(self._follow)

    def show_saved(self, succeeded: bool = True) -> None:
        self._notice.show_saving(succeeded)

    def shut_down(self) -> None:
        self._cues.stop()
        # A click can still be on its way, as from a mnemonic, and must not outlive the session.
        self.deleteLater()

    def refresh(self) -> None:
        self._follow_the_ending()
        self._pages.show_page(self._over or self._place())
        page, is_live = self._pages.current, not self.session.awaiting_resume
        self._notice.suit_page(
            SETUP_NOTICE if page is self._run_setup else None,
            takes_hints=is_live and page in (self._map, self._dungeon, self._run),
        )
        if self._run and self._run.road is not self.game.mode:
            self._run.deleteLater()
            self._run = None
        self._toolbar.setVisible(self._over is not self._ending)
        if not self.game.mode.levels_to_spend:
            self._drawer.hide()

    def _place(self) -> QWidget:
        if self.session.awaiting_resume:
            return self._map
        pages: dict[Setting, Callable[[], QWidget]] = {
            Setting.HOME: lambda: self._home,
            Setting.DUNGEON: lambda: self._dungeon,
            Setting.ROAD: lambda: self._run or self._begin_run(),
        }
        return pages[self.game.mode.setting]()

    def _begin_run(self) -> RunScreen:
        assert self.game.road, "Only a run is set on the road."
        self._run = RunScreen(self.session, self._combat, self._preferences, self.game.road)
        self._run.dialog_wanted.connect(self.dialog_wanted)
        self._pages.add(self._run)
        return self._run

    def _go_to_run_setup(self) -> None:
        if self._run_setup is None:
            self._run_setup = RunSetupScreen(self.session)
            self._run_setup.closed.connect(partial(self._go, self._map))
            self._run_setup.dialog_wanted.connect(self.dialog_wanted)
            self._pages.add(self._run_setup)
        self._go(self._run_setup)

    def _go(self, home: QWidget) -> None:
        self._home = home
        self.refresh()

    def _toggle_page(self, kind: Callable[[Session], Page]) -> None:
        if kind not in self._built:
            page = self._built[kind] = kind(self.session)
            page.closed.connect(self._close_page)
            self._pages.add(page)
        self._over = None if self._over is self._built[kind] else self._built[kind]
        self.refresh()

    def _close_page(self) -> None:
        self._over = None
        self.refresh()

    def _toggle_drawer(self) -> None:
        self._drawer.setVisible(not self._drawer.isVisible())

    def _follow(self, event: Event) -> None:
        if isinstance(event, ExpeditionBegan | RunBegan):
            self._home = self._map
        elif isinstance(event, EndingReached):
            # At once, so that the rest of a batch of ticks is not played.
            self._follow_the_ending()

    def _follow_the_ending(self) -> None:
        """It is on show, with the clock held, for as long as it is owed. A run goes first."""
        is_due = self.game.campaign.state.ending_owed and not self.game.refusal(CloseEnding())
        if is_due and self._over is not self._ending:
            self._over = self._ending
            self.session.clock.hold(EndingScreen)
        elif not is_due and self._over is self._ending:
            self._over = None
            self.session.clock.release(EndingScreen)
