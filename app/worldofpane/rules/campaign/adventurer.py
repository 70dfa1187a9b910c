"""The hero in the town and the dungeons, where gear, levels and gold are kept for good."""

from collections.abc import Callable, Iterator, Sequence
from typing import ClassVar

from attrs import evolve, frozen

from worldofpane.rules.battle.battle import Battle
from worldofpane.rules.battle.fighter import Blow, Fighter, Scale
from worldofpane.rules.battle.trait import Trait
from worldofpane.rules.campaign.book import TownRules
from worldofpane.rules.campaign.events import (
    AccessoryFound,
    CallingAwoke,
    CallingChanged,
    Fused,
    GearUpgraded,
    KnackLearnt,
    RestEnded,
)
from worldofpane.rules.campaign.state import CampaignState
from worldofpane.rules.dice import Dice
from worldofpane.rules.hero.book import HeroBook
from worldofpane.rules.hero.boons import Boon, Patron
from worldofpane.rules.hero.builds import Calling
from worldofpane.rules.hero.character import Character
from worldofpane.rules.hero.hero import LARGEST_BELT, Hero
from worldofpane.rules.hero.stats import (
    Attribute,
    FromAccessory,
    FromBoon,
    GearSlot,
    Modifier,
    Stat,
    flat,
)
from worldofpane.rules.messages import Outbox
from worldofpane.rules.soundness import Limit
from worldofpane.rules.values import TICKS_PER_SECOND, AccessoryId, FusionId, LookId, PassiveId


@frozen
class DrinksOnOrders(Trait):
    """A trait, so that it is checked between the hits of one round and never after a fatal one."""

    acts_outside: ClassVar[bool] = True

    drink_if_ordered: Callable[[], None]

    def on_hurt(self, fighter: Fighter, blow: Blow, battle: Battle) -> None:
        self.drink_if_ordered()


