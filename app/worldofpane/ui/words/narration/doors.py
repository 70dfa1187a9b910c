"""Lines for doors, wares and rerolls."""

from worldofpane.rules.campaign.doors import DoorShut, DoorsOffered, DoorTaken
from worldofpane.rules.campaign.stock import Rerolled, SupplyRanOut
from worldofpane.rules.game import Game
from worldofpane.ui.words.narration.lines import Line, Mood, narrate


@narrate.register
def _(event: DoorsOffered, game: Game) -> Line:
    doors = game.content.expeditions.doors
    return Line(f"Doors: {', '.join(doors[key].name for key in event.doors)}.", Mood.URGENT)


@narrate.register
def _(event: DoorShut, game: Game) -> Line:
    name = game.content.expeditions.doors[event.door].name
    return Line(f"You shut the door on {name}. Somebody inside says “Well!”", Mood.QUIET)


@narrate.register
def _(event: DoorTaken, game: Game) -> Line:
    door = game.content.expeditions.doors[event.doorway.door]
    who = "You choose" if event.by_hand else "Your orders choose"
    return Line(f"{who} {door.name}. {door.lore}", Mood.NEWS)


@narrate.register
def _(event: SupplyRanOut, game: Game) -> Line:
    return Line(f"Used up: {game.content.expeditions.wares[event.ware].name}.", Mood.PLAIN)


@narrate.register
def _(event: Rerolled, game: Game) -> Line:
    return Line(f"You ask to see something else. Rerolls left: {event.left}.", Mood.QUIET)
