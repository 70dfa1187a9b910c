"""The row of buttons under every page."""

from worldofpane.ui.actions import Action
from worldofpane.ui.clock import SPEEDS
from worldofpane.ui.session import Session
from worldofpane.ui.widgets.button import Button
from worldofpane.ui.widgets.layouts import row
from worldofpane.ui.widgets.view import View
from worldofpane.ui.words.picks import choices_waiting


class Toolbar(View):
    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self.level_up = Button("Level up", Action.LEVEL_UP)
        self.stats = Button("Stats", Action.STATS)
        self.orders = Button("Orders", Action.ORDERS)
        self.journal = Button("Journal", Action.JOURNAL)
        self.sill = Button("Sill", Action.SILL)
        self.sill.release_key()
        self.sill.set_explanation(
            "Shrink to a slim bar", "Play goes on, silently and with no windows."
        )
        self._pause = Button("Pause", Action.PAUSE)
        self._speed = Button("", Action.SPEED)
        self.level_up.set_explanation(
            "Spend your levels, and choose etchings", "They wait for as long as you like."
        )
        self.stats.set_explanation("Every stat and spell, and where each number comes from")
        self.journal.set_explanation("Journal", "The bestiary, statistics and achievements.")
        self._pause.set_explanation("Pause or play on", "Every command still works while paused.")
        self._speed.set_explanation("Game speed", ", ".join(f"{each}×" for each in SPEEDS))
        self._pause.clicked.connect(session.clock.toggle_pause)
        self._speed.clicked.connect(session.clock.next_speed)
        buttons = (self.stats, self.orders, self.journal, self._pause)
        self.setLayout(
            row(
                (self.level_up, 6),
                *((each, 4) for each in buttons),
                (self._speed, 3),
                (self.sill, 2),
                spacing=4,
            )
        )

    def set_narrow(self, narrow: bool) -> None:
        # The View menu still has it.
        self.sill.setVisible(not narrow)
        for button in self.findChildren(Button):
            button.set_key_shown(not (narrow or button is self.sill))

    def refresh(self) -> None:
        clock = self.session.clock
        owed, levels = choices_waiting(self.game), self.game.mode.levels_to_spend
        name = "Etching" if owed and not levels else "Level up"
        self.level_up.setText(f"{name} ({owed})" if owed > 1 else name)
        self.level_up.set_tone("primary" if owed else "plain")
        self.level_up.set_refusal(None if owed else "Kills give experience. Gain a level first.")
        self.orders.set_explanation("Standing orders", "For play while you do something else.")
        self._pause.setText("Play on" if clock.paused else "Pause")
        self._pause.set_tone("primary" if clock.paused else "plain")
        self._speed.setText(f"{clock.speed}×")
