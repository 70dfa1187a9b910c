"""What a player can do to an enemy."""

from attrs import frozen

from worldofpane.rules.battle.battle import Battle
from worldofpane.rules.battle.events import Fate
from worldofpane.rules.table import Command

GONE = "That enemy has left the battle."


class BattleCommand(Command[Battle]):
    """A command to the battle under way."""


@frozen
class Target(BattleCommand):
    enemy: int

    def refusal(self, battle: Battle) -> str | None:
        return None if battle.enemy(self.enemy) else GONE

    def perform(self, battle: Battle) -> None:
        battle.state.target = self.enemy


@frozen
class Finish(BattleCommand):
    """The finishing blow: the enemy neither splits, explodes nor rises again."""

    enemy: int

    def refusal(self, battle: Battle) -> str | None:
        enemy = battle.enemy(self.enemy)
        if enemy is None:
            return GONE
        if not battle.is_cracked(enemy):
            return f"{enemy.name} is not cracked yet."
        if battle.state.finished_this_round:
            return "Only one finishing blow a round."
        return None

    def perform(self, battle: Battle) -> None:
        enemy = next(each for each in battle.enemies if each.id == self.enemy)
        battle.state.finished_this_round = True
        battle.remove(enemy, Fate.FINISHED)
        for trait in enemy.profile.traits:
            trait.on_finished(enemy, battle)
        for trait in battle.hero.profile.traits:
            trait.on_kill(battle.hero, enemy, battle)
            trait.on_finish(battle.hero, battle)
