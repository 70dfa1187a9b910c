"""A button, and so a key, for everything that the pointer can do to the field."""

from worldofpane.rules.battle.battle import Battle
from worldofpane.rules.battle.commands import Finish, Target
from worldofpane.rules.battle.fighter import Fighter
from worldofpane.rules.hero.mode import Setting
from worldofpane.ui.actions import Action
from worldofpane.ui.combat.controller import CombatController
from worldofpane.ui.combat.lineup import Token
from worldofpane.ui.combat.readout import Role, role_of
from worldofpane.ui.session import Session
from worldofpane.ui.widgets.button import Button

_NO_BATTLE = "There is no battle."


class FieldKeys:
    def __init__(self, session: Session, combat: CombatController) -> None:
        self._session, self._combat, self._hand = session, combat, combat.hand
        self.target = Button("Target", Action.TARGET)
        self.lift = Button("Lift", Action.LIFT)
        self.dodge = Button("Dodge", Action.LIFT_HERO)
        self.finish = Button("Finish", Action.FINISH, tone="primary")
        self.fold = Button("Fold", Action.FOLD)
        self.buttons = [self.target, self.lift, self.dodge, self.finish, self.fold]
        # The road has no chests, and another use for the key.
        self.chest: Button | None = None
        if session.game.mode.setting is not Setting.ROAD:
            self.chest = Button("Chest", Action.OPEN_CHEST)
            self.chest.set_explanation("Open a chest", "The lifted one, or else the first.")
            self.chest.clicked.connect(self._open_chest)
            self.buttons.append(self.chest)
        self._explain()
        self.target.clicked.connect(self._target_next)
        self.lift.clicked.connect(self._lift_or_drop)
        self.dodge.clicked.connect(self._lift_next_friend)
        self.finish.clicked.connect(self._finish)
        self.fold.clicked.connect(self._toggle_fold)

    def refresh(self) -> None:
        battle = self._combat.lineup.battle
        for button in (self.target, self.lift, self.dodge, self.fold):
            button.set_refusal(None if battle else _NO_BATTLE)
        self.finish.set_refusal(self._finish_refusal(battle) if battle else _NO_BATTLE)
        if self.chest:
            self.chest.set_refusal(None if battle and battle.state.chests else "There is no chest.")
        self.lift.setText("Drop" if self._hand.piece else "Lift")
        self.fold.setText("Unfold" if self._to_unfold() else "Fold")

    def _explain(self) -> None:
        carry = (
            f"{Action.MOVE.label} carry it, {Action.CONFIRM.label} drops it, "
            f"and {Action.BACK.label} puts it back."
        )
        self.target.set_explanation("Next target", "The same as clicking an enemy.")
        self.lift.set_explanation("Lift the target", "The same as dragging it.", carry)
        self.dodge.set_explanation("Lift the hero", "Again for each fixture and chest.", carry)
        self.finish.set_explanation(
            "Finishing blow",
            "The same as closing a cracked enemy's window.",
            "It pays bonus gold, and the enemy neither splits nor explodes.",
        )
        self.fold.set_explanation(
            "Fold or unfold the target",
            "A folded piece has no window, and plays on in the miniature.",
            "Any of the hero's side that are folded come back first.",
        )

    def _finish_refusal(self, battle: Battle) -> str | None:
        enemy = _to_finish(battle)
        return self._session.why_not(Finish(enemy.id)) if enemy else "No enemy is cracked."

    def _target_next(self) -> None:
        """Round the field, and then those of the crowd that have been folded."""
        if (battle := self._session.game.battle) and (target := _target(battle)):
            folded = (t.piece for t in self._combat.lineup.crowd if t in self._combat.folded)
            line = [*sorted(battle.field.enemies, key=lambda each: each.cells[0]), *folded]
            self._hand.put_back()
            self._session.do(Target(_after(target, line or [target]).id))

    def _lift_or_drop(self) -> None:
        if self._hand.piece:
            self._hand.drop()
        elif (battle := self._session.game.battle) and (target := _target(battle)):
            self._hand.lift(target)

    def _lift_next_friend(self) -> None:
        pieces = (token.piece for token in self._combat.lineup.field)
        friends = [each for each in pieces if role_of(each) not in (Role.ENEMY, Role.ALLY)]
        if friends:
            self._hand.lift(_after(self._hand.piece, friends))

    def _open_chest(self) -> None:
        if (battle := self._session.game.battle) and battle.state.chests:
            chests, held = battle.state.chests, self._hand.piece
            self._combat.click(Token(held if held and held in chests else chests[0]))

    def _finish(self) -> None:
        if (battle := self._session.game.battle) and (enemy := _to_finish(battle)):
            self._combat.finish(Token(enemy))

    def _to_unfold(self) -> list[Token]:
        battle, folded = self._combat.lineup.battle, self._combat.folded
        target = _target(battle) if battle and folded else None
        return [token for token in folded if not token.is_enemy or token.piece is target]

    def _toggle_fold(self) -> None:
        if folded := self._to_unfold():
            for token in folded:
                self._combat.unfold(token)
        elif (battle := self._session.game.battle) and (target := _target(battle)):
            self._combat.fold(Token(target))


def _after(piece: Fighter | None, line: list[Fighter]) -> Fighter:
    return line[(line.index(piece) + 1) % len(line) if piece in line else 0]


def _target(battle: Battle) -> Fighter | None:
    return battle.enemy(battle.state.target) or battle.victim_for(battle.hero)


def _to_finish(battle: Battle) -> Fighter | None:
    """The target if it is cracked, or else any: the hero turns away from one that reels."""
    line = (_target(battle), *battle.enemies)
    hurt = (enemy for enemy in line if enemy and enemy.health < enemy.profile.max_health)
    return next((enemy for enemy in hurt if battle.is_cracked(enemy)), None)
