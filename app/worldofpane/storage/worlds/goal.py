"""Read `goal-condition`."""

from worldofpane.rules.road.goals import DEEPEST_GOAL, Goal, GoalKind
from worldofpane.storage.errors import FileProblem, quoted
from worldofpane.storage.worlds.names import GOAL_KEYS, GOALS
from worldofpane.storage.worlds.values import (
    listed,
    meaning_of,
    members,
    name_in,
    unlisted,
    whole_number,
)

GOAL_DEPTH_LIMIT = f"A goal may be nested at most {DEEPEST_GOAL} deep."


def read_goal(value: object, warnings: list[str]) -> Goal | None:
    """None stands for an endless run."""
    value = unlisted(value)
    if value in (None, "", [], {}):
        return None
    if isinstance(value, list):
        warnings.append(f"The goal is a list of {len(value)} goals, so all of them must be met.")
        value = {"goal": "AND", "subgoals": value}
    return _read_branch(value, (), warnings)


def _read_branch(value: object, trail: tuple[int, ...], warnings: list[str]) -> Goal:
    """`trail` numbers the subgoals that lead here: (2, 1) is the first of the second."""
    if len(trail) > DEEPEST_GOAL:
        raise FileProblem(f"The goal is nested too deep. {GOAL_DEPTH_LIMIT}")
    where = f"subgoal {'.'.join(map(str, trail))}" if trail else "the goal"
    parts = _parts(value, where, warnings)
    kind = _read_kind(parts.get("goal"), where)
    quantity = 0
    if kind.has_quantity:
        quantity = whole_number(parts.get("quantity"), f'The "quantity" of {where} ({kind})')
    subgoals: tuple[Goal, ...] = ()
    if kind.has_subgoals:
        subgoals = tuple(
            _read_branch(subgoal, (*trail, number), warnings)
            for number, subgoal in enumerate(_subgoals(parts.get("subgoals")), start=1)
        )
    elif parts.get("subgoals"):
        warnings.append(f'Skipped the "subgoals" of {where}: only AND and OR have them.')
    try:
        return Goal(kind, quantity, subgoals)
    except ValueError as error:
        raise FileProblem(f"{where.capitalize()} ({kind}) cannot be used. {error}") from None


def _parts(value: object, where: str, warnings: list[str]) -> dict[str, object]:
    """Also reads the short forms `"bosses"`, `{"gold": 500}` and `{"OR": [...]}`."""
    while isinstance(value := unlisted(value), dict) and len(value) == 1:
        [(key, inner)] = value.items()
        if not GOAL_KEYS.find(key) and (kind := GOALS.find(key)):
            return {"goal": key, "subgoals" if kind.has_subgoals else "quantity": inner}
        if not GOAL_KEYS.find(key):
            return {"goal": key}
        value = inner
    return (
        members(value, GOAL_KEYS, where, warnings) if isinstance(value, dict) else {"goal": value}
    )


def _subgoals(value: object) -> list[object]:
    # A lone {"OR": [...]} is a goal, not a wrapper around the list.
    value = unlisted(value)
    return [value] if isinstance(value, dict) and value else listed(value)


def _read_kind(value: object, where: str) -> GoalKind:
    kind = meaning_of(value, GOALS)
    if kind is None:
        found = (
            "has no kind" if value is None else f"is of an unknown kind, {quoted(name_in(value))}"
        )
        raise FileProblem(
            f"{where.capitalize()} {found}. "
            'Its "goal" must be experience, gold, cycles, bosses, AND or OR.'
        )
    return kind
