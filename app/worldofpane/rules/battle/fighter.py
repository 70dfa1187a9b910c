"""Anyone who takes part in a battle."""

from __future__ import annotations

from enum import StrEnum
from typing import TYPE_CHECKING

from attrs import Factory, define, field, frozen

from worldofpane.rules.dice import Roll
from worldofpane.rules.values import Hundredths, MonsterId, Natural, Positive

if TYPE_CHECKING:
    from worldofpane.rules.battle.traits.base import Trait

HERO_ID = 0


class Side(StrEnum):
    HERO = "hero"
    ENEMY = "enemy"


class Rank(StrEnum):
    ORDINARY = "ordinary"
    PART = "part"
    BOSS = "boss"


class Status(StrEnum):
    """A changing condition. Its number is rounds left if it is in TIMED, else an amount."""

    REELING = "reeling"
    STUNNED = "stunned"
    POISONED = "poisoned"
    BITTEN = "bitten"
    CURSED = "cursed"
    SILENCED = "silenced"
    VOIDED = "voided"
    RALLIED = "rallied"
    MENDING = "mending"
    ENTRANCED = "entranced"
    WARD = "ward"
    CHARGE = "charge"
    GROWTH = "growth"
    LOOT = "loot"
    HAS_REELED = "has_reeled"
    REPRIEVED = "reprieved"


TIMED = frozenset(
    {
        Status.REELING,
        Status.STUNNED,
        Status.POISONED,
        Status.BITTEN,
        Status.CURSED,
        Status.SILENCED,
        Status.VOIDED,
        Status.RALLIED,
        Status.MENDING,
        Status.ENTRANCED,
    }
)
# These act as each round ends. The other timed statuses bear on their holder's turns.
TICKING = frozenset({Status.POISONED, Status.MENDING})
AILMENTS = (Status.POISONED, Status.BITTEN, Status.CURSED, Status.VOIDED)


@frozen
class Scale:
    """How a place stretches a monster's numbers: three percentages and a bonus to its rolls."""

    health: Positive = 100
    damage: Positive = 100
    reward: Natural = 100
    skill: Natural = 0

    def times(self, other: Scale) -> Scale:
        return Scale(
            health=max(1, self.health * other.health // 100),
            damage=max(1, self.damage * other.damage // 100),
            reward=self.reward * other.reward // 100,
            skill=self.skill + other.skill,
        )


@frozen
class Profile:
    """A fighter's numbers. They are derived from content and gear, so never saved."""

    name: str
    max_health: int
    to_hit: int
    guard: int
    damage: Roll
    verb: str = "Attacks"
    max_mana: int = 0
    might: int = 100
    defense: int = 0
    critical_range: int = 0
    critical_resistance: int = 0
    healing: int = 100
    crack_bonus: int = 0
    rank: Rank = Rank.ORDINARY
    tags: frozenset[str] = frozenset()
    targetable: bool = True
    traits: tuple[Trait, ...] = ()


@define(eq=False)
class Fighter:
    id: Natural = HERO_ID
    kind: MonsterId | None = None
    side: Side = Side.HERO
    scale: Scale = Scale()
    health: Natural = 0
    mana: Natural = 0
    turns: Natural = 0
    spare_damage: Hundredths = 0
    statuses: dict[Status, Positive] = Factory(dict)
    # The ids of the only foes it can hit, as for a tower. None means any.
    reach: list[Natural] | None = None
    profile: Profile = field(init=False, repr=False)

    @property
    def name(self) -> str:
        return self.profile.name

    @property
    def is_hero(self) -> bool:
        return self.kind is None

    @property
    def alive(self) -> bool:
        return self.health > 0

    @property
    def missing_health(self) -> int:
        return self.profile.max_health - self.health

    def is_below(self, percent: int) -> bool:
        return self.health * 100 < self.profile.max_health * percent

    def share(self, percent: int) -> int:
        """That much of its full health, and at least 1."""
        return max(1, self.profile.max_health * percent // 100)

    def healing_from(self, amount: int) -> int:
        """What so much healing in battle is worth to this fighter."""
        return amount * self.profile.healing // 100

    def restore(self, amount: int) -> int:
        """Add health up to the maximum, and return how much that was."""
        gained = min(amount, self.missing_health)
        self.health += gained
        return gained

    def add(self, status: Status, amount: int) -> None:
        self.statuses[status] = self.statuses.get(status, 0) + amount
