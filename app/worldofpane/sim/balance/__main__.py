"""Prints the balance report. The exit status is 1 if any line fails."""

import argparse
import sys
from collections.abc import Iterator
from concurrent.futures import ProcessPoolExecutor
from functools import partial

from worldofpane.sim.balance import bosses, choices, gestures, pacing, road
from worldofpane.sim.balance.finding import Finding, Mapper
from worldofpane.sim.balance.odds import Trials
from worldofpane.sim.balance.runs import play_all
from worldofpane.sim.balance.veteran import veterans
from worldofpane.sim.habits import Attention
from worldofpane.storage.content import shipped_content

# Single expeditions are many, so they take their heroes from the first few seeds only.
VETERAN_SEEDS = 5


def campaign_findings(seeds: range, mapper: Mapper) -> Iterator[Finding]:
    content = shipped_content()
    attentive = play_all(mapper, seeds)
    yield from pacing.findings(content, attentive, play_all(mapper, seeds, bot=Attention.IDLE))
    yield from gestures.findings(mapper, attentive)
    yield from bosses.findings(content, mapper, seeds)
    yield from choices.findings(content, mapper, attentive)
    campaigns = mapper(partial(veterans, Attention.IDLE), seeds[:VETERAN_SEEDS])
    yield from Trials(content, mapper, [each for found in campaigns for each in found]).findings()


def count(text: str) -> int:
    if not text.isdecimal() or not int(text):
        raise argparse.ArgumentTypeError(f"expected a whole number from 1 up, found {text!r}")
    return int(text)


def main(arguments: list[str] | None = None) -> int:
    parser = argparse.ArgumentParser("python -m worldofpane.sim.balance", description=__doc__)
    parser.add_argument("--seeds", type=count, default=20, help="runs for each bot (20)")
    parser.add_argument("--first-seed", type=count, default=1, help="where the seeds start (1)")
    parser.add_argument("--jobs", type=count, default=1, help="processes to use (1)")
    parser.add_argument("--road", action="store_true", help="report on the Ring Road instead")
    options = parser.parse_args(arguments)
    findings = road.findings if options.road else campaign_findings
    seeds = range(options.first_seed, options.first_seed + options.seeds)
    failures = 0
    with ProcessPoolExecutor(options.jobs) as pool:
        for finding in findings(seeds, pool.map):
            print(finding, flush=True)
            failures += not finding.holds
    return 1 if failures else 0


if __name__ == "__main__":
    sys.exit(main())
