"""The dungeon: the scene, the battle controls, the enemies and the log."""

from PySide6.QtGui import QResizeEvent

from worldofpane.rules.campaign.commands import CollectCoin, Withdraw
from worldofpane.ui.actions import Action
from worldofpane.ui.combat.controller import CombatController
from worldofpane.ui.combat.strip import EnemyStrip
from worldofpane.ui.screens.dungeon_scene import DungeonScene
from worldofpane.ui.session import Session
from worldofpane.ui.widgets.battle_buttons import MagicButton, PotionButton
from worldofpane.ui.widgets.button import Button
from worldofpane.ui.widgets.command_button import bind
from worldofpane.ui.widgets.layouts import column, holding, row
from worldofpane.ui.widgets.log import Log
from worldofpane.ui.widgets.view import View
from worldofpane.ui.words.numbers import number

_NO_COIN = -1


class DungeonScreen(View):
    def __init__(self, session: Session, combat: CombatController) -> None:
        super().__init__(session)
        self._withdraw = Button("Withdraw", Action.WITHDRAW)
        self._grab = Button("Grab coin", Action.GRAB_COIN)
        bind(self._withdraw, session, lambda: Withdraw(not self._is_withdrawing()))
        bind(self._grab, session, lambda: CollectCoin(self._oldest_coin()))
        self._grab.set_explanation("Grab the oldest stray coin", "You can also click a coin.")
        magic, potion = MagicButton(session), PotionButton(session)
        controls = holding(row((magic, 5), (potion, 5), (self._withdraw, 5), (self._grab, 4)))
        combat.keep_clear(controls)
        self._scene, strip = DungeonScene(session), EnemyStrip(session, combat)
        log = Log(session)
        # The log gives way to the level-up drawer, so that the controls stay where they are.
        log.setMinimumHeight(1)
        self.setLayout(column(self._scene, controls, strip, (log, 1)))

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._scene.updateGeometry()

    def refresh(self) -> None:
        expedition = self.game.state.campaign.expedition
        if expedition is None:
            return
        gold, leaving = number(expedition.gold_won), expedition.withdrawing
        forfeit = self.game.content.campaign.rules.loot.forfeit_percent
        self._withdraw.setText("Stay after all" if leaving else "Withdraw")
        self._withdraw.set_tone("primary" if leaving else "plain")
        ahead = "after the horde" if expedition.horde else "after this battle"
        when = ahead if expedition.is_committed else f"now, with {gold} gold"
        self._withdraw.set_detail("leaving if you win" if leaving else when)
        self._withdraw.set_explanation(
            "Leave once this battle is won",
            "There is no running from a battle, so decide before the boss.",
            f"You have won {gold} gold on this expedition. A fall would cost {forfeit}% of it.",
            "The next expedition starts again at the first battle.",
        )
        self._grab.set_detail(f"{len(expedition.coins)} lying")

    def _is_withdrawing(self) -> bool:
        expedition = self.game.state.campaign.expedition
        return expedition is not None and expedition.withdrawing

    def _oldest_coin(self) -> int:
        expedition = self.game.state.campaign.expedition
        return expedition.coins[0].id if expedition and expedition.coins else _NO_COIN
