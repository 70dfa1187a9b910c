"""The character panel's four slots and bag, during a run on the road."""

from functools import partial

from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QGridLayout

from worldofpane.rules.road.book import SLOTS, Place
from worldofpane.rules.road.commands import MoveItem
from worldofpane.rules.road.ring_road import RingRoad
from worldofpane.rules.road.state import Item
from worldofpane.ui.actions import Action
from worldofpane.ui.panels.item_cell import ItemCell
from worldofpane.ui.panels.item_marks import ItemMarks
from worldofpane.ui.session import Session
from worldofpane.ui.widgets.label import Label
from worldofpane.ui.widgets.layouts import column, row
from worldofpane.ui.widgets.shortcuts import Shortcut, is_key_of
from worldofpane.ui.widgets.view import View
from worldofpane.ui.words import road_tips

_COLUMNS = 4
_SLOT_HEIGHT = 58
_POCKET_HEIGHT = 34
_HOW_TO = "Drag it to its slot, click each in turn, or double-click."


class Kit(View):
    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self._held: Item | None = None
        self._shown: object = None
        self.slots = {slot: self._cell(slot, _SLOT_HEIGHT) for slot in SLOTS}
        size = self.game.content.road.rules.spoils.bag
        self.pockets = [self._cell(Place.BAG, _POCKET_HEIGHT) for _ in range(size)]
        grid = QGridLayout()
        grid.setSpacing(2)
        for index, pocket in enumerate(self.pockets):
            grid.addWidget(pocket, *divmod(index, _COLUMNS))
        self._count = Label(style="quiet")
        self._count.set_explanation(
            f"The bag holds {size}",
            "Past that, the cheapest ordinary item turns into gold and experience.",
        )
        heading = row((Label("Bag", "heading"), 1), self._count)
        self.setLayout(column(row(*self.slots.values(), spacing=2), heading, grid, spacing=2))
        Shortcut(Action.NEXT_GEAR, self, self._offer_next)

    def _cell(self, place: Place, height: int) -> ItemCell:
        cell = ItemCell(place, height)
        cell.clicked.connect(partial(self._choose, cell))
        cell.double_clicked.connect(partial(self._wear, cell))
        cell.dropped_on.connect(partial(self._put, place))
        cell.lifted.connect(lambda: self._hold(cell.item))
        cell.let_go.connect(partial(self._hold, None))
        return cell

    def _places_for(self, item: Item | None) -> list[Place]:
        road = self.game.road
        return road.bag.legal_places(item) if road and item else []

    def _choose(self, cell: ItemCell) -> None:
        is_swap = cell.place is Place.BAG and cell.place not in self._places_for(self._held)
        if self._held is None or self._held is cell.item or is_swap:
            self._pick_up(None if self._held is cell.item else cell.item)
        else:
            self._put(cell.place)

    def _pick_up(self, item: Item | None) -> None:
        """The focus goes to where it fits, so that Enter puts it there."""
        self._hold(item)
        if places := self._places_for(item):
            self.slots.get(places[0], self.pockets[0]).setFocus()

    def _offer_next(self) -> None:
        """Pick up the next item that could be worn: for an empty slot first, and the best first."""
        if road := self.game.road:
            wearable = [item for item in road.run.bag if self._places_for(item)]
            wearable.sort(
                key=lambda item: (self._places_for(item)[0] in road.run.gear, -item.grade)
            )
            after = wearable.index(self._held) + 1 if self._held in wearable else 0
            self._pick_up(wearable[after] if after < len(wearable) else None)

    def _wear(self, cell: ItemCell) -> None:
        if places := self._places_for(cell.item):
            self._held = cell.item
            self._put(places[0])

    def _put(self, place: Place) -> None:
        item, self._held = self._held, None
        if item:
            self.session.do(MoveItem(item.id, place))

    def _hold(self, item: Item | None) -> None:
        self._held = item
        self.refresh()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if is_key_of(Action.BACK, event) and self._held:
            self._hold(None)
        else:
            super().keyPressEvent(event)

    def refresh(self) -> None:
        if (road := self.game.road) is None:
            return
        run = road.run
        if self._held and road.bag.find(self._held.id) is not self._held:
            self._held = None
        self._count.setText(
            f"{len(run.bag)} / {len(self.pockets)} · {Action.NEXT_GEAR.label} equips"
        )
        state = (
            list(run.bag),
            dict(run.gear),
            self._held,
            road.battle,
            run.kills,
            run.laps,
            road.character.sheet,
        )
        if state == self._shown:
            return
        self._shown = state
        for slot, cell in self.slots.items():
            self._show(road, cell, run.gear.get(slot))
        for index, cell in enumerate(self.pockets):
            self._show(road, cell, run.bag[index] if index < len(run.bag) else None)

    def _show(self, road: RingRoad, cell: ItemCell, item: Item | None) -> None:
        half = road.bag.half_for(item, cell.place) or item.kind if item else None
        marks = ItemMarks.of(road, item, half) if item else ItemMarks()
        is_lit = cell.place in self._places_for(self._held)
        cell.show_item(item, half, marks, held=item is not None and item is self._held, lit=is_lit)
        where = "Bag" if cell.place is Place.BAG else f"{cell.place.title()} slot"
        if item:
            tip = road_tips.item_tip(road, item, self.game.content)
            how = _HOW_TO if self._places_for(item) else ""
            cell.set_explanation(f"{where}: {tip.title}", *tip.lines, how)
        else:
            cell.set_explanation(f"{where}: empty", "Gear is won, found and bought on the road.")
