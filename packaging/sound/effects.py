"""A recipe for each effect. Pitched ones keep near C pentatonic, which suits all four tunes."""

import random

import numpy as np

from sound.instruments import Instrument, bell, bowl, celesta, glide, pitch, rubbed_glass, tink
from sound.waveform import RATE, Signal, decay, fade_in, fade_out, mix, noise, timeline

RUN = ("C5", "D5", "E5", "G5", "A5", "C6", "D6", "E6")
BOWL_RUN = tuple(f"{note}{octave}" for octave in range(4, 8) for note in "CDEGA")[2:18]


def phrase(instrument: Instrument, notes: str, gap: float, held: float) -> Signal:
    """Evenly spaced notes, of which the last is held. With no gap it is a chord."""
    *leading, last = notes.split()
    cues = [(n * gap, instrument(pitch(note), gap or held)) for n, note in enumerate(leading)]
    return mix(*cues, (len(leading) * gap, instrument(pitch(last), held)))


def shards(count: int, seconds: float, seed: int) -> Signal:
    """Pieces of glass landing: thick and loud at first, then stragglers."""
    chance = random.Random(seed)
    cues = []
    for index in range(count):
        lateness = ((index + chance.random()) / count) ** 2
        shard = tink(1900 * 3.6 ** chance.random(), 0.012 + 0.04 * chance.random())
        cues.append((lateness * seconds, (0.45 - 0.35 * lateness) * shard))
    return mix(*cues)


def snap(seconds: float) -> Signal:
    return decay(noise(6 * seconds, 1800, 8000), seconds)


def thud(hertz: float, seconds: float) -> Signal:
    body = glide(hertz, hertz / 3, 5 * seconds) + 0.8 * noise(5 * seconds, hertz, 5 * hertz)
    return decay(body, seconds, attack=0.002)


def whoosh(seconds: float, low: float, high: float) -> Signal:
    return fade_out(fade_in(noise(seconds, low, high), 0.4 * seconds), 0.6 * seconds)


def crash(seconds: float, seed: int) -> Signal:
    pieces = shards(round(60 * seconds), seconds, seed)
    return mix((0, 1.6 * snap(seconds / 8)), (0, 0.5 * thud(260, 0.03)), (0.01, pieces))


def bubbles() -> Signal:
    sizes = enumerate((300, 380, 340, 470, 560))
    return mix(*((n * 0.075, decay(glide(hz, 2.2 * hz, 0.1), 0.03, 0.005)) for n, hz in sizes))


def flutter(signal: Signal, first: float, last: float) -> Signal:
    """Chop a signal into pulses, at a rate that slides from `first` to `last` a second."""
    return signal * (1 + glide(first, last, len(signal) / RATE)) / 2


def swoop(start: float, end: float, seconds: float) -> Signal:
    """A wet finger drawn across a pane."""
    tone = glide(start, end, seconds) + 0.3 * glide(2.32 * start, 2.32 * end, seconds)
    return fade_out(fade_in(tone, 0.3 * seconds), 0.5 * seconds)


def twang(hertz: float, ring: float, wobble: float) -> Signal:
    """A plucked spring, whose pitch swings `wobble` times a second."""
    time = timeline(4 * ring)
    phase = 2 * np.pi * hertz * time + 0.16 * hertz / wobble * np.sin(2 * np.pi * wobble * time)
    return decay(np.sin(phase) + 0.5 * np.sin(2 * phase) + 0.25 * np.sin(3 * phase), ring)


def damped(signal: Signal, seconds: float) -> Signal:
    """Lay a hand on something that would ring on."""
    return fade_out(signal[: round(seconds * RATE)], seconds / 2)


def pin(note: str, seed: int) -> Signal:
    """One skittle going down, so short that the next can follow at once."""
    knock = mix((0, 0.7 * snap(0.004)), (0, 0.4 * thud(300, 0.008)))
    return mix((0, tink(pitch(note), 0.028)), (0, knock), (0.012, 0.5 * shards(4, 0.04, seed)))


def battle() -> dict[str, tuple[float, Signal]]:
    splits = ((0, 1), (0.022, 0.5), (0.06, 0.9), (0.075, 0.4), (0.12, 0.3))
    crack = mix(*((start, force * snap(0.006)) for start, force in splits))
    sparkle = phrase(tink, "A5 D6 E6 A6 D7", 0.04, 0.12)
    double_tink = phrase(tink, "E6 A6", 0.045, 0.13)
    return {
        "hit": (0.13, mix((0, tink(pitch("A6"), 0.04)), (0, 0.6 * snap(0.005)))),
        "critical": (0.2, mix((0, double_tink), (0, thud(240, 0.04)), (0, snap(0.02)))),
        "miss": (0.07, whoosh(0.17, 700, 2600)),
        "hurt": (0.17, mix((0, thud(210, 0.05)), (0, 0.35 * tink(pitch("A3"), 0.06)))),
        "crack": (0.15, mix((0, crack), (0.06, 0.2 * tink(3300, 0.025)))),
        "shatter": (0.23, crash(0.5, seed=1)),
        "finish": (0.24, mix((0, crash(0.3, seed=2)), (0.03, 0.8 * bell(pitch("A5"), 0)))),
        "cast": (0.16, mix((0, 0.8 * whoosh(0.35, 1500, 5000)), (0.03, sparkle))),
        "heal": (0.13, phrase(rubbed_glass, "C5 E5 G5 C6", 0.09, 0.25)),
        "potion": (0.15, mix((0, bubbles()), (0.4, 0.4 * tink(pitch("E6"), 0.07)))),
        "explode": (0.26, mix((0, 3 * thud(130, 0.2)), (0.03, 0.7 * crash(0.8, seed=3)))),
    }


