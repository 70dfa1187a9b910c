"""Anyone who takes part in a battle."""

from collections.abc import Iterator
from enum import StrEnum
from functools import cached_property
from typing import Annotated, NamedTuple, Self, TypeVar

from attrs import Factory, define, field, frozen

from worldofpane.rules.battle.cells import DISTANCE, ONE_CELL, Cell, Lane, Mark, Span, covered
from worldofpane.rules.battle.occasions import Occasion
from worldofpane.rules.battle.trait import Gait, Move, Term, Trait
from worldofpane.rules.dice import Roll
from worldofpane.rules.soundness import Limit, require
from worldofpane.rules.values import Between, Hundredths, MonsterId, Natural, Positive, QuirkId

T = TypeVar("T", bound=Trait)
HERO_ID = 0


class Side(StrEnum):
    HERO = "hero"
    ENEMY = "enemy"
    NOBODY = "nobody"


class Rank(StrEnum):
    ORDINARY = "ordinary"
    PART = "part"
    BOSS = "boss"
    FIXTURE = "fixture"
    TRAP = "trap"
    CHEST = "chest"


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
    POPPED_UP = "popped_up"
    HIDDEN = "hidden"
    BRACED = "braced"
    OFF_BALANCE = "off_balance"
    POISED = "poised"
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
        Status.POPPED_UP,
        Status.HIDDEN,
    }
)
# These act as each round ends. The other timed statuses bear on their holder's turns.
TICKING = frozenset({Status.POISONED, Status.MENDING})
_DAZING = frozenset({Status.REELING, Status.STUNNED})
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
    IMPACT = "impact"
    MARK = "mark"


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


class Hooked(NamedTuple):
    """For each hook that is called at every blow or turn, the few traits that do anything in it."""

    adjust_die: tuple[Trait, ...]
    dealt_percent: tuple[Trait, ...]
    taken_percent: tuple[Trait, ...]
    on_hit: tuple[Trait, ...]
    on_hurt: tuple[Trait, ...]
    after_turn: tuple[Trait, ...]


def _overriding(hook: str, traits: tuple[Trait, ...]) -> tuple[Trait, ...]:
    idle = getattr(Trait, hook)
    return tuple([trait for trait in traits if getattr(type(trait), hook) is not idle])


# With slots, a cached property would slow down the reading of every other attribute.
@frozen(slots=False)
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
    pickup_range: int = 100
    # How many cells away a tower can hit. 0 is any.
    range: int = 0
    is_futile: bool = False
    gait: Gait = Factory(Gait)
    traits: tuple[Trait, ...] = ()

    def trait(self, kind: type[T]) -> T | None:
        for trait in self.traits:
            if isinstance(trait, kind):
                return trait
        return None

    @cached_property
    def is_targetable(self) -> bool:
        return self.rank in (Rank.ORDINARY, Rank.PART, Rank.BOSS)

    @cached_property
    def is_armed(self) -> bool:
        return self.damage.high > 0

    @cached_property
    def heft(self) -> int:
        """The mean of its weapon's damage, by which throws and traps are measured."""
        return (self.damage.low + self.damage.high) * self.might // 200

    @cached_property
    def moves(self) -> tuple[Move, ...]:
        return tuple(trait for trait in self.traits if isinstance(trait, Move))

    @cached_property
    def hooked(self) -> Hooked:
        return Hooked(*(_overriding(hook, self.traits) for hook in Hooked._fields))

    @cached_property
    def answering(self) -> dict[Occasion, tuple[Trait, ...]]:
        found: dict[Occasion, tuple[Trait, ...]] = {}
        for trait in self.traits:
            if occasion := trait.occasion():
                found[occasion] = (*found.get(occasion, ()), trait)
        return found

    @cached_property
    def rerolled_up_to(self) -> int:
        return max((trait.rerolled_up_to() for trait in self.traits), default=0)

    @cached_property
    def shelter(self) -> int:
        return min((trait.sheltered_percent() for trait in self.traits), default=100)

    @cached_property
    def amendments(self) -> dict[Term, int]:
        totals: dict[Term, int] = {}
        for term, by in filter(None, (trait.amendment() for trait in self.traits)):
            totals[term] = totals.get(term, 0) + by
        return totals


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
    cell: Cell | None = None
    span: Span = ONE_CELL
    # That of its cell, or the one that it queues behind.
    lane: Lane = 0
    mark: Mark | None = None
    phase: Annotated[int, Between(0, 9)] = 0
    quirks: tuple[QuirkId, ...] = ()
    profile: Profile = field(init=False, repr=False)
    _last_cell: Cell | None = field(init=False, repr=False, default=None)
    _who: Who | None = field(init=False, repr=False, default=None)

    @property
    def cells(self) -> tuple[Cell, ...]:
        if self.cell is None:
            return ()
        return (self.cell,) if self.span is ONE_CELL else covered(self.cell, self.span)

    @property
    def last_cell(self) -> Cell | None:
        """Where it stands, or where it stood before it was lifted in this tick."""
        return self.cell or self._last_cell

    @last_cell.setter
    def last_cell(self, cell: Cell | None) -> None:
        self._last_cell = cell

    @property
    def is_prunable(self) -> bool:
        return self.span != ONE_CELL and any(trait.is_prunable for trait in self.profile.traits)

    @property
    def guise(self) -> MonsterId | None:
        """The kind that it is seen as."""
        for trait in self.profile.traits:
            if kind := trait.guise(self):
                return kind
        return self.kind

    @property
    def is_dazed(self) -> bool:
        return not _DAZING.isdisjoint(self.statuses)

    @property
    def who(self) -> Who:
        who = self._who
        if who is None or who.side is not self.side:
            who = self._who = Who(self.id, self.kind, self.side)
        return who

    @property
    def is_hero(self) -> bool:
        return self.kind is None

    @property
    def alive(self) -> bool:
        return self.health > 0

    @property
    def missing_health(self) -> int:
        return self.profile.max_health - self.health

    def reaches(self, enemy: "Fighter") -> bool:
        if self.reach is not None:
            return enemy.id in self.reach
        away = DISTANCE[self.cell] if self.cell else {}
        if enemy.cell and enemy.span == ONE_CELL:
            return away.get(enemy.cell, 0) <= self.profile.range
        return any(away.get(cell, 0) <= self.profile.range for cell in enemy.cells)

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
        require(not self.quirks, "body.quirks", "only a monster has any")
        require(self.reach is None, "body.reach", "the hero can reach every enemy")
        require(Status.ENTRANCED not in self.statuses, "body.statuses", "it is never entranced")
        is_small = self.span == ONE_CELL and not (self.mark or self.phase)
        require(is_small, "body.span", "the hero has one cell, and no mark or phase")
        require(not (self.cell and self.cell.column), "body.cell", "it is not in the first column")


class Blow(NamedTuple):
    """Damage on its way to a fighter. Once it has landed, the event Hurt tells of it."""

    victim: Fighter
    source: Fighter | None
    amount: int
    harm: Harm
    critical: bool = False
