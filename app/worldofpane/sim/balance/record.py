"""Notes taken while a bot plays, for the balance report."""

from collections import Counter
from enum import StrEnum
from operator import attrgetter

from attrs import Factory, define

from worldofpane.rules.battle.events import BattleBegan, BattleWon, Hurt
from worldofpane.rules.campaign.doors import DoorTaken
from worldofpane.rules.campaign.events import BossBeaten, Bought, Etched, Fell, Fused, Ware
from worldofpane.rules.game import Game
from worldofpane.rules.hero.events import Earned, PassivePicked
from worldofpane.rules.hero.stats import Stat
from worldofpane.rules.messages import Event
from worldofpane.rules.values import TICKS_PER_SECOND, DungeonId, MonsterId

_NOTED = frozenset({Hurt, Earned, BattleBegan, BattleWon, Fell, BossBeaten, Bought})
# The sort of thing that each event tells of taking, and where its id is.
_CHOICES: dict[type[Event], tuple[str, str]] = {
    PassivePicked: ("passive", "passive"),
    Etched: ("etching", "etching"),
    Fused: ("fusion", "fusion"),
    DoorTaken: ("door", "doorway.door"),
}


class Kind(StrEnum):
    ORDINARY = "ordinary"
    HORDE = "horde"
    BOSS = "boss"


@define
class Fight:
    """One battle, and the walk that follows it."""

    dungeon: DungeonId
    kind: Kind
    level: int
    max_health: int
    began: int
    is_behind_a_door: bool
    ticks: int = 0
    won: bool = False
    damage: int = 0
    # As they would be with greed and experience gain at 100%.
    gold: float = 0
    experience: float = 0

    @property
    def seconds(self) -> float:
        return self.ticks / TICKS_PER_SECOND


@define
class Record:
    fights: list[Fight] = Factory(list)
    spent: Counter[Ware] = Factory(Counter)
    # The ticks that brought a new monster, etching or fusion, a larger horde than ever,
    # or a boss's first defeat.
    novelties: list[int] = Factory(list)
    # Each as its sort and its id.
    taken: set[tuple[str, str]] = Factory(set)
    _met: set[MonsterId | None] = Factory(set)
    _largest_horde: int = 0

    def __call__(self, game: Game, event: Event) -> None:
        if type(event) in _NOTED:
            self._note(game, event)
        elif type(event) in _CHOICES:
            sort, key = _CHOICES[type(event)]
            self._take((sort, attrgetter(key)(event)), game.state.tick)

    def _take(self, choice: tuple[str, str], tick: int) -> None:
        if choice not in self.taken and choice[0] in ("etching", "fusion"):
            self.novelties.append(tick)
        self.taken.add(choice)

    def _note(self, game: Game, event: Event) -> None:
        tick = game.state.tick
        match event:
            case Hurt(victim=victim) if victim.is_hero:
                self.fights[-1].damage += event.amount
            case Earned():
                sheet = game.campaign.character.sheet
                self.fights[-1].gold += 100 * event.gold / sheet[Stat.GREED]
                self.fights[-1].experience += 100 * event.experience / sheet[Stat.EXPERIENCE_GAIN]
            case BattleBegan():
                self._begin(game, event)
            case BattleWon() | Fell():
                self.fights[-1].ticks = tick - self.fights[-1].began
                self.fights[-1].won = isinstance(event, BattleWon)
            case BossBeaten(first_time=True):
                self.novelties.append(tick)
            case Bought():
                self.spent[event.ware] += event.price

    @property
    def falls(self) -> int:
        return sum(fight.ticks > 0 and not fight.won for fight in self.fights)

    def won(self, kind: Kind) -> list[Fight]:
        return [fight for fight in self.fights if fight.won and fight.kind is kind]

    def _begin(self, game: Game, event: BattleBegan) -> None:
        expedition, hero, tick = game.campaign.state.expedition, game.hero, game.state.tick
        if expedition is None:
            return
        kind = Kind.BOSS if game.campaign.is_at_boss(expedition) else Kind.ORDINARY
        self.fights.append(
            Fight(
                expedition.destination.dungeon,
                Kind.HORDE if expedition.horde else kind,
                hero.growth.level,
                hero.body.profile.max_health,
                tick,
                bool(game.campaign.twists.doorways(expedition)),
            )
        )
        strangers = {enemy.kind for enemy in event.enemies} - self._met
        if strangers or expedition.horde > self._largest_horde:
            self.novelties.append(tick)
        self._met |= strangers
        self._largest_horde = max(self._largest_horde, expedition.horde)
