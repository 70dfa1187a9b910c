"""The road as saved."""

from enum import StrEnum, auto

from attrs import Factory, define, frozen

from worldofpane.rules.battle.fighter import Fighter
from worldofpane.rules.battle.state import BattleState
from worldofpane.rules.hero.growth import Growth
from worldofpane.rules.road.book import FoeKind, RoadMode
from worldofpane.rules.road.items import Item, ItemKind, Place
from worldofpane.rules.road.sites import Building, BuildingKind
from worldofpane.rules.road.tiles import Tile
from worldofpane.rules.road.world import World
from worldofpane.rules.values import AccessoryId, Natural, Positive, WorldId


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
    kind: FoeKind
    # The run's tick when it appeared, and the building it came out of.
    born: Natural = 0
    out_of: Tile | None = None
    # It neither moves nor fights until the lap ends.
    waiting: bool = False


@frozen
class Card:
    id: Natural
    kind: BuildingKind


@frozen
class Pickup:
    """An item on the ground, or without one, gold."""

    id: Natural
    tile: Tile
    item: ItemKind | None = None
    gold: Natural = 0


@frozen
class Kill:
    kind: FoeKind
    finished: bool = False


@define
class Visit:
    """The castle's shop is open."""

    bought: list[ItemKind] = Factory(list)


@frozen
class Prize:
    gold: Natural = 0
    experience: Natural = 0
    accessory: AccessoryId | None = None


@define
class Ending:
    outcome: Outcome
    reason: str
    prize: Prize = Prize()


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
    laps: Natural = 0
    kills: Natural = 0
    hero: Walker = Factory(Walker)
    soldiers: list[Combatant] = Factory(list)
    foes: list[Foe] = Factory(list)
    pickups: list[Pickup] = Factory(list)
    # Both oldest first.
    hand: list[Card] = Factory(list)
    bag: list[Item] = Factory(list)
    gear: dict[Place, Item] = Factory(dict)
    next_id: Positive = 1
    bosses_slain: list[FoeKind] = Factory(list)
    has_had_the_ring: bool = False
    withdrawing: bool = False
    battle: BattleState | None = None
    # The kills of this battle, which are paid for when it is over.
    unpaid: list[Kill] = Factory(list)
    shop: Visit | None = None
    ending: Ending | None = None

    def __attrs_post_init__(self) -> None:
        tiles = len(self.world.road)
        for walker in (self.hero, *self.soldiers, *self.foes):
            if max(walker.at, walker.came_from) >= tiles:
                raise ValueError(f"walker {walker.id} is beyond the road's {tiles} tiles")
        if Place.BAG in self.gear:
            raise ValueError("the bag is not a slot for gear")

    def new_id(self) -> int:
        self.next_id += 1
        return self.next_id - 1

    def has_alive(self, kind: FoeKind) -> bool:
        return any(foe.kind is kind for foe in self.foes)


@define
class RoadState:
    run: Run | None = None
    worlds_won: list[WorldId] = Factory(list)
