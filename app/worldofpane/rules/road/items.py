"""Things to carry and wear, and the places they can be."""

from enum import StrEnum, auto

from attrs import Factory, define

from worldofpane.rules.road.world import RareItem
from worldofpane.rules.values import Natural


class ItemKind(StrEnum):
    """Its value is also its sprite key, under assets/items."""

    SWORD = auto()
    STAKE = auto()
    STAFF = auto()
    HELMET = auto()
    SHIELD = auto()
    ARMOUR = auto()
    HEALTH_POTION = auto()
    DOGGIE_COIN = auto()
    THE_ONE_RING = RareItem.THE_ONE_RING.value
    ANDURIL = RareItem.ANDURIL.value
    TREE_STUMP = RareItem.TREE_STUMP.value


class Place(StrEnum):
    WEAPON = auto()
    HELMET = auto()
    SHIELD = auto()
    ARMOUR = auto()
    BAG = auto()


SLOTS = (Place.WEAPON, Place.HELMET, Place.SHIELD, Place.ARMOUR)
PROTECTIVE = SLOTS[1:]
RARE = tuple(ItemKind(item.value) for item in RareItem)


@define(eq=False)
class Item:
    id: Natural
    kind: ItemKind
    # In Confusion, the other rare item that this one also is.
    twin: ItemKind | None = None
    # How many battles each half has served in, and which halves are serving in this one.
    wear: dict[ItemKind, Natural] = Factory(dict)
    serving: list[ItemKind] = Factory(list)

    @property
    def halves(self) -> tuple[ItemKind, ...]:
        return (self.kind, self.twin) if self.twin else (self.kind,)

    @property
    def is_ordinary(self) -> bool:
        return self.kind not in (*RARE, ItemKind.DOGGIE_COIN)
