"""Lines for what happens on the field: gestures, marks, chests and a boss's phases."""

from worldofpane.rules.battle import events as battle
from worldofpane.rules.battle.events import GestureKind
from worldofpane.rules.battle.fighter import Side
from worldofpane.rules.campaign.events import ChestPaid
from worldofpane.rules.game import Game
from worldofpane.ui.words import names
from worldofpane.ui.words.narration.lines import Line, Mood, narrate
from worldofpane.ui.words.numbers import number
from worldofpane.ui.words.places import lane_name, marked_cells

_GESTURES = {
    GestureKind.SHOVE: "You put {who} somewhere else. It takes this badly.",
    GestureKind.SLAM: "You introduce {who} to a colleague, at speed.",
    GestureKind.BOWL: "You bowl {who} through {struck} of its friends.",
    GestureKind.DODGE: "You are suddenly needed in the {lane}.",
    GestureKind.MOVE: "You rearrange the furniture.",
    GestureKind.PEEL: "You dismiss the pop-up. No, not later either.",
    GestureKind.PRUNE: "You resize {who}. It had not finished.",
}


@narrate.register
def _(event: battle.Dragged, game: Game) -> Line | None:
    # What a chest holds has a line of its own.
    if event.gesture is GestureKind.OPEN:
        return None
    who = "" if event.piece.is_hero else names.monster(game.content, event.piece.kind)
    facts = {"who": who, "struck": number(event.struck), "lane": lane_name(event.to.lane)}
    return Line(_GESTURES[event.gesture].format(**facts), Mood.GOOD)


@narrate.register
def _(event: battle.Marked, game: Game) -> Line:
    name = names.monster(game.content, event.fighter.kind)
    return Line(f"{name} has designs on {marked_cells(event.mark)}.", Mood.URGENT)


@narrate.register
def _(event: battle.Surged, game: Game) -> Line | None:
    if event.count < 2:
        return None
    return Line(f"{number(event.count)} more push in without queueing.", Mood.QUIET)


@narrate.register
def _(event: battle.PhaseBegan, game: Game) -> Line:
    assert event.fighter.kind
    boss = game.content.battle.monsters[event.fighter.kind]
    return Line(f"{boss.name}: {boss.phases[event.phase - 1].cry}", Mood.URGENT)


@narrate.register
def _(event: battle.Summoned, game: Game) -> Line | None:
    if event.fighter.side is not Side.NOBODY:
        return None
    return Line(f"{names.monster(game.content, event.by.kind)} leaves you a chest.", Mood.QUIET)


@narrate.register
def _(event: ChestPaid, game: Game) -> Line:
    gold = number(event.gold)
    if event.by_hand:
        return Line(f"You open a chest: {gold} gold, and no teeth.", Mood.GOOD)
    return Line(f"A chest coughs up {gold} gold.", Mood.QUIET)
