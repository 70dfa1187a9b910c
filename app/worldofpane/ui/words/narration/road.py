"""The Ring Road's events as lines for the log."""

from collections import Counter

from worldofpane.rules.game import Game
from worldofpane.rules.road import events
from worldofpane.rules.road.book import Place
from worldofpane.rules.values import BuildingId
from worldofpane.ui.words import names
from worldofpane.ui.words.buildings import what_it_does
from worldofpane.ui.words.narration.lines import Line, Mood, narrate
from worldofpane.ui.words.numbers import number


@narrate.register
def _(event: events.LapCompleted, game: Game) -> Line:
    return Line(f"Lap {number(event.laps)} done.", Mood.URGENT)


@narrate.register
def _(event: events.FoeAppeared, game: Game) -> Line | None:
    name = names.monster(game.content, event.kind)
    return None if event.is_stray else Line(f"{name} takes to the road.", Mood.QUIET)


@narrate.register
def _(event: events.BossEmerged, game: Game) -> Line:
    name = names.monster(game.content, event.kind)
    waiting = " He will not fight until this lap is over." if event.waiting else ""
    return Line(f"{name} is on the road!{waiting}", Mood.NEWS)


@narrate.register
def _(event: events.BossSlain, game: Game) -> Line:
    name = names.monster(game.content, event.kind)
    return Line(f"{name} is beaten. The markets react.", Mood.NEWS)


@narrate.register
def _(event: events.TrapSprung, game: Game) -> Line:
    name = names.monster(game.content, event.kind)
    return Line(
        f"A trap kills {name}." if event.killed else f"A trap deals {event.damage} to {name}."
    )


@narrate.register
def _(event: events.CardArrived, game: Game) -> Line:
    return narrate_cards([event.card.kind], game)


def narrate_cards(kinds: list[BuildingId], game: Game) -> Line:
    cards = _counted(kinds, game)
    return Line(f"New card: {cards}." if len(kinds) == 1 else f"New cards: {cards}.", Mood.GOOD)


def _counted(kinds: list[BuildingId], game: Game) -> str:
    counts = Counter(names.building_noun(game.content, kind) for kind in kinds)
    return ", ".join(noun if n == 1 else f"{noun} ×{n}" for noun, n in counts.items())


@narrate.register
def _(event: events.CardCashed, game: Game) -> Line:
    noun = names.building_noun(game.content, event.kind)
    return Line(f"The {noun} limit is reached, so its card is {event.gold} gold.", Mood.GOOD)


@narrate.register
def _(event: events.CardPushedOut, game: Game) -> Line:
    return narrate_overflow([event], game)


def narrate_overflow(lost: list[events.CardPushedOut], game: Game) -> Line:
    cards = _counted([each.card.kind for each in lost], game)
    gold, experience = sum(each.gold for each in lost), sum(each.experience for each in lost)
    return Line(
        f"Your hand is full, so you trade the oldest for {number(gold)} gold "
        f"and {number(experience)} experience: {cards}."
    )


@narrate.register
def _(event: events.Built, game: Game) -> Line:
    its = game.content.road.rules.buildings[event.building.kind]
    if event.from_card:
        return Line(f"Built: {its.noun}.", Mood.QUIET)
    return Line(its.arrival or f"A {its.noun} appears.", Mood.NEWS)


@narrate.register
def _(event: events.ItemArrived, game: Game) -> Line:
    name = names.item(game.content, event.halves, event.grade, event.etching)
    mood = Mood.GOOD if game.content.road.rules.is_ordinary(event.halves[0]) else Mood.NEWS
    return Line(f"{event.source.title()}: {name}.", mood)


@narrate.register
def _(event: events.ItemPushedOut, game: Game) -> Line:
    name = names.item(game.content, event.halves)
    return Line(
        f"Your bag is full: {name} becomes {event.gold} gold and {event.experience} experience."
    )


@narrate.register
def _(event: events.ItemMoved, game: Game) -> Line:
    name = names.item(game.content, event.halves)
    return Line(
        f"Bagged: {name}." if event.place is Place.BAG else f"Equipped: {name}.", Mood.QUIET
    )


@narrate.register
def _(event: events.ItemBroke, game: Game) -> Line:
    name = names.item(game.content, event.halves)
    return Line(f"{name} is worn out, and breaks.", Mood.NEWS)


@narrate.register
def _(event: events.PickupTaken, game: Game) -> Line | None:
    return Line(f"Found: {number(event.gold)} gold.", Mood.GOOD) if event.gold else None


@narrate.register
def _(event: events.HealedInPassing, game: Game) -> Line:
    noun = names.building_noun(game.content, event.building.kind)
    return Line(f"The {noun} heals {event.healed}.", Mood.GOOD)


@narrate.register
def _(event: events.SoldierJoined, game: Game) -> Line:
    return Line("A soldier falls in behind you.", Mood.GOOD)


@narrate.register
def _(event: events.TaxPaid, game: Game) -> Line:
    return Line(f"You pay {number(event.gold)} gold in tax.", Mood.BAD)


@narrate.register
def _(event: events.Revived, game: Game) -> Line:
    if not event.by_ring:
        return Line("The warranty on the first laps puts you back on your feet.", Mood.NEWS)
    ring = names.item(game.content, (game.content.road.rules.hero.ring,))
    return Line(f"{ring}, now spent, puts you back on your feet.", Mood.NEWS)


@narrate.register
def _(event: events.ItemSold, game: Game) -> Line:
    name = names.item(game.content, event.halves)
    return Line(f"Sold: {name}, for {number(event.price)} gold.")


@narrate.register
def _(event: events.PackGathered, game: Game) -> Line:
    if event.is_horde:
        return Line(f"A den lets out a horde of {event.size}!", Mood.NEWS)
    return Line(f"A den sends out a pack of {event.size}.", Mood.BAD)


@narrate.register
def _(event: events.Combined, game: Game) -> Line:
    made = event.merge.result
    gift = next(iter(what_it_does(game.road, made, game.content)), "")
    return Line(f"Combined: {names.building_noun(game.content, made)}! {gift}", Mood.NEWS)


@narrate.register
def _(event: events.Cleared, game: Game) -> Line:
    return Line(f"Dug up: {names.building_noun(game.content, event.building.kind)}.", Mood.QUIET)


@narrate.register
def _(event: events.Lapsed, game: Game) -> Line:
    noun = names.building_noun(game.content, event.building.kind)
    return Line(f"The lease on the {noun} runs out.", Mood.QUIET)


@narrate.register
def _(event: events.LandYielded, game: Game) -> Line:
    gifts = ((event.health, "health"), (event.gold, "gold"), (event.mended, "wear mended"))
    told = ", ".join(f"{number(amount)} {noun}" for amount, noun in gifts if amount)
    return Line(f"Your land yields {told}.", Mood.GOOD)


@narrate.register
def _(event: events.CardsUnlocked, game: Game) -> Line:
    cards = ", ".join(names.building_noun(game.content, kind) for kind in event.cards)
    return Line(f"New in your deck: {cards}.", Mood.NEWS)


@narrate.register
def _(event: events.HealthRanLow, game: Game) -> Line:
    return Line(f"Health is down to {event.health}, so your orders pause the game.", Mood.NEWS)


@narrate.register
def _(event: events.SpareWorn, game: Game) -> Line:
    return Line(f"By your orders, equipped: {names.item(game.content, event.halves)}.")


@narrate.register
def _(event: events.ShopPassed, game: Game) -> Line:
    return Line("By your orders, you walk past the shop.", Mood.QUIET)
