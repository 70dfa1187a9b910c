"""The sound of a bowl: skittles that climb for as long as the thrown window runs."""

from PySide6.QtCore import QObject

from worldofpane.ui.sound.catalogue import BOWL_RUN, Effect
from worldofpane.ui.sound.mixer import FANFARES
from worldofpane.ui.sound.speaker import Speaker
from worldofpane.ui.tempo import bowl_milliseconds
from worldofpane.ui.timers import repeating

# Any closer together, and two skittles are heard as one.
_LEAST_GAP_MS = 70
_PINS_FOR_A_CHEER = 5
_DROWNED = frozenset({Effect.HIT, Effect.CRACK, Effect.SHATTER})


class Roll(QObject):
    """The rules settle a bowl at once, so what follows from it waits here for the last skittle."""

    def __init__(self, speaker: Speaker, parent: QObject) -> None:
        super().__init__(parent)
        self._speaker = speaker
        self._fallen = self._skittles = 0
        self._afterwards: list[Effect] = []
        self._beat = repeating(self, _LEAST_GAP_MS, self._topple)

    def start(self, struck: int) -> None:
        milliseconds = bowl_milliseconds(struck)
        self._skittles = max(1, min(struck, len(BOWL_RUN), milliseconds // _LEAST_GAP_MS))
        self._fallen = 0
        if struck >= _PINS_FOR_A_CHEER:
            self._afterwards.insert(0, Effect.STRIKE)
        self._beat.start(milliseconds // self._skittles)

    def takes_over(self, effect: Effect) -> bool:
        if not self._beat.isActive():
            return False
        if effect in FANFARES:
            self._afterwards.append(effect)
        return effect in FANFARES or effect in _DROWNED

    def stop(self) -> None:
        self._beat.stop()
        self._afterwards.clear()

    def _topple(self) -> None:
        self._speaker.play_skittle(self._fallen)
        self._fallen += 1
        if self._fallen == self._skittles:
            for effect in self._afterwards:
                self._speaker.play(effect)
            self.stop()
