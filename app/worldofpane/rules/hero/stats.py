"""Derived stats. Every modifier carries its source, which is what the tooltips show."""

from collections.abc import Iterable
from enum import StrEnum

from attrs import frozen

from worldofpane.rules.values import AccessoryId, BoonId, BuildingId, ItemId, PassiveId, Positive


class Stat(StrEnum):
    MAX_HEALTH = "max_health"
    MAX_MANA = "max_mana"
    TO_HIT = "to_hit"
    GUARD = "guard"
    DAMAGE_DICE = "damage_dice"
    DAMAGE = "damage"
    DEFENSE = "defense"
    REGEN = "regen"
    MANA_REGEN = "mana_regen"
    MIGHT = "might"
    GREED = "greed"
    EXPERIENCE_GAIN = "experience_gain"
    PICKUP_RANGE = "pickup_range"
    CAST_CHANCE = "cast_chance"
    SPELL_DAMAGE = "spell_damage"
    SPELL_POWER = "spell_power"
    SPELL_COST = "spell_cost"
    HEALING = "healing"
    POTION_POWER = "potion_power"
    POTION_MANA = "potion_mana"
    REST_SECONDS = "rest_seconds"
    CRITICAL_RANGE = "critical_range"
    CRITICAL_RESISTANCE = "critical_resistance"
    CRACK_BONUS = "crack_bonus"
    THORNS = "thorns"
    LEECH = "leech"
    OPENING_WARD = "opening_ward"
    FINISH_HEAL = "finish_heal"


# However many penalties pile up, a cure never harms and a reward never costs.
_LEAST = {stat: 0 for stat in Stat if stat is not Stat.TO_HIT} | {Stat.MAX_HEALTH: 1}


class Attribute(StrEnum):
    MUSCLE = "muscle"
    BRAIN = "brain"
    HEART = "heart"


class GearSlot(StrEnum):
    WEAPON = "weapon"
    ARMOR = "armor"
    HEADPIECE = "headpiece"


@frozen
class Source:
    """Where a modifier comes from."""


@frozen
class FromBase(Source):
    pass


@frozen
class FromLevel(Source):
    level: int


@frozen
class FromAttribute(Source):
    attribute: Attribute
    points: int


@frozen
class FromGear(Source):
    slot: GearSlot
    level: int


@frozen
class FromPassive(Source):
    passive: PassiveId
    level: int


@frozen
class FromAccessory(Source):
    accessory: AccessoryId


@frozen
class FromBoon(Source):
    boon: BoonId


@frozen
class FromItem(Source):
    item: ItemId


@frozen
class FromLand(Source):
    kind: BuildingId
    count: int


@frozen
class Modifier:
    stat: Stat
    amount: int
    source: Source


@frozen
class Rate:
    """So much of a stat for every so many points or levels."""

    stat: Stat
    amount: int
    every: Positive = 1


def rated(rates: Iterable[Rate], points: int, source: Source) -> list[Modifier]:
    return [Modifier(rate.stat, points * rate.amount // rate.every, source) for rate in rates]


def flat(amounts: dict[Stat, int], source: Source) -> list[Modifier]:
    return [Modifier(stat, amount, source) for stat, amount in amounts.items()]


class Sheet:
    """The sum of all modifiers: `sheet[Stat.DEFENSE]`."""

    def __init__(self, modifiers: Iterable[Modifier]) -> None:
        self._modifiers = [modifier for modifier in modifiers if modifier.amount]
        self._totals = dict.fromkeys(Stat, 0)
        for modifier in self._modifiers:
            self._totals[modifier.stat] += modifier.amount
        for stat, least in _LEAST.items():
            self._totals[stat] = max(least, self._totals[stat])

    def __getitem__(self, stat: Stat) -> int:
        return self._totals[stat]

    def sources(self, stat: Stat) -> list[Modifier]:
        return [modifier for modifier in self._modifiers if modifier.stat is stat]

    def given_by(self, source: Source) -> list[Modifier]:
        return [modifier for modifier in self._modifiers if modifier.source == source]
