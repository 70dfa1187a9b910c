import pytest
from attrs import evolve

from worldofpane.rules.road.goals import Goal, GoalKind, Progress
from worldofpane.storage.content import shipped_content
from worldofpane.ui.words import names

RICH_OR_WISE = Goal(
    GoalKind.OR, subgoals=(Goal(GoalKind.GOLD, 1500), Goal(GoalKind.EXPERIENCE, 200))
)
EVERYTHING = Goal(
    GoalKind.AND, subgoals=(Goal(GoalKind.CYCLES, 3), RICH_OR_WISE, Goal(GoalKind.BOSSES))
)


def words(goal):
    return names.goal(shipped_content(), goal)


@pytest.mark.parametrize(
    ("progress", "met"),
    [
        (Progress(cycles=3, gold=1500, bosses_dead=2), True),
        (Progress(cycles=9, experience=200, bosses_dead=2), True),
        (Progress(cycles=2, gold=1500, bosses_dead=2), False),
        (Progress(cycles=3, gold=1499, experience=199, bosses_dead=2), False),
        (Progress(cycles=3, gold=1500, bosses_dead=1), False),
    ],
)
def test_and_needs_every_subgoal_and_or_needs_one(progress, met):
    assert EVERYTHING.is_met(evolve(progress, bosses=2)) is met


def test_the_checklist_shows_how_far_along_each_part_is():
    lines = EVERYTHING.checklist(Progress(experience=250, gold=40, cycles=1, bosses=2))

    assert [(it.depth, words(it.goal), it.have, it.need, it.met) for it in lines] == [
        (0, "All of these", 1, 3, False),
        (1, "Walk 3 laps", 1, 3, False),
        (1, "Any one of these", 1, 1, True),
        (2, "Hold 1,500 gold", 40, 1500, False),
        (2, "Earn 200 experience", 250, 200, True),
        (1, "Defeat Doggie and Elan", 0, 2, False),
    ]


def test_one_lap_is_singular():
    assert words(Goal(GoalKind.CYCLES, 1)) == "Walk 1 lap"


def test_the_json_shape_has_only_the_keys_that_apply():
    goal = Goal(GoalKind.AND, subgoals=(Goal(GoalKind.BOSSES), Goal(GoalKind.GOLD, 0)))
    assert goal.as_json() == {
        "goal": "AND",
        "subgoals": [{"goal": "bosses"}, {"goal": "gold", "quantity": 0}],
    }


@pytest.mark.parametrize(
    ("parts", "cause"),
    [
        ((GoalKind.AND,), "at least one subgoal"),
        ((GoalKind.GOLD, 1, (RICH_OR_WISE,)), "no other goal"),
        ((GoalKind.BOSSES, 2), "no quantity"),
        ((GoalKind.GOLD, -1), "must be 0 to"),
    ],
)
def test_an_impossible_goal_cannot_be_made(parts, cause):
    with pytest.raises(ValueError, match=cause):
        Goal(*parts)


def test_goals_nest_32_deep_and_no_further():
    goal = Goal(GoalKind.BOSSES)
    for _ in range(32):
        goal = Goal(GoalKind.AND, subgoals=(goal,))
    with pytest.raises(ValueError, match="32 deep"):
        Goal(GoalKind.AND, subgoals=(goal,))
