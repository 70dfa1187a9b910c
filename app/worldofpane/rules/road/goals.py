"""What wins a run, and how far along the hero is."""

from collections.abc import Iterator
from enum import StrEnum
from functools import cached_property

from attrs import frozen

DEEPEST_GOAL = 32
LARGEST_QUANTITY = 10**18


class GoalKind(StrEnum):
    EXPERIENCE = "experience"
    GOLD = "gold"
    CYCLES = "cycles"
    BOSSES = "bosses"
    AND = "AND"
    OR = "OR"

    @property
    def has_subgoals(self) -> bool:
        return self in (GoalKind.AND, GoalKind.OR)

    @property
    def has_quantity(self) -> bool:
        return self in (GoalKind.EXPERIENCE, GoalKind.GOLD, GoalKind.CYCLES)


@frozen
class Progress:
    """`gold` is the purse as it stands."""

    experience: int = 0
    gold: int = 0
    cycles: int = 0
    bosses_dead: int = 0
    bosses: int = 0


@frozen
class ChecklistLine:
    """For AND and OR, `have` and `need` count the subgoals met."""

    depth: int
    goal: "Goal"
    have: int
    need: int
    met: bool


@frozen
class Goal:
    kind: GoalKind
    quantity: int = 0
    subgoals: "tuple[Goal, ...]" = ()

    def __attrs_post_init__(self) -> None:
        if self.kind.has_subgoals != bool(self.subgoals):
            raise ValueError("AND and OR need at least one subgoal, and no other goal takes any.")
        if self.quantity and not self.kind.has_quantity:
            raise ValueError(f"The goal {self.kind} takes no quantity.")
        if not 0 <= self.quantity <= LARGEST_QUANTITY:
            raise ValueError(f"A goal's quantity must be 0 to {LARGEST_QUANTITY:,}.")
        if self.nesting > DEEPEST_GOAL:
            raise ValueError(f"A goal may be nested at most {DEEPEST_GOAL} deep.")

    @cached_property
    def nesting(self) -> int:
        """How many levels of AND and OR there are."""
        return max((subgoal.nesting + 1 for subgoal in self.subgoals), default=0)

    def is_met(self, progress: Progress) -> bool:
        return self._have(progress) >= self._need(progress)

    def checklist(self, progress: Progress) -> tuple[ChecklistLine, ...]:
        """This goal's line, then its subgoals' lines, each one level deeper."""
        return tuple(self._lines(progress, depth=0))

    def deeds(self, progress: Progress) -> Iterator["Goal"]:
        """The single goals through which this one is met."""
        if self.is_met(progress):
            if not self.subgoals:
                yield self
            for subgoal in self.subgoals:
                yield from subgoal.deeds(progress)

    def as_json(self) -> dict[str, object]:
        """The standard spelling and shape of a world file's `goal-condition`."""
        shape: dict[str, object] = {"goal": self.kind.value}
        if self.kind.has_quantity:
            shape["quantity"] = self.quantity
        if self.kind.has_subgoals:
            shape["subgoals"] = [subgoal.as_json() for subgoal in self.subgoals]
        return shape

    def _lines(self, progress: Progress, depth: int) -> Iterator[ChecklistLine]:
        have, need = self._have(progress), self._need(progress)
        yield ChecklistLine(depth, self, have, need, have >= need)
        for subgoal in self.subgoals:
            yield from subgoal._lines(progress, depth + 1)

    def _have(self, progress: Progress) -> int:
        match self.kind:
            case GoalKind.EXPERIENCE:
                return progress.experience
            case GoalKind.GOLD:
                return progress.gold
            case GoalKind.CYCLES:
                return progress.cycles
            case GoalKind.BOSSES:
                return progress.bosses_dead
            case _:
                return sum(subgoal.is_met(progress) for subgoal in self.subgoals)

    def _need(self, progress: Progress) -> int:
        match self.kind:
            case GoalKind.AND:
                return len(self.subgoals)
            case GoalKind.OR:
                return 1
            case GoalKind.BOSSES:
                return progress.bosses
            case _:
                return self.quantity
