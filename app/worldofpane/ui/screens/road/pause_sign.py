"""Pauses for low health as the orders say, and says why for as long as that pause lasts."""

from worldofpane.rules.messages import Event
from worldofpane.rules.road.events import HealthRanLow
from worldofpane.ui.actions import Action
from worldofpane.ui.session import Session
from worldofpane.ui.widgets.label import Label
from worldofpane.ui.widgets.layouts import row
from worldofpane.ui.widgets.panel import Panel


class PauseSign(Panel):
    def __init__(self, session: Session) -> None:
        self._words = Label(style="warning", wrap=True, centred=True)
        super().__init__(row(self._words, margin=6))
        self._session = session
        self.hide()
        session.happened.connect(self._note)
        session.clock.changed.connect(self._follow_clock)

    def _note(self, event: Event) -> None:
        if not isinstance(event, HealthRanLow):
            return
        game = self._session.game
        drink = f"{Action.DRINK.label} drinks a potion" if game.character.potions else "No potions"
        self._words.setText(
            f"Paused by your orders: health fell to {event.health}. "
            f"{drink}. {Action.PAUSE.label} plays on."
        )
        self._session.clock.set_paused(True)
        self.show()
        self.raise_()

    def _follow_clock(self) -> None:
        if not self._session.clock.paused:
            self.hide()
