"""A bot plays one run on the Ring Road with a new hero."""

from collections.abc import Iterable

from attrs import Factory, define

from worldofpane.rules.battle.events import BattleBegan
from worldofpane.rules.content import Content
from worldofpane.rules.dice import Dice
from worldofpane.rules.game import Game
from worldofpane.rules.hero.events import PassivePicked
from worldofpane.rules.journal import Tally
from worldofpane.rules.road.book import RoadMode
from worldofpane.rules.road.commands import StartRun
from worldofpane.rules.road.events import BossSlain
from worldofpane.rules.road.gate import OwnFile, Route
from worldofpane.rules.road.world import World
from worldofpane.rules.table import Event
from worldofpane.rules.values import TICKS_PER_SECOND
from worldofpane.sim.build import recruit
from worldofpane.sim.habits import USUAL_HABITS, Attention, Habits
from worldofpane.sim.playthrough import GROUP, MILESTONES, Playthrough
from worldofpane.sim.road.bot import RoadBot

UNFINISHED = "unfinished"


@define
class RoadResult:
    game: Game
    laps: int = 0
    # "won", "fell" or "unfinished": a bot never withdraws.
    outcome: str = UNFINISHED
    milestones: dict[str, int | None] = Factory(lambda: dict.fromkeys(MILESTONES))

    @property
    def seconds(self) -> int:
        return self.game.state.tick // TICKS_PER_SECOND

    def summary(self) -> dict[str, object]:
        """What `simulate --world` prints, but for the state's hash."""
        common = Playthrough(self.game, self.milestones).summary()
        return {**common, "laps": self.laps, "outcome": self.outcome}

    def note(self, events: Iterable[Event]) -> None:
        for event in events:
            for name in self._marked_by(event):
                if self.milestones[name] is None:
                    self.milestones[name] = self.seconds

    def _marked_by(self, event: Event) -> list[str]:
        marks = {
            "first_kill": self.game.state.journal[Tally.KILLS] > 0,
            "first_pick": isinstance(event, PassivePicked),
            "first_group": isinstance(event, BattleBegan) and len(event.enemies) >= GROUP,
            "first_boss": isinstance(event, BossSlain),
        }
        return [name for name, is_marked in marks.items() if is_marked]


def play_road(
    content: Content,
    world: World | Route,
    mode: str,
    bot: str,
    seed: int,
    minutes: float,
    habits: Habits = USUAL_HABITS,
    *,
    builds: bool = True,
) -> RoadResult:
    """Play to the run's end or for so many game minutes, at most one command a game second.

    A bare World counts as a player's own file, so it pays no prize.
    """
    # The bot's own dice, apart from the game's.
    whim = Dice.seeded(~seed)
    game = Game.new(recruit(content.hero.rules.creation, habits, whim), seed, content)
    game.apply(StartRun(OwnFile(world) if isinstance(world, World) else world, RoadMode(mode)))
    road, result = game.road, RoadResult(game)
    if road is None:
        raise ValueError(f"There is no such world: {world}.")
    player = RoadBot(game, road, Attention(bot), whim, builds=builds)
    for tick in range(round(minutes * 60 * TICKS_PER_SECOND)):
        if tick % TICKS_PER_SECOND == 0 and (command := player.next_command()):
            result.note(game.apply(command))
        if road.run.ending:
            break
        result.note(game.step())
    result.laps = road.run.laps
    if road.run.ending:
        result.outcome = road.run.ending.outcome.value
    return result
