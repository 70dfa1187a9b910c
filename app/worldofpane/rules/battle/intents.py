"""What a fighter will do on its next turn, shown beforehand."""

from enum import Enum, auto

from attrs import frozen


class Intent:
    __slots__ = ()


@frozen
class DamageRange:
    low: int
    high: int
    critical: int


class Plan(Intent, Enum):
    REEL = auto()
    STAY_STUNNED = auto()
    WAIT = auto()
    # It has no attack.
    LOITER = auto()
    HEAL = auto()
    SUMMON = auto()
    RENEW = auto()
    RALLY = auto()
    WATER = auto()
    MISDIRECT = auto()


@frozen
class Attack(Intent):
    damage: DamageRange


@frozen
class Unleash(Intent):
    """A wind-up that lands in so many turns, the next one being 1."""

    turns: int
    damage: DamageRange


@frozen
class Flee(Intent):
    gold: int
