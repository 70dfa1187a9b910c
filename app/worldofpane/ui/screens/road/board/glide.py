"""Smooth movement between one batch of ticks and the next, whatever the speed."""

from PySide6.QtCore import QElapsedTimer, QObject, Signal

from worldofpane.ui.clock import TICK_MS
from worldofpane.ui.screens.road.board.sprite import Sprite
from worldofpane.ui.timers import repeating

_FRAME_MS = 33
# A little over a batch, so that a late one does not make everybody stop and start.
_GLIDE_MS = TICK_MS * 1.3


class Glide(QObject):
    """Its timer runs only while something is on its way."""

    # With the sprites that need repainting: both as they were and as they are.
    moved = Signal(object)

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.shown: dict[str, Sprite] = {}
        self._starts: dict[str, Sprite] = {}
        self._ends: dict[str, Sprite] = {}
        self._elapsed = QElapsedTimer()
        self._frames = repeating(self, _FRAME_MS, self._advance)

    def jump_to(self, sprites: dict[str, Sprite]) -> None:
        self._frames.stop()
        self._ends = sprites
        self._show(sprites)

    def glide_to(self, sprites: dict[str, Sprite]) -> None:
        if sprites == self._ends:
            return
        self._starts = self._now() if self._frames.isActive() else self.shown
        self._ends = sprites
        self._elapsed.start()
        if not self._frames.isActive():
            self._frames.start()

    def _now(self) -> dict[str, Sprite]:
        share, starts = min(1, self._elapsed.elapsed() / _GLIDE_MS), self._starts
        return {
            name: end if starts.get(name, end) == end else end.coming_from(starts[name], share)
            for name, end in self._ends.items()
        }

    def _advance(self) -> None:
        self._show(self._now())
        if self.shown == self._ends:
            self._frames.stop()

    def _show(self, sprites: dict[str, Sprite]) -> None:
        changed = set(self.shown.values()) ^ set(sprites.values())
        self.shown = sprites
        if changed:
            self.moved.emit(changed)
