"""The campaign's content: the dungeons, and the numbers for town, loot and hordes."""

import re
from collections.abc import Mapping
from typing import Annotated

from attrs import evolve, field, frozen, validators

from worldofpane.rules.battle.cells import LAST_COLUMN, Cell, Lane
from worldofpane.rules.battle.fighter import Scale
from worldofpane.rules.campaign.orders import Leaning
from worldofpane.rules.hero.builds import Rarity
from worldofpane.rules.hero.stats import Attribute, GearSlot
from worldofpane.rules.soundness import complete
from worldofpane.rules.values import (
    AccessoryId,
    Between,
    DungeonId,
    FixtureId,
    MonsterId,
    Natural,
    PassiveId,
    Percent,
    Positive,
)

MILLION = 1_000_000
LARGEST_HORDE = 1000
Lots = Annotated[int, Between(1, 100)]
HordeSize = Annotated[int, Between(1, LARGEST_HORDE)]


@frozen
class Destination:
    dungeon: DungeonId
    depth: Natural = 0


# A monster, its column and its lane.
Member = tuple[MonsterId, Annotated[int, Between(1, LAST_COLUMN)], Lane]


@frozen
class Dungeon:
    name: str
    lore: str
    level: Positive
    battles: Positive
    monsters: tuple[MonsterId, ...] = field(validator=validators.min_len(1))
    # One is drawn for each battle, so a size listed twice is twice as likely.
    group_sizes: tuple[HordeSize, ...] = field(validator=validators.min_len(1))
    # Set pieces, each of which poses a problem. Half the time one is met upside down.
    groups: tuple[tuple[Member, ...], ...] = field(validator=validators.min_len(1))
    boss: MonsterId
    accessory: AccessoryId
    horde_monster: MonsterId
    horde_size: HordeSize
    scale: Scale
    # What a minute here pays a hero of its level. The road's prizes are measured by it.
    gold_a_minute: Natural
    experience_a_minute: Natural
    colours: tuple[str, ...] = field(validator=validators.min_len(2))
    # Where it stands on the map picture.
    place: tuple[Natural, Natural]
    # Of the damage that `horde_scale` gives, since one kind makes a fiercer horde than another.
    horde_percent: Positive = 100
    # A shorter name for the map.
    signpost: str | None = None

    @colours.validator
    def _are_hexadecimal(self, _: object, colours: tuple[str, ...]) -> None:
        for colour in colours:
            if not re.fullmatch("#[0-9a-fA-F]{6}", colour):
                raise ValueError(f"colours are written like '#1d7f55', not {colour!r}")

    @staticmethod
    def check_table(dungeons: Mapping[DungeonId, "Dungeon"]) -> None:
        if not dungeons:
            raise ValueError("there must be at least one dungeon")


@frozen
class TownRules:
    first_belt: Positive
    potion_percent: Percent
    potion_percent_a_size: Natural
    potion_price: Positive
    potion_price_a_size: Natural
    belt_prices: tuple[Positive, ...] = field(validator=validators.min_len(1))
    # Each size beyond those costs this much more, and heals one point more, up to a limit.
    belt_price_a_size: Positive
    most_potion_percent: Percent
    reset_price_a_level: Natural
    bench_percent_of_rest: Percent
    shortest_rest_seconds: Positive
    longest_rest_seconds: Positive

    def belt_price(self, bought: int) -> int:
        """That of the next size, for a hero who has bought so many."""
        listed = min(bought, len(self.belt_prices) - 1)
        return self.belt_prices[listed] + self.belt_price_a_size * (bought - listed)

    def potion_percent_with(self, belt: int) -> int:
        bought = belt - self.first_belt
        listed = min(bought, len(self.belt_prices))
        percent = self.potion_percent + self.potion_percent_a_size * listed + bought - listed
        return min(self.most_potion_percent, percent)


@frozen
class LootRules:
    finish_bonus_percent: Natural
    forfeit_percent: Percent
    # Upgrade odds for one slot, per million: with gear level with the dungeon, and at most.
    even_odds: Positive
    best_odds: Positive
    half_way_gap: Positive
    outgrown_after_levels: Natural
    outgrown_percent_a_level: Percent
    outgrown_least_percent: Percent
    chest: MonsterId
    chest_percent: Percent
    most_chests: Positive
    # What one that is neither opened nor drawn in pays.
    left_chest_percent: Percent
    mimic: MonsterId
    mimic_percent: Percent
    mimics_after_battles: Natural

    def __attrs_post_init__(self) -> None:
        # The three slots share one roll, and lower gear has to be the likelier to improve.
        most = MILLION // len(GearSlot)
        if not self.even_odds < self.best_odds <= most:
            raise ValueError(f"best_odds must be above even_odds and at most {most:,}")

    def upgrade_odds(self, levels_below: int) -> int:
        """Per million, for a piece of gear so far below the dungeon's level."""
        if levels_below <= 0:
            return self.even_odds // (1 - levels_below) ** 2
        rise = self.best_odds - self.even_odds
        return self.even_odds + rise * levels_below // (levels_below + self.half_way_gap)

    def experience_percent(self, levels_above: int) -> int:
        """An outgrown dungeon teaches little."""
        beyond = max(0, levels_above - self.outgrown_after_levels)
        return max(self.outgrown_least_percent, 100 - beyond * self.outgrown_percent_a_level)


