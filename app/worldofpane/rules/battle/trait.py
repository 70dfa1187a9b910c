"""The hooks through which a trait changes a battle. A trait overrides only those it needs."""

from __future__ import annotations

from abc import ABC, abstractmethod
from enum import StrEnum, auto
from typing import TYPE_CHECKING, ClassVar

if TYPE_CHECKING:
    from worldofpane.rules.battle.answering import Moment
    from worldofpane.rules.battle.battle import Battle
    from worldofpane.rules.battle.cells import Cell
    from worldofpane.rules.battle.field import Field
    from worldofpane.rules.battle.fighter import Blow, Fighter
    from worldofpane.rules.battle.intents import Intent
    from worldofpane.rules.battle.occasions import Occasion
    from worldofpane.rules.values import BoonId, MonsterId


class Term(StrEnum):
    """A rule of the field that a trait can amend."""

    MOST_GRIP = auto()
    GRIP_ROUNDS = auto()
    REACH = auto()
    DODGE_COST = auto()
    MARK_TURNS = auto()
    # Of the hero's heft.
    SLAM_PERCENT = auto()
    SHATTER_PERCENT = auto()
    BOWL_PERCENT = auto()
    # Of the victim's max health.
    MARK_PERCENT = auto()
    RECOIL_PERCENT = auto()
    # Of the blow.
    OFF_BALANCE_PERCENT = auto()
    RIPOSTE_PERCENT = auto()
    # Off a throw's cost, which is never less than one.
    LIGHTNESS = auto()
    KNACK_ROUNDS = auto()
    # Of their usual numbers.
    KNACK_PERCENT = auto()
    HELPER_PERCENT = auto()


_OF_DRAGS = frozenset(Term) - {
    Term.MARK_TURNS,
    Term.MARK_PERCENT,
    Term.KNACK_ROUNDS,
    Term.KNACK_PERCENT,
    Term.HELPER_PERCENT,
}


class Trait:
    """A frozen piece of behaviour. Whatever changes is a status on the fighter."""

    # The `kind` by which content names it. Traits that only code gives out have none.
    kind: ClassVar[str] = ""
    # It changes something beyond the battle, so a rehearsal leaves it out.
    acts_outside: ClassVar[bool] = False
    is_prunable: ClassVar[bool] = False

    @property
    def needs_drags(self) -> bool:
        """Whether it does nothing for a player who never drags."""
        amendment = self.amendment()
        return amendment is not None and amendment[0] in _OF_DRAGS

    @property
    def needs_knack(self) -> bool:
        amendment = self.amendment()
        return amendment is not None and amendment[0] in (Term.KNACK_ROUNDS, Term.KNACK_PERCENT)

    def credited_to(self, boon: BoonId) -> Trait:
        """As a part of that boon, which it will name when it acts."""
        return self

    def occasion(self) -> Occasion | None:
        """The one that it would `answer`."""
        return None

    def answer(self, moment: Moment, battle: Battle) -> None: ...

    def leaves_behind(self) -> tuple[MonsterId, ...]:
        """The monsters that always follow its fall."""
        return ()

    def on_battle_start(self, fighter: Fighter, battle: Battle) -> None: ...

    def amendment(self) -> tuple[Term, int] | None:
        return None

    def guise(self, fighter: Fighter) -> MonsterId | None:
        """The monster that it looks like just now, if not itself."""
        return None

    def sunlit_lane(self) -> int | None:
        return None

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
        """The share of damage that those behind this fighter in its lane take."""
        return 100

    def lent_percent(self, fighter: Fighter, hero: Fighter) -> int:
        """What an ally makes of the hero's damage."""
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

    def on_kill(self, fighter: Fighter, victim: Fighter, battle: Battle) -> None: ...

    def on_finish(self, fighter: Fighter, battle: Battle) -> None: ...

    def on_lifted(self, fighter: Fighter, battle: Battle) -> None: ...

    def on_shoved(self, fighter: Fighter, battle: Battle) -> None: ...

    def on_slam(self, fighter: Fighter, other: Fighter, at: Cell, battle: Battle) -> bool:
        """Whichever of the two was thrown. True if this takes the place of the usual knock."""
        return False

    def on_pruned(self, fighter: Fighter, battle: Battle) -> None: ...

    def on_trodden(self, fighter: Fighter, victim: Fighter, battle: Battle) -> None: ...

    def on_opened(self, fighter: Fighter, battle: Battle) -> None: ...


class Gait:
    """A way of moving. This one stands still, and reaches only its neighbours."""

    kind: ClassVar[str] = ""
    is_ranged: ClassVar[bool] = False
    starting_column: ClassVar[int] = 2

    def next_cell(self, fighter: Fighter, here: Cell, field: Field) -> Cell:
        return here


class Move(Trait, ABC):
    """It sometimes takes the place of a turn. That is shown beforehand, so no dice decide when."""

    # No other kind of move is made while a mark counts down, or its count would be untrue.
    lands_marks: ClassVar[bool] = False

    @abstractmethod
    def is_due(self, fighter: Fighter, battle: Battle) -> bool: ...

    @abstractmethod
    def intent(self, fighter: Fighter, battle: Battle) -> Intent: ...

    @abstractmethod
    def make(self, fighter: Fighter, battle: Battle) -> None: ...
