"""Words for what is coming on the road: danger, loot, bosses, and what a card would make."""

from worldofpane.rules.content import Content
from worldofpane.rules.road.foes import Omen, Stage
from worldofpane.rules.road.hand import Prospect
from worldofpane.rules.road.ring_road import RingRoad
from worldofpane.ui.words import names
from worldofpane.ui.words.road_tips import Tip

_NEWS = {
    Stage.COMING: "{} is coming",
    Stage.WAITING: "{} is waiting",
    Stage.ABROAD: "{} is out!",
    Stage.SLAIN: "✓ {} beaten",
}


def danger_tip(road: RingRoad) -> Tip:
    danger, each = road.board.danger, road.rules.laps.danger_percent
    lines = [
        "You build it: whatever breeds enemies adds to it, for as long as it stands.",
        f"Each point gives enemies {each}% more health and damage: {danger * each}% now.",
        "Each point adds 1 to the quality of loot, and makes etchings likelier.",
    ]
    if (taken := road.board.shelter_percent) < 100:
        lines.append(f"Your land shelters you: you take {taken}% of all damage.")
    return Tip(f"Danger {danger:,}", tuple(lines))


def loot_tip(road: RingRoad) -> Tip:
    loot, laps, danger = road.loot, road.run.laps, road.board.danger
    lines = [
        f"Quality {loot.quality}: {laps} for laps, {danger} for danger "
        f"and {loot.quality - laps - danger} for land.",
        f"A drop is up to {road.rules.loot.luck} better or worse. The shop goes by laps alone.",
        f"{loot.etching_percent}% of dropped gear has an etching.",
    ]
    if (needed := loot.next_grade_at) is not None:
        lines.append(f"{names.grade(road.rules, loot.usual_grade + 1)} gear needs {needed}.")
    return Tip(f"Loot: {names.grade(road.rules, loot.usual_grade)}", tuple(lines))


def omen_news(omen: Omen, content: Content) -> str:
    return _NEWS[omen.stage].format(names.monster(content, omen.kind))


def omen_tip(omen: Omen, content: Content) -> Tip:
    lair = omen.lair
    more = f" and {lair.experience:,} experience" if lair.experience else ""
    home = names.building_noun(content, lair.building)
    lines = [f"Comes once, out of the {home}, after {names.laps(lair.laps)}{more}."]
    if omen.stage is Stage.COMING:
        lines.append(f"You are {omen.percent}% of the way there.")
    if omen.stage is Stage.WAITING:
        lines.append("Will not fight until this lap is over.")
    return Tip(omen_news(omen, content), tuple(lines))


def prospect_caption(prospect: Prospect, content: Content) -> str:
    """Empty if the card would only stand there."""
    parts = []
    if prospect.cleared:
        parts.append(f"Digs up the {names.building_noun(content, prospect.cleared)}")
    if made := [names.building(content, merge.result) for merge in prospect.merges]:
        parts.append(f"Makes: {', then '.join(made)}")
    if len(prospect.den) > 1:
        parts.append(f"Den of {len(prospect.den)}: one pack")
    if prospect.horde_percent:
        parts.append(f"horde {prospect.horde_percent}% a lap")
    if prospect.danger:
        parts.append(f"danger {prospect.danger:+}")
    words = " · ".join(parts)
    return words[:1].upper() + words[1:]
