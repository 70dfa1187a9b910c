"""A whole game day with nobody changing the orders."""

from collections.abc import Iterator
from functools import partial
from statistics import median

from attrs import define, evolve

from worldofpane.rules.battle.events import BattleWon
from worldofpane.rules.campaign.commands import EnterDungeon, GiveOrders
from worldofpane.rules.campaign.events import EndingReached
from worldofpane.rules.campaign.orders import SENSIBLE, Leaning
from worldofpane.rules.game import Game
from worldofpane.rules.hero.events import Earned
from worldofpane.rules.messages import Event
from worldofpane.rules.values import TICKS_PER_MINUTE
from worldofpane.sim.balance.finding import Finding, Mapper, at_least, within
from worldofpane.sim.habits import Attention, Habits
from worldofpane.sim.playthrough import with_a_new_hero
from worldofpane.storage.content import shipped_content

HOURS = 24
# A day is slow to play, so the second way of playing it takes only the first few seeds.
ALONE_SEEDS = 5
# Three falls, each with its rest, and then a battle won, take far less.
LONGEST_LULL_MINUTES = 15
_HOUR = 60 * TICKS_PER_MINUTE


@define
class Day:
    hours: int
    # The most ticks with no battle won.
    longest_lull: int = 0
    last_win: int = 0
    ending_hour: float | None = None
    level: int = 0
    depth: int = 0
    # In the last hour.
    gold: int = 0
    experience: int = 0
    levels: int = 0

    def note(self, game: Game, event: Event) -> None:
        tick = game.state.tick
        if type(event) is BattleWon:
            self.end_lull(tick)
        elif type(event) is EndingReached:
            self.ending_hour = tick / _HOUR
        elif type(event) is Earned and tick > (self.hours - 1) * _HOUR:
            self.gold += event.gold
            self.experience += event.experience

    def end_lull(self, tick: int) -> None:
        self.longest_lull, self.last_win = max(self.longest_lull, tick - self.last_win), tick


def play_a_day(seed: int, *, alone: bool, hours: int = HOURS) -> Day:
    """By the idle bot, or `alone`: sensible orders that spend the levels, and no command after."""
    day, content = Day(hours), shipped_content()
    run = with_a_new_hero(content, Attention.IDLE, seed, Habits(delves=True), day.note)
    game = run.game
    if alone:
        game.apply(GiveOrders(evolve(SENSIBLE, leaning=Leaning.BALANCE)))
        game.apply(EnterDungeon(next(iter(content.campaign.dungeons))))
    for _ in range(hours):
        if alone:
            _leave_for_an_hour(game, day)
        else:
            run.play(60)
        day.levels, day.level = game.hero.growth.level - day.level, game.hero.growth.level
    day.end_lull(game.state.tick)
    day.depth = game.state.campaign.open_depth
    return day


def _leave_for_an_hour(game: Game, day: Day) -> None:
    for _ in range(_HOUR):
        for event in game.step():
            day.note(game, event)


def findings(seeds: range, mapper: Mapper) -> Iterator[Finding]:
    yield from judge("The idle bot", list(mapper(partial(play_a_day, alone=False), seeds)))
    days = mapper(partial(play_a_day, alone=True), seeds[:ALONE_SEEDS])
    yield from judge("Orders alone", list(days))


def judge(who: str, days: list[Day]) -> Iterator[Finding]:
    lull = max(day.longest_lull for day in days) / TICKS_PER_MINUTE
    yield within(f"{who}: longest wait for a win in any run", lull, 0, LONGEST_LULL_MINUTES, " min")
    gaining = sum(day.gold > 0 and day.experience > 0 for day in days)
    yield at_least(f"{who}: runs still gaining in the last hour", gaining, len(days))
    last_hour = (
        f"{median(day.gold for day in days):,.0f} gold and {median(day.levels for day in days):g} "
        f"levels, to end at level {median(day.level for day in days):g} "
        f"with depth {median(day.depth for day in days):g} open"
    )
    yield Finding(f"{who}: the median last hour", last_hour, "some gold", gaining * 2 > len(days))
    hour = median(day.ending_hour or float("inf") for day in days)
    yield within(f"{who}: the ending", hour, 0, HOURS, " h")
