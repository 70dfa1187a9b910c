"""The notice line on the Ring Road: hints for a newcomer, and the goal."""

from collections.abc import Iterator

from worldofpane.rules.game import Game
from worldofpane.rules.journal import Tally
from worldofpane.rules.road import bag
from worldofpane.rules.road.goals import Goal, GoalKind, Progress
from worldofpane.rules.road.ring_road import RingRoad
from worldofpane.ui.actions import Action

NO_ORDERS_HERE = "Standing orders apply only in dungeons, not here on the Ring Road."
_NEWCOMER_LAPS = 25
_MOST_SUBGOALS_NAMED = 4
_DEEPEST_NAMED = 3


def road_hints(game: Game, road: RingRoad) -> Iterator[str]:
    if not road.run.ending and game.state.journal[Tally.LAPS] <= _NEWCOMER_LAPS:
        yield from _hints(game, road)


def road_objective(road: RingRoad) -> str:
    if road.run.ending:
        return "The run is over."
    goal = road.world.goal
    if goal is None:
        return f"This road has no goal. Withdraw ({Action.END_AT_CASTLE.label}) to end."
    return f"Goal: {goal_words(goal)}."


def goal_words(goal: Goal, depth: int = 0) -> str:
    """A goal as part of a sentence. A very large one is cut short."""
    if not goal.subgoals:
        words = goal.checklist(Progress())[0].words
        return words[0].lower() + words[1:]
    if depth >= _DEEPEST_NAMED:
        return "more"
    parts = [goal_words(each, depth + 1) for each in goal.subgoals[:_MOST_SUBGOALS_NAMED]]
    parts += ["more"] if len(goal.subgoals) > _MOST_SUBGOALS_NAMED else []
    words = (" and " if goal.kind is GoalKind.AND else " or ").join(parts)
    return f"({words})" if depth and len(parts) > 1 else words


def _hints(game: Game, road: RingRoad) -> Iterator[str]:
    run, journal = road.run, game.state.journal
    if road.body.is_below(40) and road.potions:
        yield f"Your health is low. Drink a potion ({Action.DRINK.label})."
    if any(place not in run.gear for item in run.bag for place in bag.legal_places(road, item)):
        yield (
            "Gear works only when worn. Drag it from the bag to its slot, "
            f"or press {Action.NEXT_GEAR.label}, then {Action.CONFIRM.label}."
        )
    if run.shop:
        yield f"The road waits while you shop. Press {Action.LEAVE_SHOP.label} to walk on."
    if run.hand and journal[Tally.BUILDINGS] < 2:
        yield (
            "Drag a card onto the board, or press its number, "
            f"then the {Action.MOVE.label.lower()} and {Action.CONFIRM.label}."
        )
    if road.battle and not journal[Tally.LAPS]:
        yield (
            "Battles fight themselves. "
            f"Close a cracked monster's window ({Action.FINISH.label}) for more gold."
        )
    if road.growth.offer and not road.growth.passives:
        yield f"You have a level to spend, for this run only. Press {Action.LEVEL_UP.label}."
    if run.pickups and run.laps < 2:
        yield f"Loot has landed. Click it on the board, or press {Action.GRAB_LOOT.label}."
    if not journal[Tally.LAPS]:
        yield (
            "Your hero walks unaided. Kills give cards, "
            f"and cards build the land. {Action.SPEED.label} speeds it up."
        )
