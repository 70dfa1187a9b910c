"""The hero's content: attributes, gear, spells, passives and accessories."""

from collections.abc import Iterator

from attrs import field, frozen, validators

from worldofpane.rules.battle.magic import Spell
from worldofpane.rules.hero.boons import Boon
from worldofpane.rules.hero.builds import Calling, Etching, Fusion
from worldofpane.rules.hero.stats import (
    Attribute,
    FromAttribute,
    FromBase,
    FromGear,
    FromLevel,
    FromPassive,
    GearSlot,
    Modifier,
    Rate,
    Stat,
    flat,
    rated,
)
from worldofpane.rules.values import (
    AccessoryId,
    EtchingId,
    FusionId,
    LookId,
    Natural,
    PassiveId,
    Positive,
    SpellId,
)

MAX_PASSIVE_LEVEL = 5
MAX_PASSIVES = 6


def first_gear() -> dict[GearSlot, int]:
    return dict.fromkeys(GearSlot, 1)


@frozen
class Passive:
    """Its id is also its sprite key, under assets/items."""

    name: str
    description: str
    totals: dict[Stat, tuple[int, ...]] = field()
    lore: str = ""

    @totals.validator
    def _has_every_level(self, _: object, totals: dict[Stat, tuple[int, ...]]) -> None:
        for stat, amounts in totals.items():
            if len(amounts) != MAX_PASSIVE_LEVEL:
                raise ValueError(f"totals.{stat} needs {MAX_PASSIVE_LEVEL} numbers, one a level")


@frozen
class Accessory(Boon):
    """Its id is also its sprite key, under assets/accessories."""


@frozen
class GearLine:
    """One slot's gear. Each level has a name, and a few levels share a picture."""

    label: str
    names: tuple[str, ...] = field(validator=validators.min_len(1))
    pictures: Positive
    rates: tuple[Rate, ...]

    def tier(self, level: int) -> int:
        return min(self.pictures, 1 + (level - 1) * self.pictures // len(self.names))


@frozen
class Creation:
    points: Positive = field()
    least: Positive
    looks: dict[LookId, str] = field(validator=validators.min_len(1))
    first_names: tuple[str, ...] = field(validator=validators.min_len(1))
    last_names: tuple[str, ...] = field(validator=validators.min_len(1))

    @points.validator
    def _cover_every_stat(self, _: object, points: int) -> None:
        if points < self.least * len(Attribute):
            raise ValueError(f"points must be enough to give each stat {self.least}")


@frozen
class Levelling:
    """Level n takes base + linear × n + square × n² experience to leave."""

    base: Positive
    linear: Natural
    square: Natural
    offer_size: Positive
    gold_for_no_pick: Natural

    def experience_to_leave(self, level: int) -> int:
        return self.base + self.linear * level + self.square * level * level


@frozen
class Aptitudes:
    """What a mode makes of a hero's level and attributes."""

    levelling: Levelling
    base: dict[Stat, int]
    per_level: tuple[Rate, ...]
    attributes: dict[Attribute, tuple[Rate, ...]]

    def inborn(self, level: int, attributes: dict[Attribute, int]) -> Iterator[Modifier]:
        yield from flat(self.base, FromBase())
        yield from rated(self.per_level, level - 1, FromLevel(level))
        for attribute, points in attributes.items():
            yield from rated(self.attributes[attribute], points, FromAttribute(attribute, points))


@frozen
class HeroRules(Aptitudes):
    creation: Creation
    die_sides: Positive
    mana_every_seconds: Positive
    gear: dict[GearSlot, GearLine]

    def __attrs_post_init__(self) -> None:
        missing = [f"attributes.{each}" for each in Attribute if each not in self.attributes]
        missing += [f"gear.{each}" for each in GearSlot if each not in self.gear]
        if missing:
            raise ValueError(f"{missing[0]}: this field is missing")

    def modifiers(
        self, level: int, attributes: dict[Attribute, int], gear: dict[GearSlot, int]
    ) -> Iterator[Modifier]:
        yield from self.inborn(level, attributes)
        for slot, gear_level in gear.items():
            yield from rated(self.gear[slot].rates, gear_level, FromGear(slot, gear_level))


@frozen
class HeroBook:
    rules: HeroRules
    spells: dict[SpellId, Spell]
    passives: dict[PassiveId, Passive]
    accessories: dict[AccessoryId, Accessory]
    callings: dict[LookId, Calling]
    etchings: dict[EtchingId, Etching]
    fusions: dict[FusionId, Fusion]

    def fused(self, passives: dict[PassiveId, int]) -> list[FusionId]:
        mastered = {passive for passive, level in passives.items() if level == MAX_PASSIVE_LEVEL}
        return [key for key, fusion in self.fusions.items() if mastered.issuperset(fusion.of)]

    def passive_modifiers(self, passive: PassiveId, level: int) -> list[Modifier]:
        totals = self.passives[passive].totals
        return flat({stat: totals[stat][level - 1] for stat in totals}, FromPassive(passive, level))
