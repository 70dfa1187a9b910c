"""What feats do, as sentences. Every number in them is the feat's own."""

from collections.abc import Callable, Iterable, Sequence
from itertools import takewhile
from typing import Any

from worldofpane.rules.battle.feat import Feat, Whom
from worldofpane.rules.battle.feats import deeds, harms, helpers
from worldofpane.rules.battle.knack import Aim, Knack
from worldofpane.rules.battle.occasions import Occasion
from worldofpane.rules.battle.traits.answers import When
from worldofpane.rules.content import Content
from worldofpane.rules.values import MonsterId

Namer = Callable[[MonsterId], str]

# How a sentence opens, and what it then calls the enemy concerned.
_OCCASIONS = {
    Occasion.OPENING: ("As a battle opens", "your target"),
    Occasion.TURN: ("Each round", "your target"),
    Occasion.HIT: ("When you hit an enemy", "it"),
    Occasion.MISS: ("When you miss", "your target"),
    Occasion.CRITICAL: ("On a critical hit", "your target"),
    Occasion.SPELL: ("When you cast a spell", "your target"),
    Occasion.CRACK: ("When an enemy cracks", "it"),
    Occasion.KILL: ("When an enemy shatters", "it"),
    Occasion.FINISH: ("On a finishing blow", "it"),
    Occasion.STRUCK: ("When an enemy hits you", "it"),
    Occasion.MARKED: ("When an enemy marks you", "it"),
    Occasion.POTION: ("When you drink a potion", "your target"),
    Occasion.CHEST: ("When you get a chest", "your target"),
    Occasion.KNACK: ("When you use your knack", "your target"),
    Occasion.THROW: ("When you throw an enemy", "it"),
    Occasion.SHOVE: ("When you shove an enemy", "it"),
    Occasion.SLAM: ("On a slam", "it"),
    Occasion.BOWL: ("When you bowl an enemy", "it"),
    Occasion.DODGE: ("When you dodge a mark", "your target"),
}
_WHOM = {
    Whom.IT: "{it}",
    Whom.AROUND: "all around {it}",
    Whom.BURST: "{it} and all around",
    Whom.BEHIND: "all behind {it}",
    Whom.LANE: "all in the lane",
    Whom.NEXT: "the next enemy",
    Whom.NEAR_YOU: "all beside you",
    Whom.ALL: "every enemy",
}
_SITES = {
    helpers.Site.THERE: "there",
    helpers.Site.IN_FRONT: "in an enemy's path",
    helpers.Site.AT_HAND: "beside you",
}
_AIMS = {Aim.CELL: "Aim at a free cell", Aim.LANE: "Aim at a lane", Aim.ENEMY: "Aim at an enemy"}


def _rounds(count: int) -> str:
    return "a round" if count == 1 else f"{count} rounds"


def _at_power(percent: int) -> str:
    return "" if percent == 100 else f" at {percent}% power"


# Each is given the feat and a function that names a monster. {whom} is filled in afterwards.
PHRASES: dict[type[Feat], Callable[[Any, Namer], str]] = {
    harms.Hurts: lambda it, _: f"hit {{whom}} for {it.percent}% of a blow",
    harms.Stuns: lambda it, _: "stun {whom}" + f" for {_rounds(it.rounds)}" * (it.rounds > 1),
    harms.Unbalances: lambda *_: "knock {whom} off balance, as a shove does",
    harms.Pushes: lambda it, _: f"push {{whom}} back {it.steps}",
    harms.Spoils: lambda *_: "erase the marks of {whom}",
    harms.Redirects: lambda *_: "turn its mark on its friends",
    harms.Ejects: lambda it, _: f"be rid of {{whom}} if under {it.below}% health (not bosses)",
    harms.Charms: lambda it, _: f"hire {{whom}} for {_rounds(it.rounds)}",
    harms.Throws: lambda *_: "slam {whom} into the next enemy, for no grip",
    deeds.Attacks: lambda *_: "attack again",
    deeds.CastsFree: lambda it, _: (
        f"cast {it.spell.replace('_', ' ').title()} free{_at_power(it.percent)}"
    ),
    deeds.Wards: lambda it, _: f"gain a ward of {it.percent}% of your health",
    deeds.Restores: lambda it, _: f"heal {it.percent}%",
    deeds.Grips: lambda it, _: f"regain {it.pips} grip",
    deeds.Hastens: lambda it, _: f"take {_rounds(it.rounds)} off your knack's wait",
    helpers.Builds: lambda it, name: f"put a {name(it.monster)} {_SITES[it.site]}",
    helpers.Orders: lambda *_: "have all your helpers attack {whom}",
    helpers.Drops: lambda *_: "find a chest",
}


def _clause(feats: Iterable[Feat], subject: str, name: Namer) -> str:
    phrases, last = [], None
    for feat in feats:
        whom = getattr(feat, "whom", Whom.IT)
        pronoun = "it" if whom in (Whom.IT, Whom.NEXT) else "them"
        called = pronoun if whom is last else _WHOM[whom].format(it=subject)
        phrase = PHRASES[type(feat)](feat, name)
        last = whom if "{whom}" in phrase else last
        phrases.append(phrase.replace("{whom}", called))
    *first, final = phrases
    return f"{', '.join(first)} and {final}" if first else final


def answer(trait: When, name: Namer) -> str:
    return f"{_opening(trait)},{_consequence(trait, name)}"


def answers(traits: Sequence[When], name: Namer) -> list[str]:
    """Those that differ only in their occasion share a sentence."""
    openings: dict[str, list[str]] = {}
    for trait in traits:
        openings.setdefault(_consequence(trait, name), []).append(_opening(trait))
    return [f"{_either(*each)},{consequence}" for consequence, each in openings.items()]


def _opening(trait: When) -> str:
    return f"Every {trait.every} rounds" if trait.every > 1 else _OCCASIONS[trait.on][0]


def _consequence(trait: When, name: Namer) -> str:
    odds = f" {trait.chance}% of the time," if trait.chance < 100 else ""
    return f"{odds} {_clause(trait.then, _OCCASIONS[trait.on][1], name)}."


def _either(first: str, *others: str) -> str:
    """Words that the openings start with in common are said once."""
    parts = [first]
    for other in others:
        pairs = zip(first.split(), other.split(), strict=False)
        shared = len(list(takewhile(lambda pair: pair[0] == pair[1], pairs)))
        rest = " ".join(other.split()[shared:])
        parts += [rest[0].lower() + rest[1:]] if rest else []
    return " or ".join(parts)


def knack_lines(knack: Knack, content: Content) -> list[str]:
    def name(kind: MonsterId) -> str:
        return content.battle.monsters[kind].name

    lines = [f"{_AIMS[knack.aim]}: {_clause(knack.feats, 'it', name)}."]
    if knack.on_self:
        lines.append(f"Aim at yourself: {_clause(knack.on_self, 'it', name)}.")
    return lines
