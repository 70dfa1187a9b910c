"""Lines for callings, knacks, etchings and fusions."""

from worldofpane.rules.battle.events import Reacted
from worldofpane.rules.campaign import events
from worldofpane.rules.game import Game
from worldofpane.ui.actions import Action
from worldofpane.ui.words.narration.lines import Line, Mood, narrate
from worldofpane.ui.words.numbers import number
from worldofpane.ui.words.sheet import boon_lines


@narrate.register
def _(event: events.CallingAwoke, game: Game) -> Line:
    calling = game.content.hero.callings[event.calling]
    rule = boon_lines(calling, game.content)[0]
    return Line(f"Your calling wakes. {rule}", Mood.NEWS)


@narrate.register
def _(event: events.CallingChanged, game: Game) -> Line:
    name = game.content.hero.callings[event.calling].name
    return Line(f"You retrain as a {name}. It takes an afternoon.", Mood.NEWS)


@narrate.register
def _(event: events.KnackLearnt, game: Game) -> Line:
    knack = game.content.hero.callings[event.calling].knack
    return Line(f"You get the knack: {knack.name} ({Action.KNACK.label}).", Mood.NEWS)


@narrate.register
def _(event: events.KnackUsed, game: Game) -> Line:
    knack = game.content.hero.callings[event.calling].knack
    return Line(f"{knack.name}! {knack.lore}", Mood.MAGIC)


@narrate.register
def _(event: events.EtchingsOffered, game: Game) -> Line:
    names = " or ".join(game.content.hero.etchings[each].name for each in event.etchings)
    return Line(f"Etchings to see ({Action.LEVEL_UP.label}): {names}.", Mood.NEWS)


@narrate.register
def _(event: events.Etched, game: Game) -> Line:
    etching = game.content.hero.etchings[event.etching]
    piece = game.content.hero.rules.gear[etching.slot].label.lower()
    return Line(f"{etching.name} is etched on your {piece}.", Mood.GOOD)


@narrate.register
def _(event: events.EtchingsDeclined, game: Game) -> Line:
    return Line(f"A collector takes the etchings for {number(event.gold)} gold.", Mood.GOOD)


@narrate.register
def _(event: events.Fused, game: Game) -> Line:
    book = game.content.hero
    fusion = book.fusions[event.fusion]
    one, other = (book.passives[each].name for each in fusion.of)
    return Line(f"{one} and {other} fuse: {fusion.name}!", Mood.NEWS)


@narrate.register
def _(event: Reacted, game: Game) -> Line | None:
    if event.boon is None:
        return None
    return Line(f"{game.content.boons[event.boon].name}!", Mood.MAGIC)
