"""The road's content: its numbers, enemies, buildings and items, and the shipped worlds."""

from collections.abc import Iterator
from enum import StrEnum, auto
from functools import cached_property
from typing import TypeVar

from attrs import Factory, field, frozen, validators

from worldofpane.rules.battle.fighter import Scale
from worldofpane.rules.battle.trait import Trait
from worldofpane.rules.hero.book import Aptitudes
from worldofpane.rules.hero.stats import Stat
from worldofpane.rules.road.effects import Breeds, Clears, Effect
from worldofpane.rules.road.generator import GeneratorRules
from worldofpane.rules.road.world import CASTLE, Ground, Site, World
from worldofpane.rules.values import (
    AccessoryId,
    BuildingId,
    EtchingId,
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
    # So that no first lap is empty.
    at_start: Natural = 0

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
    # How many the hero must have walked before it can join the deck.
    miles: Natural = 0


@frozen(kw_only=True)
class BuildingRules(Site):
    """Its id is also its picture, under assets/buildings."""

    noun: str
    card: CardRules | None = None
    effects: tuple[Effect, ...] = ()
    # The log's line, when it goes up without a card.
    arrival: str = ""
    is_land: bool = False
    danger: Natural = 0
    # The laps that it stands for, unless it stands for good.
    lasts: Natural = 0
    # For a combination: the neighbours that turn into it.
    made_of: tuple[BuildingId, ...] = field(default=(), validator=validators.max_len(5))

    def __attrs_post_init__(self) -> None:
        if len(self.made_of) == 1:
            raise ValueError("made_of needs two or more buildings")
        if any(self.effects_of(Clears)) != (self.ground is Ground.BUILT):
            raise ValueError("the effect clears and the ground built go together")

    @property
    def can_be_cleared(self) -> bool:
        return bool(self.card or self.made_of)

    @cached_property
    def joins_dens(self) -> bool:
        return any(self.effects_of(Breeds)) and not self.is_land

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
    # Added once for every grade.
    a_grade: dict[Stat, int] = Factory(dict)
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
    # Their shares in the laps that follow those.
    easing_laps: tuple[Percent, ...]
    health_percent: Natural
    damage_percent: Natural
    reward_percent: Natural
    ally_percent: Natural
    # Each point of danger makes an enemy's health and damage this much more.
    danger_percent: Natural
    # Each lap beyond so many makes its damage this much more again, so that no run is for ever.
    steep_after: Natural
    steep_percent: Percent

    def foe_scale(self, laps: int, danger: int = 0, steep_percent: int = 0) -> Scale:
        shares = self.safe_laps + self.easing_laps
        gentleness = shares[laps] if laps < len(shares) else 100
        built = 100 + danger * self.danger_percent
        steep = 100 + max(0, laps - self.steep_after) * steep_percent
        return Scale(
            health=100 + laps * self.health_percent,
            damage=max(1, (100 + laps * self.damage_percent) * gentleness // 100),
            reward=100 + laps * self.reward_percent,
        ).times(Scale(built, built * steep // 100))

    def ally_scale(self, laps: int) -> Scale:
        percent = 100 + laps * self.ally_percent
        return Scale(health=percent, damage=percent)


@frozen
class DenRules:
    """Breeders within the radius of each other are a den, and a large one may let out a horde."""

    radius: Positive
    # A longer chain, as a world file may hold, breeds as several packs.
    breeders_a_pack: Positive
    horde: FoeId
    horde_from: Positive
    first_horde_lap: Natural
    percent_a_breeder: Percent
    most_percent: Percent
    horde_a_breeder: Positive
    largest_horde: Positive

    def horde_percent(self, breeders: int) -> int:
        counted = max(0, breeders - self.horde_from + 1)
        return min(self.most_percent, counted * self.percent_a_breeder)

    def horde_size(self, breeders: int) -> int:
        return min(self.largest_horde, breeders * self.horde_a_breeder)


@frozen
class DeckRules:
    least: Positive
    opening_hand: Natural
    # What is left of a card's weight, once those built and those held come to its limit.
    at_limit_percent: Percent
    tiles_a_mile: Positive
    miles_a_boss: Natural
    miles_a_win: Natural


@frozen
class Grade:
    name: str
    quality: Natural
    price_percent: Positive


@frozen
class LootRules:
    # A drop's quality is this far either side of the usual.
    luck: Natural
    grades: tuple[Grade, ...] = field(validator=validators.min_len(1))
    # The chance of an etching on a drop grows with the danger, up to the most.
    etching_percent_a_danger: Positive
    most_etching_percent: Percent
    etched_price_percent: Positive
    etchings: dict[Place, tuple[EtchingId, ...]]

    def grade_at(self, quality: int) -> int:
        return sum(grade.quality <= quality for grade in self.grades[1:])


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
    # A full bag spares the last few potions, whatever they would sell for.
    potions_kept: Natural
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
    dens: DenRules
    deck: DeckRules
    loot: LootRules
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
        if all(card.miles for card in self.cards.values()):
            raise ValueError("at least one of the buildings needs a card, with no miles")
        for result, parts in self.combinations.items():
            if any(self.buildings[p].ground is not self.buildings[result].ground for p in parts):
                raise ValueError(f"buildings.{result}.made_of: each must share its ground")

    @cached_property
    def combinations(self) -> dict[BuildingId, tuple[BuildingId, ...]]:
        return {kind: its.made_of for kind, its in self.buildings.items() if its.made_of}

    @cached_property
    def cards(self) -> dict[BuildingId, CardRules]:
        return {kind: its.card for kind, its in self.buildings.items() if its.card}

    @cached_property
    def lairs(self) -> dict[FoeId, Lair]:
        """Every boss has one."""
        return {kind: its.lair for kind, its in self.foes.items() if its.lair}

    def rare_items_for(self, world: World, mode: RoadMode) -> tuple[ItemId, ...]:
        """A mode that is all about rare items has them even in a world that lists none."""
        if world.rare_items or not self.modes[mode].twins_rare_items:
            return world.rare_items
        return tuple(kind for kind, its in self.items.items() if its.rare)

    def is_ordinary(self, item: ItemId) -> bool:
        return not self.items[item].rare and item != self.coin.item


@frozen
class RoadBook:
    rules: RoadRules
    worlds: dict[WorldId, World] = field(repr=False)
