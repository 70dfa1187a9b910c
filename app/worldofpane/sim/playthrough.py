"""A bot plays the campaign from a new hero, and notes when things happen."""

from collections.abc import Callable

from attrs import Factory, define

from worldofpane.rules.battle.events import BattleBegan, Departed, Fate
from worldofpane.rules.campaign.events import (
    BossBeaten,
    EndingReached,
    Fell,
)
from worldofpane.rules.content import Content
from worldofpane.rules.dice import Dice
from worldofpane.rules.game import AnyCommand, Game
from worldofpane.rules.hero.events import PassivePicked
from worldofpane.rules.journal import Tally
from worldofpane.rules.table import Event
from worldofpane.rules.values import TICKS_PER_SECOND
from worldofpane.sim.bot import Bot
from worldofpane.sim.build import recruit
from worldofpane.sim.habits import USUAL_HABITS, Attention, Habits

BOTS = tuple(each.value for each in Attention)
MILESTONES = ("first_kill", "first_pick", "first_group", "first_horde", "first_boss", "ending")
GROUP = 3

Watcher = Callable[[Game, Event], None]


@define
class Playthrough:
    game: Game
    # In game seconds, or None if it has not happened.
    milestones: dict[str, int | None] = Factory(lambda: dict.fromkeys(MILESTONES))

    @property
    def seconds(self) -> int:
        return self.game.state.tick // TICKS_PER_SECOND

    def mark(self, milestone: str) -> None:
        if self.milestones[milestone] is None:
            self.milestones[milestone] = self.seconds

    def play(
        self,
        minutes: float,
        next_command: Callable[[], AnyCommand | None],
        note: Callable[[Event], None],
        is_over: Callable[[], bool],
    ) -> None:
        """Play for at most so many game minutes, at most one command a game second."""
        for tick in range(round(minutes * 60 * TICKS_PER_SECOND)):
            if tick % TICKS_PER_SECOND == 0 and (command := next_command()):
                for event in self.game.apply(command):
                    note(event)
            if is_over():
                return
            for event in self.game.step():
                note(event)

    def summary(self) -> dict[str, object]:
        """What `simulate` prints, but for the state's hash."""
        journal, growth = self.game.state.journal, self.game.hero.growth
        return {
            "game_seconds": self.seconds,
            "battles": journal[Tally.BATTLES],
            "kills": journal[Tally.KILLS],
            "falls": journal[Tally.FALLS],
            "level": growth.level,
            "gold": growth.gold,
            "milestones": dict(self.milestones),
        }


def begin(content: Content, seed: int, habits: Habits) -> tuple[Game, Dice]:
    """A new hero's game, and the bot's own dice, apart from the game's."""
    whim = Dice.seeded(~seed)
    return Game.new(recruit(content.hero.rules.creation, habits, whim), seed, content), whim


def play_campaign(
    content: Content,
    bot: str,
    seed: int,
    minutes: float,
    habits: Habits = USUAL_HABITS,
    watcher: Watcher | None = None,
) -> Playthrough:
    """Play until the ending, or for so many game minutes."""
    game, whim = begin(content, seed, habits)
    player, run = Bot(game, Attention(bot), habits, whim), Playthrough(game)

    def note(event: Event) -> None:
        if watcher:
            watcher(game, event)
        if isinstance(event, Fell):
            player.learn_from(event)
        elif milestone := _milestone(game, event):
            run.mark(milestone)

    def is_over() -> bool:
        return run.milestones["ending"] is not None and not habits.delves

    run.play(minutes, player.next_command, note, is_over)
    return run


_MARKED_BY: dict[type[Event], str] = {
    PassivePicked: "first_pick",
    BossBeaten: "first_boss",
    EndingReached: "ending",
}


def _milestone(game: Game, event: Event) -> str | None:
    if type(event) is Departed:
        return None if event.fate is Fate.FLED else "first_kill"
    if type(event) is BattleBegan:
        expedition = game.campaign.state.expedition
        if expedition and expedition.horde:
            return "first_horde"
        return "first_group" if len(event.enemies) >= GROUP else None
    return _MARKED_BY.get(type(event))