def gestures() -> dict[str, tuple[float, Signal]]:
    scrape = flutter(whoosh(0.24, 350, 1700), 55, 30)
    clash = mix((0, tink(pitch("D5"), 0.07)), (0, tink(pitch("Eb5"), 0.07)), (0, crash(0.22, 7)))
    rolling = whoosh(0.65, 130, 700) + 0.35 * swoop(pitch("G3"), pitch("E4"), 0.65)
    sidestep = phrase(tink, "D6 G6", 0.05, 0.025)
    tearing = fade_out(fade_in(flutter(noise(0.24, 1200, 5500), 35, 120), 0.16), 0.02)
    cork = decay(glide(520, 1300, 0.07), 0.025)
    return {
        "lift": (0.1, mix((0, swoop(520, 1050, 0.12)), (0.09, 0.6 * tink(pitch("C6"), 0.03)))),
        "shove": (0.17, mix((0, 0.8 * thud(300, 0.025)), (0.01, scrape), (0.2, thud(240, 0.02)))),
        "slam": (0.27, mix((0, 1.5 * thud(330, 0.05)), (0.004, 0.9 * clash))),
        "bowl": (0.2, mix((0, 0.7 * thud(190, 0.035)), (0.03, flutter(rolling, 9, 26)))),
        "dodge": (0.11, mix((0, whoosh(0.14, 1300, 4500)), (0.06, 0.6 * sidestep))),
        "spring_back": (0.12, twang(pitch("E4"), 0.085, wobble=15)),
        "peel": (0.14, mix((0, tearing), (0.24, cork), (0.27, 0.4 * tink(pitch("G6"), 0.03)))),
    }


def field() -> dict[str, tuple[float, Signal]]:
    warning = damped(phrase(bell, "A5 Eb6", 0, 0), 0.16)
    gong = damped(phrase(bell, "A3 Eb4", 0, 0), 0.6)
    flight = mix((0, twang(pitch("A4"), 0.025, 60)), (0.01, 0.5 * swoop(2600, 1300, 0.13)))
    hinge = flutter(swoop(330, 520, 0.16), 45, 70)
    treasure = mix((0, phrase(tink, "C6 E6 G6 C7", 0.055, 0.1)), (0.1, shards(10, 0.3, seed=8)))
    growl = flutter(swoop(290, 170, 0.36) + whoosh(0.36, 200, 1100), 34, 22)
    bite = mix((0, 1.5 * snap(0.012)), (0, thud(340, 0.022)), (0, 0.6 * tink(pitch("Eb5"), 0.03)))
    sash = mix((0, 2 * snap(0.014)), (0, thud(420, 0.025)), (0, tink(pitch("E6"), 0.05)))
    pops = enumerate((0.05, 0.11, 0.14, 0.23, 0.3, 0.39))
    crackle = mix(*((start, (0.9 - 0.1 * n) * snap(0.002)) for n, start in pops))
    sizzle = mix((0, whoosh(0.3, 200, 1000)), (0.04, 0.35 * whoosh(0.45, 3000, 8000)))
    wave = mix((0, flutter(whoosh(0.6, 140, 900), 11, 17)), (0.05, 0.3 * swoop(220, 440, 0.55)))
    return {
        "mark": (0.19, mix((0, warning), (0.17, warning), (0.34, warning))),
        "mark_lands": (0.26, mix((0, 1.6 * thud(190, 0.1)), (0, 0.8 * gong), (0, crash(0.3, 9)))),
        "shot": (0.1, mix((0, 0.6 * snap(0.003)), (0, flight))),
        "chest": (0.19, mix((0, 0.6 * hinge), (0.14, 0.7 * thud(360, 0.015)), (0.17, treasure))),
        "mimic": (0.24, mix((0, 0.8 * hinge), (0.12, growl), (0.44, bite), (0.58, bite))),
        "snap": (0.22, mix((0, 0.3 * tink(pitch("A6"), 0.008)), (0.05, sash))),
        "burn": (0.14, mix((0, 0.5 * sizzle), (0, 1.5 * crackle))),
        "surge": (0.19, mix((0, wave), (0.2, 0.35 * shards(9, 0.35, seed=10)))),
    }


