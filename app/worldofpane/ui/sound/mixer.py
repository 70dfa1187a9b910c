"""Adds effects together, admitting only as many as can never clip.

QSoundEffect would mix for us, but a horde's effects hang it. In Qt 6.12 on PulseAudio it warns that
"Socket notifiers cannot be enabled or disabled from another thread", and the event loop then spins
on "Invalid socket" for good. We know of no Qt report of it, so `tests/benchmarks/sound_effect.py`
reproduces it.
"""

from array import array
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache
from itertools import zip_longest

from worldofpane.ui.sound.catalogue import FULL_SCALE, RATE, RUN, Effect, effect_file, read_clip

SLICE_FRAMES = RATE // 50
MAX_VOICES = 10
REPEAT_SECONDS = 0.085
FANFARE_SECONDS = 0.7

# Shares of full scale. What is left over is for the overshoot of the system's resampler.
MUSIC_ROOM = 0.22
EFFECT_ROOM = 0.72
# Lesser sounds stop short of the whole, so that a hail of hits cannot crowd out a death.
ORDINARY_ROOM = 0.58
CLATTER_ROOM = 0.36

CLATTER = frozenset({Effect.HIT, Effect.MISS, Effect.HURT, Effect.CRACK, Effect.COIN, Effect.SHOT})
FANFARES = frozenset(
    {
        Effect.LEVEL_UP,
        Effect.ACHIEVEMENT,
        Effect.HORDE,
        Effect.BOSS,
        Effect.PHASE,
        Effect.STRIKE,
        Effect.VICTORY,
        Effect.FALL,
        Effect.ROCKET,
        Effect.ENDING,
    }
)


class Sound:
    def __init__(self, samples: Sequence[int]) -> None:
        self.samples = samples
        slices = (samples[at : at + SLICE_FRAMES] for at in range(0, len(samples), SLICE_FRAMES))
        peaks = [max(max(piece), -min(piece)) / FULL_SCALE for piece in slices]
        self.loudest_from = [max(peaks[start:]) for start in range(len(peaks))]


@dataclass
class Voice:
    sound: Sound
    position: int = 0

    @property
    def level(self) -> float:
        """The loudest it can still be."""
        return self.sound.loudest_from[self.position // SLICE_FRAMES]

    def take(self, frames: int) -> Sequence[int]:
        self.position += frames
        return self.sound.samples[self.position - frames : self.position]


@cache
def load(name: str) -> Sound:
    return Sound(array("h", read_clip(effect_file(name))))


class Mixer:
    """With no room, an ordinary effect is dropped and a fanfare waits its turn."""

    def __init__(self) -> None:
        self._voices: list[Voice] = []
        self._waiting: dict[str, Sound] = {}
        self._next_turn: dict[str, float] = {}

    @property
    def busy(self) -> bool:
        return bool(self._voices or self._waiting)

    def add(self, name: str, now: float) -> None:
        if name in FANFARES:
            self._waiting[name] = load(name)
            return
        family = "run" if name in RUN else name
        room = CLATTER_ROOM if name in CLATTER else ORDINARY_ROOM
        self._admit(load(name), family, room, REPEAT_SECONDS, now)

    def take(self, frames: int, now: float) -> bytes:
        """The next samples: fewer than asked for once everything has rung out."""
        if self._waiting:
            name, sound = next(iter(self._waiting.items()))
            if self._admit(sound, "fanfare", EFFECT_ROOM, FANFARE_SECONDS, now):
                del self._waiting[name]
        return self._mix(frames).tobytes()

    def hush(self) -> None:
        """End everything, with just enough of a fade not to click."""
        tail = self._mix(SLICE_FRAMES)
        faded = [sample * (len(tail) - at) // len(tail) for at, sample in enumerate(tail)]
        self._voices = [Voice(Sound(faded))] if faded else []
        self._waiting.clear()

    def _admit(self, sound: Sound, family: str, room: float, rest: float, now: float) -> bool:
        voices = [*self._voices, Voice(sound)]
        admitted = (
            now >= self._next_turn.get(family, now)
            and len(voices) <= MAX_VOICES * room / EFFECT_ROOM
            and sum(voice.level for voice in voices) <= room
        )
        if admitted:
            self._voices = voices
            self._next_turn[family] = now + rest
        return admitted

    def _mix(self, frames: int) -> "array[int]":
        pieces = [voice.take(frames) for voice in self._voices]
        self._voices = [each for each in self._voices if each.position < len(each.sound.samples)]
        return array("h", map(sum, zip_longest(*pieces, fillvalue=0)))
