"""Turns the game's samples into a format that a device supports, if it does not take them as is."""

from array import array
from collections.abc import Callable

from PySide6.QtMultimedia import QAudioDevice, QAudioFormat

from worldofpane.ui.sound.catalogue import FULL_SCALE, RATE

_Sample = QAudioFormat.SampleFormat
_ENCODERS: dict[_Sample, Callable[[list[int]], "bytes | array[int] | array[float]"]] = {
    _Sample.UInt8: lambda samples: bytes((each >> 8) + 128 for each in samples),
    _Sample.Int16: lambda samples: array("h", samples),
    _Sample.Int32: lambda samples: array("i", [each << 16 for each in samples]),
    _Sample.Float: lambda samples: array("f", [each / FULL_SCALE for each in samples]),
}


def own_format() -> QAudioFormat:
    layout = QAudioFormat()
    layout.setSampleRate(RATE)
    layout.setChannelCount(1)
    layout.setSampleFormat(_Sample.Int16)
    return layout


def format_for(device: QAudioDevice) -> QAudioFormat:
    """The game's own if it will do. A device need not have a preference: Wine's has none."""
    if device.isFormatSupported(own_format()):
        return own_format()
    choices = (device.preferredFormat(), _nearest_within_limits(device))
    return next((layout for layout in choices if layout.isValid()), own_format())


def _nearest_within_limits(device: QAudioDevice) -> QAudioFormat:
    layout = QAudioFormat()
    layout.setSampleRate(min(max(RATE, device.minimumSampleRate()), device.maximumSampleRate()))
    layout.setChannelCount(device.minimumChannelCount())
    layout.setSampleFormat(next(reversed(device.supportedSampleFormats()), _Sample.Unknown))
    return layout


class Converter:
    """For one stream, piece by piece. Qt has no resampler that Python can call."""

    def __init__(self, layout: QAudioFormat) -> None:
        self._layout = layout
        self._last = 0
        # How far past `_last` the next frame falls, in units of which a sample has the new rate.
        self._offset = 0

    def samples_for(self, byte_count: int) -> int:
        """The most of the game's samples that fit, once converted."""
        frames = self._layout.framesForBytes(byte_count)
        return (frames * RATE + self._offset) // self._layout.sampleRate()

    def convert(self, data: bytes) -> bytes:
        if self._layout == own_format():
            return data
        resampled = self._resample([self._last, *array("h", data)])
        frames = [each for each in resampled for _ in range(self._layout.channelCount())]
        return bytes(_ENCODERS[self._layout.sampleFormat()](frames))

    def _resample(self, samples: list[int]) -> list[int]:
        rate = self._layout.sampleRate()
        end = (len(samples) - 1) * rate
        places = range(self._offset, end, RATE)
        self._last, self._offset = samples[-1], self._offset + len(places) * RATE - end
        between = (divmod(place, rate) for place in places)
        return [samples[n] + (samples[n + 1] - samples[n]) * part // rate for n, part in between]
