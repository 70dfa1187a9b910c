"""Every sound the game can make, and where its file is."""

from enum import StrEnum, auto
from pathlib import Path

from worldofpane.storage.resources import RESOURCES

RUN_LENGTH = 8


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


RUN = tuple(f"run_{step}" for step in range(RUN_LENGTH))
EFFECT_NAMES: tuple[str, ...] = (*Effect, *RUN)


def tune_file(tune: Tune) -> Path:
    return RESOURCES / "assets" / "music" / f"{tune}.wav"


def effect_file(name: str) -> Path:
    return RESOURCES / "assets" / "effects" / f"{name}.wav"
