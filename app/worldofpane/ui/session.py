"""One hero in play: the game, its clock, and the signals that the UI follows."""

from PySide6.QtCore import QElapsedTimer, QObject, Signal

from worldofpane.rules.game import AnyCommand, Game
from worldofpane.rules.messages import Event
from worldofpane.rules.modes import TimeAway
from worldofpane.ui.clock import GameClock
from worldofpane.ui.words.refusals import why_not

# A player who has acted this lately is taken to be watching.
ATTENTION_MS = 30_000


class Session(QObject):
    # Once for each event, in order: for the log, sound and animation.
    happened = Signal(object)
    # Once after each command or batch of ticks: time to draw from the state.
    changed = Signal()

    def __init__(self, game: Game, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self.game = game
        # A loaded expedition stands still, with no windows, until the player resumes it.
        self.awaiting_resume = False
        self._since_command = QElapsedTimer()
        self.clock = GameClock(self)
        self.clock.ticked.connect(self.advance)
        self.clock.slept.connect(self._on_slept)

    def await_resume(self) -> None:
        self.awaiting_resume = True
        self.clock.hold(Session)
        self.changed.emit()

    def resume(self) -> None:
        """Return to the very tick, paused."""
        self.awaiting_resume = False
        self.clock.set_paused(True)
        self.clock.release(Session)
        self.changed.emit()

    def why_not(self, command: AnyCommand) -> str | None:
        """The refusal, if there is one, in the player's words."""
        refusal = self.game.refusal(command)
        return why_not(refusal, self.game.content) if refusal else None

    def do(self, command: AnyCommand) -> None:
        self._since_command.start()
        self._announce(self.game.apply(command))
        self._finish_changing()

    def advance(self, ticks: int) -> None:
        was_running = self.clock.running
        for _ in range(ticks):
            self._announce(self.game.step())
            if was_running and not self.clock.running:
                break
        self._finish_changing()

    def _finish_changing(self) -> None:
        battle, since = self.game.battle, self._since_command
        is_watched = since.isValid() and not since.hasExpired(ATTENTION_MS)
        self.clock.slowed = bool(is_watched and battle and battle.hero_is_marked)
        self.changed.emit()

    def _announce(self, events: list[Event]) -> None:
        for event in events:
            self.happened.emit(event)

    def _on_slept(self, seconds: int) -> None:
        self._announce(self.game.apply(TimeAway(seconds)))
        self._finish_changing()
