"""Choosing the deck for the next run, and seeing what the miles will unlock."""

from collections.abc import Iterable
from functools import partial

from PySide6.QtWidgets import QGridLayout, QSizePolicy, QWidget

from worldofpane.rules.content import Content
from worldofpane.rules.modes import ChooseCard
from worldofpane.rules.values import BuildingId
from worldofpane.ui.actions import Action
from worldofpane.ui.screens.page import Page
from worldofpane.ui.screens.road.hand import CardFace
from worldofpane.ui.screens.road.next_unlock import NextUnlock
from worldofpane.ui.session import Session
from worldofpane.ui.widgets.label import Label
from worldofpane.ui.widgets.layouts import column, holding, row
from worldofpane.ui.widgets.panel import Panel, scrolling
from worldofpane.ui.widgets.picture import Picture
from worldofpane.ui.words import names
from worldofpane.ui.words.buildings import how_it_is_played, recipe, what_it_does

_COLUMNS = 7
_ROW_KEYS = (Action.DECK_TOP_ROW, Action.DECK_MIDDLE_ROW, Action.DECK_LOW_ROW)
_RECIPES_A_ROW = 4


class _Choice(CardFace):
    # The heading names the keys, which would cover the picture.
    shows_key = False


class DeckPage(Page):
    def __init__(self, session: Session) -> None:
        content = session.game.content
        rules = content.road.rules
        # Those that breed, then the land, then the rest.
        kinds = sorted(
            rules.cards,
            key=lambda k: (not rules.buildings[k].danger, not rules.buildings[k].is_land),
        )
        self.cards = {kind: _card(content, kind, index) for index, kind in enumerate(kinds)}
        self._count = Label(wrap=True)
        body = column(
            self._count,
            (_grid(self.cards.values(), _COLUMNS), 1),
            NextUnlock(session),
            _grid([_recipe(content, result) for result in rules.combinations], _RECIPES_A_ROW),
            spacing=4,
        )
        super().__init__(session, "Your deck", scrolling(holding(body)))
        for kind, card in self.cards.items():
            card.clicked.connect(partial(self._flip, kind))

    def _flip(self, kind: BuildingId) -> None:
        self.session.do(ChooseCard(kind, kind not in self.game.modes.deck.chosen))

    def refresh(self) -> None:
        deck = self.game.modes.deck
        chosen, locked = deck.chosen, deck.locked
        keys = ", ".join(action.label for action in _ROW_KEYS)
        self._count.setText(
            f"{len(chosen)} cards, and at least {deck.least}. Leave some out to draw the rest "
            f"more often: click, or {keys}."
        )
        for kind, card in self.cards.items():
            card.setChecked(kind in chosen)
            state = "In" if kind in chosen else "Left out"
            card.set_detail(f"{deck.miles} / {locked[kind]} miles" if kind in locked else state)
            card.set_refusal(self.session.why_not(ChooseCard(kind)) if kind in locked else None)


def _grid(widgets: Iterable[QWidget], columns: int) -> QGridLayout:
    grid = QGridLayout()
    grid.setSpacing(3)
    for index, widget in enumerate(widgets):
        grid.addWidget(widget, *divmod(index, columns))
        grid.setColumnStretch(index % columns, 1)
    return grid


def _card(content: Content, kind: BuildingId, index: int) -> _Choice:
    line, place = divmod(index, _COLUMNS)
    name, rules = names.building(content, kind), content.road.rules
    action = _ROW_KEYS[line].nth(place) if line < len(_ROW_KEYS) else None
    caption = rules.cards[kind].caption or name
    card = _Choice("buildings", kind, caption, action, side=40, checkable=True)
    card.show_kind(kind, rules)
    card.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
    lines = (*what_it_does(None, kind, content), *how_it_is_played(kind, content))
    card.set_explanation(name, *lines)
    return card


def _recipe(content: Content, result: BuildingId) -> QWidget:
    name, parts = names.building(content, result), content.road.rules.combinations[result]
    pictures = (Picture("buildings", part, 22) for part in parts)
    equals = Label("=")
    inside = row(None, *pictures, equals, Picture("buildings", result, 30), None, spacing=1)
    label = Label(name, "quiet", elide=True, centred=True)
    made_of = f"Made of {recipe(result, content)}, touching."
    label.set_explanation(name, made_of, *what_it_does(None, result, content))
    panel = Panel(column(inside, label, spacing=0, margin=2), sunken=True)
    panel.setToolTip(label.toolTip())
    panel.setAccessibleDescription(label.accessibleDescription())
    return panel
