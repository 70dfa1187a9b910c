"""The Ring Road's tooltips, made from the numbers that the rules use."""

from collections.abc import Iterator

from attrs import frozen

from worldofpane.rules.battle.fighter import Profile
from worldofpane.rules.battle.traits.base import Trait
from worldofpane.rules.road import bag, roaming, shop
from worldofpane.rules.road.book import SOLDIER, TOWER, RoadMode, RoadRules
from worldofpane.rules.road.items import Item, ItemKind, Place
from worldofpane.rules.road.ring_road import RingRoad
from worldofpane.rules.road.sites import SITES, BuildingKind
from worldofpane.rules.road.state import Combatant, Foe, Pickup
from worldofpane.rules.road.traits import MOST_SOLDIERS
from worldofpane.rules.values import MonsterId


@frozen
class Tip:
    title: str
    lines: tuple[str, ...]


def building_name(kind: BuildingKind) -> str:
    noun = SITES[kind].noun
    return noun[0].upper() + noun[1:]


def building_tip(road: RingRoad, kind: BuildingKind) -> Tip:
    return Tip(building_name(kind), (_building_effect(road, kind),))


def card_tip(road: RingRoad, kind: BuildingKind) -> Tip:
    site = SITES[kind]
    lines = [_building_effect(road, kind), f"Goes {site.ground}."]
    if site.most:
        built, gold = len(road.board.tiles_of(kind)), road.rules.cards[kind].gold
        lines.append(f"{built} of {site.most} built. At the limit, the card is {gold} gold.")
    return Tip(building_name(kind), tuple(lines))


def ware_tip(road: RingRoad, kind: ItemKind) -> Tip:
    """A new item of this kind."""
    return item_tip(road, Item(0, kind))


def item_tip(road: RingRoad, item: Item) -> Tip:
    lines = []
    for half in item.halves:
        rules = road.rules.items[half]
        if item.twin:
            where = "the bag" if rules.place is Place.BAG else f"the {rules.place} slot"
            lines.append(f"In {where} it is {rules.name}:")
        lines += _item_effects(road, half)
        if rules.battles:
            lines.append(f"{bag.battles_left(road, item, half)} of {rules.battles} battles left.")
    if item.twin:
        lines.append("When either half is spent, both are gone.")
    lines.append(f"Worth {shop.price(road, item.kind):,} gold.")
    return Tip(bag.name_of(road, item), tuple(lines))


def pickup_tip(road: RingRoad, pickup: Pickup) -> Tip:
    return ware_tip(road, pickup.item) if pickup.item else Tip(f"{pickup.gold} gold", ())


def foe_tip(road: RingRoad, foe: Foe) -> Tip:
    habits = road.rules.foes[foe.kind]
    scale = road.rules.laps.foe_scale(road.run.laps)
    profile = road.battle_book.monsters[foe.kind.monster].profile(scale)
    lines = [
        _vitals(road, foe, profile),
        f"Battle radius {habits.battle_radius}, support radius {habits.support_radius}.",
        *_described(road, profile.traits),
    ]
    if habits.flees_campfires:
        lines.append("Flees campfires.")
    if foe.waiting:
        lines.append("Will not fight until this lap is over.")
    return Tip(profile.name, tuple(lines))


def soldier_tip(road: RingRoad, soldier: Combatant) -> Tip:
    profile = _ally(road, SOLDIER)
    return Tip(profile.name, (_vitals(road, soldier, profile),))


def mode_tip(rules: RoadRules, mode: RoadMode) -> Tip:
    its = rules.modes[mode]
    limits = (("potions", its.potions_a_visit), ("protective gear", its.protection_a_visit))
    lines = [f"The shop limits {noun} to {most} a visit." for noun, most in limits if most]
    lines = lines or ["The shop has no limits."]
    lines.append(f"{its.rare_percent}% chance of a rare item after a battle with more than slugs.")
    if its.twins_rare_items:
        lines.append("Each rare item is also a second one. Its place decides which half works.")
    return Tip(mode.title(), tuple(lines))


