"""The two ways back from a fatal blow."""

from __future__ import annotations

from typing import TYPE_CHECKING

from attrs import frozen

from worldofpane.rules.battle.traits.base import Trait
from worldofpane.rules.road.events import Revived
from worldofpane.rules.road.items import ItemKind

if TYPE_CHECKING:
    from worldofpane.rules.battle.battle import Battle
    from worldofpane.rules.battle.fighter import Fighter
    from worldofpane.rules.road.ring_road import RingRoad


@frozen
class Revives(Trait):
    """The first laps are under warranty, whatever a world holds. After them there is the Ring."""

    road: RingRoad

    def cheats_fall(self, fighter: Fighter, battle: Battle) -> bool:
        needs_ring = not self.road.safe_laps_left
        if needs_ring:
            bag = self.road.run.bag
            ring = next((item for item in bag if ItemKind.THE_ONE_RING in item.halves), None)
            if ring is None:
                return False
            bag.remove(ring)
        fighter.restore(fighter.missing_health)
        battle.table.tell(Revived(by_ring=needs_ring))
        return True
