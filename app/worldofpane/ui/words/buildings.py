"""What a building does, from its effects and from the bosses that it houses."""

from collections import Counter
from collections.abc import Callable
from typing import Any

from worldofpane.rules.battle.fighter import Profile
from worldofpane.rules.content import Content
from worldofpane.rules.road import effects
from worldofpane.rules.road.ring_road import RingRoad
from worldofpane.rules.road.traits import MOST_SOLDIERS
from worldofpane.rules.road.world import CASTLE
from worldofpane.rules.values import BuildingId, MonsterId
from worldofpane.storage.worlds.faults import GROUNDS
from worldofpane.ui.words import names
from worldofpane.ui.words.stats import bonuses


def what_it_does(road: RingRoad | None, kind: BuildingId, content: Content) -> list[str]:
    """Without a run, in the figures of a first lap."""
    rules = content.road.rules
    its = rules.buildings[kind]
    lines = [SENTENCES[type(effect)](effect, road, content) for effect in its.effects]
    if its.danger:
        lines.append(f"Danger +{its.danger}: stronger enemies, and better loot.")
    for boss, lair in rules.lairs.items():
        if lair.building == kind:
            more = f" and {lair.experience:,} experience" if lair.experience else ""
            name = names.monster(content, boss)
            lines.append(f"{name} comes out once, after {lair.laps} laps{more}.")
    if road and kind == CASTLE:
        lines.append(f"The shop opens next after lap {road.shop.next_opening:,}.")
    return lines


def how_it_is_played(kind: BuildingId, content: Content) -> list[str]:
    rules = content.road.rules
    its = rules.buildings[kind]
    stay = f", and stands for {names.laps(its.lasts)}" if its.lasts else ""
    lines = [f"Goes {GROUNDS[its.ground]}{stay}."]
    if its.joins_dens:
        lines.append(
            f"Breeders within {rules.dens.radius} tiles of each other make a den, and send one "
            f"pack. A den of {rules.dens.horde_from} or more may send a horde."
        )
    return [*lines, *combinations_with(kind, content)]


def combinations_with(kind: BuildingId, content: Content) -> list[str]:
    return [
        f"Touching, {recipe(result, content)} make: {names.building(content, result)}."
        for result, parts in content.road.rules.combinations.items()
        if kind in parts
    ]


def recipe(result: BuildingId, content: Content) -> str:
    parts = Counter(content.road.rules.combinations[result]).items()
    return " and ".join(f"{count} × {names.building_noun(content, part)}" for part, count in parts)


def ally_profile(road: RingRoad | None, kind: MonsterId, content: Content) -> Profile:
    scale = content.road.rules.laps.ally_scale(road.run.laps if road else 0)
    return content.battle.monsters[kind].profile(scale)


def damage_span(profile: Profile) -> str:
    low, high = profile.damage.low * profile.might, profile.damage.high * profile.might
    return f"{max(1, low // 100)}–{(high + 99) // 100}"


def _every(laps: int) -> str:
    return "each lap" if laps == 1 else f"every {laps} laps"


def _breeds(nest: effects.Breeds, _: RingRoad | None, content: Content) -> str:
    count = nest.most if nest.fewest == nest.most else f"{nest.fewest} to {nest.most}"
    brood = f"{count} × {names.monster(content, nest.foe)} {_every(nest.every_laps)}"
    return f"Breeds {brood}." if nest.chance == 100 else f"{nest.chance}% chance of {brood}."


def _shoots(tower: effects.Shoots, road: RingRoad | None, content: Content) -> str:
    damage = damage_span(ally_profile(road, tower.piece, content))
    return f"Each round, shoots an enemy in battle within {tower.radius} tiles for {damage}."


def _warms(fire: effects.Warms, _: RingRoad | None, content: Content) -> str:
    shy = [kind for kind, habits in content.road.rules.foes.items() if habits.flees_campfires]
    flee = f", and {names.monsters(content, shy)} flee" if shy else ""
    return f"Within {fire.radius} tiles you deal {fire.percent}% damage{flee}. Two do not stack."


def _healed(health: int, road: RingRoad | None) -> int:
    return road.character.healing(health) if road else health


SENTENCES: dict[type[effects.Effect], Callable[[Any, RingRoad | None, Content], str]] = {
    effects.Breeds: _breeds,
    effects.Shoots: _shoots,
    effects.Warms: _warms,
    effects.Heals: lambda it, road, _: f"Heals {_healed(it.health, road)} as you pass.",
    effects.Recruits: lambda *_: f"Adds a soldier as you pass, up to {MOST_SOLDIERS}.",
    effects.Snares: lambda it, road, _: (
        f"Deals {road.foes.trap_damage(it) if road else it.damage} "
        "to an enemy that steps on it, once."
    ),
    effects.Taxes: lambda it, *_: f"Takes {it.percent}% of your gold as you pass.",
    effects.Grants: lambda it, *_: f"{', '.join(bonuses(it.bonuses.items()))}.",
    effects.Shelters: lambda it, *_: f"Shelter +{it.points}: you last {it.points}% longer.",
    effects.Enriches: lambda it, *_: f"Loot quality +{it.quality}.",
    effects.Refreshes: lambda it, road, _: f"Heals {_healed(it.health, road)} as each lap ends.",
    effects.Pays: lambda it, *_: f"Pays {it.gold} gold as each lap ends.",
    effects.Mends: lambda it, *_: f"Takes {it.battles} wear off all that you have on, each lap.",
    effects.Bears: lambda it, _, content: (
        f"Gives 1 × {names.item(content, (it.item,))} {_every(it.every_laps)}."
    ),
    effects.Clears: lambda *_: "Digs up anything that a card or a combination made.",
}
