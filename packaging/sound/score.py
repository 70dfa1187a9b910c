"""A small notation, and its performance as a seamless loop.

A line is bars split by `|`. A note is `pitch:steps`, or a bare pitch for one step; `-` is a
rest, and `+` joins notes struck together. A digit in place of a pitch picks that note of the
bar's chord, so that a one-bar figure can follow the harmony through a whole section.
"""

import random
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache
from itertools import cycle

from sound.instruments import Instrument, pitch
from sound.waveform import RATE, Signal, mix, reverberate, wrap

# 0 and 1 are the bass and its alternate; 2 to 5 are voiced close, so that they move by step.
CHORDS = {
    "C": "C3 G2 G3 C4 E4 G4",
    "Cm": "C3 G2 G3 C4 Eb4 G4",
    "D": "D3 A2 A3 D4 F#4 A4",
    "D7": "D3 A2 A3 C4 F#4 A4",
    "Dm": "D3 A2 A3 D4 F4 A4",
    "Eb": "Eb3 Bb2 G3 Bb3 Eb4 G4",
    "E": "E2 B2 G#3 B3 E4 G#4",
    "E7": "E2 B2 G#3 D4 E4 G#4",
    "Em": "E2 B2 G3 B3 E4 G4",
    "F": "F2 C3 A3 C4 F4 A4",
    "Fm": "F2 C3 Ab3 C4 F4 Ab4",
    "G": "G2 D3 G3 B3 D4 G4",
    "G7": "G2 D3 G3 B3 F4 G4",
    "Gm": "G2 D3 G3 Bb3 D4 G4",
    "A": "A2 E2 A3 C#4 E4 A4",
    "A7": "A2 E2 G3 C#4 E4 A4",
    "Am": "A2 E2 A3 C4 E4 A4",
    "Bb": "Bb2 F2 Bb3 D4 F4 Bb4",
    "Bm": "B2 F#2 F#3 B3 D4 F#4",
}


@dataclass(frozen=True)
class Part:
    instrument: Instrument
    level: float
    line: str


@dataclass(frozen=True)
class Section:
    chords: str
    parts: tuple[Part, ...]


@dataclass(frozen=True)
class Score:
    step_seconds: float
    steps_per_bar: int
    hall_seconds: float
    sections: tuple[Section, ...]
    swing: float = 0


def read_bar(bar: str, chord: str, steps_per_bar: int) -> Iterator[tuple[int, int, float]]:
    """Each note's first step, length and pitch."""
    step = 0
    for word in bar.split():
        names, _, steps = word.partition(":")
        length = int(steps or 1)
        for name in names.split("+"):
            if name != "-":
                note = CHORDS[chord].split()[int(name)] if name.isdigit() else name
                yield step, length, pitch(note)
        step += length
    if step != steps_per_bar:
        raise ValueError(f"The bar '{bar.strip()}' has {step} steps, not {steps_per_bar}")


def perform(score: Score) -> Signal:
    hand = random.Random(0)
    sound_of = cache(lambda instrument, hertz, seconds: instrument(hertz, seconds))
    cues = []
    bar_start = 0
    for section in score.sections:
        lines = [(part, cycle(part.line.split("|"))) for part in section.parts]
        for chord in section.chords.split():
            for part, bars in lines:
                for step, length, hertz in read_bar(next(bars), chord, score.steps_per_bar):
                    # A player leans on the beat, and is never quite even or quite on time.
                    weight = (1 if step == 0 else 0.88 - 0.12 * (step % 2)) - 0.1 * hand.random()
                    when = bar_start + step + score.swing * (step % 2)
                    start = when * score.step_seconds + 0.008 * hand.random()
                    note = sound_of(part.instrument, hertz, length * score.step_seconds)
                    cues.append((start, part.level * weight * note))
            bar_start += score.steps_per_bar
    loop = wrap(mix(*cues), round(bar_start * score.step_seconds * RATE))
    return reverberate(loop, score.hall_seconds, wet=0.42)
