"""Puts the sill, or the time away, in the place of the play screen."""

from PySide6.QtCore import QObject, Qt, Signal

from worldofpane.rules.away import CameBack
from worldofpane.ui.screens.away import AwayScreen
from worldofpane.ui.screens.sill.sill import Sill
from worldofpane.ui.session import Session
from worldofpane.ui.shell.catch_up import CatchUp
from worldofpane.ui.windows.disclaimer import Disclaimer
from worldofpane.ui.windows.main_window import MainWindow

# The sill's frames are this many ticks apart, and the game sleeps in between.
SILL_STRIDE = 3


class StandIns(QObject):
    """While either is up the session is out of sight, so that no window opens and nothing sounds.

    The sill comes first: a catch-up then shows in its one line, and the report waits behind it.
    """

    # There is more to lose than an autosave is trusted with.
    save_wanted = Signal()

    def __init__(
        self, session: Session, window: MainWindow, disclaimer: Disclaimer, parent: QObject
    ) -> None:
        super().__init__(parent)
        self.sill: Sill | None = None
        self.catch_up = CatchUp(session, self)
        self._session, self._window, self._disclaimer = session, window, disclaimer
        self._away_screen: AwayScreen | None = None
        self._unread: CameBack | None = None
        self._saving_fails = False
        # The absence was before this launch, so an expedition waits for Resume afterwards.
        self._is_loading = False
        self.catch_up.progressed.connect(self._show_progress)
        self.catch_up.finished.connect(self._report)
        session.went_away.connect(self._catch_up)

    def begin(self) -> None:
        """Call once the play screen is in the window."""
        if self._session.game.state.away:
            self._is_loading = True
            self._catch_up()

    def toggle_sill(self) -> None:
        if self.sill:
            self._leave_sill()
        else:
            self._go_to_sill()

    def show_saving(self, *, fails: bool) -> None:
        self._saving_fails = fails
        self._call_from_the_sill()

    def stop(self) -> None:
        """With the window at its full size again, whose banner may have something to say."""
        self.catch_up.halt()
        if self.sill:
            self._put_sill_away()

    def _go_to_sill(self) -> None:
        session = self._session
        session.set_out_of_sight(True)
        self._is_loading = False
        if session.awaiting_resume:
            session.resume(paused=session.clock.paused)
        session.clock.set_stride(SILL_STRIDE)
        self.sill = Sill(session)
        self.sill.left.connect(self.toggle_sill)
        self.sill.regrown.connect(self._window.fit_the_sill, Qt.ConnectionType.QueuedConnection)
        self._call_from_the_sill()
        self._disclaimer.set_one_line(True)
        self._window.shrink_to(self.sill)

    def _leave_sill(self) -> None:
        self._put_sill_away()
        self._session.set_out_of_sight(self._away_screen is not None)

    def _put_sill_away(self) -> None:
        self.sill = None
        self._window.grow_back()
        self._disclaimer.set_one_line(False)
        self._session.clock.set_stride(1)

    def _call_from_the_sill(self) -> None:
        if self.sill:
            calls = {"a save that failed": self._saving_fails, "a report": self._away_screen}
            self.sill.show_calls(tuple(words for words, is_so in calls.items() if is_so))

    def _catch_up(self) -> None:
        self._session.set_out_of_sight(True)
        self._away_screen = AwayScreen(self._session.game)
        self._away_screen.stop_wanted.connect(self.catch_up.cut_short)
        self._away_screen.closed.connect(self._close_report)
        self._window.cover_with(self._away_screen)
        self.save_wanted.emit()
        self.catch_up.start()

    def _show_progress(self) -> None:
        if self.sill:
            self.sill.refresh()
        if self._away_screen and (away := self._session.game.state.away):
            self._away_screen.show_progress(away)

    def _report(self, report: CameBack) -> None:
        session = self._session
        if self._is_loading and session.game.is_under_way:
            session.await_resume()
        elif self._is_loading and session.awaiting_resume:
            # The save was from the middle of a catch-up, whose own expedition is over.
            session.resume(paused=session.clock.paused)
        self._is_loading = False
        self._unread = report.following(self._unread) if self._unread else report
        if self._away_screen:
            self._away_screen.show_report(self._unread)
        self._call_from_the_sill()
        self.save_wanted.emit()

    def _close_report(self) -> None:
        self._away_screen = self._unread = None
        self._window.cover_with(None)
        self._session.set_out_of_sight(False)
