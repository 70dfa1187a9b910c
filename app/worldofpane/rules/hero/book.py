"""The hero's content: attributes, gear, spells, passives and accessories."""

from collections.abc import Iterator
from enum import StrEnum

from attrs import Factory, field, frozen, validators

from worldofpane.rules.battle.magic import Spell
from worldofpane.rules.battle.traits.base import Move, Trait
from worldofpane.rules.hero.stats import Modifier, Rate, Stat, flat, rated
from worldofpane.rules.values import AccessoryId, LookId, Natural, PassiveId, Positive, SpellId

MAX_PASSIVE_LEVEL = 5
MAX_PASSIVES = 6


class Attribute(StrEnum):
    MUSCLE = "muscle"
    BRAIN = "brain"
    HEART = "heart"


class GearSlot(StrEnum):
    WEAPON = "weapon"
    ARMOR = "armor"
    HEADPIECE = "headpiece"


def first_gear() -> dict[GearSlot, int]:
    return dict.fromkeys(GearSlot, 1)


@frozen
class Passive:
    """Its id is also its sprite key, under assets/items."""

    name: str
    description: str
    totals: dict[Stat, tuple[int, ...]] = field()

    @totals.validator
    def _has_every_level(self, _: object, totals: dict[Stat, tuple[int, ...]]) -> None:
        for stat, amounts in totals.items():
            if len(amounts) != MAX_PASSIVE_LEVEL:
                raise ValueError(f"totals.{stat} needs {MAX_PASSIVE_LEVEL} numbers, one a level")

    def modifiers(self, level: int) -> list[Modifier]:
        source = f"{self.name} {level}"
        return [Modifier(stat, totals[level - 1], source) for stat, totals in self.totals.items()]


@frozen
class Accessory:
    name: str
    lore: str
    bonuses: dict[Stat, int] = Factory(dict)
    traits: tuple[Trait, ...] = field(default=())

    @traits.validator
    def _suit_a_hero(self, _: object, traits: tuple[Trait, ...]) -> None:
        for trait in traits:
            if isinstance(trait, Move):
                raise ValueError(f"traits cannot hold {trait.kind!r}, which is a monster's move")


@frozen
class GearLine:
    """One slot's gear. Each level has a name, and a few levels share a picture."""

    label: str
    names: tuple[str, ...] = field(validator=validators.min_len(1))
    pictures: Positive
    rates: tuple[Rate, ...]

    def name(self, level: int) -> str:
        beyond = level - len(self.names)
        return self.names[level - 1] if beyond <= 0 else f"{self.names[-1]} +{beyond}"

    def tier(self, level: int) -> int:
        return min(self.pictures, 1 + (level - 1) * self.pictures // len(self.names))

    def modifiers(self, level: int) -> list[Modifier]:
        return rated(self.rates, level, f"{self.label} {level}")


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
class HeroRules:
    creation: Creation
    levelling: Levelling
    die_sides: Positive
    mana_every_seconds: Positive
    base: dict[Stat, int]
    per_level: tuple[Rate, ...]
    attributes: dict[Attribute, tuple[Rate, ...]]
    gear: dict[GearSlot, GearLine]

    def __attrs_post_init__(self) -> None:
        missing = [f"attributes.{each}" for each in Attribute if each not in self.attributes]
        missing += [f"gear.{each}" for each in GearSlot if each not in self.gear]
        if missing:
            raise ValueError(f"{missing[0]}: this field is missing")

    def modifiers(
        self, level: int, attributes: dict[Attribute, int], gear: dict[GearSlot, int]
    ) -> Iterator[Modifier]:
        yield from flat(self.base, "Base")
        yield from rated(self.per_level, level - 1, f"Level {level}")
        for attribute, points in attributes.items():
            yield from rated(self.attributes[attribute], points, f"{attribute.title()} {points}")
        for slot, gear_level in gear.items():
            yield from self.gear[slot].modifiers(gear_level)


@frozen
class HeroBook:
    rules: HeroRules
    spells: dict[SpellId, Spell]
    passives: dict[PassiveId, Passive]
    accessories: dict[AccessoryId, Accessory]
