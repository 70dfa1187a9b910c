"""What a watching bot does in a fight, from what the windows show."""

from functools import partial

from attrs import Factory, define

from worldofpane.rules.battle.battle import Battle
from worldofpane.rules.battle.commands import Drag, Finish, Target
from worldofpane.rules.battle.fighter import Status
from worldofpane.rules.battle.magic import Stance
from worldofpane.rules.campaign.aiming import trouble
from worldofpane.rules.campaign.build_commands import UseKnack
from worldofpane.rules.dice import Dice
from worldofpane.rules.game import AnyCommand, Game
from worldofpane.rules.hero.commands import DrinkPotion, SetStance
from worldofpane.sim import dragging
from worldofpane.sim.habits import Attention, Habits

DRINK_BELOW = 35
HEAL_BELOW = 60
ATTACK_ABOVE = 85


@define
class Tactics:
    _game: Game
    _attention: Attention
    _habits: Habits
    _whim: Dice = Factory(lambda: Dice.seeded(0))

    def fight(self) -> AnyCommand | None:
        """The most pressing thing to do this second in a dungeon."""
        game = self._game
        if game.hero.body.is_below(DRINK_BELOW) and not game.refusal(DrinkPotion()):
            return DrinkPotion()
        battle = game.battle
        if battle and (command := self.handle(battle) or self._otherwise(battle)):
            return command
        stance = self._habits.only_stance or self.stance(HEAL_BELOW)
        return None if stance is game.hero.stance else SetStance(stance)

    def handle(self, battle: Battle) -> Finish | Drag | None:
        """What it does to the enemies' windows."""
        finish = self._finish(battle)
        if self._attention is not Attention.ATTENTIVE:
            return finish
        if self._habits.drags_at_random:
            return finish or dragging.random_drag(battle, self._whim)
        if finish and battle.grip.pips < 2:
            return finish
        drag = dragging.best_drag(battle, self._habits.banned_gestures)
        return drag or finish or dragging.pop_up_to_peel(battle)

    def stance(self, heal_below: int) -> Stance:
        body = self._game.character.body
        if body.is_below(heal_below):
            return Stance.HEALING
        return self._game.hero.stance if body.is_below(ATTACK_ABOVE) else Stance.OFFENSIVE

    def _otherwise(self, battle: Battle) -> AnyCommand | None:
        if self._game.campaign.knack.is_worthwhile():
            return UseKnack()
        return _aim(battle) or _open_a_chest(battle)

    def _finish(self, battle: Battle) -> Finish | None:
        for enemy in battle.field.enemies:
            has_reeled = enemy.statuses and Status.HAS_REELED in enemy.statuses
            if has_reeled and not self._game.refusal(Finish(enemy.id)):
                return Finish(enemy.id)
        return None


def _open_a_chest(battle: Battle) -> Drag | None:
    for chest in battle.state.chests:
        # It can read a mimic's tell, and takes one on only when well.
        is_wise = not (chest.profile.traits and battle.hero.is_below(ATTACK_ABOVE))
        if is_wise and not battle.draws_in(chest):
            return Drag(chest.id, battle.field.hero_cell)
    return None


def _aim(battle: Battle) -> Target | None:
    enemies = battle.field.enemies
    if len(enemies) < 2 or (current := battle.victim_for(battle.hero)) is None:
        return None
    steady = (enemy for enemy in enemies if Status.REELING not in enemy.statuses)
    best = min(dict.fromkeys((current, *steady)), key=partial(trouble, battle))
    return None if best is current else Target(best.id)