class Adventurer(Character):
    is_lasting = True

    def __init__(
        self,
        hero: Hero,
        state: CampaignState,
        book: HeroBook,
        town: TownRules,
        dice: Dice,
        outbox: Outbox,
        patrons: Sequence[Patron] = (),
    ) -> None:
        self._patrons = patrons
        self._state = state
        self._town = town
        super().__init__(hero, hero.body, hero.growth, book, dice, outbox)

    @property
    def attributes(self) -> dict[Attribute, int]:
        return self.hero.attributes

    @property
    def stat_points(self) -> int:
        return self.hero.stat_points

    @property
    def potions(self) -> int:
        return self.hero.potions

    @property
    def potion_percent(self) -> int:
        """The share of max health that a potion heals, before potion power."""
        return self._town.potion_percent_with(self.hero.belt)

    @property
    def potion_heals(self) -> int:
        return self.body.share(self.potion_percent * self.sheet[Stat.POTION_POWER] // 100)

    @property
    def fixture_scale(self) -> Scale:
        """A fixture's damage keeps up with the hero's own."""
        return Scale(damage=max(1, self.body.profile.heft * 10), skill=self.growth.level // 2)

    @property
    def is_refreshed(self) -> bool:
        body = self.body
        return not body.missing_health and body.mana == body.profile.max_mana

    @property
    def rest_seconds(self) -> int:
        town, wanted = self._town, self.sheet[Stat.REST_SECONDS]
        return min(town.longest_rest_seconds, max(town.shortest_rest_seconds, wanted))

    @property
    def calling(self) -> Calling:
        return self.book.callings[self.hero.look]

    @property
    def fusions(self) -> list[FusionId]:
        return self.book.fused(self.growth.passives)

    def boons(self) -> Iterator[Boon]:
        """All that the hero has from anywhere, but the accessory."""
        if self.growth.level >= self.calling.level:
            yield self.calling
        worn = self.hero.etchings
        yield from (self.book.etchings[worn[slot]] for slot in GearSlot if slot in worn)
        yield from (self.book.fusions[fusion] for fusion in self.fusions)
        for patron in self._patrons:
            yield from patron.boons()

    def take_on(self, patron: Patron) -> None:
        """One that no save will remember, as for a trial of its boons."""
        self._patrons = (*self._patrons, patron)

    def understudy(self, hero: Hero) -> "Adventurer":
        """A slightly different hero in the same circumstances, whose sheet is there to be read."""
        double, books = evolve(hero, body=Fighter()), (self.book, self._town)
        return Adventurer(double, self._state, *books, Dice(0), Outbox(), self._patrons)

    def pick(self, passive: PassiveId) -> None:
        before = self.fusions
        super().pick(passive)
        for fusion in self.fusions:
            if fusion not in before:
                self._outbox.tell(Fused(fusion))

    def change_calling(self, look: LookId) -> None:
        self.hero.look, self.hero.may_change_calling = look, False
        self._outbox.tell(CallingChanged(look))

    def limits(self) -> Iterator[Limit]:
        yield from super().limits()
        longest_rest = self._town.longest_rest_seconds * TICKS_PER_SECOND
        yield Limit(self.hero, "rest_ticks", "the longest rest", longest_rest)
        yield Limit(self.hero, "belt", "the first belt", LARGEST_BELT, self._town.first_belt)

    def win_gold(self, hundredths: int) -> int:
        gold = super().win_gold(hundredths)
        if self._state.expedition:
            self._state.expedition.gold_won += gold
        return gold

    def upgrade(self, slot: GearSlot) -> None:
        self.hero.gear[slot] += 1
        self._outbox.tell(GearUpgraded(slot, self.hero.gear[slot]))

    def grant_accessory(self, accessory: AccessoryId) -> None:
        hero = self.hero
        if accessory not in hero.accessories:
            hero.accessories.append(accessory)
            hero.accessory = hero.accessory or accessory
            self._outbox.tell(AccessoryFound(accessory))

    def start_rest(self) -> None:
        self.body.health = 0
        self.hero.rest_ticks = self.rest_seconds * TICKS_PER_SECOND

    def rest_for(self, ticks: int) -> None:
        if self.hero.rest_ticks:
            self.hero.rest_ticks = max(0, self.hero.rest_ticks - ticks)
            if not self.hero.rest_ticks:
                self.fill_up()
                self._outbox.tell(RestEnded())

    def drink_if_ordered(self) -> None:
        body = self._body
        if self.hero.potions and body.alive and body.is_below(self._state.orders.drink_below):
            self.drink()

    def _spend_potion(self) -> None:
        self.hero.potions -= 1
        if self.hero.rest_ticks:
            self.hero.rest_ticks = 0
            self._outbox.tell(RestEnded())

    def _build(self) -> tuple[object, ...]:
        hero, growth = self.hero, self.growth
        return (
            growth.level,
            growth.passives,
            hero.stance,
            hero.attributes,
            hero.gear,
            hero.accessory,
            hero.look,
            hero.etchings,
            *[patron.stamp() for patron in self._patrons],
        )

    def _modifiers(self) -> Iterator[Modifier]:
        hero = self.hero
        yield from self.book.rules.modifiers(hero.growth.level, hero.attributes, hero.gear)
        if worn := hero.accessory:
            yield from flat(self.book.accessories[worn].bonuses, FromAccessory(worn))
        for boon in self.boons():
            yield from flat(boon.bonuses, FromBoon(boon.id))

    def _traits(self) -> Iterator[Trait]:
        if self.hero.accessory:
            yield from self.book.accessories[self.hero.accessory].traits
        for boon in self.boons():
            yield from boon.credited_traits
        yield DrinksOnOrders(self.drink_if_ordered)

    def _on_level_up(self) -> None:
        super()._on_level_up()
        self.hero.stat_points += 1
        if self.growth.level == self.calling.level:
            self._outbox.tell(CallingAwoke(self.hero.look))
        if self.growth.level == self.calling.knack.level:
            self._outbox.tell(KnackLearnt(self.hero.look))
        # Early levels come quickly, so this carries a newcomer through the first minutes.
        if self.body.alive:
            self.fill_up()
