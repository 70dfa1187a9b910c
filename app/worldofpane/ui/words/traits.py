"""What each trait does, in one sentence for tooltips and the bestiary."""

from collections.abc import Callable, Iterable
from typing import Any

from worldofpane.rules.battle.book import BattleBook
from worldofpane.rules.battle.trait import Trait
from worldofpane.rules.battle.traits import blows, falling, moves
from worldofpane.rules.road import traits as road
from worldofpane.rules.values import MonsterId


def rounds(count: int) -> str:
    return "a round" if count == 1 else f"{count} rounds"


def _often(move: moves.Periodic) -> str:
    return "Each turn" if move.every == 1 else f"Every {move.every} turns"


# Each is given the trait, and a function that names a monster.
SENTENCES: dict[type[Trait], Callable[[Any, Callable[[MonsterId], str]], str]] = {
    blows.Guards: lambda it, _: f"Shields the others: they take {it.percent}% of any damage.",
    blows.Bane: lambda it, _: (
        f"Deals {it.percent}% damage to a {it.against}."
        if it.against
        else f"Deals {it.percent}% damage."
    ),
    blows.Takes: lambda it, _: (
        f"Takes {it.percent}% damage from a {it.against}."
        if it.against
        else f"Takes {it.percent}% damage."
    ),
    blows.Enrages: lambda it, _: f"Below {it.below}% health, deals {it.percent}% damage.",
    blows.Inflicts: lambda it, _: (
        f"{it.chance}% of its hits leave the victim {it.status} for {rounds(it.rounds)}."
    ),
    blows.Leeches: lambda it, _: f"Heals by {it.percent}% of the damage its attacks deal.",
    blows.SapsMana: lambda it, _: f"Each hit eats {it.amount} mana.",
    blows.Thorns: lambda it, _: (
        f"Returns {it.percent}% of weapon damage to the attacker. Spells are safe."
    ),
    blows.Reflects: lambda it, _: f"Returns {it.percent}% of a wound-up spell to its caster.",
    blows.Regenerates: lambda it, _: f"Mends {it.percent}% of its health each turn.",
    blows.Rerolls: lambda it, _: f"A d20 of {it.up_to} or less is rolled again, once.",
    blows.Cleaves: lambda it, _: (
        f"Each hit also wipes another enemy for {it.percent}% of the damage."
    ),
    blows.Ambushes: lambda it, _: f"Attacks twice in each of a battle's first {it.rounds} rounds.",
    blows.StartsWarded: lambda it, _: (
        f"Starts each battle behind a ward worth {it.percent}% of max health."
    ),
    falling.Splits: lambda it, name: (
        f"Splits into {it.count} × {name(it.into)}, unless given a finishing blow."
    ),
    falling.Explodes: lambda it, _: (
        f"Explodes for {it.percent}% of its damage, unless given a finishing blow."
    ),
    falling.Regrows: lambda it, name: (
        f"{it.count} grow back on {name(it.on)}, unless given a finishing blow."
    ),
    falling.Backfires: lambda it, name: (
        f"Broken in time, it scalds {name(it.on)} for {it.percent}% of its health."
    ),
    falling.RisesAgain: lambda it, name: (
        f"Rises with {it.percent}% health out of any {name(it.out_of)} left standing."
    ),
    falling.Reprieve: lambda it, _: (
        f"Once a battle, a fatal blow leaves {it.percent}% health instead."
    ),
    falling.Feasts: lambda it, _: f"Each finishing blow heals {it.percent}% of max health.",
    falling.Recharges: lambda it, _: f"Each kill returns {it.mana} mana.",
    moves.Heals: lambda it, _: f"{_often(it)}, heals its worst-hurt friend by {it.percent}%.",
    moves.Summons: lambda it, name: (
        f"{_often(it)}, calls up a {name(it.monster)} (at most {it.most})."
    ),
    moves.Reinstates: lambda it, name: (
        f"{_often(it)}, brings back a broken part of {name(it.parts_of)}."
    ),
    moves.Rallies: lambda it, _: (
        f"{_often(it)}, rallies the front line to hit harder for {it.rounds} rounds."
    ),
    moves.Waters: lambda it, name: f"{_often(it)}, makes {name(it.monster)} hit harder for good.",
    moves.Misdirects: lambda it, name: f"{_often(it)}, turns your aim onto a {name(it.decoy)}.",
    moves.WindsUp: lambda it, _: (
        f"Winds up for {it.turns} turns, then {it.spell} hits for {it.percent}%."
    ),
    moves.Steals: lambda it, _: (
        f"Pockets gold with each hit, and runs off with it after {it.flees_after} turns."
    ),
    road.Infects: lambda it, name: (
        f"A critical bite turns any {name(it.victim)} into one of its own."
    ),
    road.Bites: lambda it, _: (
        f"Keeps its critical bite for the hero, who then takes {it.percent}% damage "
        f"from its kind for {it.rounds} rounds."
    ),
    road.Parries: lambda it, _: f"Critical hits from a {it.against} are {it.percent}% rarer.",
    road.Entrances: lambda it, _: (
        f"{it.chance}% of hits make an ordinary enemy an ally for {it.rounds} rounds, "
        "if a soldier's place is free. It dies if the battle ends first."
    ),
}


def described(traits: Iterable[Trait], book: BattleBook) -> list[str]:
    def name(kind: MonsterId) -> str:
        return book.monsters[kind].name

    return [SENTENCES[type(trait)](trait, name) for trait in traits]
