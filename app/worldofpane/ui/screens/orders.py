"""The page of standing orders."""

from PySide6.QtCore import QSignalBlocker, Qt
from PySide6.QtWidgets import QSlider, QWidget

from worldofpane.rules.campaign.commands import GiveOrders
from worldofpane.rules.campaign.state import Orders
from worldofpane.ui.actions import Action
from worldofpane.ui.screens.page import Page
from worldofpane.ui.session import Session
from worldofpane.ui.widgets.button import Button
from worldofpane.ui.widgets.label import Label
from worldofpane.ui.widgets.layouts import column, holding, row
from worldofpane.ui.widgets.panel import scrolling
from worldofpane.ui.widgets.picture import Picture
from worldofpane.ui.widgets.shortcuts import CheckBox
from worldofpane.ui.words.hints import NO_ORDERS, stopped_orders

SENSIBLE = Orders(drink_below=35, heal_below=50, attack_above=80, withdraw_below=45, go_again=True)
_IN_GENERAL = "Your hero follows these in the dungeons, with or without you."
_STEP = 5


class _Threshold(QWidget):
    def __init__(self, picture: tuple[str, str], order: str, when: str) -> None:
        super().__init__()
        self._order, self._when = order, when
        self._words = Label(wrap=True)
        self.slider = QSlider(Qt.Orientation.Horizontal)
        self.slider.setMaximum(100 // _STEP)
        self.slider.setPageStep(2)
        self.slider.setAccessibleName(order)
        self.setLayout(row(Picture(*picture, 44), (column(self._words, self.slider, spacing=2), 1)))

    @property
    def percent(self) -> int:
        return self.slider.value() * _STEP

    def show_percent(self, percent: int) -> None:
        with QSignalBlocker(self.slider):
            self.slider.setValue(percent // _STEP)
        self._words.setText(
            f"{self._order} {self._when} {percent}% health" if percent else f"{self._order}: off"
        )
        self._words.set_style("body" if percent else "quiet")
        self.slider.setAccessibleDescription(self._words.text())


class OrdersPage(Page):
    def __init__(self, session: Session) -> None:
        self._thresholds = (
            _Threshold(("items", "health_potion"), "Drink a potion", "below"),
            _Threshold(("spells", "putty"), "Switch to healing magic", "below"),
            _Threshold(("spells", "splinter"), "Switch back to offensive magic", "from"),
            _Threshold(("places", "town"), "Withdraw when the belt is empty", "and below"),
        )
        falls = session.game.content.campaign.rules.encounters.most_falls_in_a_row
        limit = f"It stops after {falls} falls in a row, or when you press Withdraw yourself."
        self._go_again = CheckBox("Restock, rest and go again", Action.GO_AGAIN)
        self._go_again.setAccessibleName("Restock, rest and go again")
        self._go_again.setAccessibleDescription(limit)
        # Orders that the rules refused. They stay on the page until they are put right.
        self._draft: Orders | None = None
        self._scope = Label(wrap=True)
        self._problem = Label(style="warning", wrap=True)
        sensible, none = (
            Button("Use sensible orders", Action.SENSIBLE_ORDERS, "primary"),
            Button("Clear all", Action.CLEAR_ORDERS),
        )
        sensible.set_explanation(
            "Orders that look after a hero who is left alone",
            "They also spend gold on potions, and go back into the dungeon.",
        )
        none.set_explanation("Turn every order off")
        body = column(
            self._scope,
            row(sensible, none, None),
            *self._thresholds,
            self._problem,
            self._go_again,
            Label(limit, "quiet", wrap=True),
            None,
            spacing=10,
        )
        super().__init__(session, "Standing orders", scrolling(holding(body)))
        for threshold in self._thresholds:
            threshold.slider.valueChanged.connect(self._give_as_set)
        self._go_again.clicked.connect(self._give_as_set)
        sensible.clicked.connect(lambda: self._give(SENSIBLE))
        none.clicked.connect(lambda: self._give(Orders()))

    def arrive(self) -> None:
        self._show()

    def refresh(self) -> None:
        warning = NO_ORDERS.get(self.game.mode.setting) or stopped_orders(self.game)
        self._scope.setText(warning or _IN_GENERAL)
        self._scope.set_style("notice" if warning else "quiet")

    def _give_as_set(self) -> None:
        drink, heal, attack, withdraw = (each.percent for each in self._thresholds)
        self._give(Orders(drink, heal, attack, withdraw, self._go_again.isChecked()))

    def _give(self, orders: Orders) -> None:
        self._draft = orders if self.game.refusal(GiveOrders(orders)) else None
        if self._draft is None:
            self.session.do(GiveOrders(orders))
        self._show()

    def _show(self) -> None:
        orders = self._draft or self.game.state.campaign.orders
        problem = self.session.why_not(GiveOrders(orders)) if self._draft else None
        limits = (orders.drink_below, orders.heal_below, orders.attack_above, orders.withdraw_below)
        for threshold, percent in zip(self._thresholds, limits, strict=True):
            threshold.show_percent(percent)
        self._go_again.setChecked(orders.go_again)
        self._problem.setText(f"These orders are not in force. {problem}")
        self._problem.setVisible(problem is not None)
