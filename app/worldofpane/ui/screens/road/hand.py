"""The hand of building cards."""

from functools import partial

from PySide6.QtCore import QSize, Signal
from PySide6.QtWidgets import QSizePolicy

from worldofpane.rules.road.commands import PlayCard
from worldofpane.rules.road.ring_road import RingRoad
from worldofpane.rules.road.state import Card
from worldofpane.ui.actions import Action
from worldofpane.ui.screens.road.placing import CARD_FORMAT, Placing
from worldofpane.ui.session import Session
from worldofpane.ui.widgets.draggable import Draggable
from worldofpane.ui.widgets.layouts import row
from worldofpane.ui.widgets.view import View
from worldofpane.ui.words import road_tips

_PICTURE_SIDE = 40


class Hand(View):
    chosen = Signal()

    def __init__(self, session: Session, road: RingRoad, placing: Placing) -> None:
        super().__init__(session)
        self._road, self._placing = road, placing
        self._shown: object = None
        self.places = [self._place(index) for index in range(road.rules.spoils.hand)]
        self.setLayout(row(*((place, 1) for place in self.places), spacing=3))
        self.setAccessibleName("Your hand of cards")
        placing.changed.connect(self.refresh)

    def sizeHint(self) -> QSize:
        # The same whether or not there are cards.
        return QSize(400, _PICTURE_SIDE + self.fontMetrics().height() + 14)

    def minimumSizeHint(self) -> QSize:
        return self.sizeHint()

    def _place(self, index: int) -> Draggable:
        action = Action.TAKE_CARD.nth(index)
        place = Draggable("buildings", None, action=action, side=_PICTURE_SIDE, checkable=True)
        place.drag_format = CARD_FORMAT
        place.one_at_a_time = True
        place.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
        place.clicked.connect(partial(self._choose, index))
        place.lifted.connect(partial(self._lift, index))
        place.let_go.connect(partial(self._placing.hold, None))
        return place

    def _lift(self, index: int) -> None:
        self._placing.hold(self._road.run.hand[index])
        self._placing.point_at(None)

    def _choose(self, index: int) -> None:
        card = self._road.run.hand[index]
        if self._road.board.is_at_limit(card.kind):
            self.session.do(PlayCard(card.id))
        else:
            self._placing.hold(None if card == self._placing.card else card)
        self.chosen.emit()

    def refresh(self) -> None:
        run = self._road.run
        state = (list(run.hand), len(run.buildings), run.laps, self._road.character.sheet)
        for place, card in zip(self.places, [*run.hand, *[None] * len(self.places)], strict=False):
            place.setChecked(card is not None and card == self._placing.card)
            if state != self._shown:
                self._show(place, card)
        self._shown = state

    def _show(self, place: Draggable, card: Card | None) -> None:
        place.set_picture("buildings", card.kind if card else None)
        place.set_refusal(None if card else "Every kill gives a card.")
        if card is None:
            place.setText("")
            place.set_badge("")
            place.set_explanation("No card")
            return
        tip, road = road_tips.card_tip(self._road, card.kind, self.game.content), self._road
        is_spare = road.board.is_at_limit(card.kind)
        place.setText(road.rules.cards[card.kind].caption or tip.title)
        place.set_badge(f"+{road.rules.cards[card.kind].gold}" if is_spare else "")
        how = (
            "Choose it for the gold."
            if is_spare
            else "Drag it to a lit tile, or click it and then the tile."
        )
        place.set_explanation(tip.title, *tip.lines, how)
