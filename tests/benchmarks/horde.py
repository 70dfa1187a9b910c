"""What the field's windows cost, against bare X11 windows of the same sizes and places.

python -m tests.benchmarks.horde [--runs 3] [--against CHECKOUT] [--only open move ...]
"""

import argparse
import time
from collections import defaultdict
from pathlib import Path
from statistics import median, quantiles
from typing import NamedTuple

from tests.benchmarks.bare_windows import bare_windows, counting_moves
from tests.benchmarks.probed_game import playing, wait_for_count
from tests.desktop.harness import Desktop

LARGEST = 1000
GROUP, FEW, HORDE, COMPARED = 8, 20, 300, 500
A_ROUND = 250
SETTLE = 2
WALK = 4
BATTLE = 15


class Figure(NamedTuple):
    what: str
    unit: str
    least: float | None = None
    most: float | None = None

    @property
    def limit(self):
        if self.least:
            return f"At least {self.least}{self.unit}"
        return f"At most {self.most}{self.unit}" if self.most else ""

    def allows(self, value):
        return (self.least or value) <= value <= (self.most or value)


def slowest_clicks(during, waits, most=None):
    figure = Figure(f"Wait of a click {during}, 95th percentile", " ms", most=most)
    return figure, quantiles(waits, n=20, method="inclusive")[-1]


def measure_opening(desktop, arguments):
    for size in arguments.sizes or [COMPARED]:
        # Whichever went first would also pay for a cold desktop: its memory and its font cache.
        with playing(desktop, size, "--paused") as game:
            game.seconds_to_open()
        with playing(desktop, size, "--paused") as game:
            seconds = game.seconds_to_open()
            models = desktop.windows("enemy")
        with bare_windows(desktop, models) as bare:
            ratio = seconds / bare.seconds_to_open
        yield Figure(f"Opening {size:,}", " s"), seconds
        # A few windows open too quickly for the ratio to matter.
        yield Figure(f"Opening {size:,}, to bare", "×", most=2 if size >= COMPARED else None), ratio
        if other := arguments.against:
            with playing(desktop, size, "--paused", source=other.resolve() / "app") as game:
                ratio = seconds / game.seconds_to_open()
            yield Figure(f"Opening {size:,}, to {other.name}", "×", most=1.1), ratio


def measure_moves(desktop, arguments):
    for size in arguments.sizes or [100, HORDE, LARGEST]:
        with playing(desktop, size, "--paused") as game:
            game.seconds_to_open()
            models = desktop.windows("enemy")
            with counting_moves(desktop) as ours:
                game.set_walking()
                waits = game.click_for(WALK)
        with bare_windows(desktop, models) as bare:
            # The window manager has work left over from opening them.
            bare.walk(WALK / 8)
            with counting_moves(desktop) as theirs:
                bare.walk(WALK / 2)
        least, most = (600, 50) if size == HORDE else (None, None)
        yield Figure(f"Moves a second among {size:,}", "", least), sum(ours.values())
        yield Figure(f"Moves a second among {size:,} bare windows", ""), sum(theirs.values())
        yield slowest_clicks(f"while {size:,} move", waits, most)


def measure_walking(desktop, arguments):
    with playing(desktop, GROUP, "--paused") as game:
        game.seconds_to_open()
        # Or the hero, still settling into its cell, would count as the slowest walker.
        time.sleep(SETTLE)
        with counting_moves(desktop) as rates:
            game.set_walking()
            time.sleep(WALK / 2)
    slowest = min(rates.values()) if len(rates) >= GROUP else 0
    yield Figure(f"Positions a second, the slowest of {GROUP} walking", "", least=25), slowest


def measure_clicks(desktop, arguments):
    with playing(desktop, HORDE) as game:
        desktop.wait_until(lambda: desktop.count() > FEW, "the first enemies")
        waits = game.click_until(lambda: game.said("open")) + game.click_for(BATTLE / 2)
        desktop.press("ctrl+h")
        waits += game.click_until(lambda: desktop.count() < FEW)
    yield slowest_clicks(f"while {HORDE} open, fight and close", waits, most=50)


