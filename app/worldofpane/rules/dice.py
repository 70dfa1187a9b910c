"""Dice whose whole state is one number, so that a save resumes the very same rolls."""

from collections.abc import Sequence
from typing import Annotated, Self, TypeVar

from attrs import define, fields, frozen

from worldofpane.rules.values import Between

T = TypeVar("T")

_MASK = 2**64 - 1


@define
class Dice:
    """SplitMix64 (Steele, Lea and Flood, 2014)."""

    state: Annotated[int, Between(0, _MASK)]

    @classmethod
    def seeded(cls, seed: int) -> Self:
        return cls(seed & _MASK)

    def below(self, limit: int) -> int:
        """A whole number from 0 up to, but not including, `limit`."""
        mixed = self.state = (self.state + 0x9E3779B97F4A7C15) & _MASK
        mixed = (mixed ^ mixed >> 30) * 0xBF58476D1CE4E5B9 & _MASK
        mixed = (mixed ^ mixed >> 27) * 0x94D049BB133111EB & _MASK
        return (mixed ^ mixed >> 31) * limit >> 64

    def between(self, low: int, high: int) -> int:
        return low + self.below(high - low + 1)

    def chance(self, percent: int) -> bool:
        return self.below(100) < percent

    def choice(self, options: Sequence[T]) -> T:
        return options[self.below(len(options))]

    def shuffled(self, options: Sequence[T]) -> list[T]:
        left = list(options)
        return [left.pop(self.below(len(left))) for _ in options]

    def scale(self, amount: int, percent: int) -> int:
        """`percent` of `amount`. The fraction is rolled for, so small bonuses are not lost."""
        whole, fraction = divmod(amount * percent, 100)
        return whole + (fraction > 0 and self.chance(fraction))


@define
class DiceSet:
    """A stream for each kind of chance, so that a click in battle changes nothing that follows."""

    battle: Dice
    encounters: Dice
    loot: Dice
    offers: Dice

    @classmethod
    def seeded(cls, seed: int) -> Self:
        seeds = Dice.seeded(seed)
        return cls(*(Dice(seeds.below(_MASK + 1)) for _ in fields(cls)))


@frozen
class Roll:
    """Damage dice, such as 2d6+3."""

    count: int
    sides: int
    bonus: int = 0

    @property
    def low(self) -> int:
        return self.count + self.bonus

    @property
    def high(self) -> int:
        return self.count * self.sides + self.bonus

    def throw(self, dice: Dice) -> int:
        total = self.low
        for _ in range(self.count):
            total += dice.below(self.sides)
        return total

    def __str__(self) -> str:
        return f"{self.count}d{self.sides}" + (f"+{self.bonus}" if self.bonus else "")
