"""A bot plays one run on the Ring Road with a new hero."""

from attrs import define

from worldofpane.rules.battle.events import BattleBegan
from worldofpane.rules.content import Content
from worldofpane.rules.hero.events import PassivePicked
from worldofpane.rules.journal import Tally
from worldofpane.rules.road.book import RoadMode
from worldofpane.rules.road.commands import StartRun
from worldofpane.rules.road.events import BossSlain
from worldofpane.rules.road.gate import OwnFile, Route
from worldofpane.rules.road.state import Run
from worldofpane.rules.road.world import World
from worldofpane.rules.table import Event
from worldofpane.sim.habits import USUAL_HABITS, Attention, Habits
from worldofpane.sim.playthrough import GROUP, Playthrough, begin
from worldofpane.sim.road.bot import RoadBot


@define(kw_only=True)
class RoadPlaythrough(Playthrough):
    run: Run

    @property
    def laps(self) -> int:
        return self.run.laps

    @property
    def outcome(self) -> str:
        """One of won, fell and unfinished: a bot never withdraws."""
        return self.run.ending.outcome.value if self.run.ending else "unfinished"

    def summary(self) -> dict[str, object]:
        return super().summary() | {
            "laps": self.laps,
            "outcome": self.outcome,
            "run_level": self.run.growth.level,
            "run_gold": self.run.growth.gold,
        }

    def note(self, event: Event) -> None:
        # By the tally, since a trap may make the first kill.
        if self.game.state.journal[Tally.KILLS]:
            self.mark("first_kill")
        match event:
            case PassivePicked():
                self.mark("first_pick")
            case BattleBegan(enemies=enemies) if len(enemies) >= GROUP:
                self.mark("first_group")
            case BossSlain():
                self.mark("first_boss")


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
) -> RoadPlaythrough:
    """Play to the run's end, or for so many game minutes.

    A bare World counts as a player's own file, so it pays no prize.
    """
    game, whim = begin(content, seed, habits)
    game.apply(StartRun(OwnFile(world) if isinstance(world, World) else world, RoadMode(mode)))
    if game.road is None:
        raise ValueError(f"There is no such world: {world}.")
    player = RoadBot(game, game.road, Attention(bot), whim, builds=builds)
    played = RoadPlaythrough(game, run=game.road.run)
    played.play(minutes, player.next_command, played.note, lambda: played.run.ending is not None)
    return played