def measure_cpu(desktop, arguments):
    with playing(desktop, 5) as game:
        game.seconds_to_open()
        yield Figure("CPU in ordinary battles", "%", most=15), game.cpu_percent(BATTLE)
    with playing(desktop, HORDE, "--paused") as game:
        game.seconds_to_open()
        time.sleep(SETTLE)
        yield Figure(f"CPU paused with {HORDE} windows", "%", most=1), game.cpu_percent(WALK)


def measure_memory(desktop, arguments):
    sizes = {}
    for enemies in (FEW, LARGEST):
        with playing(desktop, enemies, "--paused") as game:
            game.seconds_to_open()
            time.sleep(SETTLE)
            sizes[enemies] = game.kilobytes()
    each = (sizes[LARGEST] - sizes[FEW]) / (LARGEST - FEW)
    yield Figure("Memory per window", " KB", most=200), each


def measure_growth(desktop, arguments):
    """Hide monsters closes every window, and showing them again opens new ones."""

    def close_and_open(windows):
        for _ in range(windows // A_ROUND):
            for count in (2, all_open):
                desktop.press("ctrl+h")
                wait_for_count(desktop, count)
        time.sleep(SETTLE)
        return game.kilobytes()

    windows = 1000 * arguments.rounds
    with playing(desktop, A_ROUND, "--paused") as game:
        game.seconds_to_open()
        all_open = desktop.count()
        warm = close_and_open(1000)
        growth = (close_and_open(windows) - warm) / 1024
    yield Figure(f"Memory growth over {windows:,} windows", " MB", most=5), growth


MEASURES = {
    "open": measure_opening,
    "move": measure_moves,
    "walk": measure_walking,
    "click": measure_clicks,
    "cpu": measure_cpu,
    "memory": measure_memory,
    "growth": measure_growth,
}
# These do not depend on how busy the machine is.
RUN_ONCE = {"memory", "growth"}


def read_arguments():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--runs", "--pairs", type=int, default=3)
    parser.add_argument("--sizes", type=int, nargs="+", default=[], help="for open and move")
    parser.add_argument("--rounds", type=int, default=10, help="of 1,000 windows, for growth")
    parser.add_argument("--against", type=Path, metavar="DIR", help="another checkout, for open")
    parser.add_argument("--only", nargs="+", choices=MEASURES, default=list(MEASURES))
    arguments = parser.parse_args()
    if min(arguments.runs, arguments.rounds, *arguments.sizes) < 1:
        parser.error("--runs, --rounds and --sizes must be at least 1")
    if max(arguments.sizes, default=0) > LARGEST:
        parser.error(f"--sizes must be at most {LARGEST}")
    if arguments.against and not (arguments.against / "app" / "worldofpane").is_dir():
        parser.error(f"{arguments.against} is not a checkout of the game")
    return arguments


def rounded(value):
    return f"{value:,.0f}" if value >= 100 else f"{value:.{1 if value >= 10 else 2}f}"


def main():
    arguments, past = read_arguments(), []
    print("| Measure | Median | Every run | Limit |\n|---|---|---|---|")
    for name in arguments.only:
        results = defaultdict(list)
        for _ in range(1 if name in RUN_ONCE else arguments.runs):
            with Desktop() as desktop:
                for figure, value in MEASURES[name](desktop, arguments):
                    results[figure].append(value)
        for figure, values in results.items():
            middle, every = rounded(median(values)) + figure.unit, "; ".join(map(rounded, values))
            print(f"| {figure.what} | {middle} | {every} | {figure.limit} |", flush=True)
            past += [] if figure.allows(median(values)) else [figure.what]
    if past:
        raise SystemExit(f"Past the limit: {'; '.join(past)}.")


if __name__ == "__main__":
    main()
