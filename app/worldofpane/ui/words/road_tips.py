"""The Ring Road's tooltips, made from the numbers that the rules use."""

from collections.abc import Iterator

from attrs import frozen

from worldofpane.rules.battle.fighter import Profile
from worldofpane.rules.content import Content
from worldofpane.rules.road.book import PROTECTIVE, Place, RoadMode
from worldofpane.rules.road.ring_road import RingRoad
from worldofpane.rules.road.state import Combatant, Foe, Item, Pickup
from worldofpane.rules.road.world import CASTLE, Building, World
from worldofpane.rules.values import BuildingId, ItemId
from worldofpane.ui.words import names
from worldofpane.ui.words.buildings import (
    ally_profile,
    combinations_with,
    damage_span,
    how_it_is_played,
    what_it_does,
)
from worldofpane.ui.words.stats import STATS, bonuses, signed
from worldofpane.ui.words.traits import described


@frozen
class Tip:
    title: str
    lines: tuple[str, ...]


def building_tip(road: RingRoad, kind: BuildingId, content: Content) -> Tip:
    return Tip(names.building(content, kind), tuple(what_it_does(road, kind, content)))


def standing_tip(road: RingRoad, building: Building, content: Content) -> Tip:
    """With what is true of this one alone."""
    tip = building_tip(road, building.kind, content)
    lines = [*tip.lines, *combinations_with(building.kind, content)]
    if (size := len(road.board.den_of(building))) > 1:
        chance = road.rules.dens.horde_percent(size)
        lines.append(f"In a den of {size}, whose brood walks as one pack.")
        if chance:
            first = road.rules.dens.first_horde_lap
            lines.append(f"After lap {first}, {chance}% chance of a horde each lap.")
    if laps := road.board.laps_left(building.tile):
        lines.append(f"It is gone in {names.laps(laps)}.")
    return Tip(tip.title, tuple(lines))


def card_tip(road: RingRoad, kind: BuildingId, content: Content) -> Tip:
    site = road.rules.buildings[kind]
    lines = [*what_it_does(road, kind, content), *how_it_is_played(kind, content)]
    if site.most:
        built, gold = len(road.board.tiles_of(kind)), road.rules.cards[kind].gold
        lines.append(f"{built} of {site.most} built. At the limit, the card is {gold} gold.")
    return Tip(names.building(content, kind), tuple(lines))


def ware_tip(road: RingRoad, kind: ItemId, content: Content) -> Tip:
    """A new item of this kind, as the shop or the roadside has it."""
    return item_tip(road, road.shop.ware(kind), content)


def item_tip(road: RingRoad, item: Item, content: Content) -> Tip:
    lines = []
    for half in item.halves:
        rules = road.rules.items[half]
        if item.twin:
            where = "the bag" if rules.place is Place.BAG else f"the {rules.place} slot"
            lines.append(f"In {where} it is {rules.name}:")
        lines += _item_effects(road, item, half, content)
        if rules.battles:
            lines.append(f"{road.bag.battles_left(item, half)} of {rules.battles} battles left.")
    if item.etching:
        lines.append(f"That includes its etching, {content.hero.etchings[item.etching].name}.")
    if item.twin:
        lines.append("When either half is spent, both are gone.")
        if road.rules.hero.ring in item.halves:
            lines.append("While it is worn, it revives nobody.")
    elif road.rules.items[item.kind].place in PROTECTIVE:
        lines.append("Once worn it cannot come off: it stays on until it breaks.")
    lines += _against_what_is_worn(road, item, content)
    lines.append(f"Worth {road.shop.price_of(item):,} gold.")
    return Tip(names.item(content, item.halves, item.grade, item.etching), tuple(lines))


def _against_what_is_worn(road: RingRoad, item: Item, content: Content) -> Iterator[str]:
    if (it := road.bag.compare(item)) is None:
        return
    if it.worn is None:
        yield f"▲ Your {it.slot} slot is empty."
        return
    worn = names.item(content, it.worn.halves, it.worn.grade, it.worn.etching)
    changes = [
        f"{STATS[stat].name.lower()} {signed(stat, then - now)}"
        for stat, (now, then) in it.stats.items()
        if then != now
    ]
    changes.append(f"battles left {it.battles[1]} against {it.battles[0]}")
    yield f"{'▲ Stronger than' if it.is_better else 'Against'} your {worn}: {', '.join(changes)}."
    yield from (f"You would lose: {line}" for line in described(it.lost, content.battle))


