"""What things are called. The rules know them only by their ids."""

from collections.abc import Iterable
from typing import assert_never

from worldofpane.rules.battle.fighter import Cause
from worldofpane.rules.campaign.book import Destination
from worldofpane.rules.content import Content
from worldofpane.rules.hero.stats import GearSlot
from worldofpane.rules.road.book import RoadRules
from worldofpane.rules.road.goals import Goal, GoalKind
from worldofpane.rules.values import BuildingId, DungeonId, EtchingId, ItemId, MonsterId

_MOST_SUBGOALS_NAMED = 4
_DEEPEST_NAMED = 3


def monster(content: Content, kind: MonsterId | None) -> str:
    assert kind is not None, "The hero's name is not content."
    return content.battle.monsters[kind].name


def monsters(content: Content, kinds: Iterable[MonsterId]) -> str:
    """Whole kinds, within a sentence."""
    return " and ".join(f"{monster(content, kind).lower()}s" for kind in kinds)


def cause(content: Content, of: Cause) -> str:
    """Who dealt it, or else what did."""
    return monster(content, of.monster) if of.monster else of.harm.capitalize()


def dungeon(content: Content, destination: Destination) -> str:
    name = content.campaign.dungeons[destination.dungeon].name
    return f"{name}, depth {destination.depth}" if destination.depth else name


def signpost(content: Content, key: DungeonId) -> str:
    place = content.campaign.dungeons[key]
    return place.signpost or place.name


def gear(content: Content, slot: GearSlot, level: int) -> str:
    names = content.hero.rules.gear[slot].names
    return names[level - 1] if level <= len(names) else f"{names[-1]} +{level - len(names)}"


def item(
    content: Content,
    halves: tuple[ItemId, ...],
    its_grade: int = 0,
    etching: EtchingId | None = None,
) -> str:
    rules = content.road.rules
    name = " / ".join(rules.items[half].name for half in halves)
    name += f" ({content.hero.etchings[etching].name})" if etching else ""
    return f"{grade(rules, its_grade)} {name}" if its_grade else name


def grade(rules: RoadRules, number: int) -> str:
    return rules.loot.grades[number].name or "Plain"


def building_noun(content: Content, kind: BuildingId) -> str:
    """As it is written within a sentence."""
    return content.road.rules.buildings[kind].noun


def building(content: Content, kind: BuildingId) -> str:
    noun = building_noun(content, kind)
    return noun[0].upper() + noun[1:]


def goal(content: Content, it: Goal) -> str:
    """Its own line in a checklist."""
    match it.kind:
        case GoalKind.AND:
            return "All of these"
        case GoalKind.OR:
            return "Any one of these"
        case _:
            deed = goal_in_a_sentence(content, it)
            return deed[0].upper() + deed[1:]


def goal_in_a_sentence(content: Content, it: Goal, depth: int = 0) -> str:
    """With its subgoals. A very large one is cut short."""
    match it.kind:
        case GoalKind.EXPERIENCE:
            return f"earn {it.quantity:,} experience"
        case GoalKind.GOLD:
            return f"hold {it.quantity:,} gold"
        case GoalKind.CYCLES:
            return f"walk {laps(it.quantity)}"
        case GoalKind.BOSSES:
            return "defeat " + " and ".join(monster(content, b) for b in content.road.rules.lairs)
        case GoalKind.AND | GoalKind.OR:
            return _subgoals(content, it, depth) if depth < _DEEPEST_NAMED else "more"
        case _:
            assert_never(it.kind)


def laps(count: int) -> str:
    return f"{count:,} {'lap' if count == 1 else 'laps'}"


def _subgoals(content: Content, it: Goal, depth: int) -> str:
    named = it.subgoals[:_MOST_SUBGOALS_NAMED]
    parts = [goal_in_a_sentence(content, each, depth + 1) for each in named]
    parts += ["more"] if len(it.subgoals) > len(named) else []
    words = (" and " if it.kind is GoalKind.AND else " or ").join(parts)
    return f"({words})" if depth and len(parts) > 1 else words
