"""The hero's knack, as the player, the standing orders and the bots reach it."""

from collections.abc import Callable
from enum import Enum, auto

from attrs import define, frozen

from worldofpane.rules.battle.battle import Battle
from worldofpane.rules.battle.cells import Cell
from worldofpane.rules.battle.commands import BattleRefusal
from worldofpane.rules.battle.knack import Knack
from worldofpane.rules.battle.preview import KnackPreview, preview_knack
from worldofpane.rules.battle.trait import Term
from worldofpane.rules.campaign.adventurer import Adventurer
from worldofpane.rules.campaign.events import KnackUsed
from worldofpane.rules.messages import Refusal


class KnackRefusal(Refusal, Enum):
    NOWHERE_TO_AIM = auto()


@frozen
class KnackNotLearnt(Refusal):
    level: int


@frozen
class KnackNotReady(Refusal):
    rounds: int


@define
class Knacks:
    _character: Adventurer
    _usual_terms: dict[Term, int]
    _battle: Callable[[], Battle | None]

    @property
    def knack(self) -> Knack:
        return self._character.calling.knack

    @property
    def is_learnt(self) -> bool:
        return self._character.growth.level >= self.knack.level

    @property
    def wait(self) -> int:
        """Rounds of battle until it is ready."""
        return self._character.hero.grip.knack_wait

    @property
    def rounds(self) -> int:
        """The whole wait after firing it."""
        amended = self._character.body.profile.amendments.get(Term.KNACK_ROUNDS, 0)
        return max(1, self._usual_terms[Term.KNACK_ROUNDS] + amended)

    @property
    def is_ready(self) -> bool:
        return not self.wait and self.is_learnt and self._battle() is not None

    def best_aim(self) -> Cell | None:
        return self.knack.best_aim(battle) if (battle := self._battle()) else None

    def is_worthwhile(self) -> bool:
        """Whether it can be fired now, and would not be wasted."""
        return self.worthwhile_aim() is not None

    def worthwhile_aim(self) -> Cell | None:
        battle = self._battle()
        is_due = battle and self.is_ready and self.knack.is_worthwhile(battle)
        return self.best_aim() if is_due else None

    def refusal(self, at: Cell | None = None) -> Refusal | None:
        if not self.is_learnt:
            return KnackNotLearnt(self.knack.level)
        if (battle := self._battle()) is None:
            return BattleRefusal.NO_BATTLE
        if self.wait:
            return KnackNotReady(self.wait)
        at = at or self.best_aim()
        return self.knack.refusal(at, battle) if at else KnackRefusal.NOWHERE_TO_AIM

    def cells(self, at: Cell) -> tuple[Cell, ...]:
        """Those that it would touch, if it may be aimed there."""
        battle = self._battle()
        return self.knack.cells(at, battle) if battle and not self.knack.refusal(at, battle) else ()

    def preview(self, at: Cell) -> KnackPreview | None:
        battle = self._battle()
        return preview_knack(self.knack, at, battle) if battle and not self.refusal(at) else None

    def use(self, at: Cell | None = None) -> None:
        """Only when there is no refusal."""
        battle, at = self._battle(), at or self.best_aim()
        assert battle
        assert at
        battle.tell(KnackUsed(self._character.hero.look, at, self.cells(at)))
        self.knack.fire(at, battle)
