"""What is on a tile, in words."""

from collections import Counter
from collections.abc import Iterator

from worldofpane.rules.content import Content
from worldofpane.rules.road.ring_road import RingRoad
from worldofpane.rules.road.state import Walker
from worldofpane.rules.road.tiles import Tile
from worldofpane.rules.road.world import Building
from worldofpane.ui.actions import Action
from worldofpane.ui.screens.road import scenery
from worldofpane.ui.words import road_tips
from worldofpane.ui.words.recruiting import shown_name
from worldofpane.ui.words.road_tips import Tip

_MOST_THINGS = 3


def survey(road: RingRoad, tile: Tile, content: Content) -> list[Tip]:
    """The first few things there, or else the ground."""
    return list(_things(road, tile, content))[:_MOST_THINGS] or [_ground(road, tile)]


def _things(road: RingRoad, tile: Tile, content: Content) -> Iterator[Tip]:
    def is_here(walker: Walker) -> bool:
        return Tile(*map(round, scenery.position(road, walker, 1))) == tile

    run, body = road.run, road.character.body
    for pickup in run.pickups:
        if pickup.tile == tile:
            tip = road_tips.pickup_tip(road, pickup, content)
            yield Tip(
                tip.title, (*tip.lines, f"Click to pick it up, or press {Action.GRAB_LOOT.label}.")
            )
    if is_here(run.hero):
        yield Tip(
            shown_name(road.character.hero.name),
            (f"Health {body.health} of {body.profile.max_health}.",),
        )
    if kind := road.board.standing.get(tile):
        yield road_tips.standing_tip(road, Building(kind, tile), content)
    foes = [foe for foe in run.foes if is_here(foe)]
    for kind_of_foe, count in Counter(foe.kind for foe in foes).items():
        tip = road_tips.foe_tip(road, next(f for f in foes if f.kind == kind_of_foe), content)
        yield Tip(f"{tip.title} × {count}", tip.lines) if count > 1 else tip
    yield from (
        road_tips.soldier_tip(road, soldier, content)
        for soldier in run.soldiers
        if is_here(soldier)
    )


def _ground(road: RingRoad, tile: Tile) -> Tip:
    if (index := road.world.road_index(tile)) is not None:
        return Tip("The road", (f"Step {index:,} of {len(road.world.road):,} from the castle.",))
    if not road.world.contains(tile):
        return Tip("The forest", ("It is off the board.",))
    return Tip("Beside the road" if road.world.is_beside_road(tile) else "Off the road", ())
