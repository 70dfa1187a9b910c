"""What the dungeons and the road have in common: the life of a battle, from start to result."""

from abc import ABC, abstractmethod
from collections.abc import Iterator
from enum import Enum, auto
from typing import Generic, TypeVar

from worldofpane.rules.battle.battle import Battle, Departure, Result
from worldofpane.rules.battle.book import BattleBook
from worldofpane.rules.battle.cells import HOME
from worldofpane.rules.battle.events import BattleWon
from worldofpane.rules.battle.occasions import Occasion
from worldofpane.rules.battle.state import BattleState
from worldofpane.rules.dice import Dice
from worldofpane.rules.hero.character import Character
from worldofpane.rules.messages import Outbox
from worldofpane.rules.soundness import Limit

C = TypeVar("C", bound=Character, covariant=True)


class Setting(Enum):
    HOME = auto()
    DUNGEON = auto()
    ROAD = auto()


class Mode(ABC, Generic[C]):
    """A mode builds the fighters and is handed the result. The engine does the rest."""

    def __init__(
        self, character: C, book: BattleBook, dice: Dice, outbox: Outbox, saved: BattleState | None
    ) -> None:
        self.character = character
        self.battle_book = book
        self._battle_dice = dice
        self._outbox = outbox
        self.battle = self._bind(saved) if saved else None
        character.after_drinking = self._after_drinking

    @property
    @abstractmethod
    def setting(self) -> Setting: ...

    @property
    @abstractmethod
    def colours(self) -> tuple[str, ...]:
        """Those of the glass behind its monsters."""

    @property
    @abstractmethod
    def scene(self) -> str:
        """The picture behind its field."""

    @property
    def horde(self) -> int:
        """The size of the horde that is announced or being fought, else 0."""
        return 0

    @property
    def levels_to_spend(self) -> int:
        return max(self.character.growth.picks, self.character.stat_points)

    @abstractmethod
    def step(self, tick: int) -> None: ...

    def limits(self) -> Iterator[Limit]:
        yield from self.character.limits()
        if self.battle:
            for fighter in self.battle.state.pieces:
                yield from fighter.limits()

    def settle(self) -> None:
        """Deal with what the last command or tick left behind: kills, a victory, a fall."""
        if battle := self.battle:
            self._settle_battle(battle)
        if not self.battle:
            self._between_battles()
        self.character.follow_build()

    def _open_battle(self, state: BattleState) -> Battle:
        """An empty one. Enlist its fighters, then have it `begin`."""
        self._keep(state)
        self.character.body.cell = HOME
        self.battle = self._bind(state)
        return self.battle

    @abstractmethod
    def _keep(self, state: BattleState | None) -> None:
        """Put the battle where it is saved from."""

    @abstractmethod
    def _on_departure(self, departure: Departure) -> None: ...

    def _on_arrivals(self, battle: Battle) -> None:
        """Somebody has joined a battle that goes on."""

    @abstractmethod
    def _on_victory(self, result: Result) -> None: ...

    @abstractmethod
    def _on_defeat(self, result: Result) -> None: ...

    @abstractmethod
    def _between_battles(self) -> None:
        """The time to leave, if that is due."""

    def _after_drinking(self) -> None:
        if self.battle:
            self.battle.occur(Occasion.POTION)

    def _bind(self, state: BattleState) -> Battle:
        body, grip = self.character.body, self.character.hero.grip
        return Battle(state, body, grip, self.battle_book, self._battle_dice, self._outbox)

    def _settle_battle(self, battle: Battle) -> None:
        battle.answer()
        result = battle.conclude() if battle.over else None
        while battle.departures:
            self._on_departure(battle.departures.pop(0))
        if result is None:
            if battle.has_arrivals:
                battle.has_arrivals = False
                self._on_arrivals(battle)
            return
        self.battle = None
        self._keep(None)
        if result.won:
            self._outbox.tell(BattleWon(result.rounds))
            self._on_victory(result)
        else:
            self._on_defeat(result)
