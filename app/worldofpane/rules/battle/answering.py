"""The queue in which the answers of a hero's traits wait."""

from collections import deque
from collections.abc import Iterator
from typing import NamedTuple

from worldofpane.rules.battle.cells import Cell
from worldofpane.rules.battle.fighter import Fighter
from worldofpane.rules.battle.occasions import SPREADING, Occasion
from worldofpane.rules.battle.trait import Trait

# Among enemies that grow back a chain of kills has no other end, and a horde falls in waves.
LONGEST_CHAIN = 24


class Moment(NamedTuple):
    """The enemy that something happened to, and where. With neither, the hero's next victim."""

    subject: Fighter | None = None
    cell: Cell | None = None


class Answers:
    """They wait for the end of the turn or gesture, so that no piece moves in mid-blow."""

    def __init__(self) -> None:
        self.waiting: deque[tuple[Trait, Moment, tuple[Trait, ...]]] = deque()
        # The traits that led to what is happening now.
        self._causes: tuple[Trait, ...] = ()

    def call_for(self, traits: tuple[Trait, ...], occasion: Occasion, moment: Moment) -> None:
        for trait in traits:
            if occasion in SPREADING or not any(trait is cause for cause in self._causes):
                self.waiting.append((trait, moment, self._causes))

    def in_turn(self) -> Iterator[tuple[Trait, Moment]]:
        """Those that are called for meanwhile join the end. Any beyond the longest chain lapse."""
        for _ in range(LONGEST_CHAIN):
            if not self.waiting:
                break
            trait, moment, causes = self.waiting.popleft()
            self._causes = (*causes, trait)
            yield trait, moment
        self.forget()

    def forget(self) -> None:
        self.waiting.clear()
        self._causes = ()
