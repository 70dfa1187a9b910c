"""What can happen in a battle that a hero's traits may answer."""

from enum import StrEnum, auto


class Occasion(StrEnum):
    OPENING = auto()
    TURN = auto()
    HIT = auto()
    MISS = auto()
    CRITICAL = auto()
    SPELL = auto()
    CRACK = auto()
    KILL = auto()
    FINISH = auto()
    STRUCK = auto()
    MARKED = auto()
    POTION = auto()
    CHEST = auto()
    KNACK = auto()
    # Any shove, slam or bowl.
    THROW = auto()
    SHOVE = auto()
    SLAM = auto()
    BOWL = auto()
    # Out of a mark.
    DODGE = auto()


DRAGGED = frozenset({Occasion.THROW, Occasion.SHOVE, Occasion.SLAM, Occasion.BOWL, Occasion.DODGE})
# Each comes to an enemy only once, so the answer to one may be allowed to bring on the next.
SPREADING = frozenset({Occasion.CRACK, Occasion.KILL})
