"""How much quicker a second campaign is, and how long the rose window takes to fill."""

from collections.abc import Iterator
from itertools import pairwise
from math import inf
from statistics import median

from attrs import Factory, define

from worldofpane.rules.campaign.events import EndingReached
from worldofpane.rules.campaign.legacy.rose import PaneFilled
from worldofpane.rules.game import Game
from worldofpane.rules.journal import AchievementEarned
from worldofpane.rules.messages import Event
from worldofpane.rules.values import TICKS_PER_MINUTE
from worldofpane.sim.balance.finding import Finding, Mapper, at_least, within
from worldofpane.sim.habits import Attention
from worldofpane.sim.playthrough import with_a_new_hero
from worldofpane.storage.content import shipped_content

MOST_HOURS = 40
_MOST_ENDINGS = 1000


@define
class Career:
    """One hero, from the start until the window is whole. Times are in game minutes."""

    endings: list[float] = Factory(list)
    # Only what lasts counts as new: a pane, an achievement or a term opened.
    novelties: list[float] = Factory(list)
    whole_at: float = inf
    terms: int = 0

    def __call__(self, game: Game, event: Event) -> None:
        now = game.state.tick / TICKS_PER_MINUTE
        if isinstance(event, EndingReached):
            self.endings.append(now)
            self.terms = event.terms
            if len(self.endings) <= len(game.content.legacy.terms):
                self.novelties.append(now)
        elif isinstance(event, PaneFilled | AchievementEarned):
            self.novelties.append(now)
            if not game.campaign.rose.panes_left:
                self.whole_at = min(self.whole_at, now)

    @property
    def second_over_first(self) -> float:
        return self.endings[1] / self.endings[0] - 1 if len(self.endings) > 1 else inf

    @property
    def longest_wait(self) -> float:
        return max(b - a for a, b in pairwise((0, *self.novelties)))


def live(seed: int, most_hours: float = MOST_HOURS) -> Career:
    career = Career()
    run = with_a_new_hero(shipped_content(), Attention.ATTENTIVE, seed, watcher=career)
    run.play_to_ending(_MOST_ENDINGS, 60 * most_hours, or_until=lambda: career.whole_at < inf)
    return career


def findings(seeds: range, mapper: Mapper) -> Iterator[Finding]:
    yield from judged(list(mapper(live, seeds)))


def judged(careers: list[Career]) -> Iterator[Finding]:
    second = [100 * each.second_over_first for each in careers]
    hours = [each.whole_at / 60 for each in careers]
    waits = [each.longest_wait for each in careers]
    yield within(f"Second campaign over the first ({_spread(second)})", median(second), 40, 70, "%")
    yield within(f"A full rose window ({_spread(hours)})", median(hours), 15, 30, " h")
    yield within(f"Longest wait for something new ({_spread(waits)})", median(waits), 0, 45, " min")
    endings, terms = median(len(it.endings) for it in careers), median(it.terms for it in careers)
    subject = f"Windows filled (after {endings:g} endings, the last on {terms:g} terms)"
    yield at_least(subject, sum(each < inf for each in hours), len(careers))


def _spread(values: list[float]) -> str:
    return f"{min(values):.1f} to {max(values):.1f}"
