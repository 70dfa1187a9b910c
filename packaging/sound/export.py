"""Render everything and write it as 16-bit mono WAV."""

import argparse
import wave
from pathlib import Path

import numpy as np

from sound.effects import recipes
from sound.score import perform
from sound.tunes import TUNES
from sound.waveform import RATE, Signal, fade_in, fade_out, normalise, reverberate

ASSETS = Path(__file__).resolve().parents[2] / "resources" / "assets"
# The game leaves this much of full scale to the music, and the rest to effects.
MUSIC_PEAK = 0.22
INAUDIBLE = 0.004


def finish_effect(dry: Signal, peak: float) -> Signal:
    """Put an effect in a small room, and end it where it can no longer be heard."""
    room = 0.5
    wet = normalise(reverberate(np.pad(dry, (0, round(room * RATE))), room, wet=0.16), peak)
    end = np.flatnonzero(np.abs(wet) > INAUDIBLE)[-1]
    return normalise(fade_out(fade_in(wet[:end], 0.0005), end / RATE / 5), peak)


def write(path: Path, signal: Signal) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    with wave.open(str(path), "wb") as file:
        file.setnchannels(1)
        file.setsampwidth(2)
        file.setframerate(RATE)
        file.writeframes(np.round(signal * 32767).astype("<i2").tobytes())


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--into", type=Path, default=ASSETS, help="the assets folder")
    folder = parser.parse_args().into
    for name, score in TUNES.items():
        write(folder / "music" / f"{name}.wav", normalise(perform(score), MUSIC_PEAK))
    for name, (peak, dry) in recipes().items():
        write(folder / "effects" / f"{name}.wav", finish_effect(dry, peak))
