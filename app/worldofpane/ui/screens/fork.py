"""The doors in the main window, where they take the miniature's place."""

from functools import partial

from worldofpane.rules.campaign.expedition_commands import RerollDoors, TakeDoor
from worldofpane.rules.campaign.way import DOORS_A_FORK
from worldofpane.rules.values import DoorId
from worldofpane.ui.actions import Action
from worldofpane.ui.combat.controller import CombatController
from worldofpane.ui.session import Session
from worldofpane.ui.widgets.button import Button
from worldofpane.ui.widgets.card import Spread
from worldofpane.ui.widgets.command_button import bind
from worldofpane.ui.widgets.door_card import DoorCard
from worldofpane.ui.widgets.label import Label
from worldofpane.ui.widgets.layouts import column, holding, row
from worldofpane.ui.widgets.panel import scrolling
from worldofpane.ui.widgets.picture_button import PictureButton
from worldofpane.ui.widgets.view import View
from worldofpane.ui.words.doors import countdown


class ForkPanel(View):
    """Whole cards, or only a button for each while the doors are windows on the desktop."""

    def __init__(self, session: Session, combat: CombatController) -> None:
        super().__init__(session)
        self._combat = combat
        self._dealt: object = None
        keys = [Action.TAKE_DOOR.nth(place) for place in range(DOORS_A_FORK)]
        self._cards = [DoorCard(key) for key in keys]
        self._buttons = [PictureButton("doors", None, "Door", key) for key in keys]
        for place, (card, button) in enumerate(zip(self._cards, self._buttons, strict=True)):
            card.studied.connect(session.linger)
            for each in (card, button):
                bind(each, session, partial(self._taking, place))
        self._spread = Spread(self._cards)
        self._table = scrolling(holding(column(self._spread)))
        self._signposts = holding(row(*((button, 1) for button in self._buttons), spacing=4))
        self._countdown = Label(style="quiet", wrap=True)
        self._reroll = Button("Reroll", Action.REROLL_DOORS)
        self._reroll.set_explanation("Spend a reroll on three other doors")
        bind(self._reroll, session, RerollDoors)
        foot = row((self._countdown, 1), self._reroll)
        self.setLayout(column((self._table, 1), (self._signposts, 1), foot, spacing=4))
        combat.changed.connect(self._refresh_if_shown)
        combat.keep_clear(self)

    def arrive(self) -> None:
        self._dealt = None
        self.refresh()

    def refresh(self) -> None:
        if (fork := self.game.campaign.doors.fork) is None:
            return
        for card, doorway in zip(self._cards, fork.doorways, strict=False):
            card.show_door(self.game, fork, doorway)
        are_windows = bool(self._combat.doors.windows)
        self._table.setVisible(not are_windows)
        self._signposts.setVisible(are_windows)
        if fork.doorways is not self._dealt:
            self._dealt = fork.doorways
            self._deal(len(fork.doorways))
        rerolls = self.game.campaign.state.rerolls
        self._countdown.setText(countdown(self.game, fork))
        self._reroll.setText(f"Reroll ({rerolls})")
        self._reroll.setVisible(rerolls > 0)

    def _deal(self, count: int) -> None:
        self._spread.deal([card.face for card in self._cards[:count]])
        for place, (card, button) in enumerate(zip(self._cards, self._buttons, strict=True)):
            card.swing_open()
            button.setVisible(place < count)
            button.setText(card.face.name.removeprefix("The "))
            button.set_picture(*card.face.picture)
            button.set_explanation(card.face.name, *card.face.lines)

    def _taking(self, place: int) -> TakeDoor:
        fork = self.game.campaign.doors.fork
        is_there = fork and place < len(fork.doorways)
        return TakeDoor(fork.doorways[place].door if fork and is_there else DoorId(""))
