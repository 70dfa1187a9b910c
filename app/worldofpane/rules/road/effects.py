"""What a building does. Content gives each building any number of these."""

from typing import ClassVar, Protocol

from attrs import frozen

from worldofpane.rules.road.tiles import Tile
from worldofpane.rules.values import FoeId, MonsterId, Percent, Positive


class Passer(Protocol):
    def rest_at(self, tile: Tile, health: int) -> None: ...

    def take_on_a_soldier(self, tile: Tile) -> None: ...

    def pay_tax(self, tile: Tile, percent: int) -> None: ...


class Effect:
    """One that does not act on the passing hero is looked up on the board where it matters."""

    kind: ClassVar[str] = ""

    def on_pass(self, tile: Tile, hero: Passer) -> None: ...


@frozen
class Heals(Effect):
    kind: ClassVar[str] = "heals"

    health: Positive

    def on_pass(self, tile: Tile, hero: Passer) -> None:
        hero.rest_at(tile, self.health)


@frozen
class Recruits(Effect):
    kind: ClassVar[str] = "recruits"

    def on_pass(self, tile: Tile, hero: Passer) -> None:
        hero.take_on_a_soldier(tile)


@frozen
class Taxes(Effect):
    kind: ClassVar[str] = "taxes"

    percent: Percent

    def on_pass(self, tile: Tile, hero: Passer) -> None:
        hero.pay_tax(tile, self.percent)


@frozen
class Breeds(Effect):
    """Lets enemies out at the end of a lap."""

    kind: ClassVar[str] = "breeds"

    foe: FoeId
    every_laps: Positive
    fewest: Positive
    most: Positive


@frozen
class Snares(Effect):
    """Hurts the first enemy to step on it, and is then gone."""

    kind: ClassVar[str] = "snares"

    damage: Positive


@frozen
class Ranged(Effect):
    """It takes part in a battle within its radius, as this piece."""

    radius: Positive
    piece: MonsterId


@frozen
class Shoots(Ranged):
    kind: ClassVar[str] = "shoots"


@frozen
class Warms(Ranged):
    """The hero deals more in its radius, where only the best counts. Some enemies flee it."""

    kind: ClassVar[str] = "warms"

    percent: Positive
