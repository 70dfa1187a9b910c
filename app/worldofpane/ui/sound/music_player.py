"""Loops one tune at a time on a channel, with a fade at every change."""

from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, QTimer, Signal

from worldofpane.ui.sound.catalogue import SAMPLE_BYTES, ClipError, Tune, read_clip, tune_file

if TYPE_CHECKING:
    from worldofpane.ui.sound.channel import Channel

REFILL_MS = 100
FADE_TICK_MS = 20
QUICK_FADE_TICKS = 6
CHANGE_FADE_TICKS = 35


class MusicPlayer(QObject):
    # Enough to play on through a stall of the interface. A new tune waits for it to run out.
    BUFFER_SECONDS = 1.0

    failed = Signal(str)

    def __init__(self, channel: "Channel", parent: QObject | None = None) -> None:
        super().__init__(parent)
        self._channel = channel
        self._wanted: Tune | None = None
        self._playing: Tune | None = None
        self._loop = b""
        self._position = 0
        self._gain = self._level = self._target = 0.0
        self._fade_ticks = 0
        self._clock = QTimer(self)
        self._clock.timeout.connect(self.tick)
        channel.set_volume(0)

    def want(self, tune: Tune | None, gain: float) -> None:
        """Move towards a tune and a gain. At a gain of 0 the tune stops and keeps its place."""
        if (tune, gain) == (self._wanted, self._gain):
            return
        self._wanted, self._gain = tune, gain
        if tune != self._playing and gain:
            self._fade_to(0, CHANGE_FADE_TICKS)
        else:
            self._fade_to(gain, QUICK_FADE_TICKS)
        if gain:
            self._channel.resume()
        self._clock.start(FADE_TICK_MS)

    def tick(self) -> None:
        if self._fade_ticks:
            self._fade_ticks -= 1
            gap = (self._level - self._target) * self._fade_ticks / (self._fade_ticks + 1)
            self._level = self._target + gap
            self._channel.set_volume(self._level)
        changing = self._wanted != self._playing
        if changing and self._gain and not self._level and self._channel.drained:
            self._begin(self._wanted)
        elif not self._fade_ticks and not (self._gain and (changing or self._loop)):
            self._clock.stop()
            self._channel.suspend()
        elif not changing:
            self._refill()
            self._clock.setInterval(FADE_TICK_MS if self._fade_ticks else REFILL_MS)

    def close(self) -> None:
        self._clock.stop()
        self.deleteLater()

    def _fade_to(self, level: float, ticks: int) -> None:
        self._target, self._fade_ticks = level, ticks

    def _begin(self, tune: Tune | None) -> None:
        self._playing, self._loop, self._position = tune, b"", 0
        self._fade_to(self._gain, QUICK_FADE_TICKS)
        if tune is not None:
            try:
                self._loop = read_clip(tune_file(tune))
            except ClipError as error:
                self.failed.emit(str(error))

    def _refill(self) -> None:
        wanted = self._channel.free_frames * SAMPLE_BYTES
        while wanted and self._loop:
            piece = self._loop[self._position : self._position + wanted]
            self._channel.write(piece)
            self._position = (self._position + len(piece)) % len(self._loop)
            wanted -= len(piece)
