"""How many times faster than real time `simulate` plays a whole campaign, start-up included."""

import argparse
import json
import os
import subprocess
import sys
from pathlib import Path
from statistics import median

from worldofpane.sim.playthrough import BOTS

LEAST_SPEED = 1000
LEAST_RATIO = 0.75
# Every release has these.
COMPARED_BOTS = ("attentive", "idle")
HERE = Path(__file__).parents[2]


def speed(checkout, bot, seed):
    """Game seconds for each second of processor time, which a busy machine hardly changes."""
    words = ["-m", "worldofpane", "simulate", "--json", "--bot", bot, "--seed", str(seed)]
    environment = os.environ | {"PYTHONPATH": str(checkout / "app")}
    before = os.times()
    printed = subprocess.check_output([sys.executable, *words], env=environment)
    after = os.times()
    spent = sum(
        getattr(after, f) - getattr(before, f) for f in ("children_user", "children_system")
    )
    return json.loads(printed)["game_seconds"] / spent


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--runs", type=int, default=5, help="campaigns for each bot (5)")
    parser.add_argument("--against", type=Path, metavar="DIR", help="another checkout to compare")
    options = parser.parse_args()
    holds = True
    for bot in BOTS:
        ours, theirs = [], []
        for seed in range(1, max(1, options.runs) + 1):
            ours.append(speed(HERE, bot, seed))
            if options.against and bot in COMPARED_BOTS:
                theirs.append(speed(options.against, bot, seed))
        line = f"{bot}: {median(ours):,.0f}× real time ({min(ours):,.0f} to {max(ours):,.0f})"
        holds &= median(ours) >= LEAST_SPEED
        if theirs:
            ratio = median(ours) / median(theirs)
            line += f", which is {ratio:.2f}× the other's {median(theirs):,.0f}×"
            holds &= ratio >= LEAST_RATIO
        print(line, flush=True)
    print(f"Targets: at least {LEAST_SPEED:,}× real time, and {LEAST_RATIO}× another checkout")
    return 0 if holds else 1


if __name__ == "__main__":
    sys.exit(main())