@frozen
class EncounterRules:
    walk_ticks: Positive
    victory_seconds: Positive
    # Health and damage of each enemy in a group of 1, 2, 3 and so on; the last entry repeats.
    group_scales: tuple[Scale, ...] = field(validator=validators.min_len(1))
    set_piece_percent: Percent
    # A new hero meets the first so many set pieces of a dungeon in their order.
    lessons: Natural
    # They are fought before the calling has come in.
    lesson_scale: Scale
    # For each formation of a horde, the share of it behind each lane.
    formations: tuple[tuple[Natural, Natural, Natural], ...]
    horde_one_in: Positive
    horde_warning_seconds: Positive
    first_horde_after_battles: Positive
    first_horde_size: HordeSize
    # A whole horde, as a percentage of one of its monsters. Damage is for each one that acts.
    horde_scale: Scale
    depth_levels: Positive
    depth_percent: Positive
    depth_horde_size: Natural


@frozen
class Taste:
    # How stat points are shared out.
    shares: dict[Attribute, Positive]
    # The favourite first. Any other comes after them.
    passives: tuple[PassiveId, ...]

    def __attrs_post_init__(self) -> None:
        complete("shares", self.shares, Attribute)


@frozen
class OrderRules:
    # With no boss beaten in between, so many falls send the hero somewhere easier.
    most_falls: Positive
    growth_to_climb: Natural
    # A harder dungeon is tried once the hero's level is this share of its own, or after these laps.
    daring_percent: Natural
    patience_laps: Positive
    tastes: dict[Leaning, Taste]

    def __attrs_post_init__(self) -> None:
        complete("tastes", self.tastes, Leaning)


@frozen
class FixtureKind:
    # One for each that can be owned.
    prices: tuple[Positive, ...]
    usual_cells: tuple[Cell, ...]


@frozen
class FixtureRules:
    # How many bosses it takes for each fixture that can be brought along.
    places_after_bosses: tuple[Natural, ...]
    kinds: dict[FixtureId, FixtureKind]


@frozen
class EtchingRules:
    # The chances of an offer: in a chest once a boss is beaten, and from a boss beaten before.
    chest_percent: Percent
    beaten_boss_percent: Percent
    # What declining one pays, for each of the hero's levels.
    gold_a_level: Natural
    # The lots that an etching of each rarity has in the draw, by bosses beaten. The last repeats.
    lots: tuple[tuple[Lots, Lots, Lots], ...] = field(validator=validators.min_len(1))

    def weights_after(self, bosses: int) -> dict[Rarity, int]:
        return dict(zip(Rarity, self.lots[min(bosses, len(self.lots) - 1)], strict=True))


@frozen
class CampaignRules:
    # The dungeon that opens when every other boss is beaten, plays the ending and has depths.
    finale: DungeonId
    town: TownRules
    fixtures: FixtureRules
    loot: LootRules
    etchings: EtchingRules
    encounters: EncounterRules
    orders: OrderRules


@frozen
class CampaignBook:
    rules: CampaignRules
    dungeons: dict[DungeonId, Dungeon]

    @property
    def homes_of_bosses(self) -> dict[MonsterId, DungeonId]:
        return {dungeon.boss: key for key, dungeon in self.dungeons.items()}

    def dungeon(self, destination: Destination) -> Dungeon:
        """A dungeon as it is at some depth. Only the finale has any, after the ending."""
        dungeon, rules = self.dungeons[destination.dungeon], self.rules.encounters
        if not (depth := destination.depth):
            return dungeon
        percent = 100 + depth * rules.depth_percent
        return evolve(
            dungeon,
            level=dungeon.level + depth * rules.depth_levels,
            scale=dungeon.scale.times(Scale(percent, percent, percent, depth)),
            gold_a_minute=dungeon.gold_a_minute * percent // 100,
            experience_a_minute=dungeon.experience_a_minute * percent // 100,
            horde_size=min(LARGEST_HORDE, dungeon.horde_size + depth * rules.depth_horde_size),
        )
