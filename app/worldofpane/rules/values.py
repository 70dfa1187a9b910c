"""The kinds of value that content and saves hold. Storage checks each one as it reads."""

from typing import Annotated, NewType

from attrs import frozen

TICKS_PER_SECOND = 10
TICKS_PER_MINUTE = 60 * TICKS_PER_SECOND
LARGEST = 10**15


@frozen
class Between:
    low: int
    high: int


Natural = Annotated[int, Between(0, LARGEST)]
Positive = Annotated[int, Between(1, LARGEST)]
Percent = Annotated[int, Between(0, 100)]
Hundredths = Annotated[int, Between(0, 99)]

AccessoryId = NewType("AccessoryId", str)
AchievementId = NewType("AchievementId", str)
DungeonId = NewType("DungeonId", str)
LookId = NewType("LookId", str)
MonsterId = NewType("MonsterId", str)
PassiveId = NewType("PassiveId", str)
SpellId = NewType("SpellId", str)
WorldId = NewType("WorldId", str)
