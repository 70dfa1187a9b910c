"""How many times faster than real time the bots play a whole campaign through the real rules."""

import argparse
import sys
import time
from statistics import median

from worldofpane.sim.playthrough import BOTS, play_campaign
from worldofpane.storage.content import shipped_content

LEAST_SPEED = 1000
MOST_MINUTES = 480


def speed(bot, seed):
    """Game seconds for each second on the clock."""
    content = shipped_content()
    began = time.perf_counter()
    run = play_campaign(content, bot, seed, MOST_MINUTES)
    return run.seconds / (time.perf_counter() - began)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--runs", type=int, default=5, help="campaigns for each bot (5)")
    seeds = range(1, max(1, parser.parse_args().runs) + 1)
    medians = []
    for bot in BOTS:
        speeds = [speed(bot, seed) for seed in seeds]
        medians.append(median(speeds))
        print(f"{bot}: {medians[-1]:,.0f}× real time ({min(speeds):,.0f} to {max(speeds):,.0f})")
    print(f"Target: at least {LEAST_SPEED:,}×")
    return 0 if min(medians) >= LEAST_SPEED else 1


if __name__ == "__main__":
    sys.exit(main())
