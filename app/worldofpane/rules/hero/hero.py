"""The hero as saved."""

from typing import Annotated

from attrs import Factory, define

from worldofpane.rules.battle.fighter import Fighter
from worldofpane.rules.battle.magic import Stance
from worldofpane.rules.battle.state import Grip
from worldofpane.rules.hero.book import first_gear
from worldofpane.rules.hero.builds import MOST_OFFERS, OFFER_SIZE
from worldofpane.rules.hero.creation import name_refusal
from worldofpane.rules.hero.growth import Growth
from worldofpane.rules.hero.stats import Attribute, GearSlot
from worldofpane.rules.soundness import Unsound, at_most, complete, distinct, require, spelled
from worldofpane.rules.values import AccessoryId, Between, EtchingId, Level, Levels, LookId, Natural

# Beyond any play: the sizes up to it would cost over 10¹³ gold.
LARGEST_BELT = 100_000


@define
class Hero:
    name: str
    look: LookId
    # The spread chosen at creation, which the town's reset returns to and the road uses.
    born_with: dict[Attribute, Level]
    attributes: dict[Attribute, Level]
    belt: Annotated[int, Between(1, LARGEST_BELT)]
    potions: Natural
    growth: Growth = Factory(Growth)
    stat_points: Levels = 0
    gear: dict[GearSlot, Level] = Factory(first_gear)
    accessory: AccessoryId | None = None
    accessories: list[AccessoryId] = Factory(list)
    stance: Stance = Stance.OFFENSIVE
    rest_ticks: Natural = 0
    body: Fighter = Factory(Fighter)
    grip: Grip = Factory(Grip)
    etchings: dict[GearSlot, EtchingId] = Factory(dict)
    # The oldest first.
    etching_offers: list[list[EtchingId]] = Factory(list)
    # Their look was chosen before it was a calling too.
    may_change_calling: bool = False

    @property
    def is_battle_ready(self) -> bool:
        return self.body.alive and not self.rest_ticks

    def spend_point(self, attribute: Attribute) -> None:
        self.stat_points -= 1
        self.attributes[attribute] += 1

    def take_back_build(self) -> None:
        """Every stat point and pick spent since creation is there to spend again."""
        growth = self.growth
        self.stat_points += sum(self.attributes.values()) - sum(self.born_with.values())
        self.attributes = dict(self.born_with)
        growth.picks += sum(growth.passives.values())
        growth.passives, growth.offer = {}, []

    def check(self) -> None:
        if fault := name_refusal(self.name):
            raise Unsound("name", f"it is {spelled(fault)}")
        require(self.name == self.name.strip(), "name", "it starts or ends with a space")
        complete("born_with", self.born_with, Attribute)
        complete("attributes", self.attributes, Attribute)
        complete("gear", self.gear, GearSlot)
        for each, points in self.attributes.items():
            at_most(f"born_with.{each}", self.born_with[each], points, "the hero has now")
        at_most("potions", self.potions, self.belt, "the belt holds")
        distinct("accessories", self.accessories)
        require(self.accessory in (None, *self.accessories), "accessory", "it was never found")
        require(self.body.alive or self.rest_ticks, "body.health", "it is 0 with no rest running")
        require(not (self.body.alive and self.rest_ticks), "rest_ticks", "only the fallen rest")
        self.body.check_as_hero()
        at_most("etching_offers", len(self.etching_offers), MOST_OFFERS, "can wait")
        for offer in self.etching_offers:
            require(len(offer) == OFFER_SIZE, "etching_offers", f"an offer is of {OFFER_SIZE}")
        offered = (etching for offer in self.etching_offers for etching in offer)
        distinct("etching_offers", (*self.etchings.values(), *offered))
