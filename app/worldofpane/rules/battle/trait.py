"""The hooks through which a trait changes a battle. A trait overrides only those it needs."""

from __future__ import annotations

from abc import ABC, abstractmethod
from typing import TYPE_CHECKING, ClassVar

if TYPE_CHECKING:
    from worldofpane.rules.battle.battle import Battle
    from worldofpane.rules.battle.fighter import Blow, Fighter
    from worldofpane.rules.battle.intents import Intent
    from worldofpane.rules.values import MonsterId


class Trait:
    """A frozen piece of behaviour. Whatever changes is a status on the fighter."""

    # The `kind` by which content names it. Traits that only code gives out have none.
    kind: ClassVar[str] = ""

    def leaves_behind(self) -> tuple[MonsterId, ...]:
        """The monsters that always follow its fall."""
        return ()

    def on_battle_start(self, fighter: Fighter, battle: Battle) -> None: ...

    def plan(self, fighter: Fighter, battle: Battle) -> Move | None:
        """The move that replaces the next attack. It is shown beforehand, so it rolls no dice."""
        return None

    def wind_up_turns(self) -> int:
        return 0

    def rerolled_up_to(self) -> int:
        """The highest d20 that is rolled again."""
        return 0

    def adjust_die(self, fighter: Fighter, die: int, battle: Battle) -> int:
        return die

    def withholds_critical(self, victim: Fighter) -> bool:
        return False

    def parries_critical(self, attacker: Fighter, battle: Battle) -> bool:
        return False

    def dealt_percent(self, fighter: Fighter, victim: Fighter, battle: Battle) -> int:
        return 100

    def taken_percent(self, fighter: Fighter, attacker: Fighter, battle: Battle) -> int:
        return 100

    def sheltered_percent(self) -> int:
        """The share of damage that others take while this fighter is at the front."""
        return 100

    def on_hit(self, fighter: Fighter, blow: Blow, battle: Battle) -> None: ...

    def on_hurt(self, fighter: Fighter, blow: Blow, battle: Battle) -> None:
        """Called only if the fighter survived."""

    def after_turn(self, fighter: Fighter, battle: Battle) -> None: ...

    def cheats_fall(self, fighter: Fighter, battle: Battle) -> bool:
        """At 0 health: give the fighter some health back and return True, or return False."""
        return False

    def on_fall(self, fighter: Fighter, battle: Battle) -> None:
        """Not called after a finishing blow."""

    def on_finished(self, fighter: Fighter, battle: Battle) -> None:
        """It took a finishing blow. This must neither hurt the hero nor bring anyone in."""

    def on_kill(self, fighter: Fighter, victim: Fighter, battle: Battle) -> None: ...

    def on_finish(self, fighter: Fighter, battle: Battle) -> None: ...


class Move(Trait, ABC):
    """A trait that sometimes takes the place of an attack."""

    def plan(self, fighter: Fighter, battle: Battle) -> Move | None:
        return self if self.is_due(fighter, battle) else None

    @abstractmethod
    def is_due(self, fighter: Fighter, battle: Battle) -> bool: ...

    @abstractmethod
    def intent(self, fighter: Fighter, battle: Battle) -> Intent: ...

    @abstractmethod
    def make(self, fighter: Fighter, battle: Battle) -> None: ...
