"""Where enemies come from."""

from __future__ import annotations

from typing import TYPE_CHECKING

from worldofpane.rules.road.book import FoeKind
from worldofpane.rules.road.events import BossEmerged, Built, FoeAppeared
from worldofpane.rules.road.sites import Building, BuildingKind
from worldofpane.rules.road.state import Foe

if TYPE_CHECKING:
    from worldofpane.rules.road.book import Lair
    from worldofpane.rules.road.ring_road import RingRoad
    from worldofpane.rules.road.tiles import Tile


def roll_for_slug(road: RingRoad) -> None:
    rules = road.rules.slugs
    if not road.table.dice.chance(rules.percent_a_step):
        return
    if sum(foe.kind is FoeKind.SLUG for foe in road.run.foes) >= rules.cap(len(road.world.road)):
        return
    # On a tiny road nowhere is far, and just out of reach has to do.
    for clearance in (rules.clearance, road.rules.foes[FoeKind.SLUG].battle_radius):
        if (index := _free_index(road, clearance)) is not None:
            road.table.tell(FoeAppeared(add(road, FoeKind.SLUG, index), road.name_of(FoeKind.SLUG)))
            return


def breed(road: RingRoad) -> None:
    """At the end of a lap, empty the nests that are due and let out any boss whose time it is."""
    run, dice = road.run, road.table.dice
    for foe in run.foes:
        foe.waiting = False
    for building, nest in road.rules.nests.items():
        if run.laps % nest.every_laps == 0:
            for tile in road.board.tiles_of(building):
                for _ in range(dice.between(nest.fewest, nest.most)):
                    foe = _let_out(road, nest.foe, tile)
                    road.table.tell(FoeAppeared(foe, road.name_of(nest.foe)))
    for kind, lair in road.rules.lairs.items():
        is_due = run.laps >= lair.laps and run.experience >= lair.experience
        if is_due and kind not in run.bosses_slain and not run.has_alive(kind):
            _wake(road, kind, lair)


def add(road: RingRoad, kind: FoeKind, index: int, out_of: Tile | None = None) -> Foe:
    run = road.run
    foe = Foe(run.new_id(), index, index, kind=kind, born=run.ticks, out_of=out_of)
    run.foes.append(foe)
    return foe


def raise_building(road: RingRoad, kind: BuildingKind) -> None:
    """Put up a building that has no card, if its limit and the ground allow."""
    if tiles := road.board.legal_tiles(kind):
        building = Building(kind, road.table.dice.choice(tiles))
        road.board.add(building)
        road.table.tell(Built(building, from_card=False))


def _wake(road: RingRoad, kind: FoeKind, lair: Lair) -> None:
    raise_building(road, lair.building)
    homes = road.board.tiles_of(lair.building)
    # With no room for its lair, a boss still comes: the goal may depend on it.
    boss = _let_out(road, kind, homes[0] if homes else None)
    boss.waiting = lair.waits_a_lap
    road.table.tell(BossEmerged(boss, road.name_of(kind)))


def _let_out(road: RingRoad, kind: FoeKind, home: Tile | None) -> Foe:
    doorsteps = road.board.doorsteps(home) if home else []
    return add(road, kind, road.table.dice.choice(doorsteps or [len(road.world.road) // 2]), home)


def _free_index(road: RingRoad, clearance: int) -> int | None:
    """The first empty road tile, from a random start, that is not near the hero."""
    tiles, here = road.world.road, road.tile_of(road.run.hero)
    occupied = {foe.at for foe in road.run.foes}
    start = road.table.dice.below(len(tiles))
    for offset in range(len(tiles)):
        index = (start + offset) % len(tiles)
        is_empty = index not in occupied and tiles[index] not in road.board.standing
        if is_empty and not tiles[index].is_within(clearance, here):
            return index
    return None
