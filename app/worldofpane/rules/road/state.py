"""The road as saved."""

from enum import StrEnum, auto
from typing import Annotated

from attrs import Factory, define, frozen

from worldofpane.rules.battle.fighter import Fighter, Wound
from worldofpane.rules.battle.state import BattleState
from worldofpane.rules.hero.growth import Growth
from worldofpane.rules.road.book import Place, RoadMode, RoadRules
from worldofpane.rules.road.tiles import Tile
from worldofpane.rules.road.traits import MOST_SOLDIERS
from worldofpane.rules.road.world import CASTLE, Building, World
from worldofpane.rules.soundness import at_most, distinct, require
from worldofpane.rules.values import (
    TICKS_PER_MINUTE,
    AccessoryId,
    Between,
    BuildingId,
    EtchingId,
    FoeId,
    ItemId,
    Natural,
    Percent,
    Positive,
    Serial,
    WorldId,
)


class Origin(StrEnum):
    SHIPPED = auto()
    GENERATED = auto()
    OWN_FILE = auto()


class Outcome(StrEnum):
    WON = auto()
    FELL = auto()
    WITHDREW = auto()
    GAVE_UP = auto()


@define(eq=False)
class Walker:
    """Somebody stepping from one road index to another. Everyone steps in time with the hero."""

    id: Natural = 0
    at: Natural = 0
    came_from: Natural = 0


@define(eq=False, kw_only=True)
class Combatant(Walker):
    wounds: Natural = 0
    # Who it is in the battle under way. That fighter owns its health meanwhile.
    fighter: Natural | None = None


@define(eq=False, kw_only=True)
class Foe(Combatant):
    kind: FoeId
    # The run's tick when it appeared, and the building it came out of.
    born: Natural = 0
    out_of: Tile | None = None
    # It neither moves nor fights until the lap ends.
    waiting: bool = False
    # Those with the same number walk together, on one tile.
    pack: Natural | None = None
    in_horde: bool = False


@define
class Lease:
    """The building on this tile is gone after so many more laps."""

    tile: Tile
    laps: Positive


@frozen
class Make:
    """What sets an item apart from others of its kind."""

    grade: Natural = 0
    etching: EtchingId | None = None


PLAIN = Make()


@define(eq=False)
class Item:
    id: Natural
    kind: ItemId
    # In Confusion, the other rare item that this one also is.
    twin: ItemId | None = None
    # How many battles each half has served in, and which halves are serving in this one.
    wear: dict[ItemId, Natural] = Factory(dict)
    serving: list[ItemId] = Factory(list)
    grade: Natural = 0
    etching: EtchingId | None = None

    @property
    def halves(self) -> tuple[ItemId, ...]:
        return (self.kind, self.twin) if self.twin else (self.kind,)

    def check(self) -> None:
        require({*self.wear} <= {*self.halves}, "wear", "it is for another kind")
        require({*self.serving} <= {*self.halves}, "serving", "it is for another kind")


@frozen
class Card:
    id: Natural
    kind: BuildingId


@frozen
class Pickup:
    """An item on the ground, or without one, gold."""

    id: Natural
    tile: Tile
    item: ItemId | None = None
    gold: Natural = 0


@frozen
class Kill:
    kind: FoeId
    finished: bool = False


@define
class Visit:
    """The castle's shop is open."""

    bought: list[ItemId] = Factory(list)


@frozen
class Prize:
    gold: Natural = 0
    experience: Natural = 0
    accessory: AccessoryId | None = None


@define
class Ending:
    outcome: Outcome
    last_wound: Wound | None
    prize: Prize = Prize()
    miles: Natural = 0
    unlocked: tuple[BuildingId, ...] = ()


