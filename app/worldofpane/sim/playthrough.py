"""A bot plays, in whichever mode the hero is, and notes when things happen."""

from collections.abc import Callable

from worldofpane.rules.battle.events import BattleBegan
from worldofpane.rules.campaign.events import BossBeaten, EndingReached, Fell
from worldofpane.rules.campaign.heir import Reglazed
from worldofpane.rules.content import Content
from worldofpane.rules.dice import Dice
from worldofpane.rules.game import AnyCommand, Game
from worldofpane.rules.hero.events import PassivePicked
from worldofpane.rules.journal import DRAGS, Tally
from worldofpane.rules.messages import Event
from worldofpane.rules.modes import DismissRun, StartRun
from worldofpane.rules.road.book import RoadMode
from worldofpane.rules.road.events import BossSlain, RunEnded
from worldofpane.rules.road.routes import OwnFile, Route
from worldofpane.rules.road.world import World
from worldofpane.rules.values import TICKS_PER_MINUTE, TICKS_PER_SECOND
from worldofpane.sim import heir
from worldofpane.sim.bot import Bot
from worldofpane.sim.habits import USUAL_HABITS, Attention, Habits
from worldofpane.sim.road.bot import RoadBot

BOTS = tuple(each.value for each in Attention)
MILESTONES = ("first_kill", "first_pick", "first_group", "first_horde", "first_boss", "ending")
GROUP = 3
_MARKED_BY: dict[type[Event], str] = {
    PassivePicked: "first_pick",
    BossBeaten: "first_boss",
    BossSlain: "first_boss",
    EndingReached: "ending",
}
_WATCHED = {*_MARKED_BY, Fell, BattleBegan, RunEnded, Reglazed}
_COUNTED = {"battles": Tally.BATTLES, "kills": Tally.KILLS, "falls": Tally.FALLS}

Watcher = Callable[[Game, Event], None]


