"""The report on a first campaign, in parts that share the runs they have in common."""

from collections.abc import Callable, Iterator, Sequence
from functools import cached_property, partial

from attrs import evolve

from worldofpane.rules.values import LookId
from worldofpane.sim.balance import bans, bosses, choices, gestures, pacing, sparring
from worldofpane.sim.balance.finding import Finding, Mapper, within
from worldofpane.sim.balance.odds import Trials
from worldofpane.sim.balance.runs import Run, median_minutes, play_all
from worldofpane.sim.balance.veteran import veterans
from worldofpane.sim.habits import Attention, Habits
from worldofpane.storage.content import shipped_content

# Single expeditions are many, so they take their heroes from the first few seeds only.
VETERAN_SEEDS = 5
CALLINGS_WITHIN = 1.3


class Report:
    def __init__(self, seeds: range, mapper: Mapper) -> None:
        self._content, self._seeds, self._map = shipped_content(), seeds, mapper
        self._played: list[Run] = []

    def callings(self) -> Iterator[Finding]:
        idle, times = [], []
        for calling in self._content.hero.callings:
            watched = play_all(self._map, self._seeds, Habits(calling))
            alone = play_all(self._map, self._seeds, Habits(calling), Attention.IDLE)
            yield from _of(calling, pacing.table(watched, alone))
            self._played += watched
            idle += alone
            times.append(median_minutes(watched))
        spread = max(times) / min(times)
        yield within("The slowest calling over the fastest", spread, 1, CALLINGS_WITHIN, "×")
        yield from pacing.places(self._content, self._played, idle)

    def hordes(self) -> Iterator[Finding]:
        return sparring.hordes(self._content, self._map, self._seeds)

    def gestures(self) -> Iterator[Finding]:
        return gestures.findings(self._map, self._usual)

    def bosses(self) -> Iterator[Finding]:
        return bosses.findings(self._content, self._map, self._seeds)

    def choices(self) -> Iterator[Finding]:
        return choices.findings(self._map, self._usual)

    def boons(self) -> Iterator[Finding]:
        return sparring.findings(self._content, self._map, self._seeds)

    def bans(self) -> Iterator[Finding]:
        return bans.findings(self._content, self._map, self._usual)

    def odds(self) -> Iterator[Finding]:
        campaigns = self._map(partial(veterans, Attention.IDLE), self._seeds[:VETERAN_SEEDS])
        heroes = [each for found in campaigns for each in found]
        return Trials(self._content, self._map, heroes).findings()

    @cached_property
    def _usual(self) -> list[Run]:
        """One for each seed, with the callings taking turns."""
        played = [run for run in self._played if run.is_in_turn]
        return played or play_all(self._map, self._seeds)


PARTS: dict[str, Callable[[Report], Iterator[Finding]]] = {
    part.__name__: part
    for part in (
        Report.callings,
        Report.hordes,
        Report.gestures,
        Report.bosses,
        Report.choices,
        Report.boons,
        Report.bans,
        Report.odds,
    )
}


def findings(seeds: range, mapper: Mapper, parts: Sequence[str] = ()) -> Iterator[Finding]:
    report = Report(seeds, mapper)
    for part in parts or PARTS:
        yield from PARTS[part](report)


def _of(calling: LookId, found: Iterator[Finding]) -> Iterator[Finding]:
    return (evolve(each, subject=f"{calling}: {each.subject}") for each in found)
