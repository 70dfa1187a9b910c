"""A recipe for each effect. Pitched ones keep near C pentatonic, which suits all four tunes."""

import random

from sound.instruments import Instrument, bell, bowl, celesta, glide, pitch, rubbed_glass, tink
from sound.waveform import Signal, decay, fade_in, fade_out, mix, noise

RUN = ("C5", "D5", "E5", "G5", "A5", "C6", "D6", "E6")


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
    return {
        "level_up": (0.24, mix((0, rising), (0.3, 0.2 * phrase(rubbed_glass, "C5 G5", 0, 0.4)))),
        "achievement": (0.24, mix((0, ribbon), (0.36, 0.6 * shards(12, 0.5, seed=5)))),
        "horde": (0.26, mix((0, alarm), (0, 1.5 * whoosh(1.1, 90, 500)))),
        "boss": (0.28, mix((0, toll), (0, 2 * thud(120, 0.15)), (0.55, tritone))),
        "victory": (0.27, mix((0, call), (0.78, 0.6 * triumph))),
        "fall": (0.24, mix((0, 0.6 * crash(0.3, 6)), (0.2, lament), (1.08, bowl(pitch("A2"), 1)))),
        "rocket": (0.27, engine),
        "ending": (0.28, mix((0, peal), (2.35, 0.7 * amen), (2.35, 0.25 * glow))),
    }


def recipes() -> dict[str, tuple[float, Signal]]:
    """Each effect's name, its peak as a share of full scale, and its dry sound."""
    run = {
        f"run_{step}": (0.14, mix((0, tink(pitch(note), 0.09)), (0, 0.5 * shards(4, 0.08, step))))
        for step, note in enumerate(RUN)
    }
    return battle() | interface() | fanfares() | run
