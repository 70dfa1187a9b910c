"""The Ring Road's tooltips, made from the numbers that the rules use."""

from collections.abc import Iterator

from attrs import frozen

from worldofpane.rules.battle.fighter import Profile
from worldofpane.rules.content import Content
from worldofpane.rules.road.book import Place, RoadMode
from worldofpane.rules.road.ring_road import RingRoad
from worldofpane.rules.road.state import Combatant, Foe, Item, Pickup
from worldofpane.rules.road.world import CASTLE
from worldofpane.rules.values import BuildingId, ItemId
from worldofpane.storage.worlds.faults import GROUNDS
from worldofpane.ui.words import names
from worldofpane.ui.words.buildings import ally_profile, damage_span, what_it_does
from worldofpane.ui.words.traits import described


@frozen
class Tip:
    title: str
    lines: tuple[str, ...]


def building_tip(road: RingRoad, kind: BuildingId, content: Content) -> Tip:
    return Tip(names.building(content, kind), tuple(what_it_does(road, kind, content)))


def card_tip(road: RingRoad, kind: BuildingId, content: Content) -> Tip:
    site = road.rules.buildings[kind]
    lines = [*what_it_does(road, kind, content), f"Goes {GROUNDS[site.ground]}."]
    if site.most:
        built, gold = len(road.board.tiles_of(kind)), road.rules.cards[kind].gold
        lines.append(f"{built} of {site.most} built. At the limit, the card is {gold} gold.")
    return Tip(names.building(content, kind), tuple(lines))


def ware_tip(road: RingRoad, kind: ItemId, content: Content) -> Tip:
    """A new item of this kind."""
    return item_tip(road, Item(0, kind), content)


def item_tip(road: RingRoad, item: Item, content: Content) -> Tip:
    lines = []
    for half in item.halves:
        rules = road.rules.items[half]
        if item.twin:
            where = "the bag" if rules.place is Place.BAG else f"the {rules.place} slot"
            lines.append(f"In {where} it is {rules.name}:")
        lines += _item_effects(road, half, content)
        if rules.battles:
            lines.append(f"{road.bag.battles_left(item, half)} of {rules.battles} battles left.")
    if item.twin:
        lines.append("When either half is spent, both are gone.")
    lines.append(f"Worth {road.shop.price(item.kind):,} gold.")
    return Tip(names.item(content, item.halves), tuple(lines))


def pickup_tip(road: RingRoad, pickup: Pickup, content: Content) -> Tip:
    return ware_tip(road, pickup.item, content) if pickup.item else Tip(f"{pickup.gold} gold", ())


def foe_tip(road: RingRoad, foe: Foe, content: Content) -> Tip:
    habits = road.rules.foes[foe.kind]
    scale = road.rules.laps.foe_scale(road.run.laps)
    profile = road.battle_book.monsters[foe.kind].profile(scale)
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
    return Tip(names.monster(content, kind), (_vitals(road, soldier, ally_profile(road, kind)),))


def mode_tip(mode: RoadMode, content: Content) -> Tip:
    rules = content.road.rules
    its = rules.modes[mode]
    limits = (("potions", its.potions_a_visit), ("protective gear", its.protection_a_visit))
    lines = [f"The shop limits {noun} to {most} a visit." for noun, most in limits if most]
    lines = lines or ["The shop has no limits."]
    paupers = names.monsters(content, (kind for kind, foe in rules.foes.items() if not foe.drops))
    battle = f"a battle with more than {paupers}" if paupers else "a battle"
    lines.append(f"{its.rare_percent}% chance of a rare item after {battle}.")
    if its.twins_rare_items:
        lines.append("Each rare item is also a second one. Its place decides which half works.")
    return Tip(mode.title(), tuple(lines))


def lap_tip(road: RingRoad, content: Content) -> Tip:
    scale = road.rules.laps.foe_scale(road.run.laps)
    lines = [
        f"Enemies have {scale.health}% health, deal {scale.damage}% damage "
        f"and pay {scale.reward}%.",
        *what_it_does(road, CASTLE, content),
    ]
    if road.character.safe_laps_left:
        laps = len(road.rules.laps.safe_laps)
        lines.append(f"Under warranty: you cannot fall in the first {laps} laps.")
    return Tip(f"Lap {road.run.laps + 1:,}", tuple(lines))


def _item_effects(road: RingRoad, kind: ItemId, content: Content) -> Iterator[str]:
    rules = road.rules.items[kind]
    for stat, amount in rules.bonuses.items():
        yield f"{amount:+} {stat.replace('_', ' ')}."
    yield from described(rules.traits, content.battle)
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
