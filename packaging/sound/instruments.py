"""Glass and bells, each modelled as a few ringing partials."""

from collections.abc import Callable

import numpy as np

from sound.waveform import RATE, Signal, decay, fade_in, fade_out, noise, timeline

# Given a pitch in hertz and how long the note is held, in seconds.
Instrument = Callable[[float, float], Signal]
# A multiple of the pitch, its strength, and its share of the note's ringing time.
Partial = tuple[float, float, float]

SEMITONES = {"C": 0, "D": 2, "E": 4, "F": 5, "G": 7, "A": 9, "B": 11}


def pitch(note: str) -> float:
    """The frequency of a note such as A4, F#5 or Bb2."""
    accidental = {"": 0, "#": 1, "b": -1}[note[1:-1]]
    above_a4 = SEMITONES[note[0]] + accidental + 12 * (int(note[-1]) - 4) - 9
    return float(440 * 2 ** (above_a4 / 12))


def strike(hertz: float, ring: float, attack: float, *partials: Partial) -> Signal:
    time = timeline(5 * ring)
    tone = np.zeros(len(time))
    for ratio, strength, share in partials:
        if hertz * ratio < 0.45 * RATE:
            envelope = strength * np.exp(-time / (ring * share))
            tone += envelope * np.sin(2 * np.pi * hertz * ratio * time)
    return fade_out(fade_in(tone, attack), ring)


def celesta(hertz: float, held: float) -> Signal:
    partials = (1, 1, 1), (1.002, 0.2, 1), (2, 0.25, 0.5), (4, 0.16, 0.2), (6.27, 0.04, 0.08)
    return strike(hertz, 0.22 + 0.4 * held, 0.004, *partials)


def music_box(hertz: float, held: float) -> Signal:
    partials = (1, 1, 1), (2, 0.12, 0.6), (3, 0.14, 0.35), (5.4, 0.08, 0.1)
    return strike(hertz, 0.16 + 0.35 * held, 0.003, *partials)


def bell(hertz: float, held: float) -> Signal:
    body = (0.5, 0.15, 1), (1, 1, 1), (1.004, 0.25, 0.9), (2, 0.45, 0.6), (3, 0.22, 0.4)
    clang = (2.4, 0.12, 0.2), (4.16, 0.14, 0.2), (5.43, 0.08, 0.12)
    return strike(hertz, 0.25 + 0.45 * held, 0.003, *body, *clang)


def bowl(hertz: float, held: float) -> Signal:
    """The bass. Its overtones carry the line on a laptop, which cannot sound the root."""
    partials = (1, 1, 1), (2, 0.55, 0.7), (3, 0.25, 0.5), (4, 0.12, 0.3)
    return strike(hertz, 0.08 + 0.45 * held, 0.01, *partials)


def tink(hertz: float, ring: float) -> Signal:
    """A tapped pane, whose overtones are out of tune with it."""
    return strike(hertz, ring, 0.001, (1, 1, 1), (2.32, 0.5, 0.55), (4.25, 0.25, 0.3))


def rubbed_glass(hertz: float, held: float) -> Signal:
    """A wet finger round a rim: it swells, wavers and holds."""
    time = timeline(held + 0.35)
    phase = 2 * np.pi * hertz * time + hertz / 2500 * np.sin(2 * np.pi * 4.7 * time)
    tone = np.sin(phase) + 0.2 * np.sin(1.003 * phase) + 0.18 * np.sin(2 * phase)
    tone += 0.06 * np.sin(3 * phase)
    return fade_out(fade_in(tone, min(0.4, held / 4)), 0.5)


def sand(hertz: float, held: float) -> Signal:
    """A shaken jar of cullet, for keeping time."""
    return decay(noise(0.2, 3 * hertz, 6 * hertz), 0.015 + 0.04 * held, attack=0.006)


def glide(start: float, end: float, seconds: float) -> Signal:
    hertz = np.geomspace(start, end, round(seconds * RATE))
    return np.sin(2 * np.pi * np.cumsum(hertz) / RATE)
