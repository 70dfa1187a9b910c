"""What a change of habit does to the time that a campaign takes."""

from collections.abc import Iterator
from statistics import median

from worldofpane.rules.hero.stats import Attribute
from worldofpane.sim.balance.finding import Finding, Mapper, at_least, within
from worldofpane.sim.balance.runs import Run, median_minutes, play_all
from worldofpane.sim.habits import Habits

CLEARLY_WORSE = 1.25
WORTH_CHOOSING = 1.2
DELVERS = 5
POOR_HABITS = {"Ignoring the town": Habits(uses_town=False), "Diving": Habits(dives=True)}


def findings(mapper: Mapper, usual: list[Run]) -> Iterator[Finding]:
    seeds, minutes = [run.seed for run in usual], median_minutes(usual)
    at_random = median_minutes(play_all(mapper, seeds, Habits(chooses_at_random=True)))
    subject = f"Choosing at random ({at_random:.0f} min) over choosing well"
    yield at_least(subject, at_random / minutes, WORTH_CHOOSING, "×")
    yield from _one_stat_starts(mapper, seeds)
    for name, habits in POOR_HABITS.items():
        runs = play_all(mapper, seeds, habits, most_minutes=1.5 * minutes)
        subject = f"{name}, over the usual time (stopped at 1.5×)"
        yield at_least(subject, median_minutes(runs) / minutes, CLEARLY_WORSE, "×")
    delvers = play_all(mapper, seeds[:DELVERS], Habits(delves=True), most_minutes=2 * minutes)
    deepest = median(run.deepest for run in delvers)
    yield within("Depths beaten by playing on for as long again", deepest, 3, 12)


def _one_stat_starts(mapper: Mapper, seeds: list[int]) -> Iterator[Finding]:
    times = []
    for stat in Attribute:
        runs = play_all(mapper, seeds, Habits(only_stat=stat))
        times.append(median_minutes(runs))
        finished = sum(run.finished for run in runs)
        yield at_least(f"All-{stat} runs that finish ({times[-1]:.0f} min)", finished, len(runs))
    yield within("The slowest of them over the fastest", max(times) / min(times), 1, 1.6, "×")
