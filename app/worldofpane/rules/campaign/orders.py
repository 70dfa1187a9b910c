"""Standing orders: what the hero is to do with nobody watching. The steward carries them out."""

from enum import StrEnum

from attrs import frozen

from worldofpane.rules.battle.fighter import Fighter
from worldofpane.rules.battle.magic import Stance
from worldofpane.rules.campaign.way import DoorOrder
from worldofpane.rules.soundness import require
from worldofpane.rules.values import Percent


class Aim(StrEnum):
    """Whom to target when the player has chosen nobody."""

    NEAREST = "nearest"
    WEAKEST = "weakest"
    TROUBLE = "trouble"


class Firing(StrEnum):
    """When to fire the knack."""

    BY_HAND = "by_hand"
    WORTHWHILE = "worthwhile"
    BIG_FIGHTS = "big_fights"


class Leaning(StrEnum):
    """What levels are spent on, if they are not to wait for the player."""

    BALANCE = "balance"
    ATTACK = "attack"
    DEFENCE = "defence"


@frozen
class Orders:
    """Each threshold is a percentage of max health, and 0 turns it off."""

    drink_below: Percent = 0
    heal_below: Percent = 0
    attack_above: Percent = 0
    withdraw_below: Percent = 0
    go_again: bool = False
    # On going again, make for the next dungeon once fit for it.
    press_on: bool = False
    aim: Aim = Aim.NEAREST
    firing: Firing = Firing.BY_HAND
    leaning: Leaning | None = None
    door: DoorOrder = DoorOrder.SAFEST

    @property
    def thresholds(self) -> tuple[int, ...]:
        return (self.drink_below, self.heal_below, self.attack_above, self.withdraw_below)

    @property
    def are_crossed(self) -> bool:
        return 0 < self.attack_above <= self.heal_below

    def stance_for(self, body: Fighter) -> Stance | None:
        if body.is_below(self.heal_below):
            return Stance.HEALING
        is_well = self.attack_above and not body.is_below(self.attack_above)
        return Stance.OFFENSIVE if is_well else None

    def check(self) -> None:
        require(not self.are_crossed, "attack_above", "it is not above heal_below")


SENSIBLE = Orders(
    drink_below=35,
    heal_below=50,
    attack_above=80,
    withdraw_below=45,
    go_again=True,
    press_on=True,
    aim=Aim.TROUBLE,
    firing=Firing.WORTHWHILE,
)
