"""What each stat is called."""

from collections.abc import Iterable

from attrs import frozen

from worldofpane.rules.hero.book import Passive
from worldofpane.rules.hero.stats import Rate, Stat
from worldofpane.ui.words.card import Change
from worldofpane.ui.words.numbers import number

_BETTER_LOW = frozenset({Stat.SPELL_COST, Stat.REST_SECONDS})


@frozen
class StatWords:
    name: str
    meaning: str
    unit: str = ""


STATS = {
    Stat.MAX_HEALTH: StatWords("Max health", "At 0 health you fall."),
    Stat.MAX_MANA: StatWords("Max mana", "Spells spend it, and are likelier the more is left."),
    Stat.TO_HIT: StatWords("To hit", "Added to your d20. A 20 always hits, a 1 always misses."),
    Stat.GUARD: StatWords("Guard", "The number that an enemy's roll must reach to hit you."),
    Stat.DAMAGE_DICE: StatWords("Damage dice", "How many dice a weapon hit rolls."),
    Stat.DAMAGE: StatWords("Damage", "Added to the damage dice."),
    Stat.DEFENSE: StatWords("Defense", "Taken off every hit on you, down to 1."),
    Stat.REGEN: StatWords("Regen", "Health regained each second, unless you have fallen."),
    Stat.MANA_REGEN: StatWords("Mana return", "Mana regained each time it returns."),
    Stat.MIGHT: StatWords("Might", "Multiplies all your damage.", "%"),
    Stat.GREED: StatWords("Greed", "Multiplies all gold won.", "%"),
    Stat.EXPERIENCE_GAIN: StatWords("Experience gain", "Multiplies all experience won.", "%"),
    Stat.PICKUP_RANGE: StatWords("Pickup range", "How far away loot comes to you unasked.", "%"),
    Stat.CAST_CHANCE: StatWords("Casting chance", "The chance each turn, at full mana.", "%"),
    Stat.SPELL_DAMAGE: StatWords("Spell damage", "Added to the die of an offensive spell."),
    Stat.SPELL_POWER: StatWords("Spell power", "Multiplies what spells deal, heal and ward.", "%"),
    Stat.SPELL_COST: StatWords("Spell cost", "Multiplies the mana that spells take.", "%"),
    Stat.HEALING: StatWords("Healing", "Multiplies the healing that you receive.", "%"),
    Stat.POTION_POWER: StatWords("Potion power", "Multiplies what a potion heals.", "%"),
    Stat.POTION_MANA: StatWords("Potion mana", "The share of max mana in a potion.", "%"),
    Stat.REST_SECONDS: StatWords("Rest", "How long you rest after a fall, within limits.", " s"),
    Stat.CRITICAL_RANGE: StatWords("Critical range", "How many faces below 20 are critical too."),
    Stat.CRITICAL_RESISTANCE: StatWords(
        "Critical resistance", "Taken off the extra damage of a critical hit on you.", "%"
    ),
    Stat.CRACK_BONUS: StatWords("Earlier cracks", "Added to the health where enemies crack.", "%"),
    Stat.THORNS: StatWords("Thorns", "The share of a weapon hit on you that is returned.", "%"),
    Stat.LEECH: StatWords("Leech", "The share of your weapon damage that heals you.", "%"),
    Stat.OPENING_WARD: StatWords("Opening ward", "Of max health, at each battle's start.", "%"),
    Stat.FINISH_HEAL: StatWords("Finishing heal", "Of max health, for each finishing blow.", "%"),
}


def amount(stat: Stat, value: int) -> str:
    return number(value) + STATS[stat].unit


def signed(stat: Stat, value: int) -> str:
    return ("+" if value >= 0 else "") + amount(stat, value)


def stat_change(stat: Stat, before: int, after: int) -> Change:
    is_worse = (after < before) != (stat in _BETTER_LOW)
    return Change(STATS[stat].name, amount(stat, before), amount(stat, after), is_worse)


def bonuses(amounts: Iterable[tuple[Stat, int]]) -> list[str]:
    return [f"{STATS[stat].name} {signed(stat, value)}" for stat, value in amounts if value]


def rate_lines(rates: Iterable[Rate], unit: str) -> list[str]:
    return [
        f"{STATS[rate.stat].name} {signed(rate.stat, rate.amount)} "
        + (f"a {unit}" if rate.every == 1 else f"every {rate.every} {unit}s")
        for rate in rates
    ]


def passive_lines(passive: Passive, level: int) -> list[str]:
    return [
        passive.description,
        *bonuses((stat, totals[level - 1]) for stat, totals in passive.totals.items()),
    ]
