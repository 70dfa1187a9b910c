"""Gold, experience, levels and passives. The hero has one Growth, and so has each road run."""

from typing import Annotated

from attrs import Factory, define, frozen

from worldofpane.rules.hero.book import MAX_PASSIVE_LEVEL, MAX_PASSIVES, HeroBook, Levelling
from worldofpane.rules.hero.stats import Modifier
from worldofpane.rules.messages import Refusal
from worldofpane.rules.soundness import distinct, require
from worldofpane.rules.values import Between, Level, Levels, Natural, PassiveId

# Rewards come in hundredths and are multiplied by a percentage.
_WHOLE = 100 * 100
Remainder = Annotated[int, Between(0, _WHOLE - 1)]


@frozen
class CannotAfford(Refusal):
    price: int
    short: int


@define
class Growth:
    gold: Natural = 0
    level: Level = 1
    experience: Natural = 0
    spare_gold: Remainder = 0
    spare_experience: Remainder = 0
    passives: dict[PassiveId, Annotated[int, Between(1, MAX_PASSIVE_LEVEL)]] = Factory(dict)
    picks: Levels = 0
    offer: list[PassiveId] = Factory(list)

    def add_gold(self, hundredths: int, percent: int) -> int:
        """Returns the whole coins added. The rest is kept, so no bonus is rounded away."""
        gained, self.spare_gold = divmod(hundredths * percent + self.spare_gold, _WHOLE)
        self.gold += gained
        return gained

    def add_experience(self, hundredths: int, percent: int) -> int:
        gained, self.spare_experience = divmod(hundredths * percent + self.spare_experience, _WHOLE)
        self.experience += gained
        return gained

    def cannot_afford(self, price: int) -> CannotAfford | None:
        return CannotAfford(price, price - self.gold) if price > self.gold else None

    def take_level(self, levelling: Levelling) -> bool:
        """Go up one, if there is the experience for it."""
        price = levelling.experience_to_leave(self.level)
        if self.experience < price:
            return False
        self.experience -= price
        self.level += 1
        return True

    def take(self, passive: PassiveId) -> int:
        """Spend a pick, and return the passive's new level."""
        self.passives[passive] = self.passives.get(passive, 0) + 1
        self.picks -= 1
        self.offer = []
        return self.passives[passive]

    def can_take(self, passive: PassiveId) -> bool:
        if passive in self.passives:
            return self.passives[passive] < MAX_PASSIVE_LEVEL
        return len(self.passives) < MAX_PASSIVES

    def modifiers(self, book: HeroBook) -> list[Modifier]:
        return [
            modifier
            for passive, level in self.passives.items()
            for modifier in book.passive_modifiers(passive, level)
        ]

    def check(self) -> None:
        held = len(self.passives)
        require(held <= MAX_PASSIVES, "passives", f"a hero holds at most {MAX_PASSIVES}")
        distinct("offer", self.offer)
        require(self.picks or not self.offer, "offer", "there is no pick to spend on it")
        require(self.offer or not self.picks, "picks", "there is nothing on offer")
        for passive in self.offer:
            require(self.can_take(passive), "offer", f"the hero has no room for {passive}")