class Playthrough:
    """Its times and counts start from the game as it is given."""

    def __init__(
        self,
        game: Game,
        bot: str,
        whim: Dice,
        habits: Habits = USUAL_HABITS,
        watcher: Watcher | None = None,
    ) -> None:
        self.game = game
        # In game seconds, or None if it has not happened.
        self.milestones: dict[str, int | None] = dict.fromkeys(MILESTONES)
        # The game second of each, and how many it is to reglaze for.
        self.endings: list[int] = []
        self._endings_wanted = 0
        self._watcher, self._whim = watcher, whim
        self._began = game.state.tick
        self._tallies_before = dict(game.state.journal.tallies)
        # Each bot has favourites of its own, so that many seeds try many builds.
        taste = whim.shuffled(list(game.content.hero.passives))
        self._new_bot: Callable[[], Bot] = lambda: Bot(game, Attention(bot), habits, taste, whim)
        self._bot = self._new_bot()
        self._road_bot = RoadBot(game, Attention(bot), habits, taste)

    @property
    def seconds(self) -> int:
        return (self.game.state.tick - self._began) // TICKS_PER_SECOND

    @property
    def has_reached_the_ending(self) -> bool:
        return self.milestones["ending"] is not None

    @property
    def outcome(self) -> str:
        """Of the run on the road: won, fell or unfinished, since a bot never withdraws."""
        road = self.game.road
        return road.run.ending.outcome.value if road and road.run.ending else "unfinished"

    def play(self, minutes: float, until: Callable[[], object] = bool) -> None:
        """Play for at most so many game minutes, at most one command a game second.

        `until` is asked when a battle begins, and at each milestone, fall and end of a run.
        """
        game = self.game
        for tick in range(round(minutes * TICKS_PER_MINUTE)):
            command = None if tick % TICKS_PER_SECOND else self._next_command()
            if command and self._note(game.apply(command)) and until():
                return
            if (events := game.step()) and self._note(events) and until():
                return

    def play_to_ending(
        self, count: int, minutes: float, or_until: Callable[[], bool] = bool
    ) -> None:
        """Reglaze after each one but the last."""
        self._endings_wanted = count
        self.play(minutes, until=lambda: len(self.endings) >= count or or_until())

    def play_a_run(self, route: Route, mode: RoadMode, minutes: float) -> None:
        """Raises a ValueError that holds the Refusal, if the run cannot start."""
        if refusal := self.game.refusal(StartRun(route, mode)):
            raise ValueError(refusal)
        self.game.apply(StartRun(route, mode))
        assert self.game.road
        run = self.game.road.run
        self.play(minutes, until=lambda: run.ending)

    def summary(self) -> dict[str, object]:
        """What `simulate` prints, but for the state's hash."""
        growth, road = self.game.hero.growth, self.game.road
        facts: dict[str, object] = {
            "game_seconds": self.seconds,
            **{name: self._count(tally) for name, tally in _COUNTED.items()},
            "calling": self.game.hero.look,
            "level": growth.level,
            "gold": growth.gold,
            "drags": {kind.value: self._count(tally) for kind, tally in DRAGS.items()},
            "endings": list(self.endings),
            "etchings": {slot.value: key for slot, key in self.game.hero.etchings.items()},
            "fusions": self.game.campaign.character.fusions,
            "milestones": dict(self.milestones),
        }
        if road:
            run = road.run
            facts |= {"laps": run.laps, "outcome": self.outcome}
            facts |= {"run_level": run.growth.level, "run_gold": run.growth.gold}
        return facts

    def _count(self, tally: Tally) -> int:
        return self.game.state.journal[tally] - self._tallies_before.get(tally, 0)

    def _next_command(self) -> AnyCommand | None:
        if road := self.game.road:
            return DismissRun() if road.run.ending else self._road_bot.next_command(road)
        if len(self.endings) < self._endings_wanted and self.game.campaign.has_seen_the_ending:
            *_, before, last = (None, None, *self.endings)
            return heir.reglaze(self.game, (last - before) / 60 if before and last else None)
        return heir.fill_a_pane(self.game, self._whim) or self._bot.next_command()

    def _note(self, events: list[Event]) -> bool:
        """True if any of them is one that is watched for."""
        is_news = False
        # By the tally, since a trap may make the first kill.
        if self.milestones["first_kill"] is None and self._count(Tally.KILLS):
            self._mark("first_kill")
        for event in events:
            if self._watcher:
                self._watcher(self.game, event)
            if type(event) not in _WATCHED:
                continue
            is_news = True
            if type(event) is EndingReached:
                self.endings.append(self.seconds)
            if type(event) is Reglazed:
                self._bot = self._new_bot()
            elif type(event) is Fell:
                self._bot.learn_from(event)
            elif type(event) is BattleBegan and len(event.enemies) >= GROUP:
                self._mark("first_horde" if self.game.mode.horde else "first_group")
            elif milestone := _MARKED_BY.get(type(event)):
                self._mark(milestone)
        return is_news

    def _mark(self, milestone: str) -> None:
        if self.milestones[milestone] is None:
            self.milestones[milestone] = self.seconds


def whim_for(seed: int) -> Dice:
    """A bot's own dice, apart from the game's."""
    return Dice.seeded(~seed)


def with_a_new_hero(
    content: Content,
    bot: str,
    seed: int,
    habits: Habits = USUAL_HABITS,
    watcher: Watcher | None = None,
) -> Playthrough:
    whim = whim_for(seed)
    game = Game.new(habits.recruit(content.hero.rules.creation, whim), seed, content)
    return Playthrough(game, bot, whim, habits, watcher)


def play_campaign(
    content: Content,
    bot: str,
    seed: int,
    minutes: float,
    habits: Habits = USUAL_HABITS,
    watcher: Watcher | None = None,
) -> Playthrough:
    """A new hero plays until the ending, or for so many game minutes."""
    run = with_a_new_hero(content, bot, seed, habits, watcher)
    run.play(minutes, until=lambda: run.has_reached_the_ending and not habits.delves)
    return run


def play_road(
    content: Content,
    world: World | Route,
    mode: str,
    bot: str,
    seed: int,
    minutes: float,
    habits: Habits = USUAL_HABITS,
) -> Playthrough:
    """A new hero plays one run. A bare World counts as a player's own file, so it pays no prize."""
    run = with_a_new_hero(content, bot, seed, habits)
    run.play_a_run(OwnFile(world) if isinstance(world, World) else world, RoadMode(mode), minutes)
    return run
