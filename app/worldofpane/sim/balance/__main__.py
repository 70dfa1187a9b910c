"""Prints the balance report. The exit status is 1 if any line fails."""

import argparse
import sys
from collections.abc import Callable, Iterator
from concurrent.futures import ProcessPoolExecutor
from functools import partial

from worldofpane.sim.balance import (
    campaign,
    idling,
    road,
    starting_again,
)
from worldofpane.sim.balance.finding import Finding, Mapper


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
    parser.add_argument("--again", action="store_true", help="report on starting again instead")
    parser.add_argument("--idle", action="store_true", help="report on a day left running instead")
    parser.add_argument(
        "--only", nargs="+", choices=campaign.PARTS, default=(), help="these parts alone"
    )
    options = parser.parse_args(arguments)
    findings: Callable[[range, Mapper], Iterator[Finding]]
    findings = road.findings if options.road else partial(campaign.findings, parts=options.only)
    if options.again:
        findings = starting_again.findings
    if options.idle:
        findings = idling.findings
    seeds = range(options.first_seed, options.first_seed + options.seeds)
    failures = 0
    with ProcessPoolExecutor(options.jobs) as pool:
        for finding in findings(seeds, pool.map):
            print(finding, flush=True)
            failures += not finding.holds
    return 1 if failures else 0


if __name__ == "__main__":
    sys.exit(main())
