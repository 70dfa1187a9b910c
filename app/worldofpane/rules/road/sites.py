"""The kinds of building, the ground each needs, and how many a world may hold."""

from enum import StrEnum, auto

from attrs import frozen

from worldofpane.rules.road.tiles import Tile


class Ground(StrEnum):
    ON_ROAD = "on the road"
    BESIDE_ROAD = "beside the road"
    OFF_ROAD = "off the road"


class BuildingKind(StrEnum):
    HERO_CASTLE = auto()
    ZOMBIE_PIT = auto()
    VAMPIRE_CASTLE = auto()
    TOWER = auto()
    CAMPFIRE = auto()
    VILLAGE = auto()
    BARRACKS = auto()
    TRAP = auto()
    TAX_OFFICE = auto()
    CRYPTO_MINE = auto()
    ROCKET = auto()


@frozen
class Building:
    kind: BuildingKind
    tile: Tile


@frozen
class Site:
    """What a kind of building is called, where it stands, and the most there may be."""

    noun: str
    ground: Ground
    most: int | None = None

    def is_at_limit(self, standing: int) -> bool:
        return self.most is not None and standing >= self.most


SITES = {
    BuildingKind.HERO_CASTLE: Site("Hero's Castle", Ground.ON_ROAD, most=1),
    BuildingKind.ZOMBIE_PIT: Site("zombie pit", Ground.BESIDE_ROAD),
    BuildingKind.VAMPIRE_CASTLE: Site("vampire castle", Ground.BESIDE_ROAD),
    BuildingKind.TOWER: Site("tower", Ground.BESIDE_ROAD, most=3),
    BuildingKind.CAMPFIRE: Site("campfire", Ground.OFF_ROAD, most=2),
    BuildingKind.VILLAGE: Site("village", Ground.ON_ROAD),
    BuildingKind.BARRACKS: Site("barracks", Ground.ON_ROAD, most=2),
    BuildingKind.TRAP: Site("trap", Ground.ON_ROAD, most=3),
    BuildingKind.TAX_OFFICE: Site("tax office", Ground.ON_ROAD, most=1),
    BuildingKind.CRYPTO_MINE: Site("crypto mine", Ground.BESIDE_ROAD, most=1),
    BuildingKind.ROCKET: Site("rocket", Ground.BESIDE_ROAD, most=1),
}
