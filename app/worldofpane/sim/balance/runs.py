"""Whole campaigns, played over many seeds."""

from collections.abc import Iterable
from functools import partial
from statistics import median

from attrs import evolve, frozen

from worldofpane.rules.journal import Tally
from worldofpane.rules.values import LookId
from worldofpane.sim.balance.finding import Mapper
from worldofpane.sim.balance.record import Record
from worldofpane.sim.habits import USUAL_HABITS, Attention, Habits
from worldofpane.sim.playthrough import play_campaign
from worldofpane.storage.content import shipped_content

MOST_MINUTES = 480


@frozen
class Run:
    seed: int
    milestones: dict[str, int | None]
    minutes: float
    calling: LookId
    deepest: int
    record: Record

    @property
    def finished(self) -> bool:
        return self.milestones["ending"] is not None

    @property
    def is_in_turn(self) -> bool:
        return self.calling == calling_in_turn(self.seed)


def calling_in_turn(seed: int) -> LookId:
    callings = list(shipped_content().hero.callings)
    return callings[seed % len(callings)]


def play(bot: Attention, habits: Habits, most_minutes: float, seed: int) -> Run:
    record, calling = Record(), habits.calling or calling_in_turn(seed)
    habits = evolve(habits, calling=calling)
    run = play_campaign(shipped_content(), bot, seed, most_minutes, habits, record)
    deepest = run.game.state.journal[Tally.DEEPEST]
    return Run(seed, run.milestones, run.seconds / 60, calling, deepest, record)


def play_all(
    mapper: Mapper,
    seeds: Iterable[int],
    habits: Habits = USUAL_HABITS,
    bot: Attention = Attention.ATTENTIVE,
    most_minutes: float = MOST_MINUTES,
) -> list[Run]:
    return list(mapper(partial(play, bot, habits, most_minutes), seeds))


def median_minutes(runs: Iterable[Run]) -> float:
    return median(run.minutes for run in runs)
