"""The drawer where levels are spent and etchings chosen. Play carries on around it."""

from functools import partial

from PySide6.QtCore import Signal

from worldofpane.rules.campaign.build_commands import DeclineEtchings, TakeEtching
from worldofpane.rules.campaign.commands import SpendPoint
from worldofpane.rules.campaign.expedition_commands import RerollEtchings, RerollPick
from worldofpane.rules.game import AnyCommand
from worldofpane.rules.hero.commands import PickPassive
from worldofpane.rules.hero.stats import Attribute
from worldofpane.rules.values import PassiveId
from worldofpane.ui.actions import Action
from worldofpane.ui.session import Session
from worldofpane.ui.widgets.button import Button
from worldofpane.ui.widgets.card import Card, Spread
from worldofpane.ui.widgets.command_button import bind
from worldofpane.ui.widgets.label import Label
from worldofpane.ui.widgets.layouts import column, holding, row
from worldofpane.ui.widgets.panel import Panel, scrolling
from worldofpane.ui.widgets.view import View
from worldofpane.ui.words import stats
from worldofpane.ui.words.builds import offer_face
from worldofpane.ui.words.numbers import number
from worldofpane.ui.words.picks import etchings_waiting, passive_face, to_spend

_GISTS = {Attribute.MUSCLE: "damage", Attribute.BRAIN: "magic", Attribute.HEART: "health"}
_MARGIN, _SPACING = 4, 3
# With the panel's own border.
_FRAME = 2 * (_MARGIN + 2)


class LevelUpDrawer(View):
    """Passives come before etchings, but cards never change under the player's hand."""

    # What it holds has changed, and with that the height that it wants.
    refilled = Signal()

    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self._shown: object = None
        self._is_etching = False
        keys = Action.PICK_PASSIVE
        self._picks = Spread([Card(keys.nth(place)) for place in range(len(keys.keys))])
        for index, card in enumerate(self._picks.cards):
            bind(card, session, partial(self._pick, index))
        # An offer has one card fewer, which leaves the last key for this.
        self._decline = Button("", keys.nth(len(keys.keys) - 1))
        self._decline.one_at_a_time = True
        self._decline.set_explanation("Take neither", "You keep what you wear, and sell the offer.")
        bind(self._decline, session, DeclineEtchings)
        self._points: dict[Attribute, Button] = {}
        for place, attribute in enumerate(Attribute):
            button = self._points[attribute] = Button("", Action.SPEND_POINT.nth(place))
            rates = self.game.content.hero.rules.attributes[attribute]
            button.set_explanation(attribute.title(), *stats.rate_lines(rates, "point"))
            bind(button, session, partial(SpendPoint, attribute))
        self._table = scrolling(holding(column(self._picks)))
        self._point_row = holding(row(*((button, 1) for button in self._points.values())))
        self._title = Label(style="notice", wrap=True, centred=True)
        self._reroll = Button("", Action.REROLL, "magic")
        self._reroll.one_at_a_time = True
        self._reroll.set_explanation("Lay out other cards", "The town sells rerolls.")
        bind(self._reroll, session, lambda: RerollEtchings() if self._is_etching else RerollPick())
        self._heading = holding(row((self._title, 1), self._reroll))
        parts = (self._heading, (self._table, 1), self._decline, self._point_row)
        self.setLayout(row(Panel(column(*parts, spacing=_SPACING, margin=_MARGIN))))
        self.setAutoFillBackground(True)
        self.set_narrow(False)

    def set_narrow(self, narrow: bool) -> None:
        self._reroll.set_key_shown(not narrow)
        for attribute, button in self._points.items():
            gist = "" if narrow else f": {_GISTS[attribute]}"
            button.setText(f"+1 {attribute.title()}{gist}")

    def heights(self, width: int) -> tuple[int, int]:
        """The least at which no card is scrolled out of sight, and the most that is of use."""
        inside, buttons = width - _FRAME, (self._decline, self._point_row)
        rest = _FRAME + self._heading.heightForWidth(inside) + _SPACING
        rest += sum(each.sizeHint().height() + _SPACING for each in buttons if not each.isHidden())
        if self._table.isHidden():
            return rest, rest
        return rest + self._picks.heightForWidth(inside), rest + self._picks.grand_height(inside)

    def arrive(self) -> None:
        self._is_etching = False
        self.refresh()

    def refresh(self) -> None:
        game = self.game
        growth, points = game.character.growth, game.character.stat_points
        waiting, rerolls = etchings_waiting(game), 0 if game.road else game.campaign.state.rerolls
        self._is_etching = bool(waiting) and (self._is_etching or not (growth.offer or points))
        offer = game.campaign.etchings.offer if self._is_etching else growth.offer
        state = (list(offer), game.character.sheet, growth.picks, points, waiting, rerolls)
        if state == self._shown:
            return
        self._shown = state
        self._table.setVisible(bool(offer))
        self._reroll.setVisible(bool(offer and rerolls))
        self._reroll.setText(f"Reroll ({rerolls})")
        self._decline.setVisible(self._is_etching)
        self._point_row.setVisible(bool(points) and not self._is_etching)
        if self._is_etching:
            self._show_etchings(waiting)
        else:
            self._title.setText(to_spend(growth.picks, points, waiting))
            self._picks.deal([passive_face(game, key) for key in growth.offer])
        self.refilled.emit()

    def _show_etchings(self, waiting: int) -> None:
        etchings = self.game.campaign.etchings
        self._title.setText("Choose an etching" + f" (1 of {waiting})" * (waiting > 1))
        self._picks.deal([offer_face(self.game, key) for key in etchings.offer])
        self._decline.setText(f"Neither: sell them for {number(etchings.decline_pay)} gold")

    def _pick(self, index: int) -> AnyCommand:
        if self._is_etching and index < len(etchings := self.game.campaign.etchings.offer):
            return TakeEtching(etchings[index])
        offer = self.game.character.growth.offer
        return PickPassive(offer[index] if index < len(offer) else PassiveId(""))
