"""What a player can do to the pieces on the field."""

from enum import Enum, auto

from attrs import frozen

from worldofpane.rules.battle.battle import Battle
from worldofpane.rules.battle.cells import Cell
from worldofpane.rules.battle.events import Fate
from worldofpane.rules.battle.fighter import Who
from worldofpane.rules.battle.gestures import Gesture, gesture_for
from worldofpane.rules.battle.occasions import Occasion
from worldofpane.rules.messages import Command, Refusal


class BattleRefusal(Refusal, Enum):
    NO_BATTLE = auto()
    GONE = auto()
    ONE_FINISH_A_ROUND = auto()


@frozen
class NotCracked(Refusal):
    enemy: Who


class BattleCommand(Command[Battle]):
    addressee = Battle


@frozen
class Target(BattleCommand):
    enemy: int

    def refusal(self, battle: Battle) -> Refusal | None:
        return None if battle.enemy(self.enemy) else BattleRefusal.GONE

    def perform(self, battle: Battle) -> None:
        battle.state.target = self.enemy


@frozen
class Finish(BattleCommand):
    """The finishing blow: the enemy neither splits, explodes nor rises again."""

    enemy: int

    def refusal(self, battle: Battle) -> Refusal | None:
        enemy = battle.enemy(self.enemy)
        if enemy is None:
            return BattleRefusal.GONE
        if not battle.is_cracked(enemy):
            return NotCracked(enemy.who)
        return BattleRefusal.ONE_FINISH_A_ROUND if battle.state.finished_this_round else None

    def perform(self, battle: Battle) -> None:
        enemy = next(each for each in battle.enemies if each.id == self.enemy)
        battle.state.finished_this_round = True
        battle.remove(enemy, Fate.FINISHED)
        for trait in battle.hero.profile.traits:
            trait.on_kill(battle.hero, enemy, battle)
            trait.on_finish(battle.hero, battle)
        # The parts that go with a boss set nothing off: closing a window never opens another.
        battle.answers.forget()
        battle.occur(Occasion.FINISH, enemy)
        battle.answer()


@frozen
class Drag(BattleCommand):
    """Every gesture is this one command: the piece and the cell decide which it is."""

    piece: int
    to: Cell

    def gesture(self, battle: Battle) -> Gesture | Refusal:
        piece = battle.piece(self.piece)
        return gesture_for(battle, piece, self.to) if piece else BattleRefusal.GONE

    def refusal(self, battle: Battle) -> Refusal | None:
        gesture = self.gesture(battle)
        return None if isinstance(gesture, Gesture) else gesture

    def perform(self, battle: Battle) -> None:
        if isinstance(gesture := self.gesture(battle), Gesture):
            gesture.make()
