"""What is wrong with a world's size, road or buildings, in words for whoever wrote the file."""

from collections.abc import Mapping, Sequence

from worldofpane.rules.road.book import BuildingRules
from worldofpane.rules.road.tiles import Tile
from worldofpane.rules.road.world import (
    LONGEST_SIDE,
    SHORTEST_ROAD,
    SHORTEST_SIDE,
    CannotBuild,
    Flaw,
    Ground,
    Obstacle,
    find_flaw,
    is_side,
)
from worldofpane.rules.values import BuildingId
from worldofpane.storage.errors import FileProblem

Buildings = Mapping[BuildingId, BuildingRules]
GROUNDS = {
    Ground.ON_ROAD: "on the road",
    Ground.BESIDE_ROAD: "beside the road",
    Ground.OFF_ROAD: "off the road",
    Ground.BUILT: "on something that was built",
}


def check_size(width: int, height: int) -> None:
    for side, tiles in (("width", width), ("height", height)):
        if not is_side(tiles):
            raise FileProblem(
                f"The {side} is {tiles}; it must be {SHORTEST_SIDE} to {LONGEST_SIDE} tiles."
            )


def check_road(road: Sequence[Tile], width: int, height: int) -> None:
    if (found := find_flaw(road, width, height)) is None:
        return
    if found.flaw is Flaw.TOO_SHORT:
        raise FileProblem(f"The road is too short: a loop needs at least {SHORTEST_ROAD} tiles.")
    if found.flaw is Flaw.OPEN:
        raise FileProblem(f"The road is open: it ends at {road[-1]}, not at its start, {road[0]}.")
    step, tile = found.step, road[found.step]
    place = f"at step {step}, on {tile}" if step else f"at its start, {tile}"
    raise FileProblem(
        {
            Flaw.OFF_THE_GRID: f"The road leaves the {width} by {height} grid {place}.",
            Flaw.CROSSED: f"The road crosses itself {place}.",
            Flaw.BROKEN: f"The road has a gap {place}.",
        }[found.flaw]
    )


def why_not_built(refusal: CannotBuild, buildings: Buildings) -> str:
    its = buildings[refusal.building]
    return {
        Obstacle.OFF_THE_BOARD: "That tile is off the board.",
        Obstacle.TAKEN: f"That tile is taken by the {its.noun}.",
        Obstacle.THE_WRONG_GROUND: f"A {its.noun} must stand {GROUNDS[its.ground]}.",
        Obstacle.OVER_THE_LIMIT: f"The {its.noun} limit of {its.most} is reached.",
    }[refusal.obstacle]
