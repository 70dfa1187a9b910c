"""One open stream to a sound device."""

from PySide6.QtCore import QObject, Signal
from PySide6.QtMultimedia import QAudioDevice, QAudioSink

from worldofpane.ui.sound.conversion import Converter, format_for
from worldofpane.ui.timers import repeating

CHECK_MS = 2000


class Channel(QObject):
    stalled_changed = Signal()

    def __init__(self, device: QAudioDevice, buffer_seconds: float, parent: QObject) -> None:
        super().__init__(parent)
        layout = format_for(device)
        self._converter = Converter(layout)
        self._sink = QAudioSink(device, layout, self)
        self._sink.setBufferSize(layout.bytesForDuration(round(buffer_seconds * 1_000_000)))
        self._stream = self._sink.start()
        self._sink.suspend()
        self.stalled = self._stopped
        self._capacity = self._sink.bytesFree()
        # Qt reports nothing when a sound server dies, so watch whether samples are being taken.
        self._watch = repeating(self, CHECK_MS, self._check_progress)
        self._processed = 0
        self._had_samples = False

    @property
    def free_frames(self) -> int:
        return 0 if self._stopped else self._converter.samples_for(self._sink.bytesFree())

    @property
    def drained(self) -> bool:
        return not self._stopped and self._sink.bytesFree() >= self._capacity

    def write(self, data: bytes) -> None:
        """Queue at most `free_frames` samples."""
        if data and not self._stopped:
            self._stream.write(self._converter.convert(data))

    def set_volume(self, volume: float) -> None:
        self._sink.setVolume(volume)

    def resume(self) -> None:
        if not self._watch.isActive():
            self._had_samples = False
            self._watch.start()
            self._sink.resume()
            self._capacity = max(self._capacity, self._sink.bytesFree())

    def suspend(self) -> None:
        self._watch.stop()
        self._sink.suspend()

    def close(self) -> None:
        self._watch.stop()
        self._sink.reset()
        self.deleteLater()

    @property
    def _stopped(self) -> bool:
        # By name, because PySide has two enums for it, QAudio's and QtAudio's.
        return self._sink.state().name == "StoppedState"

    def _check_progress(self) -> None:
        processed = self._sink.processedUSecs()
        stalled = self._stopped or (self._had_samples and processed == self._processed)
        self._processed, self._had_samples = processed, not self.drained
        if stalled != self.stalled:
            self.stalled = stalled
            self.stalled_changed.emit()
