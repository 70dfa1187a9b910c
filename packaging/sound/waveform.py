"""Sampled sound: making, shaping and mixing it."""

import numpy as np
from numpy.typing import NDArray

Signal = NDArray[np.float64]
RATE = 24_000


def timeline(seconds: float) -> Signal:
    return np.arange(round(seconds * RATE), dtype=np.float64) / RATE


def noise(seconds: float, low: float, high: float, seed: int = 0) -> Signal:
    """Hiss between two frequencies, with soft shoulders."""
    # RandomState is the generator whose stream numpy promises never to change.
    white = np.random.RandomState(seed).standard_normal(round(seconds * RATE))
    hertz = np.fft.rfftfreq(len(white), 1 / RATE)
    band = (1 - 1 / (1 + (hertz / low) ** 4)) / (1 + (hertz / high) ** 4)
    return normalise(np.fft.irfft(np.fft.rfft(white) * band, len(white)), 1)


def normalise(signal: Signal, peak: float) -> Signal:
    return signal * (peak / float(np.abs(signal).max()))


def fade_in(signal: Signal, seconds: float) -> Signal:
    ramp = np.minimum(np.arange(len(signal)) / (seconds * RATE), 1)
    faded: Signal = signal * np.sin(ramp * np.pi / 2) ** 2
    return faded


def fade_out(signal: Signal, seconds: float) -> Signal:
    return fade_in(signal[::-1], seconds)[::-1]


def decay(signal: Signal, seconds: float, attack: float = 0.001) -> Signal:
    """Strike a signal: it rises over `attack`, then falls to a third every `seconds`."""
    falling = signal * np.exp(-np.arange(len(signal)) / (seconds * RATE))
    return fade_out(fade_in(falling, attack), 0.01)


def mix(*cues: tuple[float, Signal]) -> Signal:
    """Add up signals, each from its own starting time."""
    placed = [(round(start * RATE), signal) for start, signal in cues]
    total = np.zeros(max(offset + len(signal) for offset, signal in placed))
    for offset, signal in placed:
        total[offset : offset + len(signal)] += signal
    return total


def wrap(signal: Signal, length: int) -> Signal:
    """Fold whatever rings past the end of a loop back over its start."""
    folded: Signal = np.pad(signal, (0, -len(signal) % length)).reshape(-1, length).sum(axis=0)
    return folded


def reverberate(signal: Signal, seconds: float, wet: float) -> Signal:
    """Add a hall. The convolution is circular, so a loop's tail lands on its own start."""
    dark = decay(noise(seconds, 220, 1800, seed=1), seconds / 6, attack=0.03)
    bright = decay(noise(seconds, 1800, 6000, seed=2), seconds / 12, attack=0.02)
    hall = dark + 0.6 * bright
    response = np.fft.rfft(hall / np.sqrt(np.sum(hall**2)), len(signal))
    # A hall's response is ragged; capping it keeps any one note from booming or vanishing.
    response /= np.maximum(np.abs(response), 1)
    return signal + wet * np.fft.irfft(np.fft.rfft(signal) * response, len(signal))