def lap_tip(road: RingRoad) -> Tip:
    scale = road.rules.laps.foe_scale(road.run.laps)
    lines = [
        f"Enemies have {scale.health}% health, deal {scale.damage}% damage "
        f"and pay {scale.reward}%.",
        _building_effect(road, BuildingKind.HERO_CASTLE),
    ]
    if road.safe_laps_left:
        laps = len(road.rules.laps.safe_laps)
        lines.append(f"Under warranty: you cannot fall in the first {laps} laps.")
    return Tip(f"Lap {road.run.laps + 1:,}", tuple(lines))


def _building_effect(road: RingRoad, kind: BuildingKind) -> str:
    if nest := road.rules.nests.get(kind):
        count = nest.most if nest.fewest == nest.most else f"{nest.fewest} to {nest.most}"
        when = "each lap" if nest.every_laps == 1 else f"every {nest.every_laps} laps"
        return f"Breeds {count} × {road.name_of(nest.foe)} {when}: more danger, more loot."
    for boss, lair in road.rules.lairs.items():
        if lair.building is kind:
            more = f" and {lair.experience:,} experience" if lair.experience else ""
            return f"{road.name_of(boss)} comes out once, after {lair.laps} laps{more}."
    rules = road.rules.buildings
    return {
        BuildingKind.HERO_CASTLE: f"The shop opens next after lap {shop.next_opening(road):,}.",
        BuildingKind.TOWER: (
            f"Each round, shoots an enemy in battle within {rules.tower_radius} tiles "
            f"for {_damage(_ally(road, TOWER))}."
        ),
        BuildingKind.CAMPFIRE: (
            f"Within {rules.campfire_radius} tiles you deal {rules.campfire_percent}% damage, "
            "and vampires flee. Two do not stack."
        ),
        BuildingKind.VILLAGE: f"Heals {road.healing(rules.village_heals)} as you pass.",
        BuildingKind.BARRACKS: f"Adds a soldier as you pass, up to {MOST_SOLDIERS}.",
        BuildingKind.TRAP: f"Deals {roaming.trap_damage(road)} to an enemy that steps on it, once.",
        BuildingKind.TAX_OFFICE: f"Takes {rules.tax_percent}% of your gold as you pass.",
    }[kind]


def _item_effects(road: RingRoad, kind: ItemKind) -> Iterator[str]:
    rules = road.rules.items[kind]
    for stat, amount in rules.bonuses.items():
        yield f"{amount:+} {stat.replace('_', ' ')}."
    yield from _described(road, rules.traits)
    match kind:
        case ItemKind.HEALTH_POTION:
            yield f"Heals {road.potion_heals}, never past {road.body.profile.max_health}."
        case ItemKind.DOGGIE_COIN:
            yield "Only for selling. It soars while Elan lives and crashes when he dies."
        case ItemKind.THE_ONE_RING:
            yield "From the bag, revives you once at full health."


def _described(road: RingRoad, traits: tuple[Trait, ...]) -> list[str]:
    return [trait.describe(lambda kind: road.battle_book.monsters[kind].name) for trait in traits]


def _ally(road: RingRoad, kind: MonsterId) -> Profile:
    return road.battle_book.monsters[kind].profile(road.rules.laps.ally_scale(road.run.laps))


def _damage(profile: Profile) -> str:
    low, high = profile.damage.low * profile.might, profile.damage.high * profile.might
    return f"{max(1, low // 100)}–{(high + 99) // 100}"


def _vitals(road: RingRoad, who: Combatant, profile: Profile) -> str:
    fighters = [*road.battle.enemies, *road.battle.state.allies] if road.battle else []
    in_battle = (fighter.health for fighter in fighters if fighter.id == who.fighter)
    health = next(in_battle, profile.max_health - who.wounds)
    return (
        f"Health {health} of {profile.max_health}. Hits for {_damage(profile)}, more if critical."
    )