def interface() -> dict[str, tuple[float, Signal]]:
    till = phrase(tink, "G6 C7", 0.07, 0.14)
    hammer = mix((0, thud(380, 0.018)), (0, 0.4 * tink(pitch("G5"), 0.025)))
    return {
        "click": (0.08, mix((0, tink(pitch("E6"), 0.012)), (0, 0.3 * snap(0.003)))),
        "refuse": (0.14, phrase(bowl, "E4 Bb3", 0.11, 0.02)),
        "coin": (0.1, phrase(tink, "A6 E7", 0.05, 0.07)),
        "buy": (0.17, mix((0, 0.7 * shards(7, 0.12, seed=4)), (0, hammer), (0.1, till))),
        "upgrade": (0.18, mix((0, hammer), (0.08, 0.7 * phrase(celesta, "G5 C6 G6", 0.07, 0)))),
        "build": (0.19, mix((0, hammer), (0.13, hammer), (0.28, 0.4 * celesta(pitch("C6"), 0)))),
        "card": (0.1, mix((0, whoosh(0.09, 1800, 6000)), (0.07, 0.5 * tink(pitch("D6"), 0.03)))),
    }


def fanfares() -> dict[str, tuple[float, Signal]]:
    rising = phrase(celesta, "C5 E5 G5 C6 E6 G6", 0.075, 0.4)
    ribbon = phrase(bell, "G5 D6 C6 G6", 0.12, 0.3)
    alarm = phrase(bell, "A4 Eb5 A4 Eb5 A5", 0.13, 0.2)
    toll = phrase(bell, "D3 A3 D4", 0, 0.5)
    tritone = phrase(bell, "D3 Ab3 F4", 0, 0.7)
    call = phrase(bell, "G4 C5 E5 G5 E5 G5", 0.12, 0.1)
    triumph = phrase(bell, "C4 G4 E5 C6", 0, 0.6)
    lament = phrase(celesta, "E5 C5 B4 G#4 A4", 0.22, 0.6)
    descent = fade_out(fade_in(glide(1900, 260, 1.5), 0.3), 0.4)
    engine = mix((0, 2 * whoosh(1.9, 70, 700)), (0, 0.25 * descent), (1.45, 1.3 * thud(150, 0.14)))
    peal = phrase(bell, "C6 B5 A5 G5 F5 E5 D5 C5 F5 A5 G5 B5", 0.19, 0.2)
    amen = phrase(bell, "C3 C4 G4 E5 C6", 0.03, 1.4)
    glow = phrase(rubbed_glass, "C4 G4 E5", 0, 1.8)
    # Breaking glass, backwards: the boss pulls itself together.
    mending = fade_in(crash(0.4, seed=11)[: round(0.5 * RATE)][::-1], 0.1)
    defiance = mix((0, phrase(bell, "D3 A3 D4", 0, 0.3)), (0.2, phrase(bell, "Ab4 D5", 0.2, 0.3)))
    skittles = mix((0, 1.5 * thud(220, 0.05)), (0, crash(0.45, seed=12)))
    hurrah = mix((0, phrase(tink, "G5 C6 E6", 0.08, 0.08)), (0.26, phrase(bell, "C5 G5 G6", 0, 0)))
    return {
        "level_up": (0.24, mix((0, rising), (0.3, 0.2 * phrase(rubbed_glass, "C5 G5", 0, 0.4)))),
        "achievement": (0.24, mix((0, ribbon), (0.36, 0.6 * shards(12, 0.5, seed=5)))),
        "horde": (0.26, mix((0, alarm), (0, 1.5 * whoosh(1.1, 90, 500)))),
        "boss": (0.28, mix((0, toll), (0, 2 * thud(120, 0.15)), (0.55, tritone))),
        "victory": (0.27, mix((0, call), (0.78, 0.6 * triumph))),
        "fall": (0.24, mix((0, 0.6 * crash(0.3, 6)), (0.2, lament), (1.08, bowl(pitch("A2"), 1)))),
        "rocket": (0.27, engine),
        "ending": (0.28, mix((0, peal), (2.35, 0.7 * amen), (2.35, 0.25 * glow))),
        "phase": (0.28, mix((0, mending), (0.5, 2 * thud(130, 0.1)), (0.5, damped(defiance, 1.3)))),
        "strike": (0.27, mix((0, skittles), (0.14, 0.8 * damped(hurrah, 1.15)))),
    }


def recipes() -> dict[str, tuple[float, Signal]]:
    """Each effect's name, its peak as a share of full scale, and its dry sound."""
    run = {
        f"run_{step}": (0.14, mix((0, tink(pitch(note), 0.09)), (0, 0.5 * shards(4, 0.08, step))))
        for step, note in enumerate(RUN)
    }
    pins = {f"bowl_{step}": (0.13, pin(note, step)) for step, note in enumerate(BOWL_RUN)}
    return battle() | gestures() | field() | interface() | fanfares() | run | pins
