"""Feeds the mixer's sound to a channel, and lets the channel sleep in between."""

import time
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, Signal

from worldofpane.ui.sound.catalogue import ClipError
from worldofpane.ui.sound.mixer import Mixer
from worldofpane.ui.timers import repeating

if TYPE_CHECKING:
    from worldofpane.ui.sound.channel import Channel

TICK_MS = 20
TICKS_BEFORE_SLEEP = 50


class EffectPlayer(QObject):
    # Both the longest that an effect can lag and the longest stall that it can play through.
    BUFFER_SECONDS = 0.12

    failed = Signal(str)

    def __init__(self, channel: "Channel", parent: QObject | None = None) -> None:
        super().__init__(parent)
        self._channel = channel
        self._mixer = Mixer()
        self._gain = 0.0
        self._quiet_ticks = 0
        self._clock = repeating(self, TICK_MS, self.tick)

    def set_gain(self, gain: float) -> None:
        """A gain of 0 ends every effect and refuses new ones."""
        self._gain = gain
        if gain:
            self._channel.set_volume(gain)
        else:
            self._mixer.hush()

    def play(self, name: str) -> None:
        if not self._gain:
            return
        try:
            self._mixer.add(name, time.monotonic())
        except ClipError as error:
            self.failed.emit(str(error))
            return
        # Mixing waits for the tick, so that the effects of one turn start together.
        if not self._clock.isActive():
            self._quiet_ticks = 0
            self._channel.resume()
            self._clock.start()

    def tick(self) -> None:
        self._channel.write(self._mixer.take(self._channel.free_frames, time.monotonic()))
        quiet = not self._mixer.busy and (self._channel.drained or self._channel.stalled)
        self._quiet_ticks = self._quiet_ticks + 1 if quiet else 0
        if self._quiet_ticks >= TICKS_BEFORE_SLEEP:
            self._clock.stop()
            self._channel.suspend()

    def close(self) -> None:
        self._clock.stop()
        self.deleteLater()
