"""The game's one way to make a sound."""

from typing import TYPE_CHECKING

from PySide6.QtCore import QLoggingCategory, QObject, Signal

from worldofpane.ui.sound.catalogue import BOWL_RUN, RUN, Effect, Tune

if TYPE_CHECKING:
    from worldofpane.ui.sound.output import Output

QUIET_MULTIMEDIA = "qt.multimedia*=false"


class Speaker(QObject):
    """Every call is safe at any time. The tune and volumes are remembered while it is silent."""

    problem_changed = Signal()

    def __init__(self, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self._output: Output | None = None
        self._library_problem: str | None = None
        self._tune: Tune | None = None
        self._music = self._effects = 100
        self._muted = self._paused = False

    @property
    def problem(self) -> str | None:
        """Why no sound can be played, in words for the player."""
        return self._library_problem if self._output is None else self._output.problem

    def start(self) -> None:
        """Open the audio. This takes a moment, so call it once the first screen is up."""
        if self._output is not None:
            return
        # Qt's first look for a sound server warns, with no category, if there is none.
        # `problem` says so instead. QT_LOGGING_RULES still overrides these rules.
        QLoggingCategory.setFilterRules(f"{QUIET_MULTIMEDIA}\ndefault.warning=false")
        try:
            from worldofpane.ui.sound.output import Output
        except ImportError as error:
            self._library_problem = f"The QtMultimedia library could not be loaded: {error}"
        else:
            self._library_problem = None
            self._output = Output(self)
            self._output.problem_changed.connect(self.problem_changed)
        finally:
            QLoggingCategory.setFilterRules(QUIET_MULTIMEDIA)
        if self.problem is not None:
            self.problem_changed.emit()
        self._apply()

    def play(self, effect: Effect) -> None:
        if self._output is not None:
            self._output.play(effect)

    def play_run(self, step: int) -> None:
        """One note of the rising run, which starts again from the bottom after eight."""
        if self._output is not None:
            self._output.play(RUN[step % len(RUN)])

    def play_skittle(self, step: int) -> None:
        """One note of a bowl's climb."""
        if self._output is not None:
            self._output.play(BOWL_RUN[step])

    def set_tune(self, tune: Tune | None) -> None:
        self._tune = tune
        self._apply()

    def set_paused(self, paused: bool) -> None:
        """Silence music and effects. The tune carries on from the same place afterwards."""
        self._paused = paused
        self._apply()

    def set_volumes(self, music: int, effects: int, muted: bool) -> None:
        """Volumes run from 0 to 100."""
        self._music, self._effects, self._muted = music, effects, muted
        self._apply()

    def close(self) -> None:
        if self._output is not None:
            self._output.close()
            self._output = None

    def _apply(self) -> None:
        if self._output is not None:
            self._output.want(self._tune, self._gain(self._music), self._gain(self._effects))

    def _gain(self, volume: int) -> float:
        if self._muted or self._paused:
            return 0.0
        # Squared, so that equal steps of a slider sound about equal.
        return (min(max(volume, 0), 100) / 100) ** 2
