"""The notice line on the Ring Road: hints for a newcomer, and the goal."""

from collections.abc import Iterator

from worldofpane.rules.game import Game
from worldofpane.rules.journal import Tally
from worldofpane.rules.road.book import SLOTS
from worldofpane.rules.road.ring_road import RingRoad
from worldofpane.ui.actions import Action
from worldofpane.ui.words import names
from worldofpane.ui.words.lessons import lesson

_NEWCOMER_LAPS = 25
_LOW_HEALTH = 40


def road_hints(road: RingRoad, game: Game) -> Iterator[str]:
    yield from _boss_advice(road, game)
    if not road.run.ending and game.state.journal[Tally.LAPS] <= _NEWCOMER_LAPS:
        yield from _hints(game, road)
    yield from lesson(game)


def road_objective(road: RingRoad, game: Game) -> str:
    if road.run.ending:
        return "The run is over."
    goal = road.world.goal
    if goal is None:
        return f"This road has no goal. Withdraw ({Action.END_AT_CASTLE.label}) to end."
    return f"Goal: {names.goal_in_a_sentence(game.content, goal)}."


def _boss_advice(road: RingRoad, game: Game) -> Iterator[str]:
    """Each boss comes once a run, so nobody outgrows this."""
    fighting = (foe.kind for foe in road.run.foes if foe.fighter is not None)
    for kind in () if road.character.body.is_below(_LOW_HEALTH) else fighting:
        if advice := game.content.battle.monsters[kind].advice:
            yield advice


def _hints(game: Game, road: RingRoad) -> Iterator[str]:
    run, journal = road.run, game.state.journal
    if road.character.body.is_below(_LOW_HEALTH) and road.character.potions:
        yield f"Your health is low. Drink a potion ({Action.DRINK.label})."
    if any(slot not in run.gear and road.bag.best_spare(slot) for slot in SLOTS):
        yield (
            "Gear works only when worn. Drag it from the bag to its slot, "
            f"or press {Action.NEXT_GEAR.label}, then {Action.CONFIRM.label}."
        )
    if run.shop:
        yield f"The road waits while you shop. Press {Action.LEAVE_SHOP.label} to walk on."
    if run.hand and journal[Tally.BUILDINGS] < 2 and not road.battle:
        yield (
            "Drag a card onto the board, or press its number, "
            f"then the {Action.MOVE.label.lower()} and {Action.CONFIRM.label}."
        )
    if not road.battle:
        yield from _building_hints(game, road)
    if road.battle and not journal[Tally.LAPS]:
        yield (
            "Battles fight themselves. "
            f"Close a cracked monster's window ({Action.FINISH.label}) for more gold."
        )
    if run.growth.offer and not run.growth.passives:
        yield f"You have a level to spend, for this run only. Press {Action.LEVEL_UP.label}."
    if run.pickups and run.laps < 2 and not road.battle:
        yield f"Loot has landed. Click it on the board, or press {Action.GRAB_LOOT.label}."
    if not journal[Tally.LAPS]:
        yield (
            "Your hero walks unaided. Kills give cards, "
            f"and cards build the land. {Action.SPEED.label} speeds it up."
        )


def _building_hints(game: Game, road: RingRoad) -> Iterator[str]:
    kinds, board = road.rules.buildings, road.board
    has_combined = any(kinds[kind].made_of for kind in board.counts)
    for place, card in enumerate(road.run.hand):
        noun, key = names.building_noun(game.content, card.kind), Action.TAKE_CARD.nth(place).key
        if kinds[card.kind].joins_dens and not board.danger:
            yield f"Build the {noun} ({key}): danger brings more cards and better loot."
        if not has_combined and board.combining_tiles(card.kind):
            yield f"The {noun} ({key}) can combine with its neighbours. Put it on a gold tile."
