"""What each trait does, in one sentence for tooltips and the bestiary."""

from collections.abc import Callable, Iterable
from typing import Any

from worldofpane.rules.battle.book import BattleBook
from worldofpane.rules.battle.trait import Term, Trait
from worldofpane.rules.battle.traits import (
    answers,
    blows,
    bosses,
    falling,
    marks,
    moves,
    pieces,
    weather,
)
from worldofpane.rules.road import traits as road
from worldofpane.rules.values import MonsterId
from worldofpane.ui.words import feats
from worldofpane.ui.words.places import lane_name

# What an amendment does: one that raises the term, and one that lowers it.
_AMENDMENTS = {
    Term.MOST_GRIP: ("You can hold {} more grip.", "You can hold {} less grip."),
    Term.GRIP_ROUNDS: ("Grip comes back {rounds} later.", "Grip comes back {rounds} sooner."),
    Term.REACH: ("Throws reach {} further.", "Throws fall {} short."),
    Term.DODGE_COST: ("Dodging costs {} more grip.", "Dodging costs {} less grip."),
    Term.MARK_TURNS: ("Marks land {rounds} later.", "Marks land {rounds} sooner."),
    Term.SLAM_PERCENT: ("Slams gain {}% of a blow.", "Slams lose {}% of a blow."),
    Term.SHATTER_PERCENT: ("Shattering gains {}% of a blow.", "Shattering loses {}% of a blow."),
    Term.BOWL_PERCENT: ("Bowling gains {}% of a blow.", "Bowling loses {}% of a blow."),
    Term.MARK_PERCENT: (
        "Marks take {}% more of a monster's health.",
        "Marks take {}% less of a monster's health.",
    ),
    Term.RECOIL_PERCENT: (
        "Each throw costs you {}% of your health.",
        "Throws cost you {}% less of your health.",
    ),
    Term.OFF_BALANCE_PERCENT: (
        "Blows on a shoved enemy gain {}%.",
        "Blows on a shoved enemy lose {}%.",
    ),
    Term.RIPOSTE_PERCENT: ("Ripostes gain {}% of a blow.", "Ripostes lose {}% of a blow."),
    Term.LIGHTNESS: ("Heavy enemies take {} less grip.", "Heavy enemies take {} more grip."),
    Term.KNACK_ROUNDS: (
        "Your knack is ready {rounds} later.",
        "Your knack is ready {rounds} sooner.",
    ),
    Term.KNACK_PERCENT: ("Your knack is {}% stronger.", "Your knack is {}% weaker."),
    Term.HELPER_PERCENT: (
        "Your allies, towers and traps deal {}% more.",
        "Your allies, towers and traps deal {}% less.",
    ),
}

# The same, for a pane with room for three words.
_BRIEFLY = {
    Term.MOST_GRIP: "Most grip {:+}",
    Term.GRIP_ROUNDS: "Grip's wait {:+}",
    Term.REACH: "Your reach {:+}",
    Term.DODGE_COST: "Dodge's cost {:+}",
    Term.MARK_TURNS: "Marks' warning {:+}",
    Term.SLAM_PERCENT: "Slams {:+}%",
    Term.SHATTER_PERCENT: "Shattering {:+}%",
    Term.BOWL_PERCENT: "Bowling {:+}%",
    Term.MARK_PERCENT: "Marks {:+}%",
    Term.RECOIL_PERCENT: "Throws hurt {:+}%",
    Term.OFF_BALANCE_PERCENT: "Shoves {:+}%",
    Term.RIPOSTE_PERCENT: "Ripostes {:+}%",
    Term.LIGHTNESS: "Your lift {:+}",
    Term.KNACK_ROUNDS: "Knack's wait {:+}",
    Term.KNACK_PERCENT: "Your knack {:+}%",
    Term.HELPER_PERCENT: "Helpers {:+}%",
}


def rounds(count: int) -> str:
    return "a round" if count == 1 else f"{count} rounds"


def _often(move: moves.Periodic) -> str:
    return "Each turn" if move.every == 1 else f"Every {move.every} turns"


def amendment(it: pieces.Amends) -> str:
    return _AMENDMENTS[it.term][it.by < 0].format(abs(it.by), rounds=rounds(abs(it.by)))


def amendment_wordings(it: pieces.Amends) -> tuple[str, ...]:
    """The longest first."""
    return amendment(it), _BRIEFLY[it.term].format(it.by)


