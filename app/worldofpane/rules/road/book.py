"""The road's content: its numbers, its items and the shipped worlds."""

from enum import StrEnum, auto

from attrs import Factory, field, frozen, validators

from worldofpane.rules.battle.fighter import Scale
from worldofpane.rules.battle.traits.base import Trait
from worldofpane.rules.hero.book import Attribute, Levelling
from worldofpane.rules.hero.stats import Rate, Stat
from worldofpane.rules.road.items import ItemKind, Place
from worldofpane.rules.road.sites import BuildingKind
from worldofpane.rules.road.world import World
from worldofpane.rules.values import (
    AccessoryId,
    MonsterId,
    Natural,
    PassiveId,
    Percent,
    Positive,
    WorldId,
)

SOLDIER = MonsterId("soldier")
TOWER = MonsterId("tower")


class RoadMode(StrEnum):
    NORMAL = auto()
    BERSERKER = auto()
    SURVIVAL = auto()
    CONFUSION = auto()


class FoeKind(StrEnum):
    SLUG = auto()
    ZOMBIE = auto()
    VAMPIRE = auto()
    DOGGIE = auto()
    ELAN = auto()

    @property
    def monster(self) -> MonsterId:
        return MonsterId(self.value)


@frozen
class FoeRules:
    """How a kind of enemy behaves on the board, and what it leaves behind."""

    battle_radius: Natural
    support_radius: Natural
    # The chance that it moves when the hero takes a step.
    pace: Percent
    flees_campfires: bool = False
    # Each item's own chance of dropping.
    drops: dict[ItemKind, Percent] = Factory(dict)


@frozen
class Nest:
    """A building that breeds enemies at the end of a lap."""

    foe: FoeKind
    every_laps: Positive
    fewest: Positive
    most: Positive


@frozen
class Lair:
    """The building that a boss comes out of, and when."""

    building: BuildingKind
    laps: Positive
    experience: Natural = 0
    waits_a_lap: bool = False


@frozen
class ItemRules:
    name: str
    price: Positive
    place: Place = Place.BAG
    # The battles it lasts. What stays in the bag does not wear.
    battles: Natural = 0
    bonuses: dict[Stat, int] = Factory(dict)
    traits: tuple[Trait, ...] = ()


@frozen
class CardRules:
    gold: Positive
    # Its share of the cards won.
    weight: Positive


@frozen
class ModeRules:
    rare_percent: Percent
    potions_a_visit: Positive | None = None
    protection_a_visit: Positive | None = None
    twins_rare_items: bool = False


@frozen
class RoadHero:
    base: dict[Stat, int]
    per_level: tuple[Rate, ...]
    attributes: dict[Attribute, tuple[Rate, ...]]
    levelling: Levelling
    never_offered: tuple[PassiveId, ...]
    potion_heals: Positive


@frozen
class LapRules:
    step_ticks: Positive
    emerging_ticks: Positive
    # The hero cannot fall in these first laps, and enemies deal these shares of their damage.
    safe_laps: tuple[Percent, ...]
    health_percent: Natural
    damage_percent: Natural
    reward_percent: Natural
    ally_percent: Natural

    def foe_scale(self, laps: int) -> Scale:
        gentleness = self.safe_laps[laps] if laps < len(self.safe_laps) else 100
        return Scale(
            health=100 + laps * self.health_percent,
            damage=max(1, (100 + laps * self.damage_percent) * gentleness // 100),
            reward=100 + laps * self.reward_percent,
        )

    def ally_scale(self, laps: int) -> Scale:
        percent = 100 + laps * self.ally_percent
        return Scale(health=percent, damage=percent)


@frozen
class SlugRules:
    percent_a_step: Percent
    tiles_each: Positive
    most: Positive
    clearance: Natural

    def cap(self, road_tiles: int) -> int:
        return min(self.most, max(1, road_tiles // self.tiles_each))


@frozen
class BuildingRules:
    tower_radius: Positive
    campfire_radius: Positive
    campfire_percent: Positive
    village_heals: Positive
    trap_damage: Positive
    tax_percent: Percent
    tax_office_percent: Percent


@frozen
class PickupRules:
    most_a_lap: Natural
    most_lying: Positive
    furthest: Natural
    gold_percent: Percent
    potion_percent: Percent
    least_gold: Positive
    most_gold: Positive


@frozen
class SpoilRules:
    hand: Positive
    bag: Positive
    finish_bonus_percent: Natural
    # What a card or an item that is pushed out turns into.
    surplus_gold_percent: Percent
    surplus_experience: Positive


@frozen
class CoinRules:
    """DoggieCoin's market. It opens at the item's price."""

    drift_percent: Percent
    lowest: Positive
    highest: Positive
    boom_percent: Positive
    bust_percent: Positive


@frozen
class PrizeRules:
    withdrawal_percent: Percent
    # Time is paid for up to this share of the world's usual length, so dawdling earns nothing.
    longest_percent: Positive
    generated_minutes: Positive


@frozen
class Billing:
    """How a shipped world is listed, and what its first win gives."""

    blurb: str
    minutes: Positive
    accessory: AccessoryId


@frozen
class RoadRules:
    hero: RoadHero
    laps: LapRules
    slugs: SlugRules
    buildings: BuildingRules
    pickups: PickupRules
    spoils: SpoilRules
    coin: CoinRules
    prizes: PrizeRules
    wares: tuple[ItemKind, ...] = field(validator=validators.min_len(1))
    modes: dict[RoadMode, ModeRules]
    foes: dict[FoeKind, FoeRules]
    nests: dict[BuildingKind, Nest]
    lairs: dict[FoeKind, Lair]
    cards: dict[BuildingKind, CardRules] = field(validator=validators.min_len(1))
    items: dict[ItemKind, ItemRules]
    worlds: dict[WorldId, Billing]

    def __attrs_post_init__(self) -> None:
        tables = (
            ("modes", RoadMode, self.modes),
            ("foes", FoeKind, self.foes),
            ("items", ItemKind, self.items),
        )
        for name, kinds, table in tables:
            if missing := [kind for kind in kinds if kind not in table]:
                raise ValueError(f"{name} has no entry for {', '.join(missing)}")


@frozen
class RoadBook:
    rules: RoadRules
    worlds: dict[WorldId, World] = field(repr=False)
