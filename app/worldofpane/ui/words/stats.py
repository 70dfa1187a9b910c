"""What each stat is called, and where its number comes from."""

from collections.abc import Iterable
from typing import TYPE_CHECKING

from attrs import frozen

from worldofpane.rules.battle.magic import Spell
from worldofpane.rules.hero.book import Accessory, Passive
from worldofpane.rules.hero.stats import Modifier, Rate, Sheet, Stat, flat
from worldofpane.ui.words.numbers import number

if TYPE_CHECKING:
    from worldofpane.rules.content import Content
    from worldofpane.rules.hero.mode import Mode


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


def sources(sheet: Sheet, stat: Stat) -> list[str]:
    return [f"{each.source}: {signed(stat, each.amount)}" for each in sheet.sources(stat)]


def explain(sheet: Sheet, stat: Stat) -> tuple[str, ...]:
    """A tooltip's title and lines."""
    words = STATS[stat]
    return (f"{words.name} {amount(stat, sheet[stat])}", words.meaning, *sources(sheet, stat))


def bonuses(modifiers: Iterable[Modifier]) -> list[str]:
    return [f"{STATS[m.stat].name} {signed(m.stat, m.amount)}" for m in modifiers if m.amount]


def rate_lines(rates: Iterable[Rate], unit: str) -> list[str]:
    return [
        f"{STATS[rate.stat].name} {signed(rate.stat, rate.amount)} "
        + (f"a {unit}" if rate.every == 1 else f"every {rate.every} {unit}s")
        for rate in rates
    ]


def passive_lines(passive: Passive, level: int) -> list[str]:
    return [passive.description, *bonuses(passive.modifiers(level))]


@frozen
class Gain:
    stat: str
    figures: str

    def __str__(self) -> str:
        return f"{self.stat} {self.figures}"


def passive_gains(passive: Passive, level: int) -> list[Gain]:
    """What reaching this level changes."""
    gains = []
    for stat, totals in passive.totals.items():
        before, after = (0, *totals)[level - 1], totals[level - 1]
        if after != before:
            change = f"{signed(stat, before)} → " if before else ""
            gains.append(Gain(STATS[stat].name, f"{change}{signed(stat, after)}"))
    return gains


def accessory_lines(accessory: Accessory, content: "Content") -> list[str]:
    monsters = content.battle.monsters
    traits = [trait.describe(lambda kind: monsters[kind].name) for trait in accessory.traits]
    return [*traits, *bonuses(flat(accessory.bonuses, accessory.name))]


def spell_line(mode: "Mode", spell: Spell) -> str:
    casting, body = mode.casting, mode.body
    effects = []
    if spell.damage:
        reach = f" to each of {spell.targets} enemies" if spell.targets > 1 else ""
        percent, mean = casting.damage_percent(spell), casting.mean_damage(body, spell)
        effects.append(f"about {mean} damage{reach} ({percent}% of {casting.dice})")
    if spell.heal:
        healed = body.healing_from(casting.amount(body, spell.heal))
        effects.append(f"heals {healed}")
    if spell.ward:
        effects.append(f"wards off {casting.amount(body, spell.ward)}")
    if spell.mend_rounds:
        effects.append(f"cures, and mends for {spell.mend_rounds} rounds")
    return f"{spell.name} ({casting.cost(spell)} mana): {', '.join(effects)}"