@define
class Run:
    # A copy even of a shipped world, so that a save outlives a change to it.
    world: World
    origin: Origin
    mode: RoadMode
    coin_price: Positive
    buildings: list[Building]
    shipped: WorldId | None = None
    body: Fighter = Factory(Fighter)
    growth: Growth = Factory(Growth)
    # All that was ever earned, where the Growth keeps only what counts towards the next level.
    experience: Natural = 0
    # Time spent walking and fighting, and how much of it has gone on the present step.
    ticks: Natural = 0
    stride: Natural = 0
    laps: Annotated[int, Between(0, 1_000_000)] = 0
    kills: Natural = 0
    hero: Walker = Factory(Walker)
    soldiers: list[Combatant] = Factory(list)
    foes: list[Foe] = Factory(list)
    pickups: list[Pickup] = Factory(list)
    # Both oldest first.
    hand: list[Card] = Factory(list)
    bag: list[Item] = Factory(list)
    gear: dict[Place, Item] = Factory(dict)
    next_id: Serial = 1
    bosses_slain: list[FoeId] = Factory(list)
    has_had_the_ring: bool = False
    withdrawing: bool = False
    battle: BattleState | None = None
    # The kills of this battle, which are paid for when it is over.
    unpaid: list[Kill] = Factory(list)
    shop: Visit | None = None
    ending: Ending | None = None
    # The late laps are as steep as they were when the run set out.
    steep_percent: Percent = 0
    leases: list[Lease] = Factory(list)
    # Health is below the mark at which the orders pause, and that has been told.
    is_low: bool = False

    @property
    def here(self) -> Tile:
        return self.world.road[self.hero.at]

    def tile_of(self, walker: Walker) -> Tile:
        return self.world.road[walker.at]

    def new_id(self) -> int:
        self.next_id += 1
        return self.next_id - 1

    def has_alive(self, kind: FoeId) -> bool:
        return any(foe.kind == kind for foe in self.foes)

    def set_off(self) -> None:
        """The hero takes the next step, with the soldiers in file behind."""
        hero, tiles = self.hero, len(self.world.road)
        self.stride = 0
        hero.came_from, hero.at = hero.at, (hero.at + 1) % tiles
        for rank, soldier in enumerate(self.soldiers, start=1):
            behind = min(rank, tiles - 2, (hero.at - soldier.at) % tiles)
            soldier.came_from, soldier.at = soldier.at, (hero.at - behind) % tiles

    def paid_ticks(self, outcome: Outcome, rules: RoadRules) -> int:
        """How much time in the hero's best dungeon this outcome is worth."""
        prizes = rules.prizes
        shares = {Outcome.WON: 100, Outcome.WITHDREW: prizes.withdrawal_percent}
        if self.origin is Origin.OWN_FILE or outcome not in shares:
            return 0
        minutes = rules.worlds[self.shipped].minutes if self.shipped else prizes.generated_minutes
        longest = minutes * TICKS_PER_MINUTE * prizes.longest_percent // 100
        return min(self.ticks, longest) * shares[outcome] // 100

    def check(self) -> None:
        is_shipped = self.origin is Origin.SHIPPED
        require(is_shipped == bool(self.shipped), "shipped", f"the origin is {self.origin}")
        require(self.body.alive or self.ending, "body.health", "it is 0 but the run is not over")
        require(not (self.shop and self.ending), "shop", "the run is over")
        require(Place.BAG not in self.gear, "gear", "the bag is not a slot")
        at_most("soldiers", len(self.soldiers), MOST_SOLDIERS)
        self.body.check_as_hero()
        self._check_ids()
        self._check_places()
        self._check_battle()

    def _check_ids(self) -> None:
        seen: set[int] = set()
        for field in ("soldiers", "foes", "pickups", "hand", "bag", "gear"):
            things = self.gear.values() if field == "gear" else getattr(self, field)
            for index, thing in enumerate(things):
                require(thing.id not in seen, f"{field}[{index}].id", "it is used twice")
                require(thing.id < self.next_id, f"{field}[{index}].id", "it is not below next_id")
                seen.add(thing.id)

    def _check_places(self) -> None:
        world, off = self.world, "it is off the board"
        has_castle = Building(CASTLE, world.castle) in self.buildings
        require(has_castle, "buildings", "the castle is not on the road's first tile")
        for walker in (self.hero, *self.soldiers, *self.foes):
            is_on_road = max(walker.at, walker.came_from) < len(world.road)
            require(is_on_road, "world.road", f"walker {walker.id} is beyond the road")
        built = {building.tile for building in self.buildings} - {world.castle}
        for index, lease in enumerate(self.leases):
            require(lease.tile in built, f"leases[{index}].tile", "nothing there can lapse")
            built.remove(lease.tile)
        packs = {foe.pack: foe.at for foe in self.foes if foe.pack is not None}
        for index, foe in enumerate(self.foes):
            is_with_pack = foe.pack is None or packs[foe.pack] == foe.at
            require(is_with_pack, f"foes[{index}].pack", "a pack keeps to one tile")
        for index, pickup in enumerate(self.pickups):
            require(world.contains(pickup.tile), f"pickups[{index}].tile", off)
        for index, foe in enumerate(self.foes):
            require(world.contains(foe.out_of or world.castle), f"foes[{index}].out_of", off)

    def _check_battle(self) -> None:
        ids: set[int | None] = {None}
        if battle := self.battle:
            require(not (self.shop or self.ending), "battle", "the shop is open or the run is over")
            battle.check_around(self.body, "body.cell")
            ids.update(fighter.id for fighter in (*battle.enemies, *battle.allies))
        require(battle or not self.unpaid, "unpaid", "there is no battle")
        for field, combatants in (("soldiers", self.soldiers), ("foes", self.foes)):
            for index, each in enumerate(combatants):
                require(each.fighter in ids, f"{field}[{index}].fighter", "no fighter has that id")


@frozen
class RoadOrders:
    """What the hero does unasked. The marks are shares of health, and 0 is never."""

    drink_below: Percent = 30
    wears_spares: bool = True
    walks_on: bool = False
    pause_below: Percent = 0


@define
class RoadState:
    run: Run | None = None
    worlds_won: list[WorldId] = Factory(list)
    orders: RoadOrders = RoadOrders()
    # Of all the runs that have ended. They unlock cards.
    miles: Natural = 0
    left_out: list[BuildingId] = Factory(list)

    def check(self) -> None:
        distinct("worlds_won", self.worlds_won)
        distinct("left_out", self.left_out)
