"""The Ring Road's events as lines for the log."""

from worldofpane.rules.road import events
from worldofpane.rules.road.book import FoeKind
from worldofpane.rules.road.items import Place
from worldofpane.rules.road.sites import SITES, BuildingKind
from worldofpane.ui.words.narration.lines import Line, Mood, narrate
from worldofpane.ui.words.numbers import number

_ARRIVALS = {
    BuildingKind.CRYPTO_MINE: "A crypto mine opens beside the road.",
    BuildingKind.ROCKET: "A rocket lands, on the second attempt.",
    BuildingKind.TAX_OFFICE: "A tax office opens on the road. It has been expecting you.",
}


@narrate.register
def _(event: events.LapCompleted) -> Line:
    return Line(f"Lap {number(event.laps)} done.", Mood.URGENT)


@narrate.register
def _(event: events.FoeAppeared) -> Line | None:
    is_routine = event.foe.kind is FoeKind.SLUG
    return None if is_routine else Line(f"{event.name} takes to the road.", Mood.QUIET)


@narrate.register
def _(event: events.BossEmerged) -> Line:
    waiting = " He will not fight until this lap is over." if event.foe.waiting else ""
    return Line(f"{event.name} is on the road!{waiting}", Mood.NEWS)


@narrate.register
def _(event: events.BossSlain) -> Line:
    return Line(f"{event.name} is beaten. The markets react.", Mood.NEWS)


@narrate.register
def _(event: events.TrapSprung) -> Line:
    deed = "kills" if event.killed else f"deals {event.damage} to"
    return Line(f"A trap {deed} {event.name}.")


@narrate.register
def _(event: events.CardArrived) -> Line:
    return Line(f"New card: {SITES[event.card.kind].noun}.", Mood.GOOD)


@narrate.register
def _(event: events.CardCashed) -> Line:
    noun = SITES[event.kind].noun
    return Line(f"The {noun} limit is reached, so its card is {event.gold} gold.", Mood.GOOD)


@narrate.register
def _(event: events.CardPushedOut) -> Line:
    paid = f"{event.gold} gold, {event.experience} experience and an item"
    return Line(f"Your hand is full: the {SITES[event.card.kind].noun} becomes {paid}.")


@narrate.register
def _(event: events.Built) -> Line:
    if event.from_card:
        return Line(f"Built: {SITES[event.building.kind].noun}.", Mood.QUIET)
    return Line(_ARRIVALS[event.building.kind], Mood.NEWS)


@narrate.register
def _(event: events.ItemArrived) -> Line:
    mood = Mood.GOOD if event.item.is_ordinary else Mood.NEWS
    return Line(f"{event.source.title()}: {event.name}.", mood)


@narrate.register
def _(event: events.ItemPushedOut) -> Line:
    paid = f"{event.gold} gold and {event.experience} experience"
    return Line(f"Your bag is full: {event.name} becomes {paid}.")


@narrate.register
def _(event: events.ItemMoved) -> Line:
    return Line(
        f"{'Bagged' if event.place is Place.BAG else 'Equipped'}: {event.name}.", Mood.QUIET
    )


@narrate.register
def _(event: events.ItemBroke) -> Line:
    return Line(f"{event.name} is worn out, and breaks.", Mood.NEWS)


@narrate.register
def _(event: events.PickupTaken) -> Line | None:
    return Line(f"Found: {number(event.gold)} gold.", Mood.GOOD) if event.gold else None


@narrate.register
def _(event: events.VillageHealed) -> Line:
    return Line(f"The village heals {event.healed}.", Mood.GOOD)


@narrate.register
def _(event: events.SoldierJoined) -> Line:
    return Line("A soldier falls in behind you.", Mood.GOOD)


@narrate.register
def _(event: events.TaxPaid) -> Line:
    return Line(f"You pay {number(event.gold)} gold in tax.", Mood.BAD)


@narrate.register
def _(event: events.Revived) -> Line:
    saviour = "The One Ring, now spent," if event.by_ring else "The warranty on the first laps"
    return Line(f"{saviour} puts you back on your feet.", Mood.NEWS)


@narrate.register
def _(event: events.ItemSold) -> Line:
    return Line(f"Sold: {event.name}, for {number(event.price)} gold.")
