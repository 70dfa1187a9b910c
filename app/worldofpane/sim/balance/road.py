"""The road's part of the balance report: who wins each shipped world, and what building is for."""

from collections import Counter
from collections.abc import Iterator
from functools import partial
from statistics import median

from attrs import Factory, define, frozen

from worldofpane.rules.battle.events import BattleBegan
from worldofpane.rules.game import Game
from worldofpane.rules.hero.stats import Attribute
from worldofpane.rules.messages import Event
from worldofpane.rules.road import events
from worldofpane.rules.road.book import RoadMode
from worldofpane.rules.road.routes import Shipped
from worldofpane.rules.road.state import Outcome
from worldofpane.rules.values import WorldId
from worldofpane.sim.balance.finding import Finding, Mapper, at_least, within
from worldofpane.sim.habits import Attention, Habits
from worldofpane.sim.playthrough import GROUP, with_a_new_hero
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


@define
class Logbook:
    """What happened in one run."""

    won: bool = False
    minutes: float = 0
    laps: int = 0
    battles: int = 0
    # Of enemies from the board: a boss's parts do not make a group.
    group_battles: int = 0
    hordes: int = 0
    cards_dealt: int = 0
    cards_cashed: int = 0
    # Cards that built or cleared something, by the laps that had been walked.
    played: Counter[int] = Factory(Counter)
    laps_at_the_bust: int | None = None
    tax: int = 0

    @property
    def played_late(self) -> int:
        """In the last third of the laps."""
        return sum(cards for lap, cards in self.played.items() if 3 * lap >= 2 * self.laps)

    def __call__(self, game: Game, event: Event) -> None:
        assert game.road
        run = game.road.run
        self.laps = run.laps
        match event:
            case BattleBegan(enemies):
                self.battles += 1
                foes = sum(enemy.kind in game.road.rules.foes for enemy in enemies)
                self.group_battles += foes >= GROUP
                self.hordes += bool(game.road.horde)
            case events.CardCashed():
                self.cards_cashed += 1
            case events.Built(from_card=True) | events.Cleared():
                self.played[run.laps] += 1
            case events.BossSlain(was_backer=True):
                # The lap that he falls in is not a whole one left.
                self.laps_at_the_bust = run.laps + 1
            case events.TaxPaid(gold=gold):
                self.tax += gold


def play(trial: Trial, seed: int) -> Logbook:
    """One run of the attentive bot, with a new hero and so the first deck."""
    content, log = shipped_content(), Logbook()
    habits = Habits(only_stat=trial.only_stat, builds_on_the_road=trial.builds)
    bot = with_a_new_hero(content, Attention.ATTENTIVE, seed, habits, log)
    bot.play_a_run(Shipped(trial.world), trial.mode, MOST_MINUTES)
    assert bot.game.road
    log.won, log.minutes = bot.outcome == Outcome.WON, bot.seconds / 60
    log.cards_dealt = content.road.rules.deck.opening_hand + bot.game.road.run.kills
    return log


def findings(seeds: range, mapper: Mapper = map) -> Iterator[Finding]:
    book = shipped_content().road
    first, *_, last = book.worlds
    win_rates = {first: (80, 100), last: (30, 70)}

    def runs(trial: Trial) -> list[Logbook]:
        return list(mapper(partial(play, trial), seeds))

    for key, world in book.worlds.items():
        built, listed = runs(Trial(key)), book.rules.worlds[key].minutes
        low, high = win_rates.get(key, (30, 100))
        yield within(f"{world.name}, wins", _win_rate(built), low, high, "%")
        minutes = median([run.minutes for run in built if run.won] or [0])
        shortest, longest = listed * (1 - LEEWAY), listed * (1 + LEEWAY)
        yield within(f"{world.name}, median win", minutes, shortest, longest, " min")
        unbuilt = [] if key == first else runs(Trial(key, builds=False))
        if unbuilt:
            yield from _depth(world.name, built, unbuilt)
        if key == last:
            yield at_least(f"{world.name}, fewest laps left after Elan", _laps_left(built), 3)
            yield within(f"{world.name}, wins building nothing", _win_rate(unbuilt), 0, 15, "%")
        for label, trial in _variations(key):
            yield at_least(f"{world.name}, wins {label}", sum(run.won for run in runs(trial)), 1)


def _depth(name: str, built: list[Logbook], unbuilt: list[Logbook]) -> Iterator[Finding]:
    """Shares are pooled over the runs."""
    lead = _win_rate(built) - _win_rate(unbuilt)
    yield at_least(f"{name}, lead over building nothing", lead, 30, " points")
    cashed = _percent(sum(r.cards_cashed for r in built), sum(r.cards_dealt for r in built))
    subject = f"{name}, cards cashed at a limit"
    yield Finding(subject, f"{round(cashed, 2):g}%", "under 15%", cashed < 15)
    groups = _percent(sum(r.group_battles for r in built), sum(r.battles for r in built))
    yield at_least(f"{name}, battles with three or more enemies", groups, 30, "%")
    won = [run for run in built if run.won]
    late = _percent(sum(r.played_late for r in won), sum(r.played.total() for r in won))
    yield at_least(f"{name}, cards played in the last third of a win", late, 20, "%")


def _laps_left(runs: list[Logbook]) -> int:
    left = (run.laps - run.laps_at_the_bust for run in runs if run.won and run.laps_at_the_bust)
    return min(left, default=0)


def _win_rate(runs: list[Logbook]) -> float:
    return _percent(sum(run.won for run in runs), len(runs))


def _percent(part: int, whole: int) -> float:
    return 100 * part / whole if whole else 0


def _variations(world: WorldId) -> Iterator[tuple[str, Trial]]:
    for mode in RoadMode:
        if mode is not RoadMode.NORMAL:
            yield f"in {mode.title()}", Trial(world, mode)
    for stat in Attribute:
        yield f"with all {stat.title()}", Trial(world, only_stat=stat)
