"""Notes taken while a bot plays, for the balance report."""

from collections import Counter
from enum import StrEnum

from attrs import Factory, define

from worldofpane.rules.battle.events import BattleBegan, BattleWon, Hurt
from worldofpane.rules.campaign.events import BossBeaten, Bought, Fell, Ware
from worldofpane.rules.game import Game
from worldofpane.rules.hero.events import Earned
from worldofpane.rules.hero.stats import Stat
from worldofpane.rules.messages import Event
from worldofpane.rules.values import TICKS_PER_SECOND, DungeonId, MonsterId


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
    # The ticks that brought a new monster, a larger horde than ever, or a boss's first defeat.
    novelties: list[int] = Factory(list)
    _met: set[MonsterId | None] = Factory(set)
    _largest_horde: int = 0

    def __call__(self, game: Game, event: Event) -> None:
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
            )
        )
        strangers = {enemy.kind for enemy in event.enemies} - self._met
        if strangers or expedition.horde > self._largest_horde:
            self.novelties.append(tick)
        self._met |= strangers
        self._largest_horde = max(self._largest_horde, expedition.horde)
