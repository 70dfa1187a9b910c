"""Every sound the game can make, and its file: a WAV in 16-bit mono, all at one rate."""

import wave
from enum import StrEnum, auto
from pathlib import Path

from worldofpane.storage.resources import RESOURCES

RUN_LENGTH = 8
RATE = 24_000
SAMPLE_BYTES = 2
FULL_SCALE = 32768
BOWL_RUN_LENGTH = 16


class Tune(StrEnum):
    TOWN = auto()
    DUNGEON = auto()
    BOSS = auto()
    ROAD = auto()


class Effect(StrEnum):
    CLICK = auto()
    REFUSE = auto()
    HIT = auto()
    CRITICAL = auto()
    MISS = auto()
    HURT = auto()
    CRACK = auto()
    SHATTER = auto()
    FINISH = auto()
    CAST = auto()
    HEAL = auto()
    POTION = auto()
    COIN = auto()
    BUY = auto()
    UPGRADE = auto()
    LEVEL_UP = auto()
    ACHIEVEMENT = auto()
    HORDE = auto()
    BOSS = auto()
    VICTORY = auto()
    FALL = auto()
    EXPLODE = auto()
    BUILD = auto()
    CARD = auto()
    ROCKET = auto()
    ENDING = auto()
    LIFT = auto()
    SHOVE = auto()
    SLAM = auto()
    BOWL = auto()
    DODGE = auto()
    SPRING_BACK = auto()
    MARK = auto()
    MARK_LANDS = auto()
    SHOT = auto()
    CHEST = auto()
    MIMIC = auto()
    SNAP = auto()
    PEEL = auto()
    BURN = auto()
    SURGE = auto()
    PHASE = auto()
    STRIKE = auto()


RUN = tuple(f"run_{step}" for step in range(RUN_LENGTH))
BOWL_RUN = tuple(f"bowl_{step}" for step in range(BOWL_RUN_LENGTH))
EFFECT_NAMES: tuple[str, ...] = (*Effect, *RUN, *BOWL_RUN)


def tune_file(tune: Tune) -> Path:
    return RESOURCES / "assets" / "music" / f"{tune}.wav"


def effect_file(name: str) -> Path:
    return RESOURCES / "assets" / "effects" / f"{name}.wav"


class ClipError(Exception):
    """A sound file is missing or damaged. The message is for the player."""


def read_clip(path: Path) -> bytes:
    try:
        with path.open("rb") as stream, wave.open(stream) as file:
            frames = file.getnframes()
            layout = file.getnchannels(), file.getsampwidth(), file.getframerate()
            data: bytes = file.readframes(frames)
    except OSError as error:
        raise ClipError(f"The sound file {path} could not be read: {error.strerror}.") from error
    except (EOFError, RuntimeError, wave.Error) as error:
        raise ClipError(f"The sound file {path} is damaged.") from error
    if layout != (1, SAMPLE_BYTES, RATE) or not frames or len(data) != frames * SAMPLE_BYTES:
        raise ClipError(f"The sound file {path} is damaged.")
    return data
