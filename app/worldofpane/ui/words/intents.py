"""What a monster will do next, in a few words."""

from collections.abc import Iterable

from worldofpane.rules.battle.book import Monster
from worldofpane.rules.battle.gaits import Bounces, Burrows, Flies, Leaps, Tramples
from worldofpane.rules.battle.intents import (
    Attack,
    DamageRange,
    Flee,
    Install,
    Intent,
    Plan,
    TakeAim,
    Unleash,
)
from worldofpane.rules.battle.trait import Gait, Trait
from worldofpane.rules.battle.traits.bosses import Installs
from worldofpane.rules.battle.traits.marks import WindsUp
from worldofpane.ui.words.numbers import number

_PLANS: dict[Intent, tuple[str, ...]] = {
    Plan.REEL: ("Reeling",),
    Plan.STAY_STUNNED: ("Stunned",),
    Plan.JOSTLE: ("Jostles",),
    Plan.BIDE: ("Holds its ground", "Glares"),
    Plan.HEAL: ("Heals a friend next", "Heals a friend", "Heals"),
    Plan.SUMMON: ("Summons next", "Summons"),
    Plan.RENEW: ("Renews a clause next", "Renews a clause", "Renews"),
    Plan.RALLY: ("Rallies next", "Rallies"),
    Plan.WATER: ("Tops up next", "Tops up"),
    Plan.MISDIRECT: ("Swaps places next", "Swaps places", "Swaps"),
    Plan.RETREAT: ("Backs off",),
    Plan.HIDE: ("Hides next", "Hides"),
    Plan.POP_UP: ("Opens a pop-up next", "Opens a pop-up", "Pops up"),
}
_APPROACHES: dict[type[Gait], str] = {
    Tramples: "Stomps",
    Flies: "Swoops",
    Bounces: "Bounces",
    Burrows: "Burrows",
    Leaps: "Leaps",
}


def span(damage: DamageRange) -> str:
    return str(damage.low) if damage.low == damage.high else f"{damage.low}–{damage.high}"


def wound_up_spell(monster: Monster, lent: Iterable[Trait] = ()) -> str:
    """Its own, or else the first that a phase brings or that a quirk has `lent` it."""
    later = (trait for phase in monster.phases for trait in phase.traits)
    traits = (*monster.traits, *later, *lent)
    spells = (trait.spell for trait in traits if isinstance(trait, WindsUp | Installs))
    return next(spells, "its party piece")


def wordings(intent: Intent, monster: Monster, lent: Iterable[Trait] = ()) -> tuple[str, ...]:
    """The longest first, for a pane to choose the first that fits."""
    match intent:
        case Attack(damage):
            return _blow(monster.verb, damage)
        case TakeAim(shape):
            return f"Marks your {shape} next", f"Marks your {shape}", "Takes aim"
        case Unleash(mark, damage):
            return _countdown(wound_up_spell(monster, lent), mark.turns, damage)
        case Install(turns, damage):
            return _countdown(wound_up_spell(monster, lent), turns, damage)
        case Flee(gold, turns):
            loot = f"{number(gold)} gold"
            return f"Gone in {turns} with {loot}", f"Flees with {loot}", f"Gone in {turns}"
        case Plan.APPROACH:
            verb = _APPROACHES.get(type(monster.gait))
            return (f"{verb} closer", verb) if verb else ("Comes closer", "Nears")
    return (monster.verb,) if intent is Plan.LOITER else _PLANS[intent]


def _blow(name: str, damage: DamageRange) -> tuple[str, ...]:
    return f"{name} next · {span(damage)}", f"{name} {span(damage)}", span(damage)


def _countdown(spell: str, turns: int, damage: DamageRange) -> tuple[str, ...]:
    if turns == 1:
        return _blow(spell, damage)
    return f"{spell} in {turns} · {span(damage)}", f"{spell} in {turns}", f"Lands in {turns}"
