"""The page of standing orders."""

from typing import Any

from attrs import evolve
from PySide6.QtWidgets import QGridLayout, QWidget

from worldofpane.rules.campaign.commands import GiveOrders
from worldofpane.rules.campaign.orders import SENSIBLE, Orders
from worldofpane.ui.actions import Action
from worldofpane.ui.screens.page import Page
from worldofpane.ui.session import Session
from worldofpane.ui.widgets.button import Button
from worldofpane.ui.widgets.label import Label
from worldofpane.ui.widgets.layouts import column, holding, row
from worldofpane.ui.widgets.order_controls import Choice, Threshold
from worldofpane.ui.widgets.panel import Panel, scrolling
from worldofpane.ui.widgets.shortcuts import CheckBox
from worldofpane.ui.words import orders as words

_COLUMNS = 2
_SHARES = "Each is a share of your health. Off leaves that choice to you."


class OrdersPage(Page):
    def __init__(self, session: Session) -> None:
        # Each by the name of the order that it sets.
        health = {
            "drink_below": Threshold(("items", "health_potion"), "Drink a potion", "below"),
            "withdraw_below": Threshold(("places", "town"), "Out of potions, leave", "below"),
            "heal_below": Threshold(("spells", "putty"), "Healing magic", "below"),
            "attack_above": Threshold(("spells", "splinter"), "Offensive magic", "from"),
        }
        choices = {
            "aim": Choice(("items", "sword"), "Target", words.AIMS),
            "firing": Choice(("knacks", session.game.hero.look), "Fire the knack", words.FIRINGS),
            "door": Choice(("doors", "hoard"), "Take the door", words.DOORS),
            "leaning": Choice(("items", "lucky_egg"), "Spend levels", words.LEANINGS),
        }
        self._controls: dict[str, Threshold | Choice] = {**health, **choices}
        going_again = words.going_again(session.game.content)
        self._go_again = _switch("Restock, rest and go again", Action.GO_AGAIN, going_again)
        self._press_on = _switch(
            "Press on to harder dungeons", Action.PRESS_ON, "One at a time, when fit for it."
        )
        # Orders that the rules refused. They stay on the page until they are put right.
        self._draft: Orders | None = None
        self._scope = Label(style="notice", wrap=True)
        self._problem = Label(style="warning", wrap=True)
        self._turns = Label(style="notice", wrap=True)
        body = column(
            self._scope,
            row(*self._presets(), None),
            _section(
                self._go_again, self._press_on, Label(going_again, "quiet", wrap=True), self._turns
            ),
            _section(_grid(*health.values()), Label(_SHARES, "quiet", wrap=True), self._problem),
            _section(_grid(*choices.values())),
            None,
        )
        super().__init__(session, "Standing orders", scrolling(holding(body)))
        for control in self._controls.values():
            control.changed.connect(self._give_as_set)
        for switch in (self._go_again, self._press_on):
            switch.clicked.connect(self._give_as_set)
        self._sensible.clicked.connect(self._give_sensible)
        self._none.clicked.connect(lambda: self._give(Orders()))

    def _presets(self) -> tuple[Button, Button]:
        self._sensible = Button("Use sensible orders", Action.SENSIBLE_ORDERS, "primary")
        self._sensible.set_explanation(
            "Orders that look after a hero who is left alone",
            "They also spend gold on potions, and go back into the dungeon.",
        )
        self._none = Button("Clear all", Action.CLEAR_ORDERS)
        self._none.set_explanation("Turn every order off")
        return self._sensible, self._none

    @property
    def _orders(self) -> Orders:
        return self.game.state.campaign.orders

    def arrive(self) -> None:
        self._show()

    def refresh(self) -> None:
        game = self.game
        _say(self._scope, words.stopped_orders(game))
        turns = reversed(game.state.campaign.course.turns)
        _say(self._turns, "\n".join(words.change_of_course(each, game.content) for each in turns))

    def _give_sensible(self) -> None:
        """A build is the player's own, so only they hand it over."""
        self._give(evolve(SENSIBLE, leaning=self._orders.leaning))

    def _give_as_set(self) -> None:
        values: dict[str, Any] = {name: control.value for name, control in self._controls.items()}
        values |= {"go_again": self._go_again.isChecked(), "press_on": self._press_on.isChecked()}
        self._give(evolve(self._orders, **values))

    def _give(self, orders: Orders) -> None:
        self._draft = orders if self.game.refusal(GiveOrders(orders)) else None
        if self._draft is None:
            self.session.do(GiveOrders(orders))
        self._show()

    def _show(self) -> None:
        orders = self._draft or self._orders
        problem = self.session.why_not(GiveOrders(orders)) if self._draft else None
        for name, control in self._controls.items():
            control.show_value(getattr(orders, name))
        self._go_again.setChecked(orders.go_again)
        self._press_on.setChecked(orders.press_on)
        _say(self._problem, problem and f"These orders are not in force. {problem}")


def _switch(text: str, action: Action, meaning: str) -> CheckBox:
    switch = CheckBox(text, action)
    switch.setAccessibleName(text)
    switch.setAccessibleDescription(meaning)
    return switch


def _section(*parts: QWidget | QGridLayout) -> Panel:
    return Panel(column(*parts, spacing=2, margin=8), sunken=True)


def _grid(*controls: QWidget) -> QGridLayout:
    grid = QGridLayout()
    grid.setHorizontalSpacing(14)
    grid.setVerticalSpacing(4)
    for place, control in enumerate(controls):
        grid.addWidget(control, *divmod(place, _COLUMNS))
        grid.setColumnStretch(place % _COLUMNS, 1)
    return grid


def _say(label: Label, text: str | None) -> None:
    label.setText(text or "")
    label.setVisible(bool(text))
