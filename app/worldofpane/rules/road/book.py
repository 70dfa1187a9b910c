"""The road's content: its numbers, enemies, buildings and items, and the shipped worlds."""

from collections.abc import Iterator
from enum import StrEnum, auto
from typing import TypeVar

from attrs import Factory, field, frozen, validators

from worldofpane.rules.battle.fighter import Scale
from worldofpane.rules.battle.trait import Trait
from worldofpane.rules.hero.book import Aptitudes
from worldofpane.rules.hero.stats import Stat
from worldofpane.rules.road.effects import Effect
from worldofpane.rules.road.generator import GeneratorRules
from worldofpane.rules.road.world import CASTLE, Site, World
from worldofpane.rules.values import (
    AccessoryId,
    BuildingId,
    FoeId,
    ItemId,
    MonsterId,
    Natural,
    PassiveId,
    Percent,
    Positive,
    WorldId,
)

E = TypeVar("E", bound=Effect)


class RoadMode(StrEnum):
    NORMAL = auto()
    BERSERKER = auto()
    SURVIVAL = auto()
    CONFUSION = auto()


class Place(StrEnum):
    WEAPON = auto()
    HELMET = auto()
    SHIELD = auto()
    ARMOUR = auto()
    BAG = auto()


SLOTS = (Place.WEAPON, Place.HELMET, Place.SHIELD, Place.ARMOUR)
PROTECTIVE = SLOTS[1:]


@frozen
class Strays:
    """How an enemy turns up on the road by itself, up to a cap by the road's length."""

    percent_a_step: Percent
    tiles_each: Positive
    most: Positive
    clearance: Natural

    def cap(self, road_tiles: int) -> int:
        return min(self.most, max(1, road_tiles // self.tiles_each))


@frozen
class Lair:
    """The building that a boss comes out of, and when."""

    building: BuildingId
    laps: Positive
    experience: Natural = 0
    waits_a_lap: bool = False


@frozen
class Brings:
    """The chance that fighting an enemy puts up a building."""

    building: BuildingId
    percent: Percent


@frozen
class FoeRules:
    """How a kind of enemy comes, how it behaves on the board, and what it leaves behind."""

    battle_radius: Natural
    support_radius: Natural
    # The chance that it moves when the hero takes a step.
    pace: Percent
    flees_campfires: bool = False
    # Each item's own chance of dropping.
    drops: dict[ItemId, Percent] = Factory(dict)
    strays: Strays | None = None
    lair: Lair | None = None
    brings: Brings | None = None


@frozen
class CardRules:
    gold: Positive
    # Its share of the cards won.
    weight: Positive
    # For a name that is too long for a card.
    caption: str = ""


@frozen(kw_only=True)
class BuildingRules(Site):
    """Its id is also its picture, under assets/buildings."""

    noun: str
    card: CardRules | None = None
    effects: tuple[Effect, ...] = ()
    # The log's line, when it goes up without a card.
    arrival: str = ""

    def effects_of(self, kind: type[E]) -> Iterator[E]:
        return (effect for effect in self.effects if isinstance(effect, kind))


@frozen
class ItemRules:
    """Its id is also its picture, under assets/items."""

    name: str
    price: Positive
    place: Place = Place.BAG
    # The battles it lasts. What stays in the bag does not wear.
    battles: Natural = 0
    rare: bool = False
    bonuses: dict[Stat, int] = Factory(dict)
    traits: tuple[Trait, ...] = ()
    # For a name that is too long for the shop's shelf.
    caption: str = ""


@frozen
class ModeRules:
    rare_percent: Percent
    potions_a_visit: Positive | None = None
    protection_a_visit: Positive | None = None
    twins_rare_items: bool = False


@frozen
class RoadHero(Aptitudes):
    never_offered: tuple[PassiveId, ...]
    potion: ItemId
    potion_heals: Positive
    # From the bag it revives the hero, and a run has at most one.
    ring: ItemId
    soldier: MonsterId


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
    """The market opens at the item's price. It booms while the backer lives, and then busts."""

    item: ItemId
    backer: FoeId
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
    colours: tuple[str, ...] = field(validator=validators.min_len(2))
    hero: RoadHero
    laps: LapRules
    pickups: PickupRules
    spoils: SpoilRules
    coin: CoinRules
    prizes: PrizeRules
    generator: GeneratorRules
    wares: tuple[ItemId, ...] = field(validator=validators.min_len(1))
    modes: dict[RoadMode, ModeRules]
    foes: dict[FoeId, FoeRules]
    buildings: dict[BuildingId, BuildingRules]
    items: dict[ItemId, ItemRules]
    worlds: dict[WorldId, Billing]

    def __attrs_post_init__(self) -> None:
        if missing := [mode for mode in RoadMode if mode not in self.modes]:
            raise ValueError(f"modes has no entry for {', '.join(missing)}")
        if CASTLE not in self.buildings:
            raise ValueError(f"buildings has no entry for {CASTLE}")
        if not self.cards:
            raise ValueError("at least one of the buildings needs a card")

    @property
    def cards(self) -> dict[BuildingId, CardRules]:
        return {kind: its.card for kind, its in self.buildings.items() if its.card}

    @property
    def lairs(self) -> dict[FoeId, Lair]:
        """Every boss has one."""
        return {kind: its.lair for kind, its in self.foes.items() if its.lair}

    def is_ordinary(self, item: ItemId) -> bool:
        return not self.items[item].rare and item != self.coin.item


@frozen
class RoadBook:
    rules: RoadRules
    worlds: dict[WorldId, World] = field(repr=False)
