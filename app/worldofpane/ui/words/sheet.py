"""A hero's numbers in play: where each comes from, and what accessories and spells do."""

from worldofpane.rules.battle.magic import Spell
from worldofpane.rules.content import Content
from worldofpane.rules.hero import stats
from worldofpane.rules.hero.boons import Boon
from worldofpane.rules.hero.character import Character
from worldofpane.rules.hero.stats import Sheet, Source, Stat
from worldofpane.ui.words import names
from worldofpane.ui.words.stats import STATS, amount, bonuses, signed
from worldofpane.ui.words.traits import described


def source_name(source: Source, content: Content) -> str:
    match source:
        case stats.FromLevel(level):
            return f"Level {level}"
        case stats.FromAttribute(attribute, points):
            return f"{attribute.title()} {points}"
        case stats.FromGear(slot, level):
            return f"{content.hero.rules.gear[slot].label} {level}"
        case stats.FromPassive(passive, level):
            return f"{content.hero.passives[passive].name} {level}"
        case stats.FromAccessory(accessory):
            return content.hero.accessories[accessory].name
        case stats.FromBoon(boon):
            return content.boons[boon].name
        case stats.FromItem(item):
            return content.road.rules.items[item].name
        case stats.FromLand(kind, count):
            return f"{names.building(content, kind)} × {count}"
        case stats.FromBase():
            return "Base"
    raise NotImplementedError(f"{source} has no name.")


def sources(sheet: Sheet, stat: Stat, content: Content) -> list[str]:
    return [
        f"{source_name(each.source, content)}: {signed(stat, each.amount)}"
        for each in sheet.sources(stat)
    ]


def explain(sheet: Sheet, stat: Stat, content: Content) -> tuple[str, ...]:
    """A tooltip's title and lines."""
    words = STATS[stat]
    title = f"{words.name} {amount(stat, sheet[stat])}"
    return (title, words.meaning, *sources(sheet, stat, content))


def given_by(sheet: Sheet, source: Source) -> list[str]:
    return bonuses((each.stat, each.amount) for each in sheet.given_by(source))


def boon_lines(boon: Boon, content: Content) -> list[str]:
    return [*described(boon.traits, content.battle, of_hero=True), *bonuses(boon.bonuses.items())]


def accessory_lines(accessory: Boon, content: Content) -> list[str]:
    return boon_lines(accessory, content)


def spell_line(caster: Character, spell: Spell) -> str:
    casting, body = caster.casting, caster.body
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
