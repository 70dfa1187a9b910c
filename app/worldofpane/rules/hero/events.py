"""What happens to the hero in any mode."""

from attrs import frozen

from worldofpane.rules.battle.magic import Stance
from worldofpane.rules.table import Event
from worldofpane.rules.values import PassiveId


@frozen
class Earned(Event):
    gold: int
    experience: int


@frozen
class LevelledUp(Event):
    level: int


@frozen
class PassivePicked(Event):
    passive: PassiveId
    level: int


@frozen
class PickPaidOut(Event):
    """Nothing was left to pick, so the level gave gold."""

    gold: int


@frozen
class StanceChanged(Event):
    stance: Stance


@frozen
class PotionDrunk(Event):
    healed: int
