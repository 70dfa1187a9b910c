"""What a fighter will do on its next turn, shown beforehand."""

from enum import Enum, auto

from attrs import frozen

from worldofpane.rules.battle.cells import Mark, Shape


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
    # In the crowd.
    JOSTLE = auto()
    APPROACH = auto()
    RETREAT = auto()
    # It is out of reach, and is staying there.
    BIDE = auto()
    # It has no attack.
    LOITER = auto()
    HEAL = auto()
    SUMMON = auto()
    RENEW = auto()
    RALLY = auto()
    WATER = auto()
    MISDIRECT = auto()
    HIDE = auto()
    POP_UP = auto()


@frozen
class Attack(Intent):
    damage: DamageRange


@frozen
class TakeAim(Intent):
    shape: Shape


@frozen
class Unleash(Intent):
    mark: Mark
    damage: DamageRange


@frozen
class Install(Intent):
    turns: int
    damage: DamageRange


@frozen
class Flee(Intent):
    gold: int
    turns: int