def pickup_tip(road: RingRoad, pickup: Pickup, content: Content) -> Tip:
    return ware_tip(road, pickup.item, content) if pickup.item else Tip(f"{pickup.gold} gold", ())


def foe_tip(road: RingRoad, foe: Foe, content: Content) -> Tip:
    habits = road.rules.foes[foe.kind]
    profile = road.battle_book.profile(foe.kind, road.foes.scale)
    lines = [
        _vitals(road, foe, profile),
        f"Battle radius {habits.battle_radius}, support radius {habits.support_radius}.",
        *described(profile.traits, content.battle),
    ]
    if habits.flees_campfires:
        lines.append("Flees campfires.")
    if foe.waiting:
        lines.append("Will not fight until this lap is over.")
    return Tip(names.monster(content, foe.kind), tuple(lines))


def soldier_tip(road: RingRoad, soldier: Combatant, content: Content) -> Tip:
    kind = road.rules.hero.soldier
    return Tip(
        names.monster(content, kind), (_vitals(road, soldier, ally_profile(road, kind, content)),)
    )


def mode_tip(mode: RoadMode, content: Content, world: World | None = None) -> Tip:
    """In that world, or else in one that has rare items."""
    rules = content.road.rules
    its = rules.modes[mode]
    limits = (("potions", its.potions_a_visit), ("protective gear", its.protection_a_visit))
    lines = [f"The shop limits {noun} to {most} a visit." for noun, most in limits if most]
    lines = lines or ["The shop has no limits."]
    paupers = names.monsters(content, (kind for kind, foe in rules.foes.items() if not foe.drops))
    battle = f"a battle with more than {paupers}" if paupers else "a battle"
    if world and not rules.rare_items_for(world, mode):
        lines.append("This world has no rare items.")
    else:
        lines.append(f"{its.rare_percent}% chance of a rare item after {battle}.")
        if world and not world.rare_items:
            lines.append("This world lists none, so the standard ones are used.")
    if its.twins_rare_items:
        lines.append("Each rare item is also a second one. Its place decides which half works.")
    return Tip(mode.title(), tuple(lines))


def lap_tip(road: RingRoad, content: Content) -> Tip:
    scale = road.foes.scale
    lines = [
        f"Enemies have {scale.health}% health, deal {scale.damage}% damage "
        f"and pay {scale.reward}%.",
        *what_it_does(road, CASTLE, content),
    ]
    if road.character.safe_laps_left:
        laps = len(road.rules.laps.safe_laps)
        lines.append(f"Under warranty: you cannot fall in the first {laps} laps.")
    return Tip(f"Lap {road.run.laps + 1:,}", tuple(lines))


def _item_effects(road: RingRoad, item: Item, kind: ItemId, content: Content) -> Iterator[str]:
    yield from (f"{line}." for line in bonuses(road.bag.bonuses(item, kind).items()))
    yield from described(road.bag.traits(item, kind), content.battle)
    hero, coin = road.character, road.rules.coin
    if kind == road.rules.hero.potion:
        yield f"Heals {hero.potion_heals}, never past {hero.body.profile.max_health}."
    if kind == coin.item:
        backer = names.monster(content, coin.backer)
        yield f"Only for selling. It soars while {backer} lives and crashes when he dies."
    if kind == road.rules.hero.ring:
        yield "From the bag, revives you once at full health."


def _vitals(road: RingRoad, who: Combatant, profile: Profile) -> str:
    fighters = [*road.battle.enemies, *road.battle.state.allies] if road.battle else []
    in_battle = (fighter.health for fighter in fighters if fighter.id == who.fighter)
    health = next(in_battle, profile.max_health - who.wounds)
    damage = damage_span(profile)
    return f"Health {health} of {profile.max_health}. Hits for {damage}, more if critical."
