"""Who waits behind a door, in place of the dungeon's usual company."""

from abc import ABC, abstractmethod
from collections.abc import Mapping
from typing import Annotated, ClassVar

from attrs import evolve, field, frozen, validators

from worldofpane.rules.battle.book import Monster
from worldofpane.rules.battle.cells import COLUMNS, LANES, LAST_COLUMN, Cell
from worldofpane.rules.battle.fighter import Scale, Side
from worldofpane.rules.battle.traits.moves import Steals
from worldofpane.rules.campaign.book import CampaignBook, Dungeon, Member
from worldofpane.rules.campaign.twists import UNSCALED
from worldofpane.rules.campaign.way import Doorway
from worldofpane.rules.dice import Dice
from worldofpane.rules.values import Between, DungeonId, MonsterId, QuirkId

BOSS_CELL = Cell(4, 1)
_FAR_CELLS = tuple(Cell(column, lane) for column in range(3, COLUMNS) for lane in range(LANES))
Few = Annotated[int, Between(0, 4)]


@frozen
class Entrant:
    kind: MonsterId
    # The cell that it would like, if any.
    cell: Cell | None = None
    # On top of the encounter's own.
    scale: Scale = UNSCALED
    quirk: QuirkId | None = None
    side: Side = Side.ENEMY


@frozen
class Venue:
    """What a lineup can draw on."""

    dungeon: Dungeon
    book: CampaignBook
    bestiary: Mapping[MonsterId, Monster]
    bosses_beaten: tuple[DungeonId, ...]
    dice: Dice

    def anybody(self) -> MonsterId:
        return self.dice.choice(self.dungeon.monsters)

    def one_that_stays(self) -> MonsterId:
        """Not a thief, if there is any other, since it would leave in mid-fight."""
        kinds = self.dungeon.monsters
        honest = [k for k in kinds if not any(type(t) is Steals for t in self.bestiary[k].traits)]
        return self.dice.choice(honest or kinds)

    def set_piece(self, dungeon: Dungeon) -> list[Entrant]:
        members, is_upside_down = self.dice.choice(dungeon.groups), self.dice.chance(50)
        return placed(members, is_upside_down)

    def as_a_group(self, entrants: list[Entrant]) -> list[Entrant]:
        """The more they are, the less each one is."""
        scales = self.book.rules.encounters.group_scales
        scale = scales[min(len(entrants), len(scales)) - 1]
        return [evolve(each, scale=each.scale.times(scale)) for each in entrants]


def placed(members: tuple[Member, ...], is_upside_down: bool = False) -> list[Entrant]:
    return [
        Entrant(kind, Cell(x, LANES - 1 - y if is_upside_down else y)) for kind, x, y in members
    ]


class Lineup(ABC):
    # The `kind` by which content names it.
    kind: ClassVar[str] = ""
    has_a_boss: ClassVar[bool] = False

    def billed(self, doorway: Doorway, venue: Venue) -> Doorway | None:
        """The doorway with the particulars that it shows, or None if it cannot be offered here."""
        return doorway

    def horde_size(self, dungeon: Dungeon) -> int:
        return 0

    @abstractmethod
    def entrants(self, doorway: Doorway, venue: Venue) -> list[Entrant]: ...


@frozen
class Elite(Lineup):
    """One of the locals, grown large and given a quirk, with an escort."""

    kind: ClassVar[str] = "elite"

    scale: Scale
    quirks: tuple[QuirkId, ...] = field(validator=validators.min_len(1))
    count: Annotated[int, Between(1, LANES)] = 1
    escorts: Few = 0
    escort_scale: Scale = UNSCALED

    def billed(self, doorway: Doorway, venue: Venue) -> Doorway:
        return evolve(doorway, monster=venue.one_that_stays(), quirk=venue.dice.choice(self.quirks))

    def entrants(self, doorway: Doorway, venue: Venue) -> list[Entrant]:
        kind = doorway.monster or venue.anybody()
        lanes = (1,) if self.count == 1 else (0, 2, 1)[: self.count]
        elites = [Entrant(kind, Cell(3, lane), self.scale, doorway.quirk) for lane in lanes]
        escort = (Entrant(venue.anybody(), scale=self.escort_scale) for _ in range(self.escorts))
        return [*elites, *escort]


@frozen
class Hoard(Lineup):
    """Chests at the far end, of which some bite, behind one of the dungeon's set pieces."""

    kind: ClassVar[str] = "hoard"

    chests: Few
    mimics: Few
    scale: Scale = UNSCALED

    def entrants(self, doorway: Doorway, venue: Venue) -> list[Entrant]:
        loot = venue.book.rules.loot
        kinds = [loot.chest] * self.chests + [loot.mimic] * self.mimics
        spots = zip(kinds, venue.dice.shuffled(_FAR_CELLS), strict=False)
        chests = [Entrant(kind, cell, self.scale, side=Side.NOBODY) for kind, cell in spots]
        return [*venue.as_a_group(venue.set_piece(venue.dungeon)), *chests]


@frozen
class Formation(Lineup):
    """The locals in set cells, or with `rabble` those that make up the dungeon's hordes."""

    kind: ClassVar[str] = "formation"

    cells: tuple[Cell, ...] = field()
    rabble: bool = False

    @cells.validator
    def _are_for_enemies(self, _: object, cells: tuple[Cell, ...]) -> None:
        if not cells or not all(cell.column for cell in cells):
            raise ValueError(f"cells needs at least one, and all in columns 1 to {LAST_COLUMN}")

    def entrants(self, doorway: Doorway, venue: Venue) -> list[Entrant]:
        rabble = venue.dungeon.horde_monster if self.rabble else None
        return venue.as_a_group([Entrant(rabble or venue.anybody(), cell) for cell in self.cells])


@frozen
class Visitors(Lineup):
    """A set piece from another dungeon, at this one's strength."""

    kind: ClassVar[str] = "visitors"

    def billed(self, doorway: Doorway, venue: Venue) -> Doorway | None:
        here, finale = set(venue.dungeon.monsters), venue.book.rules.finale
        places = venue.book.dungeons.items()
        others = [key for key, each in places if key != finale and here.isdisjoint(each.monsters)]
        return evolve(doorway, visitors=venue.dice.choice(others)) if others else None

    def entrants(self, doorway: Doorway, venue: Venue) -> list[Entrant]:
        home = venue.book.dungeons[doorway.visitors] if doorway.visitors else venue.dungeon
        return venue.as_a_group(venue.set_piece(home))


@frozen
class Rematch(Lineup):
    """A boss that the hero has beaten before."""

    kind: ClassVar[str] = "rematch"
    has_a_boss: ClassVar[bool] = True

    def billed(self, doorway: Doorway, venue: Venue) -> Doorway | None:
        book = venue.book
        beaten = (
            book.dungeons[key].boss for key in venue.bosses_beaten if key != book.rules.finale
        )
        bosses = [boss for boss in beaten if boss != venue.dungeon.boss]
        return evolve(doorway, monster=venue.dice.choice(bosses)) if bosses else None

    def entrants(self, doorway: Doorway, venue: Venue) -> list[Entrant]:
        return [Entrant(doorway.monster or venue.dungeon.boss, BOSS_CELL)]


@frozen
class Horde(Lineup):
    """The dungeon's own horde, announced like any other."""

    kind: ClassVar[str] = "horde"

    def horde_size(self, dungeon: Dungeon) -> int:
        return dungeon.horde_size

    def entrants(self, doorway: Doorway, venue: Venue) -> list[Entrant]:
        return [Entrant(venue.dungeon.horde_monster)] * venue.dungeon.horde_size
