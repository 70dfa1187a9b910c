"""The run itself: the board, the goal, the hand and the battle controls."""

from PySide6.QtCore import QSize, Signal
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QDialog, QLayout, QSizePolicy

from worldofpane.rules.road.commands import TakePickup
from worldofpane.rules.road.ring_road import RingRoad
from worldofpane.ui.actions import Action
from worldofpane.ui.combat.controller import CombatController
from worldofpane.ui.combat.field_panel import FieldPanel
from worldofpane.ui.screens.road.board.board import Board
from worldofpane.ui.screens.road.board.viewport import Viewport
from worldofpane.ui.screens.road.goal import GoalPanel
from worldofpane.ui.screens.road.hand import Hand
from worldofpane.ui.screens.road.leaving import GiveUpButton, WithdrawButton
from worldofpane.ui.screens.road.placing import Placing
from worldofpane.ui.session import Session
from worldofpane.ui.widgets.battle_buttons import MagicButton, PotionButton
from worldofpane.ui.widgets.button import Button
from worldofpane.ui.widgets.command_button import bind
from worldofpane.ui.widgets.layouts import column, holding, row
from worldofpane.ui.widgets.log import Log
from worldofpane.ui.widgets.panel import Panel
from worldofpane.ui.widgets.view import View

_NO_PICKUP = -1
_SPACING = 4
# Any shorter, and the hand and the field take turns in one place.
_ROOMY_BOARD = 250
_SMALLEST_BOARD = 140
_LINES_FOR_A_LOG = 12
_FIELD_SHARE = 0.25


class WalkScreen(View):
    dialog_wanted = Signal(QDialog)

    def __init__(
        self, session: Session, combat: CombatController, road: RingRoad, placing: Placing
    ) -> None:
        super().__init__(session)
        self._road = road
        self._log = Log(session)
        self._board = Board(session, road, placing)
        self._hand = Hand(session, road, placing)
        self._field = FieldPanel(session, combat, beside=True)
        self._hand.chosen.connect(self._board.take_keyboard)
        self._grab = Button("Grab loot", Action.GRAB_LOOT)
        self._grab.set_explanation("Pick up the oldest loot", "You can also click it on the board.")
        bind(self._grab, session, self._grabbing)
        give_up = GiveUpButton(session)
        give_up.dialog_wanted.connect(self.dialog_wanted)
        buttons = (
            (MagicButton(session), 14),
            (PotionButton(session), 14),
            (self._grab, 10),
            (WithdrawButton(session, road), 13),
            (give_up, 9),
        )
        for button, _ in buttons:
            button.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        self._controls = holding(row(*buttons, spacing=_SPACING))
        combat.keep_clear(self._controls)
        combat.keep_clear(self._hand)
        self._tray = holding(column((self._hand, 1), (self._field, 1), spacing=_SPACING))
        layout = column((self._top(), 1), self._tray, self._controls, spacing=_SPACING)
        self.setLayout(layout)

    def _top(self) -> QLayout:
        log, viewport = self._log, Viewport(self._board)
        log.setPlaceholderText("Nothing yet. It will come round.")
        log.setProperty("narrow", True)
        goal = GoalPanel(self.session, self._road)
        side = holding(column((goal, 3), (log, 1), viewport.zoom, spacing=_SPACING))
        side.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
        frame = Panel(row(viewport, margin=3), sunken=True)
        return row((frame, 11), (side, 4), spacing=_SPACING)

    def _grabbing(self) -> TakePickup:
        pickups = self._road.run.pickups
        return TakePickup(pickups[0].id if pickups else _NO_PICKUP)

    def arrive(self) -> None:
        self._board.setFocus()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.refresh()

    def refresh(self) -> None:
        self._grab.set_detail(f"{len(self._road.run.pickups)} lying")
        hand, field = self._hand.sizeHint().height(), self._field_height()
        both, fighting = hand + _SPACING + field, self._road.battle is not None
        room = self.height() - self._controls.sizeHint().height()
        is_roomy = room - both >= _ROOMY_BOARD
        self._tray.setFixedHeight(both if is_roomy else field)
        self._log.setVisible(
            room - self._tray.minimumHeight() >= _LINES_FOR_A_LOG * self.fontMetrics().height()
        )
        self._hand.setVisible(is_roomy or not fighting)
        self._field.setVisible(is_roomy or fighting)

    def _field_height(self) -> int:
        wanted = round(self.window().height() * _FIELD_SHARE)
        return max(wanted, self._field.minimumSizeHint().height())

    def minimumSizeHint(self) -> QSize:
        # That of the short layout, or a roomy one could never shrink into it.
        rows = self._field.minimumSizeHint().height() + self._controls.sizeHint().height()
        return QSize(400, rows + _SMALLEST_BOARD)
