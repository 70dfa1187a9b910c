"""The depths of the last dungeon, which are different for every hero."""

from zlib import crc32

from attrs import evolve, frozen

from worldofpane.rules.campaign.book import CampaignBook, Destination, Dungeon
from worldofpane.rules.campaign.expedition_book import ExpeditionBook
from worldofpane.rules.dice import Dice
from worldofpane.rules.values import ClauseId, DungeonId

_MOST_REMEMBERED = 64


def lot_of(name: str, purpose: str, number: int) -> Dice:
    """Dice that always fall the same way for one name, however the hero has played."""
    return Dice.seeded(crc32(f"{purpose} {number} {name}".encode(errors="surrogatepass")))


@frozen
class Place:
    dungeon: Dungeon
    # The dungeon whose picture is behind the field.
    scene: DungeonId
    clauses: tuple[ClauseId, ...] = ()


class Depths:
    def __init__(self, hero_name: str, book: CampaignBook, expeditions: ExpeditionBook) -> None:
        self._name, self._book, self._expeditions = hero_name, book, expeditions
        self._places: dict[Destination, Place] = {}

    def place(self, destination: Destination) -> Place:
        """Any destination, as this hero finds it."""
        if (place := self._places.get(destination)) is None:
            if len(self._places) >= _MOST_REMEMBERED:
                self._places.clear()
            place = self._places[destination] = self._survey(destination)
        return place

    def _survey(self, destination: Destination) -> Place:
        dungeon, depth = self._book.dungeon(destination), destination.depth
        if not depth:
            return Place(dungeon, destination.dungeon)
        scene = self._in_turn("scene", depth)
        hosts, guests, lair = (
            self._book.dungeons[key]
            for key in (scene, self._in_turn("guests", depth), self._in_turn("boss", depth))
        )
        mixed = evolve(
            dungeon,
            monsters=tuple(dict.fromkeys(hosts.monsters + guests.monsters)),
            groups=hosts.groups + guests.groups,
            horde_monster=hosts.horde_monster,
            horde_percent=hosts.horde_percent,
            colours=hosts.colours,
            boss=lair.boss,
        )
        count = sum(depth >= least for least in self._expeditions.rules.clauses_from_depths)
        clauses = lot_of(self._name, "clauses", depth).shuffled(list(self._expeditions.clauses))
        return Place(mixed, scene, tuple(clauses[:count]))

    def _in_turn(self, purpose: str, depth: int) -> DungeonId:
        """Every dungeon has its turn before any has a second."""
        keys = list(self._book.dungeons)
        lap, index = divmod(depth - 1, len(keys))
        return lot_of(self._name, purpose, lap).shuffled(keys)[index]
