"""The way onto the road and off it: choosing a world, and the run that follows."""

from abc import ABC, abstractmethod

from attrs import define, field, frozen

from worldofpane.rules.battle.book import BattleBook
from worldofpane.rules.hero.book import HeroBook
from worldofpane.rules.hero.hero import Hero
from worldofpane.rules.road import pickups
from worldofpane.rules.road.book import RoadBook, RoadMode
from worldofpane.rules.road.events import RunBegan
from worldofpane.rules.road.generator import generate_world
from worldofpane.rules.road.items import ItemKind
from worldofpane.rules.road.ring_road import RingRoad
from worldofpane.rules.road.state import Origin, RoadState, Run
from worldofpane.rules.road.world import World
from worldofpane.rules.table import Table
from worldofpane.rules.values import WorldId


class Route(ABC):
    """A world and where it came from, which decides what winning it pays."""

    origin: Origin

    @abstractmethod
    def lay_out(self, book: RoadBook) -> World: ...


@frozen
class Shipped(Route):
    origin = Origin.SHIPPED
    world: WorldId

    def lay_out(self, book: RoadBook) -> World:
        return book.worlds[self.world]


@frozen
class Generated(Route):
    origin = Origin.GENERATED
    seed: int

    def lay_out(self, book: RoadBook) -> World:
        return generate_world(self.seed)


@frozen
class OwnFile(Route):
    origin = Origin.OWN_FILE
    world: World

    def lay_out(self, book: RoadBook) -> World:
        return self.world


@define(eq=False)
class Gate:
    state: RoadState
    hero: Hero
    book: RoadBook
    hero_book: HeroBook
    battle_book: BattleBook
    table: Table
    road: RingRoad | None = field(init=False, default=None)

    def __attrs_post_init__(self) -> None:
        if self.state.run:
            self._take_up(self.state.run)

    def start(self, route: Route, mode: RoadMode) -> None:
        world, rules = route.lay_out(self.book), self.book.rules
        run = self.state.run = Run(
            world=world,
            origin=route.origin,
            shipped=route.world if isinstance(route, Shipped) else None,
            mode=mode,
            coin_price=rules.items[ItemKind.DOGGIE_COIN].price,
            buildings=list(world.buildings),
            stride=rules.laps.step_ticks,
        )
        road = self._take_up(run)
        road.fill_up()
        self.table.tell(RunBegan(world.name, mode))
        pickups.scatter(road)

    def dismiss(self) -> None:
        self.road = self.state.run = None

    def _take_up(self, run: Run) -> RingRoad:
        self.road = RingRoad(
            run, self.hero, self.book.rules, self.hero_book, self.battle_book, self.table
        )
        return self.road
