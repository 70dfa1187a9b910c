"""The hand of cards."""

from functools import partial
from math import ceil

from PySide6.QtCore import Signal
from PySide6.QtGui import QColor, QPainter, QPaintEvent
from PySide6.QtWidgets import QGridLayout, QSizePolicy

from worldofpane.rules.road.book import RoadRules
from worldofpane.rules.road.commands import PlayCard
from worldofpane.rules.road.ring_road import RingRoad
from worldofpane.rules.road.state import Card
from worldofpane.rules.road.world import Ground
from worldofpane.rules.values import BuildingId
from worldofpane.ui import theme
from worldofpane.ui.actions import Action
from worldofpane.ui.painting.canvas import round_pen, smoothly
from worldofpane.ui.screens.road.placing import CARD_FORMAT, Placing
from worldofpane.ui.session import Session
from worldofpane.ui.widgets.draggable import Draggable
from worldofpane.ui.widgets.view import View
from worldofpane.ui.words import names, road_tips

_PICTURE_SIDE = 38
_PICTURES_A_WINDOW = 17
_GAP = 3
_NO_ROOM = "There is no tile for it just now. Combinations and the spade free some."


class CardFace(Draggable):
    """A band along its foot tells land from what breeds, and both from the rest."""

    band: QColor | None = None

    def show_kind(self, kind: BuildingId | None, rules: RoadRules) -> None:
        its = rules.buildings[kind] if kind else None
        self.band = None
        if its:
            self.band = (
                theme.EXPERIENCE if its.is_land else theme.HEALTH if its.danger else theme.MANA
            )
        self.set_picture("buildings", kind)

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        if self.band and self.isEnabled():
            with QPainter(self) as painter, smoothly(painter):
                painter.setPen(round_pen(3, self.band))
                painter.drawLine(10, self.height() - 5, self.width() - 10, self.height() - 5)


class Hand(View):
    chosen = Signal()

    def __init__(self, session: Session, road: RingRoad, placing: Placing) -> None:
        super().__init__(session)
        self._road, self._placing = road, placing
        self._shown: object = None
        self.places = [self._place(index) for index in range(road.rules.spoils.hand)]
        self._rows, self._grid = 1, QGridLayout(self)
        self._grid.setContentsMargins(0, 0, 0, 0)
        self._grid.setSpacing(_GAP)
        self.set_rows(1)
        self.setAccessibleName("Your hand of cards")
        placing.changed.connect(self.refresh)

    @property
    def row_height(self) -> int:
        """The same whether or not there are cards. They grow with a large window."""
        side = max(_PICTURE_SIDE, self.window().height() // _PICTURES_A_WINDOW)
        return side + self.fontMetrics().height() + 14

    def set_rows(self, rows: int) -> None:
        self._rows, across = rows, ceil(len(self.places) / rows)
        for index, place in enumerate(self.places):
            self._grid.removeWidget(place)
            self._grid.addWidget(place, *divmod(index, across))
            self._grid.setColumnStretch(index, int(index < across))
        self.setFixedHeight(rows * (self.row_height + _GAP) - _GAP)

    def _place(self, index: int) -> CardFace:
        action = Action.TAKE_CARD.nth(index)
        place = CardFace("buildings", None, action=action, side=_PICTURE_SIDE, checkable=True)
        place.drag_format = CARD_FORMAT
        place.one_at_a_time = True
        place.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
        place.clicked.connect(partial(self._choose, index))
        place.lifted.connect(partial(self._lift, index))
        place.let_go.connect(self._let_go)
        return place

    def _lift(self, index: int) -> None:
        self._placing.hold(self._road.run.hand[index])
        self._placing.point_at(None)

    def _let_go(self) -> None:
        self._placing.hold(None)
        # The focus would otherwise ring whichever card slides into this place.
        self.chosen.emit()

    def _has_room(self, kind: BuildingId) -> bool:
        # Listing every tile of a huge world is slow, and a count will do for the open ground.
        road = self._road
        spare = (
            road.world.width * road.world.height - len(road.world.road) - len(road.run.buildings)
        )
        is_land = road.rules.buildings[kind].ground is Ground.OFF_ROAD
        return (is_land and spare > 0) or bool(road.board.legal_tiles(kind))

    def _choose(self, index: int) -> None:
        card = self._road.run.hand[index]
        if self._road.board.is_at_limit(card.kind):
            self.session.do(PlayCard(card.id))
        else:
            self._placing.hold(None if card == self._placing.card else card)
        self.chosen.emit()

    def refresh(self) -> None:
        run = self._road.run
        state = (list(run.hand), self._road.board.version, run.laps, self._road.character.sheet)
        for place, card in zip(self.places, [*run.hand, *[None] * len(self.places)], strict=False):
            place.setChecked(card is not None and card == self._placing.card)
            if state != self._shown:
                self._show(place, card)
        self._shown = state

    def _show(self, place: CardFace, card: Card | None) -> None:
        place.show_kind(card.kind if card else None, self._road.rules)
        if card is None:
            place.set_refusal("Every kill gives a card.")
            place.setText("")
            place.set_badge("")
            place.set_explanation("No card")
            return
        tip, road = road_tips.card_tip(self._road, card.kind, self.game.content), self._road
        is_spare = road.board.is_at_limit(card.kind)
        place.set_refusal(None if is_spare or self._has_room(card.kind) else _NO_ROOM)
        place.setText(road.rules.cards[card.kind].caption or tip.title)
        made = dict.fromkeys(road.board.combining_tiles(card.kind).values())
        place.set_badge(f"+{road.rules.cards[card.kind].gold}" if is_spare else "★" if made else "")
        ready = [f"★ It can complete: {names.building(self.game.content, each)}." for each in made]
        how = (
            "Choose it for the gold."
            if is_spare
            else "Drag it to a lit tile, or click it and then the tile."
        )
        place.set_explanation(tip.title, *ready, *tip.lines, how)
