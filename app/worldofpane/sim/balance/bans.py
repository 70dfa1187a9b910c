"""What going without any one passive, door, etching or fusion does to a campaign's length."""

from collections.abc import Iterator

from worldofpane.rules.content import Content
from worldofpane.sim.balance.finding import Finding, Mapper, within
from worldofpane.sim.balance.runs import Run, median_minutes, play_all
from worldofpane.sim.habits import Habits

# The change must stay under 20%, or for a passive 25%.
MOST_PERCENT = 19
MOST_FOR_A_PASSIVE = 24


def findings(content: Content, mapper: Mapper, usual: list[Run]) -> Iterator[Finding]:
    def ban(sort: str, key: str, habits: Habits, most: int = MOST_PERCENT) -> Finding:
        # A run that never took it plays out the same without it.
        runs = [run for run in usual if (sort, key) not in run.record.taken]
        again = [run.seed for run in usual if (sort, key) in run.record.taken]
        runs += play_all(mapper, again, habits)
        change = round(100 * (median_minutes(runs) / median_minutes(usual) - 1))
        return within(
            f"Banning the {sort} {key} ({len(again)} runs took it)", change, -most, most, "%"
        )

    for fusion in content.hero.fusions:
        yield ban("fusion", fusion, Habits(banned_fusion=fusion))
    for etching in content.hero.etchings:
        yield ban("etching", etching, Habits(banned_etching=etching))
    for door in content.expeditions.doors:
        yield ban("door", door, Habits(banned_door=door))
    for passive in content.hero.passives:
        yield ban("passive", passive, Habits(banned=passive), MOST_FOR_A_PASSIVE)
