"""What a building does, from its effects and from the bosses that it houses."""

from collections.abc import Callable
from typing import Any

from worldofpane.rules.battle.fighter import Profile
from worldofpane.rules.content import Content
from worldofpane.rules.road import effects
from worldofpane.rules.road.ring_road import RingRoad
from worldofpane.rules.road.traits import MOST_SOLDIERS
from worldofpane.rules.road.world import CASTLE
from worldofpane.rules.values import BuildingId, MonsterId
from worldofpane.ui.words import names


def what_it_does(road: RingRoad, kind: BuildingId, content: Content) -> list[str]:
    its = road.rules.buildings[kind]
    lines = [SENTENCES[type(effect)](effect, road, content) for effect in its.effects]
    for boss, lair in road.rules.lairs.items():
        if lair.building == kind:
            more = f" and {lair.experience:,} experience" if lair.experience else ""
            name = names.monster(content, boss)
            lines.append(f"{name} comes out once, after {lair.laps} laps{more}.")
    if kind == CASTLE:
        lines.append(f"The shop opens next after lap {road.shop.next_opening:,}.")
    return lines


def ally_profile(road: RingRoad, kind: MonsterId) -> Profile:
    return road.battle_book.monsters[kind].profile(road.rules.laps.ally_scale(road.run.laps))


def damage_span(profile: Profile) -> str:
    low, high = profile.damage.low * profile.might, profile.damage.high * profile.might
    return f"{max(1, low // 100)}–{(high + 99) // 100}"


def _breeds(nest: effects.Breeds, _: RingRoad, content: Content) -> str:
    count = nest.most if nest.fewest == nest.most else f"{nest.fewest} to {nest.most}"
    when = "each lap" if nest.every_laps == 1 else f"every {nest.every_laps} laps"
    return f"Breeds {count} × {names.monster(content, nest.foe)} {when}: more danger, more loot."


def _shoots(tower: effects.Shoots, road: RingRoad, _: Content) -> str:
    damage = damage_span(ally_profile(road, tower.piece))
    return f"Each round, shoots an enemy in battle within {tower.radius} tiles for {damage}."


def _warms(fire: effects.Warms, road: RingRoad, content: Content) -> str:
    shy = [kind for kind, habits in road.rules.foes.items() if habits.flees_campfires]
    flee = f", and {names.monsters(content, shy)} flee" if shy else ""
    return f"Within {fire.radius} tiles you deal {fire.percent}% damage{flee}. Two do not stack."


SENTENCES: dict[type[effects.Effect], Callable[[Any, RingRoad, Content], str]] = {
    effects.Breeds: _breeds,
    effects.Shoots: _shoots,
    effects.Warms: _warms,
    effects.Heals: lambda it, road, _: f"Heals {road.character.healing(it.health)} as you pass.",
    effects.Recruits: lambda *_: f"Adds a soldier as you pass, up to {MOST_SOLDIERS}.",
    effects.Snares: lambda it, road, _: (
        f"Deals {road.foes.trap_damage(it)} to an enemy that steps on it, once."
    ),
    effects.Taxes: lambda it, *_: f"Takes {it.percent}% of your gold as you pass.",
}
