"""Read `path`: a first tile and the steps that lead back to it."""

import re
from itertools import accumulate

from worldofpane.rules.road.tiles import Direction, Tile
from worldofpane.storage.errors import FileProblem, quoted
from worldofpane.storage.worlds.faults import check_road
from worldofpane.storage.worlds.names import DIRECTIONS, PATH_KEYS
from worldofpane.storage.worlds.values import (
    listed,
    meaning_of,
    members,
    name_in,
    unlisted,
    whole_number,
)


def read_road(value: object, width: int, height: int, warnings: list[str]) -> list[Tile]:
    """The road's tiles in the file's order, from the file's first tile."""
    source = unlisted(value)
    if not isinstance(source, dict):
        raise FileProblem(
            'The world needs a "path": an object with the "x" and "y" of the first tile '
            'and a "path" list of steps.'
        )
    path = members(source, PATH_KEYS, "the path", warnings)
    start = Tile(
        whole_number(path.get("x"), 'The path\'s "x"'),
        whole_number(path.get("y"), 'The path\'s "y"'),
    )
    walk = list(accumulate(_read_steps(path.get("path")), Tile.step, initial=start))
    is_closed = walk[-1] == start
    road = walk[:-1] if is_closed else walk
    check_road(road, width, height)
    if not is_closed:
        raise FileProblem(
            f"The road is open: it ends at {walk[-1]}, one step short of its start, {start}."
        )
    return road


def _read_steps(value: object) -> list[Direction]:
    entries = listed(value)
    if len(entries) == 1 and isinstance(entries[0], str):
        entries = re.findall(r"[^\s,;]+", entries[0])
    steps = []
    for number, entry in enumerate(entries, start=1):
        direction = meaning_of(entry, DIRECTIONS)
        if direction is None:
            raise FileProblem(
                f"Step {number} of the path is {quoted(name_in(entry))}; "
                "it must be UP, DOWN, LEFT or RIGHT."
            )
        steps.append(direction)
    return steps
