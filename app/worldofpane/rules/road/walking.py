"""The hero's steps and laps."""

from __future__ import annotations

from typing import TYPE_CHECKING

from worldofpane.rules.road import breeding, fights, pickups, roaming, shop
from worldofpane.rules.road.events import LapCompleted, SoldierJoined, TaxPaid, VillageHealed
from worldofpane.rules.road.sites import BuildingKind
from worldofpane.rules.road.state import Combatant
from worldofpane.rules.road.traits import MOST_SOLDIERS

if TYPE_CHECKING:
    from worldofpane.rules.road.ring_road import RingRoad


def step(road: RingRoad) -> None:
    """Play one tick. Everyone sets off together, and things happen when they arrive."""
    run, step_ticks = road.run, road.rules.laps.step_ticks
    if run.stride >= step_ticks:
        _set_off(road)
    run.stride += 1
    if run.stride == step_ticks:
        _arrive(road)


def _set_off(road: RingRoad) -> None:
    run, tiles = road.run, len(road.world.road)
    hero = run.hero
    run.stride = 0
    hero.came_from, hero.at = hero.at, (hero.at + 1) % tiles
    for rank, soldier in enumerate(run.soldiers, start=1):
        behind = min(rank, tiles - 2, (hero.at - soldier.at) % tiles)
        soldier.came_from, soldier.at = soldier.at, (hero.at - behind) % tiles
    roaming.wander(road)


def _arrive(road: RingRoad) -> None:
    run = road.run
    roaming.spring_traps(road)
    pickups.take_those_in_range(road)
    _pass_building(road)
    if run.hero.at == 0:
        run.laps += 1
        road.table.tell(LapCompleted(run.laps))
    road.end_if_due()
    if run.ending:
        return
    if run.hero.at == 0:
        _begin_lap(road)
    breeding.roll_for_slug(road)
    if not run.shop:
        fights.begin_if_met(road)


def _pass_building(road: RingRoad) -> None:
    run, rules, tile = road.run, road.rules.buildings, road.tile_of(road.run.hero)
    match road.board.standing.get(tile):
        case BuildingKind.VILLAGE:
            if healed := road.body.restore(road.healing(rules.village_heals)):
                road.table.tell(VillageHealed(tile, healed))
        case BuildingKind.BARRACKS if len(run.soldiers) < MOST_SOLDIERS:
            run.soldiers.append(Combatant(run.new_id(), run.hero.at, run.hero.at))
            road.table.tell(SoldierJoined(tile))
        case BuildingKind.TAX_OFFICE:
            if tax := road.growth.gold * rules.tax_percent // 100:
                road.growth.gold -= tax
                road.table.tell(TaxPaid(tile, tax))


def _begin_lap(road: RingRoad) -> None:
    breeding.breed(road)
    pickups.scatter(road)
    shop.move_market(road)
    shop.open_if_due(road)
