"""The card that the hero's miles will unlock next, and how near it is."""

from worldofpane.ui import theme
from worldofpane.ui.session import Session
from worldofpane.ui.text import tooltip
from worldofpane.ui.widgets.bar import Bar
from worldofpane.ui.widgets.layouts import row
from worldofpane.ui.widgets.picture import Picture
from worldofpane.ui.widgets.view import View
from worldofpane.ui.words import names
from worldofpane.ui.words.numbers import number


class NextUnlock(View):
    def __init__(self, session: Session) -> None:
        super().__init__(session)
        rules = self.game.content.road.rules.deck
        self._picture, self._bar = Picture("buildings", None, 28), Bar("Miles", theme.MANA)
        self._bar.setToolTip(
            tooltip(
                "Miles unlock cards",
                f"{rules.tiles_a_mile} steps make a mile, however the run ends.",
                f"A boss adds {rules.miles_a_boss}, and a win up to {rules.miles_a_win}.",
            )
        )
        self.setLayout(row(self._picture, (self._bar, 1)))

    def refresh(self) -> None:
        deck = self.game.modes.deck
        kind, needed = next(iter(deck.locked.items()), (None, deck.miles))
        self._picture.set_picture("buildings", kind)
        self._picture.setVisible(kind is not None)
        words = f"Every card is unlocked · {number(deck.miles)} miles"
        if kind:
            noun = names.building_noun(self.game.content, kind)
            words = f"Next card: {noun} · {number(deck.miles)} / {number(needed)} miles"
        self._bar.show_value(deck.miles, needed, words)
