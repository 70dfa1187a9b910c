"""Plays the time away as fast as it can, in slices, with nothing seen or heard of its battles."""

from PySide6.QtCore import QObject, Signal

from worldofpane.rules.away import CameBack
from worldofpane.rules.messages import Event
from worldofpane.rules.modes import ComeBack
from worldofpane.ui.session import Session
from worldofpane.ui.slices import Job, Slices
from worldofpane.ui.timers import repeating

_SLICE_MS = 20
_PROGRESS_MS = 300
# Few enough that the largest horde does not stretch a slice.
_TICKS_AT_ONCE = 5


class CatchUp(QObject):
    progressed = Signal()
    # With the CameBack.
    finished = Signal(object)

    def __init__(self, session: Session, parent: QObject) -> None:
        super().__init__(parent)
        self._session = session
        self.slices = Slices(self, _SLICE_MS)
        self._reporting = repeating(self, _PROGRESS_MS, self.progressed)

    def start(self) -> None:
        self._session.clock.hold(CatchUp)
        self._reporting.start()
        self.progressed.emit()
        self.slices.start(self._play())

    def cut_short(self) -> None:
        self.halt()
        self._finish(self._session.game.apply(ComeBack()))

    def halt(self) -> None:
        """What is still owed stays in the game's state."""
        self.slices.stop()
        self._reporting.stop()

    def _play(self) -> Job:
        game = self._session.game
        state, step, events = game.state, game.step, list[Event]()
        while state.away:
            events = step()
            if state.tick % _TICKS_AT_ONCE == 0 and state.away:
                yield
        self._finish(events)

    def _finish(self, events: list[Event]) -> None:
        self._reporting.stop()
        for event in events:
            if isinstance(event, CameBack):
                self.finished.emit(event)
        self._session.clock.release(CatchUp)
