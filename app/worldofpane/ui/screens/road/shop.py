"""The castle's shop."""

from functools import partial

from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QGridLayout, QSizePolicy

from worldofpane.rules.road.book import Place
from worldofpane.rules.road.commands import Buy, LeaveShop, Sell
from worldofpane.rules.road.ring_road import RingRoad
from worldofpane.rules.road.state import Item
from worldofpane.rules.road.world import CASTLE
from worldofpane.rules.values import ItemId
from worldofpane.ui.actions import Action
from worldofpane.ui.panels.item_marks import ItemMarks
from worldofpane.ui.screens.road.goal import GoalPanel
from worldofpane.ui.screens.road.leaving import WithdrawButton
from worldofpane.ui.screens.road.scene_with_sign import SceneWithSign
from worldofpane.ui.session import Session
from worldofpane.ui.widgets.battle_buttons import PotionButton
from worldofpane.ui.widgets.button import Button
from worldofpane.ui.widgets.command_button import bind
from worldofpane.ui.widgets.label import Label
from worldofpane.ui.widgets.layouts import column, holding, row
from worldofpane.ui.widgets.picture_button import PictureButton
from worldofpane.ui.widgets.view import View
from worldofpane.ui.words import road_tips
from worldofpane.ui.words.numbers import number

_GLASS = ("#3f6fc0", "#5f45b5", "#3f8fe0")
_COLUMNS = 8
# For each row of the counter. A slip of one finger should not sell anything.
_SELLING = (Action.SELL_TOP_ROW, Action.SELL_LOW_ROW)
_IGNORED = QSizePolicy.Policy.Ignored


class _Goods(PictureButton):
    marks = ItemMarks()

    def show_item(self, road: RingRoad, item: Item | None) -> None:
        self.marks = ItemMarks.of(road, item) if item else ItemMarks()
        self.set_picture("items", item.kind if item else None)
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        with QPainter(self) as painter:
            self.marks.draw(painter, self.rect().adjusted(4, 4, -4, -4 - self._words_height()))


class _Offer(_Goods):
    # The heading names the keys, which would cover so small a picture.
    shows_key = False


class ShopScreen(View):
    def __init__(self, session: Session, road: RingRoad) -> None:
        super().__init__(session)
        self._road = road
        self._shown: object = None
        # What lies where on the counter. A sale leaves a gap, so that nothing slides into it.
        self._counter: list[Item | None] = []
        self._wares = {kind: self._ware(kind, n) for n, kind in enumerate(road.rules.wares)}
        self._offers = [self._offer(index) for index in range(road.rules.spoils.bag)]
        counter = QGridLayout()
        counter.setSpacing(3)
        for index, offer in enumerate(self._offers):
            counter.addWidget(offer, *divmod(index, _COLUMNS))
        self._purse = Label(style="notice", elide=True)
        self._purse.set_explanation("This run's gold", "Your own purse waits on the map.")
        self._leave = Button("Walk on", Action.LEAVE_SHOP, "primary")
        bind(self._leave, session, LeaveShop)
        hero = ("heroes", f"{road.character.hero.look}_stand")
        figures = (hero, ("buildings", CASTLE), ("places", "keeper"))
        scene = SceneWithSign("The Castle Gift Shop", _GLASS, *figures)
        goal = column((GoalPanel(session, road), 1), spacing=0)
        top = holding(row((scene, 11), (goal, 4), spacing=4))
        top.setSizePolicy(_IGNORED, _IGNORED)
        self._how_to_sell = Label(style="quiet", elide=True)
        doors = ((PotionButton(session), 1), (WithdrawButton(session, road), 1), (self._leave, 1))
        self.setLayout(
            column(
                (top, 1),
                row(Label("Buy", "heading"), (self._purse, 1), spacing=10),
                row(*((ware, 1) for ware in self._wares.values()), spacing=3),
                row(Label("Sell", "heading"), (self._how_to_sell, 1), spacing=10),
                counter,
                row(*doors),
                spacing=4,
            )
        )

    def _ware(self, kind: ItemId, place: int) -> _Goods:
        its = self._road.rules.items[kind]
        ware = _Goods("items", kind, its.caption or its.name, Action.BUY.nth(place), side=44)
        ware.setSizePolicy(_IGNORED, QSizePolicy.Policy.Preferred)
        ware.one_at_a_time = its.place is not Place.BAG
        bind(ware, self.session, partial(Buy, kind))
        return ware

    def _offer(self, index: int) -> _Offer:
        line, place = divmod(index, _COLUMNS)
        action = _SELLING[line].nth(place) if line < len(_SELLING) else None
        offer = _Offer("items", None, action=action, side=32)
        offer.setSizePolicy(_IGNORED, QSizePolicy.Policy.Preferred)
        offer.one_at_a_time = True
        offer.clicked.connect(partial(self._sell, index))
        return offer

    def _sell(self, index: int) -> None:
        if item := self._counter[index]:
            self.session.do(Sell(item.id))

    def _lay_out_counter(self) -> None:
        bag = self._road.run.bag
        kept = [item if item in bag else None for item in self._counter]
        kept += [None] * (len(self._offers) - len(kept))
        newcomers = iter([item for item in bag if item not in kept])
        self._counter = [item or next(newcomers, None) for item in kept]

    def arrive(self) -> None:
        self._counter, self._shown = [], None
        self.refresh()
        self._leave.setFocus()

    def refresh(self) -> None:
        keys = " and ".join(action.label for action in _SELLING)
        self._how_to_sell.setText(f"Click to sell, or {keys}. Used gear fetches as much as new.")
        road, run, content = self._road, self._road.run, self.game.content
        state = (list(run.bag), dict(run.gear), run.growth.gold, run.laps, road.character.sheet)
        if state == self._shown:
            return
        self._shown = state
        limit = road_tips.mode_tip(run.mode, content, road.world).lines[0]
        self._purse.setText(f"You have {number(run.growth.gold)} gold. {limit}")
        self._leave.set_detail(f"opens again after lap {number(road.shop.next_opening)}")
        for kind, ware in self._wares.items():
            tip = road_tips.ware_tip(road, kind, content)
            ware.show_item(road, road.shop.ware(kind))
            ware.set_detail(f"{number(road.shop.price(kind))} gold")
            ware.set_explanation(tip.title, *tip.lines)
        self._lay_out_counter()
        for offer, item in zip(self._offers, self._counter, strict=True):
            tip = road_tips.item_tip(road, item, content) if item else road_tips.Tip("nothing", ())
            offer.show_item(road, item)
            offer.set_detail(number(road.shop.price_of(item)) if item else " ")
            offer.set_explanation(f"Sell {tip.title}", *tip.lines)
            offer.set_refusal(None if item else "This place in the bag is empty.")
