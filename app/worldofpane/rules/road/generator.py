"""Make a world from a seed.

The board is cut into plots two or three tiles a side. Plots are bitten out of its rim so that what
is left stays one island with no lake, and the road is that island's coast. So it always closes,
never touches itself, and has a free tile on either side.
"""

from collections import Counter
from collections.abc import Iterator
from itertools import pairwise

from attrs import field, frozen, validators

from worldofpane.rules.dice import Dice
from worldofpane.rules.road.goals import Goal, GoalKind
from worldofpane.rules.road.tiles import Direction, Tile
from worldofpane.rules.road.world import CASTLE, LONGEST_SIDE, Building, World
from worldofpane.rules.values import BuildingId, ItemId

SMALLEST_SIDE = 7

_SKETCHES = 4
_BITING_ROUNDS = 6
# Clockwise from the top, so the even places are the plots that share an edge.
_AROUND = ((0, -1), (1, -1), (1, 0), (1, 1), (0, 1), (-1, 1), (-1, 0), (-1, -1))


@frozen
class GeneratorRules:
    name_starts: tuple[str, ...] = field(validator=validators.min_len(1))
    name_ends: tuple[str, ...] = field(validator=validators.min_len(1))
    # It stands on the road, half way round.
    landmark: BuildingId
    rare_items: tuple[ItemId, ...] = field(validator=validators.min_len(2))


def generate_world(rules: GeneratorRules, seed: int, size: tuple[int, int] | None = None) -> World:
    """The same seed and `size` (width, height) always give the same world."""
    dice = Dice.seeded(seed)
    width, height = size or (dice.between(13, 16), dice.between(9, 10))
    if not all(SMALLEST_SIDE <= side <= LONGEST_SIDE for side in (width, height)):
        raise ValueError(f"A generated world's sides are {SMALLEST_SIDE} to {LONGEST_SIDE} tiles.")
    road = max((_sketch_road(dice, width, height) for _ in range(_SKETCHES)), key=_count_bends)
    start = dice.below(len(road))
    road = road[start:] + road[:start]
    rare_items = dice.shuffled(rules.rare_items)[: dice.between(2, len(rules.rare_items))]
    return World(
        name=f"{dice.choice(rules.name_starts)} {dice.choice(rules.name_ends)}",
        width=width,
        height=height,
        road=tuple(road),
        buildings=(
            Building(CASTLE, road[0]),
            Building(rules.landmark, road[len(road) // 2]),
        ),
        rare_items=tuple(item for item in rules.rare_items if item in rare_items),
        goal=Goal(GoalKind.CYCLES, dice.between(12, 20)),
    )


def _sketch_road(dice: Dice, width: int, height: int) -> list[Tile]:
    xs, ys = _plot_lines(dice, width), _plot_lines(dice, height)
    island = _bitten_island(dice, columns=len(xs) - 1, rows=len(ys) - 1)
    corners = [Tile(xs[corner.x], ys[corner.y]) for corner in _coast(island)]
    road = [tile for leg in pairwise([*corners, corners[0]]) for tile in _straight(*leg)]
    return road[::-1] if dice.chance(50) else road


def _plot_lines(dice: Dice, side: int) -> list[int]:
    """Where the road may run along one side, keeping a tile of margin at each end."""
    last = side - 2
    spans = []
    left = last - 1
    while left:
        span = 3 if left == 3 or (left > 4 and dice.chance(35)) else 2
        spans.append(span)
        left -= span
    lines = [1]
    for span in dice.shuffled(spans):
        lines.append(lines[-1] + span)
    return lines


def _bitten_island(dice: Dice, columns: int, rows: int) -> set[Tile]:
    plots = [Tile(x, y) for x in range(columns) for y in range(rows)]
    island = set(plots)
    in_column, in_row = Counter(plot.x for plot in plots), Counter(plot.y for plot in plots)
    plots_to_keep = len(plots) * dice.between(60, 75) // 100
    for plot in dice.shuffled(plots) * _BITING_ROUNDS:
        if len(island) <= plots_to_keep:
            break
        # Emptying a row or a column would leave the road huddled on one side of the board.
        is_spare = in_column[plot.x] > 1 and in_row[plot.y] > 1
        if plot in island and is_spare and _can_bite(plot, island):
            island.remove(plot)
            in_column[plot.x] -= 1
            in_row[plot.y] -= 1
    return island


def _can_bite(plot: Tile, island: set[Tile]) -> bool:
    """True if the land around `plot` is one arc and the sea reaches one of its edges."""
    land = [Tile(plot.x + across, plot.y + down) in island for across, down in _AROUND]
    shores = sum(here != land[place - 1] for place, here in enumerate(land))
    return shores == 2 and not all(land[::2])


def _coast(island: set[Tile]) -> list[Tile]:
    """The corners of plots along the island's edge, clockwise."""
    onward = {}
    for plot in island:
        x, y = plot.x, plot.y
        corners = (Tile(x, y), Tile(x + 1, y), Tile(x + 1, y + 1), Tile(x, y + 1), Tile(x, y))
        for side, (start, end) in zip(Direction, pairwise(corners), strict=True):
            if plot.step(side) not in island:
                onward[start] = end
    coast = [min(onward)]
    while len(coast) < len(onward):
        coast.append(onward[coast[-1]])
    return coast


def _straight(start: Tile, end: Tile) -> Iterator[Tile]:
    """From `start` up to, but not including, `end`."""
    across, down = end.x - start.x, end.y - start.y
    length = abs(across + down)
    for step in range(length):
        yield Tile(start.x + across * step // length, start.y + down * step // length)


def _count_bends(road: list[Tile]) -> int:
    return sum(tile.distance_squared(road[step - 2]) == 2 for step, tile in enumerate(road))
