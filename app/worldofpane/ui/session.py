"""One hero in play: the game, its clock, and the signals that the UI follows."""

from PySide6.QtCore import QElapsedTimer, QObject, Signal

from worldofpane.rules.campaign.expedition_commands import Linger
from worldofpane.rules.game import AnyCommand, Game
from worldofpane.rules.messages import Event
from worldofpane.rules.modes import TimeAway
from worldofpane.rules.values import TICKS_PER_SECOND
from worldofpane.ui.clock import GameClock
from worldofpane.ui.words.refusals import why_not

# A player who has acted this lately is taken to be watching.
ATTENTION_MS = 30_000
# In seconds. Anything shorter is a restart or a stall, and not worth a report.
SHORTEST_ABSENCE = 60


class Session(QObject):
    # Once for each event, in order: for the log, sound and animation.
    happened = Signal(object)
    # Once after each command or batch of ticks: time to draw from the state.
    changed = Signal()
    # The machine has slept, and there is time away to catch up.
    went_away = Signal()

    def __init__(self, game: Game, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self.game = game
        # A loaded expedition stands still, with no windows, until the player resumes it.
        self.awaiting_resume = False
        # Something else is in the place of the play screen, such as the sill.
        self.is_out_of_sight = False
        self._since_command = QElapsedTimer()
        self.clock = GameClock(self)
        self.clock.ticked.connect(self.advance)
        self.clock.slept.connect(self._on_slept)

    @property
    def is_live(self) -> bool:
        """Whether play is on show. If not, nothing may open a window for it or hold its clock."""
        return not (self.awaiting_resume or self.is_out_of_sight)

    def set_out_of_sight(self, out_of_sight: bool) -> None:
        self.is_out_of_sight = out_of_sight
        self.changed.emit()

    def await_resume(self) -> None:
        self.awaiting_resume = True
        self.clock.hold(Session)
        self.changed.emit()

    def resume(self, *, paused: bool = True) -> None:
        """Return to the very tick."""
        self.awaiting_resume = False
        self.clock.set_paused(paused)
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

    def linger(self) -> None:
        """The player is reading the doors. The rules hear of it about once a second."""
        doors = self.game.campaign.doors
        if doors.fork and doors.ticks_waited(doors.fork) >= TICKS_PER_SECOND:
            self.do(Linger())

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
        fork = self.game.campaign.doors.fork
        if fork and is_watched and self.clock.speed > 1 and not fork.waits_for_player:
            # The rules count the player's half minute in game time, which has run ahead.
            self._announce(self.game.apply(Linger()))
        is_marked = is_watched and battle and battle.hero_is_marked
        self.clock.slowed = bool(is_marked or (fork and fork.waits_for_player))
        self.changed.emit()

    def _announce(self, events: list[Event]) -> None:
        for event in events:
            self.happened.emit(event)

    def _on_slept(self, seconds: int) -> None:
        self._announce(self.game.apply(TimeAway(seconds, plays_on=seconds >= SHORTEST_ABSENCE)))
        if self.game.state.away:
            self.went_away.emit()
        self._finish_changing()
