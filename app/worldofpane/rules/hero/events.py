"""What happens to the hero in any mode. What is not `lasting` ends with a run on the road."""

from attrs import frozen

from worldofpane.rules.battle.magic import Stance
from worldofpane.rules.messages import Event
from worldofpane.rules.values import PassiveId


@frozen
class Earned(Event):
    gold: int
    experience: int
    lasting: bool


@frozen
class LevelledUp(Event):
    level: int
    lasting: bool


@frozen
class PassivePicked(Event):
    passive: PassiveId
    level: int
    lasting: bool


@frozen
class PickPaidOut(Event):
    """Nothing was left to pick, so the level gave gold."""

    gold: int
    lasting: bool


@frozen
class StanceChanged(Event):
    stance: Stance


@frozen
class PotionDrunk(Event):
    healed: int
