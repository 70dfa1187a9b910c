"""What a change of habit does to the time that a campaign takes."""

from collections.abc import Iterator
from statistics import median

from worldofpane.rules.content import Content
from worldofpane.rules.hero.stats import Attribute
from worldofpane.sim.balance.finding import Finding, Mapper, at_least, within
from worldofpane.sim.balance.runs import Run, median_minutes, play_all
from worldofpane.sim.habits import Habits

CLEARLY_WORSE = 1.25
DELVERS = 5
POOR_HABITS = {"Ignoring the town": Habits(uses_town=False), "Diving": Habits(dives=True)}


def findings(content: Content, mapper: Mapper, usual: list[Run]) -> Iterator[Finding]:
    seeds, minutes = [run.seed for run in usual], median_minutes(usual)
    yield from _one_stat_starts(mapper, seeds)
    for name, habits in POOR_HABITS.items():
        runs = play_all(mapper, seeds, habits, most_minutes=1.5 * minutes)
        subject = f"{name}, over the usual time (stopped at 1.5×)"
        yield at_least(subject, median_minutes(runs) / minutes, CLEARLY_WORSE, "×")
    delvers = play_all(mapper, seeds[:DELVERS], Habits(delves=True), most_minutes=2 * minutes)
    deepest = median(run.deepest for run in delvers)
    yield within("Depths beaten by playing on for as long again", deepest, 3, 12)
    for passive in content.hero.passives:
        # A run that never took the passive plays out the same without it.
        runs = [run for run in usual if passive not in run.passives]
        again = [run.seed for run in usual if passive in run.passives]
        runs += play_all(mapper, again, Habits(banned=passive))
        change = round(100 * (median_minutes(runs) / minutes - 1))
        yield within(f"Banning {passive} ({len(again)} runs took it)", change, -24, 24, "%")


def _one_stat_starts(mapper: Mapper, seeds: list[int]) -> Iterator[Finding]:
    times = []
    for stat in Attribute:
        runs = play_all(mapper, seeds, Habits(only_stat=stat))
        times.append(median_minutes(runs))
        finished = sum(run.finished for run in runs)
        yield at_least(f"All-{stat} runs that finish ({times[-1]:.0f} min)", finished, len(runs))
    yield within("The slowest of them over the fastest", max(times) / min(times), 1, 1.6, "×")
