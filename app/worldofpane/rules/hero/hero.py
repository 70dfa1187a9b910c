"""The hero as saved."""

from attrs import Factory, define

from worldofpane.rules.battle.fighter import Fighter
from worldofpane.rules.battle.magic import Stance
from worldofpane.rules.hero.book import Attribute, GearSlot, first_gear
from worldofpane.rules.hero.growth import Growth
from worldofpane.rules.values import AccessoryId, LookId, Natural, Positive


@define
class Hero:
    name: str
    look: LookId
    # The spread chosen at creation, which the town's reset returns to and the road uses.
    born_with: dict[Attribute, Positive]
    attributes: dict[Attribute, Positive]
    belt: Positive
    potions: Natural
    growth: Growth = Factory(Growth)
    stat_points: Natural = 0
    gear: dict[GearSlot, Positive] = Factory(first_gear)
    accessory: AccessoryId | None = None
    accessories: list[AccessoryId] = Factory(list)
    stance: Stance = Stance.OFFENSIVE
    rest_ticks: Natural = 0
    body: Fighter = Factory(Fighter)

    @property
    def is_battle_ready(self) -> bool:
        return self.body.alive and not self.rest_ticks
