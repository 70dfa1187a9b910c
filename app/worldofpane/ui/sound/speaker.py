"""The game's one way to make a sound."""

from PySide6.QtCore import QObject, Signal

from worldofpane.ui.sound.catalogue import BOWL_RUN, RUN, Effect, Tune
from worldofpane.ui.sound.sound_process import SoundProcess


class Speaker(QObject):
    """Every call is safe at any time. The tune and volumes are remembered while it is silent."""

    problem_changed = Signal()

    def __init__(self, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self._output = SoundProcess(self)
        self._output.problem_changed.connect(self.problem_changed)
        self._tune: Tune | None = None
        self._music = self._effects = 100
        self._muted = self._paused = False
        self._apply()

    @property
    def problem(self) -> str | None:
        """Why no sound can be played, in words for the player."""
        return self._output.problem

    def start(self) -> None:
        """Open the audio. It competes for the processor, so call it once the first screen is up."""
        self._output.start()

    def play(self, effect: Effect) -> None:
        self._output.play(effect)

    def play_run(self, step: int) -> None:
        """One note of the rising run, which starts again from the bottom after eight."""
        self._output.play(RUN[step % len(RUN)])

    def play_skittle(self, step: int) -> None:
        """One note of a bowl's climb."""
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
        self._output.close()

    def _apply(self) -> None:
        self._output.want(self._tune, self._gain(self._music), self._gain(self._effects))

    def _gain(self, volume: int) -> float:
        if self._muted or self._paused:
            return 0.0
        # Squared, so that equal steps of a slider sound about equal.
        return (min(max(volume, 0), 100) / 100) ** 2
