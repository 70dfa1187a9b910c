"""The ways to choose a world."""

from abc import ABC, abstractmethod

from attrs import frozen

from worldofpane.rules.road.book import RoadBook, RoadMode
from worldofpane.rules.road.generator import generate_world
from worldofpane.rules.road.state import Origin, Run
from worldofpane.rules.road.world import World
from worldofpane.rules.values import WorldId


class Route(ABC):
    """A world and where it came from, which decides what winning it pays."""

    origin: Origin

    @property
    def shipped(self) -> WorldId | None:
        return None

    @abstractmethod
    def lay_out(self, book: RoadBook) -> World: ...

    def new_run(self, book: RoadBook, mode: RoadMode) -> Run:
        world, rules = self.lay_out(book), book.rules
        return Run(
            world=world,
            origin=self.origin,
            shipped=self.shipped,
            mode=mode,
            coin_price=rules.items[rules.coin.item].price,
            buildings=list(world.buildings),
            stride=rules.laps.step_ticks,
            steep_percent=rules.laps.steep_percent,
        )


@frozen
class Shipped(Route):
    origin = Origin.SHIPPED
    world: WorldId

    @property
    def shipped(self) -> WorldId:
        return self.world

    def lay_out(self, book: RoadBook) -> World:
        return book.worlds[self.world]


@frozen
class Generated(Route):
    origin = Origin.GENERATED
    seed: int

    def lay_out(self, book: RoadBook) -> World:
        return generate_world(book.rules.generator, self.seed)


@frozen
class OwnFile(Route):
    origin = Origin.OWN_FILE
    world: World

    def lay_out(self, book: RoadBook) -> World:
        return self.world
