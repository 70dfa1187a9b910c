"""When things happen, how long battles last, and what each dungeon pays."""

from collections.abc import Iterator
from itertools import pairwise
from math import inf
from statistics import mean, median

from worldofpane.rules.campaign.book import Dungeon
from worldofpane.rules.campaign.events import Ware
from worldofpane.rules.content import Content
from worldofpane.rules.values import TICKS_PER_MINUTE, DungeonId
from worldofpane.sim.balance.finding import Finding, at_least, within
from worldofpane.sim.balance.record import Fight, Kind
from worldofpane.sim.balance.runs import Run, median_minutes

MILESTONE_MINUTES = {
    "first_kill": (0, 0.5),
    "first_pick": (0, 2),
    "first_group": (0, 3),
    "first_horde": (0, 6),
    "first_boss": (4, 12),
    "ending": (90, 180),
}


def table(attentive: list[Run], idle: list[Run]) -> Iterator[Finding]:
    for name, (low, high) in MILESTONE_MINUTES.items():
        seconds = median(run.milestones[name] or inf for run in attentive)
        yield within(name, seconds / 60, low, high, " min")
    yield at_least("Falls on the way", median(run.record.falls for run in attentive), 1)
    yield at_least("Idle runs that finish", sum(run.finished for run in idle), len(idle))
    slower = median_minutes(idle) / median_minutes(attentive)
    yield within(f"Idle ({median_minutes(idle):.0f} min) over attentive", slower, 1.4, 3, "×")
    yield within(
        "Longest wait for something new", median(map(_longest_wait, attentive)), 0, 15, " min"
    )
    belt = median(
        run.record.spent[Ware.BELT] / max(1, run.record.spent.total()) for run in attentive
    )
    yield at_least("The belt's share of spending", round(100 * belt), 51, "%")
    yield from _battles(attentive)


def places(content: Content, attentive: list[Run], idle: list[Run]) -> Iterator[Finding]:
    for key, dungeon in content.campaign.dungeons.items():
        yield from _dungeon(content, key, dungeon, attentive)
        yield from _horde(key, idle)


def _longest_wait(run: Run) -> float:
    return max((b - a for a, b in pairwise(run.record.novelties)), default=inf) / TICKS_PER_MINUTE


def _battles(runs: list[Run]) -> Iterator[Finding]:
    ordinary = [fight for run in runs for fight in run.record.won(Kind.ORDINARY)]
    hordes = [fight for run in runs for fight in run.record.won(Kind.HORDE)]
    in_range = mean(6 <= fight.seconds <= 20 for fight in ordinary)
    yield at_least("Ordinary battles that last 6 to 20 s", round(100 * in_range), 80, "%")
    yield within(
        "The longest horde", max((fight.seconds for fight in hordes), default=0), 0, 90, " s"
    )
    yield within(
        "Max health at the start", median(r.record.fights[0].max_health for r in runs), 60, 250
    )
    yield within(
        "Max health at the end", median(r.record.fights[-1].max_health for r in runs), 60, 250
    )


def _dungeon(
    content: Content, key: DungeonId, dungeon: Dungeon, runs: list[Run]
) -> Iterator[Finding]:
    fights = [fight for run in runs for fight in run.record.fights if fight.dungeon == key]
    ordinary = [fight for fight in fights if fight.won and fight.kind is Kind.ORDINARY]
    if not ordinary:
        yield at_least(f"{key}: reached", 0, 1)
        return
    yield within(f"{key}: an ordinary battle", median(f.seconds for f in ordinary), 6, 20, " s")
    minutes = _minutes(content, fights)
    for name, stated, paid in (
        ("gold_a_minute", dungeon.gold_a_minute, sum(f.gold for f in fights)),
        ("experience_a_minute", dungeon.experience_a_minute, sum(f.experience for f in fights)),
    ):
        yield within(
            f"{key}: {name}", round(paid / minutes), round(stated * 0.8), round(stated * 1.2)
        )


def _horde(key: DungeonId, idle: list[Run]) -> Iterator[Finding]:
    """A door changes what a battle pays, so those behind one are left out."""
    fights = [f for run in idle for f in run.record.fights if f.dungeon == key and f.won]
    ordinary, hordes = (
        [fight.experience for fight in fights if fight.kind is kind and not fight.is_behind_a_door]
        for kind in (Kind.ORDINARY, Kind.HORDE)
    )
    if ordinary and hordes:
        yield within(
            f"{key}: a horde's reward", mean(hordes) / mean(ordinary), 3.5, 6.5, " battles"
        )


def _minutes(content: Content, fights: list[Fight]) -> float:
    walk = content.campaign.rules.encounters.walk_ticks
    return sum(fight.ticks + walk for fight in fights) / TICKS_PER_MINUTE
