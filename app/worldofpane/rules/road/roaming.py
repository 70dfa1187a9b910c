"""Enemies on the move, and the traps they step on."""

from __future__ import annotations

from typing import TYPE_CHECKING

from worldofpane.rules.road import spoils
from worldofpane.rules.road.events import TrapSprung
from worldofpane.rules.road.sites import BuildingKind
from worldofpane.rules.road.state import Kill

if TYPE_CHECKING:
    from worldofpane.rules.road.ring_road import RingRoad
    from worldofpane.rules.road.state import Foe


def wander(road: RingRoad) -> None:
    run, emerging_ticks = road.run, road.rules.laps.emerging_ticks
    for foe in run.foes:
        foe.came_from = foe.at
        if not foe.waiting and run.ticks - foe.born > emerging_ticks:
            foe.at = _next_index(road, foe)


def trap_damage(road: RingRoad) -> int:
    percent = road.rules.laps.ally_scale(road.run.laps).damage
    return road.rules.buildings.trap_damage * percent // 100


def max_health(road: RingRoad, foe: Foe) -> int:
    scale = road.rules.laps.foe_scale(road.run.laps)
    return road.battle_book.monsters[foe.kind.monster].profile(scale).max_health


def spring_traps(road: RingRoad) -> None:
    for tile in list(road.board.tiles_of(BuildingKind.TRAP)):
        index = road.world.road_index(tile)
        foe = next((foe for foe in road.run.foes if foe.at == index != foe.came_from), None)
        if foe is None:
            continue
        damage = trap_damage(road)
        foe.wounds += damage
        killed = foe.wounds >= max_health(road, foe)
        road.board.remove(tile)
        road.table.tell(TrapSprung(tile, foe, road.name_of(foe.kind), damage, killed))
        if killed:
            road.run.foes.remove(foe)
            spoils.pay_for_kill(road, Kill(foe.kind))


def _next_index(road: RingRoad, foe: Foe) -> int:
    habits, dice, tiles = road.rules.foes[foe.kind], road.table.dice, len(road.world.road)
    ways = [(foe.at - 1) % tiles, (foe.at + 1) % tiles]
    if habits.flees_campfires:
        if _glare(road, foe.at):
            return min(ways, key=lambda index: _glare(road, index))
        ways = [index for index in ways if not _glare(road, index)]
    return dice.choice(ways) if ways and dice.chance(habits.pace) else foe.at


def _glare(road: RingRoad, index: int) -> int:
    """0 outside every campfire's radius, and more the nearer a fire is."""
    tile, rim = road.world.road[index], road.rules.buildings.campfire_radius**2 + 1
    fires = road.board.tiles_of(BuildingKind.CAMPFIRE)
    return sum(max(0, rim - tile.distance_squared(fire)) for fire in fires)
