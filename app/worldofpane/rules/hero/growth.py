"""Gold, experience, levels and passives. The hero has one Growth, and so has each road run."""

from typing import Annotated

from attrs import Factory, define

from worldofpane.rules.hero.book import MAX_PASSIVE_LEVEL, MAX_PASSIVES, HeroBook
from worldofpane.rules.hero.stats import Modifier
from worldofpane.rules.values import Between, Natural, PassiveId, Positive

# Rewards come in hundredths and are multiplied by a percentage.
_WHOLE = 100 * 100
Remainder = Annotated[int, Between(0, _WHOLE - 1)]


@define
class Growth:
    gold: Natural = 0
    level: Positive = 1
    experience: Natural = 0
    spare_gold: Remainder = 0
    spare_experience: Remainder = 0
    passives: dict[PassiveId, Annotated[int, Between(1, MAX_PASSIVE_LEVEL)]] = Factory(dict)
    picks: Natural = 0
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

    def cannot_afford(self, price: int) -> str | None:
        short = price - self.gold
        return f"It costs {price:,} gold. You need {short:,} more." if short > 0 else None

    def can_take(self, passive: PassiveId) -> bool:
        if passive in self.passives:
            return self.passives[passive] < MAX_PASSIVE_LEVEL
        return len(self.passives) < MAX_PASSIVES

    def modifiers(self, book: HeroBook) -> list[Modifier]:
        return [
            modifier
            for passive, level in self.passives.items()
            for modifier in book.passives[passive].modifiers(level)
        ]
