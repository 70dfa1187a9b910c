"""The kinds of value that content and saves hold. Storage checks each one as it reads."""

from typing import Annotated, NewType

from attrs import frozen

TICKS_PER_SECOND = 10
TICKS_PER_MINUTE = 60 * TICKS_PER_SECOND
LARGEST = 10**15
# Beyond any play, yet low enough that the dice and loops which grow with a level stay quick.
HIGHEST_LEVEL = 100_000


@frozen
class Between:
    low: int
    high: int


Natural = Annotated[int, Between(0, LARGEST)]
Positive = Annotated[int, Between(1, LARGEST)]
Percent = Annotated[int, Between(0, 100)]
Hundredths = Annotated[int, Between(0, 99)]
Level = Annotated[int, Between(1, HIGHEST_LEVEL)]
Levels = Annotated[int, Between(0, HIGHEST_LEVEL)]
Serial = Annotated[int, Between(0, 10**12)]
Wait = Annotated[int, Between(0, 10 * TICKS_PER_MINUTE)]

AccessoryId = NewType("AccessoryId", str)
AchievementId = NewType("AchievementId", str)
BoonId = NewType("BoonId", str)
EtchingId = NewType("EtchingId", str)
FusionId = NewType("FusionId", str)
BuildingId = NewType("BuildingId", str)
ClauseId = NewType("ClauseId", str)
DoorId = NewType("DoorId", str)
DungeonId = NewType("DungeonId", str)
ItemId = NewType("ItemId", str)
LookId = NewType("LookId", str)
MonsterId = NewType("MonsterId", str)
FixtureId = NewType("FixtureId", MonsterId)
# A monster that roams the Ring Road.
FoeId = NewType("FoeId", MonsterId)
PaneId = NewType("PaneId", str)
PassiveId = NewType("PassiveId", str)
QuirkId = NewType("QuirkId", str)
SpellId = NewType("SpellId", str)
TermId = NewType("TermId", str)
WareId = NewType("WareId", str)
WorldId = NewType("WorldId", str)
