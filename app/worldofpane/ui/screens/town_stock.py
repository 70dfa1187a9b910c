"""The wares on the counter, which change as the hero fights."""

from functools import partial

from worldofpane.rules.campaign.expedition_commands import BuyReroll, BuyWare
from worldofpane.rules.values import WareId
from worldofpane.ui.actions import Action
from worldofpane.ui.session import Session
from worldofpane.ui.widgets.button import Button
from worldofpane.ui.widgets.card import Card, Spread
from worldofpane.ui.widgets.command_button import bind
from worldofpane.ui.widgets.label import Label
from worldofpane.ui.widgets.layouts import column, row
from worldofpane.ui.widgets.view import View
from worldofpane.ui.words.doors import ware_face
from worldofpane.ui.words.numbers import number
from worldofpane.ui.words.twists import counted


class StockShelf(View):
    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self._shown: object = None
        places = range(self.game.content.expeditions.rules.stock.size)
        self._spread = Spread([Card(Action.BUY_STOCK.nth(place)) for place in places])
        for place, card in enumerate(self._spread.cards):
            bind(card, session, partial(self._buying, place))
        self._delivery = Label(style="quiet", elide=True)
        self._reroll = Button("Buy a reroll", Action.BUY_REROLL)
        bind(self._reroll, session, BuyReroll)
        foot = row((self._delivery, 1), self._reroll)
        self.setLayout(column((self._spread, 1), foot, spacing=2))

    def refresh(self) -> None:
        campaign = self.game.campaign
        faces = [ware_face(self.game, key) for key in campaign.stock.on_sale]
        if faces != self._shown:
            self._shown = faces
            self._spread.deal(faces)
        wait = counted(campaign.stock.battles_to_delivery, "battle")
        self._delivery.setText(f"New stock in {wait}.")
        held, most = campaign.state.rerolls, campaign.stock.book.rules.stock.most_rerolls
        self._reroll.setText(f"Reroll: {number(campaign.stock.reroll_price)} gold ({held}/{most})")
        self._reroll.set_explanation(
            "Buy a reroll",
            "Spend it on doors, passives or etchings that you do not like, to be dealt others.",
            f"You have {held}, and can carry {most}.",
        )

    def _buying(self, place: int) -> BuyWare:
        on_sale = self.game.campaign.stock.on_sale
        return BuyWare(on_sale[place] if place < len(on_sale) else WareId(""))