# Each is given the trait, and a function that names a monster.
SENTENCES: dict[type[Trait], Callable[[Any, Callable[[MonsterId], str]], str]] = {
    blows.Guards: lambda it, _: f"Those behind it in its lane take {it.percent}% damage.",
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
    answers.When: feats.answer,
    blows.Thrives: lambda it, _: f"At {it.above}% health or more, deals {it.percent}% damage.",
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
    blows.Ambushes: lambda it, _: (
        f"Attacks twice in each of a battle's first {it.rounds} rounds."
        if it.rounds > 1
        else "Attacks twice in a battle's first round."
    ),
    blows.StartsWarded: lambda it, _: (
        f"Starts each battle behind a ward worth {it.percent}% of max health."
    ),
    falling.Splits: lambda it, name: (
        f"Splits into {it.count} × {name(it.into)}, unless given a finishing blow."
    ),
    falling.Explodes: lambda it, _: (
        f"Bursts when it falls or is slammed: {it.percent}% of its damage to your side nearby, "
        f"and {it.share}% of their health to its own. A finishing blow defuses it."
    ),
    falling.Regrows: lambda it, name: (
        f"{it.count} grow back on {name(it.on)}, unless given a finishing blow."
    ),
    falling.RisesAgain: lambda it, name: (
        f"Rises with {it.percent}% health out of any {name(it.out_of)} left standing."
    ),
    falling.Reprieve: lambda it, _: (
        f"Once a battle, a fatal blow leaves {it.percent}% health instead."
    ),
    falling.Feasts: lambda it, _: f"Each finishing blow heals {it.percent}% of max health.",
    falling.Recharges: lambda it, _: f"Each kill returns {it.mana} mana.",
    moves.Heals: lambda it, _: f"{_often(it)}, heals a hurt neighbour by {it.percent}%.",
    moves.Summons: lambda it, name: (
        f"{_often(it)}, calls up a {name(it.monster)} (at most {it.most})."
    ),
    moves.Reinstates: lambda it, name: (
        f"{_often(it)}, brings back a broken part of {name(it.parts_of)}."
    ),
    moves.Rallies: lambda it, _: (
        f"{_often(it)}, rallies its neighbours to hit harder for {it.rounds} rounds."
    ),
    moves.PopsUp: lambda it, _: (
        f"{_often(it)}, shields a friend with a pop-up for {rounds(it.rounds)}. Drag it off."
    ),
    moves.Steals: lambda *_: "Pockets gold with a hit, then runs for the far edge. Drag it back.",
    marks.WindsUp: lambda it, _: (
        f"Marks your {it.shape}, then {it.spell} hits all who are there, you for {it.percent}%."
    ),
    marks.Charges: lambda it, _: (
        f"Marks your lane, then rushes down it with {it.spell}: {it.percent}% damage to you."
    ),
    pieces.Amends: lambda it, _: amendment(it),
    pieces.Prickly: lambda it, _: f"Lifting it costs you {it.percent}% of your health.",
    pieces.Snaps: lambda it, _: (
        f"Once a battle, stuns what lands on it and deals {it.percent}% of one of your blows."
    ),
    pieces.Strengthens: lambda it, _: f"Beside it, you deal {it.percent}% damage.",
    pieces.Lurks: lambda it, name: f"Opened, it turns out to be a {name(it.monster)}.",
    weather.Packaged: lambda it, _: f"Takes {it.percent}% damage, except when thrown or dazed.",
    weather.Drifts: lambda it, _: f"Every {it.every} rounds a draught blows you into another lane.",
    weather.Revolves: lambda it, _: (
        "Enemies change lanes " + ("each round." if it.every == 1 else f"every {it.every} rounds.")
    ),
    bosses.Knots: lambda it, name: (
        f"Two slammed together knot for good, and cost {name(it.on)} {it.percent}% of its health."
    ),
    bosses.Breaks: lambda it, name: (
        f"Slammed into {name(it.on)}, it breaks and takes {it.percent}% of their health "
        "for each cell that it covers."
    ),
    bosses.Hides: lambda it, name: (
        f"{_often(it)}, passes for a {name(it.among)} for {rounds(it.rounds)}, "
        f"and mends {it.mends}% a turn."
    ),
    bosses.FearsTheSun: lambda it, _: (
        f"In the sunlit {lane_name(it.lane)}, a shoved coffin loses {it.percent}% of its health."
    ),
    bosses.Installs: lambda it, _: (
        f"Grows a cell each turn. At your end, {it.spell} hits for {it.percent}% wherever you are."
    ),
    bosses.Swells: lambda it, _: (
        f"Swells when topped up. Pulling its corner prunes {it.pruning_percent}% of its health."
    ),
    bosses.Waters: lambda it, name: f"{_often(it)}, tops up {name(it.monster)} from beside it.",
    bosses.Mimics: lambda it, name: f"Looks exactly like {name(it.monster)}.",
    bosses.Misdirects: lambda it, name: f"{_often(it)}, changes places with a {name(it.decoy)}.",
    road.Infects: lambda it, name: (
        f"A critical bite turns any {name(it.victim)} into one of its own."
    ),
    road.Bites: lambda it, _: (
        f"Keeps its critical bite for the hero, who then takes {it.percent}% damage "
        f"from its kind for {it.rounds} rounds."
    ),
    road.Lures: lambda it, name: (
        f"Shove it, and {name(it.on)} must fetch it: stunned for {rounds(it.rounds)}, "
        "off balance, and any mark forgotten."
    ),
    road.Parries: lambda it, _: f"Critical hits from a {it.against} are {it.percent}% rarer.",
    road.Entrances: lambda it, _: (
        f"{it.chance}% of hits make an ordinary enemy an ally for {it.rounds} rounds, "
        "if a soldier's place is free. It dies if the battle ends first."
    ),
}


# Beside a sentence about a helper, these would seem to be about the helper.
_OF_THE_HERO: dict[type[Trait], Callable[[Any, Callable[[MonsterId], str]], str]] = {
    blows.Bane: lambda it, _: (
        f"You deal {it.percent}% damage{f' to a {it.against}' if it.against else ''}."
    ),
    blows.Thrives: lambda it, _: f"At {it.above}% health or more, you deal {it.percent}% damage.",
}


def described(traits: Iterable[Trait], book: BattleBook, *, of_hero: bool = False) -> list[str]:
    def name(kind: MonsterId) -> str:
        return book.monsters[kind].name

    traits, sentences = list(traits), SENTENCES | _OF_THE_HERO if of_hero else SENTENCES
    whens = [trait for trait in traits if isinstance(trait, answers.When)]
    others = (sentences[type(trait)](trait, name) for trait in traits if trait not in whens)
    return [*feats.answers(whens, name), *others]
