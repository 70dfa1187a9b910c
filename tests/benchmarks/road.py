"""What a run costs on a road ten times the usual length, against the usual one.

The same bot plays the same laps on both, so a cost that grows with the road gives a ratio of 10.
"""

import sys
import time
from statistics import median

from tests.rules.road.trips import ring
from worldofpane.rules.road.goals import Goal, GoalKind
from worldofpane.sim.playthrough import play_road
from worldofpane.storage.content import shipped_content

LAPS = 3
SEEDS = range(1, 10)
TIMES = 10


def cost(times, seed):
    """Processor seconds and ticks for a road of 40 tiles, so many times over."""
    world = ring(12 * times, 8 * times, goal=Goal(GoalKind.CYCLES, LAPS))
    content = shipped_content()
    started = time.process_time()
    result = play_road(content, world, "normal", "attentive", seed, minutes=600)
    return time.process_time() - started, result.game.state.tick


def main():
    pairs = [(cost(1, seed), cost(TIMES, seed)) for seed in SEEDS]
    run = median(long[0] / usual[0] for usual, long in pairs)
    tick = median(long[0] / long[1] / (usual[0] / usual[1]) for usual, long in pairs)
    print(f"{LAPS} laps of 400 tiles cost {run:.1f} times as much as of 40 (at most {TIMES}).")
    print(f"One tick costs {tick:.2f} times as much.")
    return 0 if run <= TIMES else 1


if __name__ == "__main__":
    sys.exit(main())
