"""The page of the road's own standing orders."""

from worldofpane.rules.modes import SetRoadOrders
from worldofpane.rules.road.state import RoadOrders
from worldofpane.ui.actions import Action, Keyed
from worldofpane.ui.screens.page import Page
from worldofpane.ui.session import Session
from worldofpane.ui.widgets.button import Button
from worldofpane.ui.widgets.label import Label
from worldofpane.ui.widgets.layouts import column, holding, row
from worldofpane.ui.widgets.order_controls import Threshold
from worldofpane.ui.widgets.panel import Panel, scrolling
from worldofpane.ui.widgets.picture import Picture
from worldofpane.ui.widgets.shortcuts import CheckBox
from worldofpane.ui.words import names

HANDS_OFF = RoadOrders(drink_below=40, wears_spares=True, walks_on=True, pause_below=25)
NO_ORDERS = RoadOrders(drink_below=0, wears_spares=False, walks_on=False, pause_below=0)
_SCOPE = "Your hero follows these on every run. The dungeons have orders of their own."
_SPARES = (
    "The best spare replaces whatever breaks. After the first {laps}, "
    "any empty slot is also filled as a battle begins."
)
_WALKING_ON = "It still stops while {backer} lives and you have a {coin} to sell."
_HEALTH = "Neither acts in the first {laps}, when you cannot fall. A potion is tried first."


class RoadOrdersPage(Page):
    def __init__(self, session: Session) -> None:
        content = session.game.content
        rules = content.road.rules
        facts = {
            "laps": names.laps(len(rules.laps.safe_laps)),
            "backer": names.monster(content, rules.coin.backer),
            "coin": names.item(content, (rules.coin.item,)),
        }
        self._drink = Threshold(("items", rules.hero.potion), "Drink a potion", "below")
        self._pause = Threshold(("items", "hp_up"), "Pause the game", "below")
        self._spares = _switch("Wear spares from the bag", 0, _SPARES.format(**facts))
        self._walk_on = _switch("Walk past the shop", 1, _WALKING_ON.format(**facts))
        hands_off = self._preset("Use hands-off orders", Action.SENSIBLE_ORDERS, HANDS_OFF)
        hands_off.set_tone("primary")
        hands_off.set_explanation("Orders for a run that you leave alone", "Cards are still yours.")
        none = self._preset("Clear all", Action.CLEAR_ORDERS, NO_ORDERS)
        none.set_explanation("Turn every order off")
        health = column(
            row((self._drink, 1), (self._pause, 1), spacing=16),
            Label(_HEALTH.format(**facts), "quiet", wrap=True),
            margin=8,
        )
        body = column(
            Label(_SCOPE, wrap=True),
            row(hands_off, none, None),
            Panel(health, sunken=True),
            _section(("items", "armour"), self._spares),
            _section(("buildings", "hero_castle"), self._walk_on),
            None,
        )
        super().__init__(session, "Orders for the road", scrolling(holding(body)))
        for threshold in (self._drink, self._pause):
            threshold.changed.connect(self._give_as_set)
        for switch in (self._spares, self._walk_on):
            switch.clicked.connect(self._give_as_set)

    def _preset(self, text: str, action: Keyed, orders: RoadOrders) -> Button:
        button = Button(text, action)
        button.clicked.connect(lambda: self.session.do(SetRoadOrders(orders)))
        return button

    def refresh(self) -> None:
        orders = self.game.state.road.orders
        self._drink.show_value(orders.drink_below)
        self._pause.show_value(orders.pause_below)
        self._spares.setChecked(orders.wears_spares)
        self._walk_on.setChecked(orders.walks_on)

    def _give_as_set(self) -> None:
        spares, walks_on = self._spares.isChecked(), self._walk_on.isChecked()
        orders = RoadOrders(self._drink.value, spares, walks_on, self._pause.value)
        self.session.do(SetRoadOrders(orders))


def _switch(text: str, place: int, meaning: str) -> CheckBox:
    switch = CheckBox(text, Action.FLIP_ROAD_ORDER.nth(place))
    switch.setAccessibleName(text)
    switch.setAccessibleDescription(meaning)
    return switch


def _section(picture: tuple[str, str], switch: CheckBox) -> Panel:
    words = column(switch, Label(switch.accessibleDescription(), "quiet", wrap=True), spacing=2)
    return Panel(row(Picture(*picture, 40), (words, 1), margin=8), sunken=True)
