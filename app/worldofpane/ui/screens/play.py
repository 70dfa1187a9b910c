"""Everything in the main window while a hero is in play, and the way between its pages."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QDialog, QWidget

from worldofpane.rules.campaign.commands import CloseEnding
from worldofpane.rules.campaign.events import EndingReached, ExpeditionBegan
from worldofpane.rules.hero.mode import Setting
from worldofpane.rules.messages import Event
from worldofpane.rules.road.events import RunBegan
from worldofpane.ui.actions import Action
from worldofpane.ui.combat.controller import CombatController
from worldofpane.ui.panels.character import CharacterPanel
from worldofpane.ui.panels.level_up import LevelUpDrawer
from worldofpane.ui.panels.notice import NoticeLine
from worldofpane.ui.panels.toolbar import Toolbar
from worldofpane.ui.panels.vitals import Vitals
from worldofpane.ui.preferences import Preferences
from worldofpane.ui.screens.build import BuildPage
from worldofpane.ui.screens.dock import Dock
from worldofpane.ui.screens.dungeon import DungeonScreen
from worldofpane.ui.screens.ending import EndingScreen
from worldofpane.ui.screens.fixtures.page import FixturesScreen
from worldofpane.ui.screens.journal.page import JournalPage
from worldofpane.ui.screens.legacy.reglazing_page import ReglazingPage
from worldofpane.ui.screens.legacy.rose_page import RosePage
from worldofpane.ui.screens.orders import OrdersPage
from worldofpane.ui.screens.page import Page
from worldofpane.ui.screens.road.orders import RoadOrdersPage
from worldofpane.ui.screens.road.run import RunScreen
from worldofpane.ui.screens.road.run_setup import SETUP_NOTICE, RunSetupScreen
from worldofpane.ui.screens.stats import StatsPage
from worldofpane.ui.screens.town import TownScreen
from worldofpane.ui.screens.wardrobe import WardrobePage
from worldofpane.ui.screens.world_map import MapScreen
from worldofpane.ui.session import Session
from worldofpane.ui.sound.cues import Cues
from worldofpane.ui.sound.speaker import Speaker
from worldofpane.ui.widgets.label import Label
from worldofpane.ui.widgets.layouts import column, row
from worldofpane.ui.widgets.panel import Pages
from worldofpane.ui.widgets.shortcuts import Shortcut
from worldofpane.ui.widgets.view import View
from worldofpane.ui.windows.main_window import SMALLEST_SIZE
from worldofpane.ui.words.picks import choices_waiting
from worldofpane.ui.words.recruiting import shown_name

# In a narrow window with fewer lines than this, the title bar alone has the hero's name.
_LINES_FOR_A_NAME = 40


class PlayScreen(View):
    save_requested = Signal()
    sill_wanted = Signal()
    dialog_wanted = Signal(QDialog)
    page_changed = Signal()
    reglazing_proposed = Signal(object)
    undo_wanted = Signal()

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
        combat.hand.lifted.connect(self._cues.play_lift)
        combat.hand.sprang_back.connect(self._cues.play_spring_back)
        combat.sights.missed.connect(self._cues.play_spring_back)
        self._combat, self._preferences = combat, preferences
        self._run_setup: RunSetupScreen | None = None
        self._fixtures: FixturesScreen | None = None
        self._run: RunScreen | None = None
        self._pages = Pages()
        self._map, self._town = MapScreen(session), TownScreen(session)
        self._dungeon = DungeonScreen(session, combat)
        self._ending = EndingScreen(session, combat, speaker)
        # Where the hero is between expeditions, and the page that is open over everything.
        self._home: QWidget = self._map
        self._over: QWidget | None = None
        self._built: dict[Callable[[Session], Page], Page] = {}
        self._drawer, self._toolbar = LevelUpDrawer(session), Toolbar(session)
        self._notice = NoticeLine(session, preferences)
        self._panel = panel = CharacterPanel(session, can_save=not throwaway)
        self._bars = Vitals(session, folded=True)
        for vitals in (panel.vitals, self._bars):
            combat.keep_clear(vitals.health)
        combat.keep_clear(self._toolbar)
        combat.surroundings.keep_in_reach(panel.kit)
        panel.save_requested.connect(self.save_requested)
        self._pages.add(self._map, self._town, self._dungeon, self._ending)
        self._is_narrow: bool | None = None
        self._middle = Dock(self._pages, self._drawer, self._dungeon)
        self._name = Label(shown_name(self.game.hero.name), "heading", elide=True)
        right = column(
            self._name, self._bars, (self._middle, 1), self._notice, self._toolbar, spacing=4
        )
        self.setLayout(row(panel, (right, 1), margin=6))
        self._drawer.hide()
        self._middle.covering_changed.connect(self._notice.setHidden)
        self._toolbar.sill.set_refusal("A drill is too short for that." if throwaway else None)
        self._connect()
        if self.game.is_under_way and not throwaway:
            session.await_resume()
        self.refresh()

    def _connect(self) -> None:
        self._map.town_wanted.connect(partial(self._go, self._town))
        self._map.road_wanted.connect(self._go_to_run_setup)
        self._map.resume_wanted.connect(self.session.resume)
        self._town.closed.connect(partial(self._go, self._map))
        self._town.fixtures_wanted.connect(self._go_to_fixtures)
        self._town.dialog_wanted.connect(self.dialog_wanted)
        self._ending.closed.connect(partial(self.session.do, CloseEnding()))
        self._toolbar.sill.clicked.connect(self.sill_wanted)
        self._toolbar.level_up.clicked.connect(self._toggle_drawer)
        for wanted, page in (
            (self._map.wardrobe_wanted, WardrobePage),
            (self._town.wardrobe_wanted, WardrobePage),
            (self._toolbar.stats.clicked, StatsPage),
            (self._panel.build.clicked, BuildPage),
            (self._toolbar.journal.clicked, self._journal),
            (self._panel.rose.button.clicked, self._rose_window),
        ):
            wanted.connect(partial(self._toggle_page, page))
        Shortcut(Action.BUILD, self, self._toggle_build)
        Shortcut(Action.ROSE_WINDOW, self, self.toggle_rose_window)
        self._toolbar.orders.clicked.connect(self._toggle_orders)
        self.session.happened.connect(self._follow)

    @property
    def is_in_dungeon(self) -> bool:
        return self.game.mode.setting is Setting.DUNGEON and self.session.is_live

    @property
    def has_page_open(self) -> bool:
        return self._over not in (None, self._ending)

    @property
    def is_ending(self) -> bool:
        return self._over is self._ending

    def show_saved(self, succeeded: bool = True) -> None:
        self._notice.show_saving(succeeded)

    def toggle_rose_window(self) -> None:
        if not self.is_ending:
            self._toggle_page(self._rose_window)

    def shut_down(self) -> None:
        self._cues.stop()
        self._ending.stop()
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
        if not choices_waiting(self.game):
            self._drawer.hide()
        self._suit_the_width()
        self.page_changed.emit()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._suit_the_width()

    def _suit_the_width(self) -> None:
        """By the width that the window really has, since a desktop may refuse to narrow it."""
        may_narrow = self._pages.current in (self._dungeon, self._ending)
        is_narrow = may_narrow and self.width() < SMALLEST_SIZE.width()
        is_tall = self.height() >= _LINES_FOR_A_NAME * self.fontMetrics().height()
        self._name.setVisible(is_narrow and is_tall)
        self._panel.take_share_of(max(self.width(), SMALLEST_SIZE.width()))
        is_alone = is_narrow or (isinstance(self._over, Page) and self._over.takes_the_width)
        self._panel.setVisible(not is_alone)
        self._bars.setVisible(is_narrow or (is_alone and self.game.is_under_way))
        if is_narrow == self._is_narrow:
            return
        self._is_narrow = is_narrow
        for part in (self._middle, self._toolbar):
            part.set_narrow(is_narrow)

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

    def _go_to_fixtures(self) -> None:
        if self._fixtures is None:
            self._fixtures = FixturesScreen(self.session)
            self._fixtures.closed.connect(partial(self._go, self._town))
            self._fixtures.dialog_wanted.connect(self.dialog_wanted)
            self._pages.add(self._fixtures)
        self._go(self._fixtures)

    def _journal(self, session: Session) -> JournalPage:
        page = JournalPage(session)
        page.rose_wanted.connect(self.toggle_rose_window)
        return page

    def _rose_window(self, session: Session) -> RosePage:
        page = RosePage(session)
        page.reglazing_wanted.connect(partial(self._toggle_page, self._reglazing))
        page.undo_wanted.connect(self.undo_wanted)
        return page

    def _reglazing(self, session: Session) -> ReglazingPage:
        page = ReglazingPage(session)
        page.proposed.connect(self.reglazing_proposed)
        return page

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

    def _toggle_build(self) -> None:
        if not self.is_ending:
            self._toggle_page(BuildPage)

    def _toggle_orders(self) -> None:
        is_for_the_road = self.game.road is not None or self._home is self._run_setup
        self._toggle_page(RoadOrdersPage if is_for_the_road else OrdersPage)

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
        # It waits for somebody to watch it, and play goes on meanwhile.
        is_watched = self.is_ending or not self.window().isMinimized()
        is_due = is_due and is_watched and not self.session.is_out_of_sight
        if is_due and self._over is not self._ending:
            self._over = self._ending
            self.session.clock.hold(EndingScreen)
        elif not is_due and self._over is self._ending:
            self._over = None
            self.session.clock.release(EndingScreen)
