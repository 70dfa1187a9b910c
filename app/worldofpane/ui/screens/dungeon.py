"""The dungeon: the way to the boss, the field, the battle controls and the log."""

from PySide6.QtCore import QSize
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QGridLayout, QSizePolicy

from worldofpane.rules.battle.cells import COLUMNS, LANES
from worldofpane.rules.campaign.commands import Withdraw
from worldofpane.ui.actions import Action
from worldofpane.ui.combat.controller import Absence, CombatController
from worldofpane.ui.combat.field_panel import FieldPanel
from worldofpane.ui.screens.dungeon_header import DungeonHeader
from worldofpane.ui.screens.fork import ForkPanel
from worldofpane.ui.session import Session
from worldofpane.ui.widgets.battle_buttons import MagicButton, PotionButton
from worldofpane.ui.widgets.button import Button
from worldofpane.ui.widgets.command_button import bind
from worldofpane.ui.widgets.layouts import column, holding, row
from worldofpane.ui.widgets.log import Log
from worldofpane.ui.widgets.view import View
from worldofpane.ui.words.numbers import number

_SPACING = 4
_FIELD_SHARE = 0.45
# The field's stretch, against 1 for the log.
_FIELD_FIRST = 1000
# With the log's frame.
_LOG_LINES, _FEWEST_LOG_LINES = 4, 2


class DungeonScreen(View):
    def __init__(self, session: Session, combat: CombatController) -> None:
        super().__init__(session)
        self._withdraw = Button("Withdraw", Action.WITHDRAW)
        bind(self._withdraw, session, lambda: Withdraw(not self._is_withdrawing()))
        magic, potion = MagicButton(session), PotionButton(session)
        controls = holding(row((magic, 1), (potion, 1), (self._withdraw, 1), spacing=_SPACING))
        combat.keep_clear(controls)
        self._combat, self._field, self._log = combat, FieldPanel(session, combat), Log(session)
        self._header, self._controls = DungeonHeader(session), controls
        self._log.setMinimumHeight(1)
        self._is_covered = False
        self._fork = ForkPanel(session, combat)
        parts = (self._header, (self._stack_the_doors(), _FIELD_FIRST), controls, (self._log, 1))
        self.setLayout(column(*parts, spacing=_SPACING))
        combat.changed.connect(self._share_the_height)

    def _stack_the_doors(self) -> QGridLayout:
        """They take the field's place exactly, so that no control moves when they come."""
        cell = QGridLayout()
        for part in (self._field, self._fork):
            cell.addWidget(part, 0, 0)
        self._fork.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
        self._fork.hide()
        self._size_the_field(QSizePolicy.Policy.Preferred)
        return cell

    def _size_the_field(self, vertical: QSizePolicy.Policy) -> None:
        policy = QSizePolicy(QSizePolicy.Policy.Preferred, vertical)
        policy.setRetainSizeWhenHidden(True)
        self._field.setSizePolicy(policy)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._share_the_height()

    def minimumSizeHint(self) -> QSize:
        # Without the parts that give way, or their coming and going would work a scroll bar.
        least = self.controls_height if self._is_covered else self.height_with_field
        return QSize(super().minimumSizeHint().width(), least)

    @property
    def controls_height(self) -> int:
        return self._controls.sizeHint().height()

    @property
    def height_with_field(self) -> int:
        return self._field.minimumSizeHint().height() + _SPACING + self.controls_height

    def make_way(self, covered: bool) -> None:
        """The controls go to the foot of the page, for a drawer to cover all the rest."""
        if covered != self._is_covered:
            self._is_covered = covered
            policy = QSizePolicy.Policy
            self._size_the_field(policy.Ignored if covered else policy.Preferred)
            self._share_the_height()
            self.updateGeometry()

    def _share_the_height(self) -> None:
        """Short of room, the log goes first and then the header. Cells are square at most."""
        field, line = self._field, self.fontMetrics().lineSpacing()
        least = field.minimumSizeHint().height()
        square = least - field.miniature.minimumHeight() + self.width() * LANES // COLUMNS
        room = self.height() - self._controls.sizeHint().height() - _SPACING
        header = self._header.sizeHint().height() + _SPACING
        has_header = room - header >= least and not self._is_covered
        room -= header * has_header
        has_log = has_header and room - least >= _FEWEST_LOG_LINES * line + _SPACING
        height = min(square, room - (_LOG_LINES * line + _SPACING) * has_log)
        if self._combat.shows_windows and self._combat.absence is not Absence.NO_ROOM:
            # The log then has room to give to the level-up drawer, and the controls stay put.
            height = min(height, round(self.window().height() * _FIELD_SHARE))
        field.setMaximumHeight(self.height() if self._is_covered else max(least, height))
        self._fork.setMaximumHeight(field.maximumHeight())
        self._header.setVisible(has_header)
        self._log.setVisible(has_log)

    def refresh(self) -> None:
        expedition = self.game.state.campaign.expedition
        if expedition is None:
            return
        self._field.setVisible(expedition.way.fork is None)
        self._fork.setVisible(expedition.way.fork is not None)
        gold, leaving = number(expedition.gold_won), expedition.withdrawing
        forfeit = self.game.campaign.loot.forfeit_percent
        self._withdraw.setText("Stay after all" if leaving else "Withdraw")
        self._withdraw.set_tone("primary" if leaving else "plain")
        battle = "after this battle" if expedition.battle else "after one battle"
        ahead = "after the horde" if expedition.horde else battle
        when = ahead if expedition.is_committed else f"with {gold} gold"
        self._withdraw.set_detail("set to leave" if leaving else when)
        self._withdraw.set_explanation(
            "Leave once this battle is won",
            "There is no running from a battle, so decide before the boss.",
            f"You have won {gold} gold on this expedition. A fall would cost {forfeit}% of it.",
            "The next expedition starts again at the first battle.",
        )

    def _is_withdrawing(self) -> bool:
        expedition = self.game.state.campaign.expedition
        return expedition is not None and expedition.withdrawing
