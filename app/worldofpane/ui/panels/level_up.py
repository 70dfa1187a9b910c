"""The drawer where levels are spent. Play carries on above it."""

from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QBoxLayout, QSizePolicy

from worldofpane.rules.campaign.commands import SpendPoint
from worldofpane.rules.hero.commands import PickPassive
from worldofpane.rules.hero.stats import Attribute
from worldofpane.rules.values import PassiveId
from worldofpane.ui.actions import Action
from worldofpane.ui.painting.pictures import icon
from worldofpane.ui.session import Session
from worldofpane.ui.widgets.button import Button
from worldofpane.ui.widgets.command_button import bind
from worldofpane.ui.widgets.label import Label
from worldofpane.ui.widgets.layouts import column, holding, row
from worldofpane.ui.widgets.panel import Panel
from worldofpane.ui.widgets.view import View
from worldofpane.ui.words import stats
from worldofpane.ui.words.numbers import roman

_GISTS = {Attribute.MUSCLE: "damage", Attribute.BRAIN: "magic", Attribute.HEART: "health"}


class LevelUpDrawer(View):
    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self._shown: object = None
        self._picks = [
            (Button("", Action.PICK_PASSIVE.nth(place), "magic"), Label(wrap=True))
            for place in range(len(Action.PICK_PASSIVE.keys))
        ]
        for index, (button, _) in enumerate(self._picks):
            button.one_at_a_time = True
            bind(button, session, partial(self._pick, index))
        self._points: dict[Attribute, Button] = {}
        for place, attribute in enumerate(Attribute):
            button = self._points[attribute] = Button("", Action.SPEND_POINT.nth(place))
            rates = self.game.content.hero.rules.attributes[attribute]
            button.set_explanation(attribute.title(), *stats.rate_lines(rates, "point"))
            bind(button, session, partial(SpendPoint, attribute))
        self._cards = [column(button, (words, 1), spacing=4) for button, words in self._picks]
        self._deck = row(*((card, 1) for card in self._cards))
        self._pick_row = holding(self._deck)
        self._point_row = holding(row(*((button, 1) for button in self._points.values())))
        self._title = Label(style="heading", elide=True)
        inside = column(self._title, self._pick_row, self._point_row, spacing=3, margin=7)
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Minimum)
        self.setLayout(row(Panel(inside)))
        self.set_narrow(False)

    def set_narrow(self, narrow: bool) -> None:
        """The picks then stand one under another, each with its words beside it."""
        across, down = QBoxLayout.Direction.LeftToRight, QBoxLayout.Direction.TopToBottom
        self._deck.setDirection(down if narrow else across)
        width = QSizePolicy.Policy.Ignored if narrow else QSizePolicy.Policy.Preferred
        for card, (button, words) in zip(self._cards, self._picks, strict=True):
            card.setDirection(across if narrow else down)
            card.setStretchFactor(button, int(narrow))
            button.setSizePolicy(width, QSizePolicy.Policy.Fixed)
            words.set_style("quiet" if narrow else "body")
            words.setAlignment(
                Qt.AlignmentFlag.AlignVCenter if narrow else Qt.AlignmentFlag.AlignTop
            )
        for attribute, button in self._points.items():
            gist = "" if narrow else f": {_GISTS[attribute]}"
            button.setText(f"+1 {attribute.title()}{gist}")

    def _pick(self, index: int) -> PickPassive:
        offer = self.game.character.growth.offer
        return PickPassive(offer[index] if index < len(offer) else PassiveId(""))

    def refresh(self) -> None:
        hero = self.game.character
        growth, points = hero.growth, hero.stat_points
        state = (list(growth.offer), dict(growth.passives), growth.picks, points)
        if state == self._shown:
            return
        self._shown = state
        owed = {"passive": growth.picks, "stat point": points}
        counts = (f"{count} {what}{'s' * (count > 1)}" for what, count in owed.items() if count)
        self._title.setText(f"{' and '.join(counts)} to spend")
        self._pick_row.setVisible(bool(growth.offer))
        self._point_row.setVisible(bool(points))
        for index, (button, words) in enumerate(self._picks):
            button.setVisible(index < len(growth.offer))
            words.setVisible(index < len(growth.offer))
        for key, (button, words) in zip(growth.offer, self._picks, strict=False):
            passive, level = hero.book.passives[key], growth.passives.get(key, 0) + 1
            gains = stats.passive_gains(passive, level)
            button.setText(f"{passive.name} {roman(level)}")
            button.setIcon(icon("items", key))
            button.set_detail(gains[0].figures)
            lines = [str(gain) for gain in gains]
            button.set_explanation(f"{passive.name} at level {level}", passive.description, *lines)
            # The button has room for the first gain's figures alone.
            words.setText(
                " ".join(
                    (f"{gains[0].stat}.", passive.description, *(f"{each}." for each in lines[1:]))
                )
            )
