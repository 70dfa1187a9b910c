"""The buttons that go with the hand: magic, a potion, loot and the way home."""

from PySide6.QtWidgets import QGridLayout, QSizePolicy

from worldofpane.rules.road.commands import TakePickup
from worldofpane.rules.road.ring_road import RingRoad
from worldofpane.ui.actions import Action
from worldofpane.ui.screens.road.leaving import WithdrawButton
from worldofpane.ui.session import Session
from worldofpane.ui.widgets.battle_buttons import MagicButton, PotionButton
from worldofpane.ui.widgets.button import Button
from worldofpane.ui.widgets.command_button import bind
from worldofpane.ui.widgets.view import View

_NO_PICKUP = -1
# Each button's share of the width, when they are all in one row.
_SHARES = (13, 13, 10, 16)


class Controls(View):
    def __init__(self, session: Session, road: RingRoad) -> None:
        super().__init__(session)
        self._road = road
        self._grab = Button("Grab loot", Action.GRAB_LOOT)
        self._grab.set_explanation("Pick up the oldest loot", "You can also click it on the board.")
        bind(self._grab, session, self._grabbing)
        self._buttons = (
            MagicButton(session),
            PotionButton(session),
            self._grab,
            WithdrawButton(session, road),
        )
        self._grid = QGridLayout(self)
        self._grid.setContentsMargins(0, 0, 0, 0)
        self._grid.setSpacing(4)
        for button in self._buttons:
            button.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        self.set_rows(1)
        self.refresh()

    @property
    def row_height(self) -> int:
        return self._grab.sizeHint().height()

    def set_rows(self, rows: int) -> None:
        across = len(self._buttons) // rows
        for index, (button, share) in enumerate(zip(self._buttons, _SHARES, strict=True)):
            self._grid.removeWidget(button)
            self._grid.addWidget(button, *divmod(index, across))
            self._grid.setColumnStretch(index, share if index < across else 0)

    def refresh(self) -> None:
        self._grab.set_detail(f"{len(self._road.run.pickups)} lying")

    def _grabbing(self) -> TakePickup:
        pickups = self._road.run.pickups
        return TakePickup(pickups[0].id if pickups else _NO_PICKUP)
