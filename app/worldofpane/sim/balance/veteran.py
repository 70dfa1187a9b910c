"""A hero saved just after beating a boss, to be sent on single expeditions again and again."""

from collections.abc import Callable
from functools import cache
from json import loads

from attrs import astuple, define, evolve, frozen

from worldofpane.rules.battle.events import BattleWon
from worldofpane.rules.battle.magic import Stance
from worldofpane.rules.campaign.commands import (
    BuyPotion,
    EnterDungeon,
    GiveOrders,
    Sit,
    StageBattle,
    Withdraw,
)
from worldofpane.rules.campaign.events import BossBeaten
from worldofpane.rules.game import AnyCommand, Game
from worldofpane.rules.hero.commands import SetStance
from worldofpane.rules.journal import Tally
from worldofpane.rules.messages import Event
from worldofpane.rules.values import TICKS_PER_SECOND, DungeonId
from worldofpane.sim.habits import USUAL_HABITS, Attention
from worldofpane.sim.playthrough import play_campaign
from worldofpane.sim.tactics import Tactics
from worldofpane.storage.content import shipped_content
from worldofpane.storage.saves import SaveFormat

MOST_MINUTES = 480

# Something done to the hero on the map before each try.
Change = Callable[[Game], object]


@define
class Outcome:
    """The sum of some tries."""

    tries: int = 0
    wins: int = 0
    ticks: int = 0
    gold: int = 0

    @property
    def percent(self) -> float:
        return 100 * self.wins / self.tries

    def __add__(self, other: "Outcome") -> "Outcome":
        return Outcome(
            self.tries + other.tries,
            self.wins + other.wins,
            self.ticks + other.ticks,
            self.gold + other.gold,
        )


@frozen
class Veteran:
    """On the map, rested and with a full belt. Each try loads the save and takes new dice."""

    dungeon: DungeonId
    save: bytes

    def load(self) -> Game:
        return _save_format().decode(loads(self.save), "veteran").game

    def attempt(
        self,
        command: EnterDungeon | StageBattle,
        tries: int,
        change: Change | None = None,
        *,
        bot: Attention = Attention.IDLE,
    ) -> Outcome:
        """Try an expedition as far as its boss, or one staged battle."""
        total = Outcome()
        for number in range(tries):
            game = self.load()
            for dice in astuple(game.state.dice, recurse=False):
                dice.state ^= number
            if change:
                change(game)
            total += _play_out(game, command, bot)
        return total


def veterans(bot: Attention, seed: int) -> list[Veteran]:
    """One for each boss that a bot beats in its campaign."""
    found: list[Veteran] = []

    def keep(game: Game, event: Event) -> None:
        if isinstance(event, BossBeaten) and event.first_time:
            home = _bring_home(
                Veteran(event.destination.dungeon, _save_format().encode(game.state, 0)).load()
            )
            found.append(Veteran(event.destination.dungeon, _save_format().encode(home.state, 0)))

    play_campaign(shipped_content(), bot, seed, MOST_MINUTES, watcher=keep)
    return found


def keep_stance(stance: Stance, game: Game) -> None:
    game.apply(GiveOrders(evolve(game.campaign.state.orders, heal_below=0, attack_above=0)))
    game.apply(SetStance(stance))


def _bring_home(game: Game) -> Game:
    commands: list[AnyCommand] = [Withdraw(), Sit(), *[BuyPotion()] * game.hero.belt]
    game.apply(GiveOrders(evolve(game.campaign.state.orders, go_again=False, withdraw_below=0)))
    for command in commands:
        game.apply(command)
    while game.campaign.state.on_bench:
        game.step()
    return game


def _play_out(game: Game, command: EnterDungeon | StageBattle, bot: Attention) -> Outcome:
    goal = BossBeaten if isinstance(command, EnterDungeon) else BattleWon
    began, gold = game.state.tick, game.state.journal[Tally.GOLD_WON]
    events, tactics = game.apply(command), Tactics(game, bot, USUAL_HABITS)
    while game.campaign.state.expedition and goal not in map(type, events):
        events = game.step()
        is_time_to_act = bot is not Attention.IDLE and game.state.tick % TICKS_PER_SECOND == 0
        if is_time_to_act and (action := tactics.fight()):
            events += game.apply(action)
    ticks, gold = game.state.tick - began, game.state.journal[Tally.GOLD_WON] - gold
    return Outcome(1, goal in map(type, events), ticks, gold)


@cache
def _save_format() -> SaveFormat:
    return SaveFormat(shipped_content())
