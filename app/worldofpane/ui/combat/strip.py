"""The enemy line-up in the main window, and a key for each thing done to an enemy's window."""

from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QHBoxLayout, QSizePolicy, QVBoxLayout

from worldofpane.rules.battle.battle import Battle
from worldofpane.rules.battle.commands import Finish, Target
from worldofpane.rules.battle.fighter import Fighter
from worldofpane.ui.actions import Action
from worldofpane.ui.combat.controller import CombatController
from worldofpane.ui.combat.line_up import LineUp
from worldofpane.ui.session import Session
from worldofpane.ui.widgets.button import Button
from worldofpane.ui.widgets.label import Label
from worldofpane.ui.widgets.panel import Panel
from worldofpane.ui.words.numbers import number

_NO_BATTLE = "There is no battle."
_LINE_UP_HEIGHT = 70


class EnemyStrip(Panel):
    def __init__(self, session: Session, controller: CombatController) -> None:
        super().__init__()
        self._session, self._controller = session, controller
        self.line_up = LineUp(session, controller)
        self.caption = Label(style="quiet", elide=True)
        self.target_button = Button("Target", Action.TARGET)
        self.target_button.set_explanation("Next target", "The same as clicking a window.")
        self.target_button.clicked.connect(self._target_next)
        self.finish_button = Button("Finish", Action.FINISH, tone="primary")
        self.finish_button.set_explanation(
            "Finishing blow",
            "The same as closing a cracked enemy's window.",
            "It pays bonus gold, and the enemy neither splits nor explodes.",
        )
        self.finish_button.clicked.connect(self._finish)
        self.fold_button = Button("Unfold", Action.FOLD)
        self.fold_button.set_explanation(
            "Fold or unfold the target", "A folded enemy has no window, and fights on from here."
        )
        self.fold_button.clicked.connect(self._toggle_fold)
        self.setAccessibleName("Enemies")
        self._lay_out()
        controller.keep_clear(self)
        controller.changed.connect(self._refresh)
        self._refresh()

    def showEvent(self, event: QShowEvent) -> None:
        self._refresh()

    def _lay_out(self) -> None:
        self.line_up.setMinimumHeight(_LINE_UP_HEIGHT)
        line = QVBoxLayout()
        line.setSpacing(1)
        line.addWidget(self.line_up, 1)
        line.addWidget(self.caption)
        buttons = QVBoxLayout()
        buttons.setSpacing(2)
        for button in (self.target_button, self.finish_button, self.fold_button):
            button.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Ignored)
            button.setMinimumWidth(self.fold_button.sizeHint().width())
            buttons.addWidget(button)
        row = QHBoxLayout(self)
        row.setContentsMargins(4, 4, 4, 3)
        row.setSpacing(5)
        row.addLayout(line, 1)
        row.addLayout(buttons)
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Fixed)

    def _refresh(self) -> None:
        if not self.isVisible():
            return
        battle = self._session.game.battle
        self.line_up.refresh()
        self.caption.setText(self._whereabouts(battle) if battle else "No enemies. For now.")
        self.caption.set_style("warning" if self._controller.lagging else "quiet")
        self.target_button.set_refusal(None if battle else _NO_BATTLE)
        self.finish_button.set_refusal(self._finish_refusal(battle) if battle else _NO_BATTLE)
        target = _target(battle) if battle else None
        is_folded = target is not None and target.id in self._controller.folded
        self.fold_button.setText("Unfold" if is_folded else "Fold")
        self.fold_button.set_refusal(None if target else _NO_BATTLE)

    def _whereabouts(self, battle: Battle) -> str:
        controller, count = self._controller, len(battle.enemies)
        folded, waiting = len(controller.folded), controller.still_to_open
        if controller.lagging:
            return f"The desktop cannot keep up, so {number(waiting)} wait here."
        parts = ["1 enemy" if count == 1 else f"{number(count)} enemies"]
        if controller.hidden:
            parts.append("windows hidden, fighting on")
        elif controller.strip_only:
            parts.append("kept in the strip by your settings")
        else:
            beyond = count - folded - waiting - len(controller.windows)
            parts += [f"{number(folded)} folded, click to unfold"] if folded else []
            # Closing a window leaves its place empty, so the cap may not be what holds them back.
            why = "beyond the window cap" if count > controller.cap else "waiting here"
            parts += [f"{number(beyond)} {why}"] if beyond > 0 else []
        if len(parts) == 1 and count > battle.state.front:
            parts.append(f"the first {battle.state.front} act each round")
        return " · ".join(parts)

    def _finish_refusal(self, battle: Battle) -> str | None:
        enemy = _to_finish(battle)
        return self._session.why_not(Finish(enemy.id)) if enemy else "No enemy is cracked."

    def _target_next(self) -> None:
        if (battle := self._session.game.battle) and (target := _target(battle)):
            line = battle.enemies
            self._session.do(Target(line[(line.index(target) + 1) % len(line)].id))

    def _finish(self) -> None:
        if (battle := self._session.game.battle) and (enemy := _to_finish(battle)):
            self._controller.finish(enemy.id)

    def _toggle_fold(self) -> None:
        if (battle := self._session.game.battle) and (target := _target(battle)):
            if target.id in self._controller.folded:
                self._controller.unfold(target.id)
            else:
                self._controller.fold(target.id)


def _target(battle: Battle) -> Fighter | None:
    chosen = battle.enemy(battle.state.target) if battle.state.target else None
    return chosen or battle.victim_for(battle.hero)


def _to_finish(battle: Battle) -> Fighter | None:
    """The target if it is cracked, or else any: the hero turns away from one that reels."""
    line = (_target(battle), *battle.enemies)
    hurt = (enemy for enemy in line if enemy and enemy.health < enemy.profile.max_health)
    return next((enemy for enemy in hurt if battle.is_cracked(enemy)), None)
