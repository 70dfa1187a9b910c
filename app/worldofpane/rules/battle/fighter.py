"""Anyone who takes part in a battle."""

from collections.abc import Iterator
from enum import StrEnum
from functools import lru_cache
from typing import Annotated, NamedTuple, Self

from attrs import Factory, define, field, frozen

from worldofpane.rules.battle.trait import Trait
from worldofpane.rules.dice import Roll
from worldofpane.rules.soundness import Limit, require
from worldofpane.rules.values import Between, Hundredths, MonsterId, Natural, Positive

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
    reward: Annotated[int, Between(0, 10**12)] = 100
    skill: Natural = 0

    def times(self, other: Self) -> "Scale":
        return Scale(
            health=max(1, self.health * other.health // 100),
            damage=max(1, self.damage * other.damage // 100),
            reward=self.reward * other.reward // 100,
            skill=self.skill + other.skill,
        )

    def shared_by(self, count: int) -> "Scale":
        return Scale(max(1, self.health // count), self.damage, self.reward // count, self.skill)


class Harm(StrEnum):
    WEAPON = "weapon"
    SPELL = "spell"
    SPILL = "spill"
    BLAST = "blast"
    THORNS = "thorns"
    POISON = "poison"


@frozen
class Cause:
    """What dealt some damage, and the monster behind it if there was one."""

    harm: Harm
    monster: MonsterId | None


@frozen
class Wound:
    cause: Cause
    amount: Natural


@frozen
class Who:
    """A fighter as an event names it. The hero has no kind."""

    id: int
    kind: MonsterId | None
    side: Side

    @property
    def is_hero(self) -> bool:
        return self.kind is None


_who = lru_cache(maxsize=256)(Who)


@frozen
class Profile:
    """A fighter's numbers. They are derived from content and gear, so never saved."""

    max_health: int
    to_hit: int
    guard: int
    damage: Roll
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
    def who(self) -> Who:
        return _who(self.id, self.kind, self.side)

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

    def restore_mana(self, amount: int) -> None:
        self.mana = min(self.profile.max_mana, self.mana + amount)

    def add(self, status: Status, amount: int) -> None:
        self.statuses[status] = self.statuses.get(status, 0) + amount

    def limits(self) -> Iterator[Limit]:
        yield Limit(self, "health", "the maximum", self.profile.max_health)
        yield Limit(self, "mana", "the maximum", self.profile.max_mana)

    def check_as_hero(self) -> None:
        require(self.id == HERO_ID, "body.id", f"the hero's id is {HERO_ID}")
        require(self.kind is None, "body.kind", "the hero is not a monster")
        require(self.side is Side.HERO, "body.side", "the hero is on the hero's side")
        require(self.scale == Scale(), "body.scale", "the hero is never scaled")
        require(self.reach is None, "body.reach", "the hero can reach every enemy")
        require(Status.ENTRANCED not in self.statuses, "body.statuses", "it is never entranced")


class Blow(NamedTuple):
    """Damage on its way to a fighter. Once it has landed, the event Hurt tells of it."""

    victim: Fighter
    source: Fighter | None
    amount: int
    harm: Harm
    critical: bool = False
