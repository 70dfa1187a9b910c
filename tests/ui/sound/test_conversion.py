import math
from array import array
from types import SimpleNamespace

import pytest
from PySide6.QtMultimedia import QAudioFormat

from worldofpane.ui.sound.catalogue import RATE
from worldofpane.ui.sound.conversion import Converter, format_for, own_format

Sample = QAudioFormat.SampleFormat
# Each format's code for `array`, its silence and its full scale.
READINGS = {
    Sample.UInt8: ("B", 128, 2**7),
    Sample.Int16: ("h", 0, 2**15),
    Sample.Int32: ("i", 0, 2**31),
    Sample.Float: ("f", 0, 1),
}


def layout(rate, channels, sample):
    made = QAudioFormat()
    made.setSampleRate(rate)
    made.setChannelCount(channels)
    made.setSampleFormat(sample)
    return made


def tone(seconds):
    return 0.9 * math.sin(2 * math.pi * 440 * seconds)


def device(preferred, *, takes_ours=False, rate=44_100, samples=(Sample.Float,)):
    return SimpleNamespace(
        isFormatSupported=lambda _: takes_ours,
        preferredFormat=lambda: preferred,
        minimumSampleRate=lambda: rate,
        maximumSampleRate=lambda: rate,
        minimumChannelCount=lambda: 1,
        supportedSampleFormats=lambda: list(samples),
    )


def test_a_device_gets_the_games_own_format_only_if_it_supports_it():
    preferred = layout(48_000, 2, Sample.Float)
    assert format_for(device(preferred, takes_ours=True)) == own_format()
    assert format_for(device(preferred)) == preferred


def test_a_device_with_no_preference_gets_a_format_within_its_limits():
    assert format_for(device(QAudioFormat())) == layout(44_100, 1, Sample.Float)


def test_a_device_that_says_nothing_of_itself_is_still_tried():
    assert format_for(device(QAudioFormat(), rate=0, samples=())) == own_format()


@pytest.mark.parametrize("sample", READINGS)
@pytest.mark.parametrize(("rate", "channels"), [(48_000, 2), (44_100, 6), (16_000, 1)])
def test_a_tone_fed_in_pieces_stays_that_tone_and_each_piece_fits(rate, channels, sample):
    converter, heard, fed = Converter(layout(rate, channels, sample)), b"", 0
    for room in (4000, 0, 25, 7777, 1234):
        count = converter.samples_for(room)
        samples = array("h", (round(2**15 * tone((fed + n + 1) / RATE)) for n in range(count)))
        piece = converter.convert(samples.tobytes())
        assert len(piece) <= room
        heard, fed = heard + piece, fed + count

    code, silence, full = READINGS[sample]
    levels = [(each - silence) / full for each in array(code, heard)]
    assert len(levels) / channels == pytest.approx(fed * rate / RATE, abs=1)
    expected = [tone(n // channels / rate) for n in range(len(levels))]
    assert levels == pytest.approx(expected, abs=0.012)
