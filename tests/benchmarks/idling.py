"""Catching up on a day away, and the cost of the sill, in the real game on a real desktop.

python -m tests.benchmarks.idling [--against DIR] [--only away sill] [--runs 3]
"""

import argparse
import json
import os
import subprocess
import sys
import time
from pathlib import Path
from statistics import median, quantiles

from tests.benchmarks.probed_game import PROBE, ProbedGame
from tests.desktop.harness import SOURCE, Desktop
from tests.ui.absence import HOUR, backdate
from worldofpane.rules.campaign.commands import CloseEnding, GiveOrders
from worldofpane.rules.campaign.orders import SENSIBLE
from worldofpane.sim.playthrough import play_campaign
from worldofpane.storage.content import shipped_content
from worldofpane.storage.library import HeroLibrary

DAY = 24 * HOUR
MOST_RATIO = 0.5
MOST_CLICK_MS = 100
MOST_SILL_PERCENT = 3
SILL_SECONDS = 60
# The attentive bot's hero after so many game minutes, or at the ending.
HEROES = {"a hero of 40 minutes": 40, "a hero at the ending": 480}


class Returning(ProbedGame):
    """The game at its title, with one hero on sensible orders who was left so long ago."""

    def __init__(self, desktop, minutes, seconds_ago):
        game = play_campaign(shipped_content(), "attentive", 1, minutes).game
        game.apply(CloseEnding())
        game.apply(GiveOrders(SENSIBLE))
        library = HeroLibrary(desktop.data_dir, game.content)
        library.save(hero_id := library.new_id(), game)
        self.desktop, self._save, self._tick = desktop, library.path(hero_id), game.state.tick
        backdate(self._save, seconds_ago)
        self.program = desktop.launch(command=[sys.executable, PROBE], env={"PYTHONPATH": SOURCE})
        desktop.window("main")
        desktop.wait_until(lambda: self.cpu_percent(1) < 2, "the title to settle", 120)

    @property
    def saved(self):
        return json.loads(self._save.read_text())["state"]

    def has_caught_up(self):
        return (state := self.saved)["tick"] > self._tick and not state["away"]


def catch_up(minutes):
    """Seconds by the clock and by the processor from the bar to the report, and clicks' waits."""
    with Desktop() as desktop:
        game = Returning(desktop, minutes, DAY)
        desktop.press("c")
        desktop.wait_until(lambda: game.saved["away"], "the catch-up to begin")
        began, spent = time.monotonic(), game.cpu_seconds()
        waits = game.click_until(game.has_caught_up)
        return time.monotonic() - began, game.cpu_seconds() - spent, waits


def simulate(checkout, *words):
    command = [sys.executable, "-m", "worldofpane", "simulate", "--json", "--bot", "idle", *words]
    before = os.times()
    printed = subprocess.check_output(command, env=os.environ | {"PYTHONPATH": f"{checkout}/app"})
    after = os.times()
    cpu = after.children_user + after.children_system
    cpu -= before.children_user + before.children_system
    return json.loads(printed)["game_seconds"], after.elapsed - before.elapsed, cpu


def simulate_a_day(checkout):
    """A campaign ends sooner, so it takes several. Their start-up is not counted."""
    # One slow start would be taken off every campaign.
    starts = [simulate(checkout, "--minutes", "0") for _ in range(5)]
    _, idle_clock, idle_cpu = map(median, zip(*starts, strict=True))
    played = clock = cpu = seed = 0
    while played < DAY:
        seed += 1
        minutes = (DAY - played) / 60
        run = simulate(checkout, "--seed", str(seed), "--minutes", str(minutes))
        played, clock, cpu = played + run[0], clock + run[1] - idle_clock, cpu + run[2] - idle_cpu
    return clock, cpu


def measure_away(options):
    holds = True
    for who, minutes in HEROES.items():
        ratios = []
        for _ in range(options.runs):
            clock, cpu, waits = catch_up(minutes)
            wait = quantiles(waits, n=20)[-1]
            line = f"{who}: {clock:.1f} s, {cpu:.1f} s of processor; 95% of clicks in {wait:.0f} ms"
            holds &= wait <= MOST_CLICK_MS
            if options.against:
                their_clock, their_cpu = simulate_a_day(options.against)
                ratios.append(cpu / their_cpu)
                line += f"; {clock / their_clock:.2f}× by the clock, {ratios[-1]:.2f}× by processor"
            print(line, flush=True)
        holds &= not ratios or median(ratios) < MOST_RATIO
    print(f"Limits: {MOST_RATIO}× the other's 24 game hours by processor, and {MOST_CLICK_MS} ms")
    return holds


def measure_sill(options):
    holds = True
    for who, minutes in HEROES.items():
        with Desktop() as desktop:
            game = Returning(desktop, minutes, 0)
            desktop.press("c")
            desktop.wait_until(lambda: "—" in desktop.window("main").title, "the hero")
            # The sill itself resumes an expedition.
            desktop.press(*["e"] * (not game.saved["campaign"]["expedition"]), "ctrl+b")
            time.sleep(5)
            tick = game.saved["tick"]
            shares = [game.cpu_percent(SILL_SECONDS) for _ in range(options.runs)]
            assert game.saved["tick"] > tick, "The game did not play."
            assert game.saved["campaign"]["expedition"] or game.saved["campaign"]["returning_to"]
            assert desktop.count() == 2, "A window is open besides the sill and the disclaimer."
        print(f"{who} on the sill:", "; ".join(f"{each:.2f}%" for each in shares), flush=True)
        holds &= median(shares) < MOST_SILL_PERCENT
    print(f"Limit: {MOST_SILL_PERCENT}% of a core")
    return holds


MEASURES = {"away": measure_away, "sill": measure_sill}


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--against", type=Path, metavar="DIR", help="another checkout to compare")
    parser.add_argument("--only", nargs="+", choices=MEASURES, default=list(MEASURES))
    parser.add_argument("--runs", type=int, default=3, choices=range(1, 10), metavar="1-9")
    options = parser.parse_args()
    results = [MEASURES[name](options) for name in options.only]
    return 0 if all(results) else 1


if __name__ == "__main__":
    sys.exit(main())
