"""The road's part of the balance report: who wins each shipped world, and how long it takes."""

from collections.abc import Iterator
from functools import partial
from statistics import median

from attrs import frozen

from worldofpane.rules.hero.stats import Attribute
from worldofpane.rules.road.book import RoadMode
from worldofpane.rules.road.routes import Shipped
from worldofpane.rules.road.state import Outcome
from worldofpane.rules.values import WorldId
from worldofpane.sim.balance.finding import Finding, Mapper, at_least, within
from worldofpane.sim.habits import Attention, Habits
from worldofpane.sim.playthrough import play_road
from worldofpane.storage.content import shipped_content

MOST_MINUTES = 120
# A world's listed length may be this far from the measured one.
LEEWAY = 0.2


@frozen
class Trial:
    world: WorldId
    mode: RoadMode = RoadMode.NORMAL
    only_stat: Attribute | None = None
    builds: bool = True


def minutes_to_win(trial: Trial, seed: int) -> float | None:
    """How long the attentive bot takes, or None if it does not win."""
    result = play_road(
        shipped_content(),
        Shipped(trial.world),
        trial.mode,
        Attention.ATTENTIVE,
        seed,
        MOST_MINUTES,
        Habits(only_stat=trial.only_stat, builds_on_the_road=trial.builds),
    )
    return result.seconds / 60 if result.outcome == Outcome.WON else None


def findings(seeds: range, mapper: Mapper = map) -> Iterator[Finding]:
    book = shipped_content().road
    first, *_, last = book.worlds
    win_rates = {first: (80, 100), last: (30, 70)}

    def wins(trial: Trial) -> list[float]:
        return [each for each in mapper(partial(minutes_to_win, trial), seeds) if each is not None]

    for key, world in book.worlds.items():
        won, listed = wins(Trial(key)), book.rules.worlds[key].minutes
        low, high = win_rates.get(key, (30, 100))
        yield within(f"{world.name}, wins", 100 * len(won) / len(seeds), low, high, "%")
        shortest, longest = listed * (1 - LEEWAY), listed * (1 + LEEWAY)
        yield within(f"{world.name}, median win", median(won or [0]), shortest, longest, " min")
        for label, trial in _variations(key):
            yield at_least(f"{world.name}, wins {label}", len(wins(trial)), 1)
    unbuilt = 100 * len(wins(Trial(last, builds=False))) / len(seeds)
    yield within(f"{book.worlds[last].name}, wins building nothing", unbuilt, 0, 15, "%")


def _variations(world: WorldId) -> Iterator[tuple[str, Trial]]:
    for mode in RoadMode:
        if mode is not RoadMode.NORMAL:
            yield f"in {mode.title()}", Trial(world, mode)
    for stat in Attribute:
        yield f"with all {stat.title()}", Trial(world, only_stat=stat)
