"""What a building does. Content gives each building any number of these."""

from typing import ClassVar, Protocol

from attrs import frozen

from worldofpane.rules.hero.stats import Stat
from worldofpane.rules.road.tiles import Tile
from worldofpane.rules.values import FoeId, ItemId, MonsterId, Percent, Positive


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
    chance: Percent = 100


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


@frozen
class Grants(Effect):
    """Adds to the hero's stats, wherever the hero is."""

    kind: ClassVar[str] = "grants"

    bonuses: dict[Stat, int]


@frozen
class Shelters(Effect):
    """A hundred points in all halve the damage that the hero takes."""

    kind: ClassVar[str] = "shelters"

    points: Positive


@frozen
class Enriches(Effect):
    """Loot is as good as it would be so many laps later."""

    kind: ClassVar[str] = "enriches"

    quality: Positive


@frozen
class Refreshes(Effect):
    """Heals as each lap ends."""

    kind: ClassVar[str] = "refreshes"

    health: Positive


@frozen
class Pays(Effect):
    """Gives gold as each lap ends."""

    kind: ClassVar[str] = "pays"

    gold: Positive


@frozen
class Mends(Effect):
    """Takes wear off all that is worn, as each lap ends."""

    kind: ClassVar[str] = "mends"

    battles: Positive


@frozen
class Bears(Effect):
    kind: ClassVar[str] = "bears"

    item: ItemId
    every_laps: Positive


@frozen
class Clears(Effect):
    """Empties the tile that its card is played on."""

    kind: ClassVar[str] = "clears"
