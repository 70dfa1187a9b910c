"""What the town sells besides its staples: a few wares that change, and rerolls."""

from collections.abc import Callable
from enum import Enum, auto

from attrs import define, frozen

from worldofpane.rules.campaign.adventurer import Adventurer
from worldofpane.rules.campaign.book import Dungeon
from worldofpane.rules.campaign.depths import lot_of
from worldofpane.rules.campaign.events import Bought, Ware
from worldofpane.rules.campaign.expedition_book import ExpeditionBook
from worldofpane.rules.campaign.state import CampaignState
from worldofpane.rules.messages import Event, Outbox, Refusal
from worldofpane.rules.values import WareId

_PRICE_STEP = 5


class StockRefusal(Refusal, Enum):
    NOT_IN_STOCK = auto()
    ALREADY_PACKED = auto()
    REROLLS_FULL = auto()
    NO_REROLLS = auto()
    NOTHING_ELSE_TO_OFFER = auto()


@frozen
class SupplyRanOut(Event):
    ware: WareId


@frozen
class Rerolled(Event):
    left: int


@define
class Stock:
    book: ExpeditionBook
    _state: CampaignState
    _customer: Adventurer
    # Prices follow what it pays, so that they are never out of reach and never trifling.
    _best_dungeon: Callable[[], Dungeon]
    _outbox: Outbox

    @property
    def known_wares(self) -> list[WareId]:
        level = self._customer.growth.level
        return [key for key, ware in self.book.wares.items() if ware.from_level <= level]

    @property
    def on_sale(self) -> list[WareId]:
        rules, known = self.book.rules.stock, self.known_wares
        delivery = self._state.battles_begun // rules.battles_a_delivery
        shelf = lot_of(self._customer.hero.name, "stock", delivery).shuffled(list(self.book.wares))
        return [ware for ware in shelf if ware in known][: rules.size]

    @property
    def battles_to_delivery(self) -> int:
        every = self.book.rules.stock.battles_a_delivery
        return every - self._state.battles_begun % every

    @property
    def reroll_price(self) -> int:
        return self._price_of(self.book.rules.stock.reroll_price_seconds)

    def price(self, ware: WareId, percent: int = 100) -> int:
        return self._price_of(self.book.wares[ware].price_seconds, percent)

    def ware_refusal(self, ware: WareId) -> Refusal | None:
        if ware not in self.on_sale:
            return StockRefusal.NOT_IN_STOCK
        if ware in self._state.supplies:
            return StockRefusal.ALREADY_PACKED
        return self._customer.growth.cannot_afford(self.price(ware))

    def sell(self, ware: WareId, percent: int = 100) -> None:
        self._charge(Ware.SUPPLY, self.price(ware, percent))
        self._state.supplies[ware] = self.book.wares[ware].battles

    def use_up(self, supplies: dict[WareId, int]) -> None:
        """A battle has been won with these."""
        for ware in list(supplies):
            supplies[ware] -= 1
            if not supplies[ware]:
                del supplies[ware]
                self._outbox.tell(SupplyRanOut(ware))

    def reroll_refusal(self) -> Refusal | None:
        if self._state.rerolls >= self.book.rules.stock.most_rerolls:
            return StockRefusal.REROLLS_FULL
        return self._customer.growth.cannot_afford(self.reroll_price)

    def sell_reroll(self) -> None:
        self._charge(Ware.REROLL, self.reroll_price)
        self.give_rerolls(1)

    def give_rerolls(self, count: int) -> None:
        self._state.rerolls = min(self.book.rules.stock.most_rerolls, self._state.rerolls + count)

    def cannot_reroll(self) -> Refusal | None:
        return None if self._state.rerolls else StockRefusal.NO_REROLLS

    def spend_reroll(self) -> None:
        self._state.rerolls -= 1
        self._outbox.tell(Rerolled(self._state.rerolls))

    def _price_of(self, seconds: int, percent: int = 100) -> int:
        exact = self._best_dungeon().gold_a_minute * seconds * percent // (60 * 100)
        return max(1, exact // _PRICE_STEP) * _PRICE_STEP

    def _charge(self, ware: Ware, price: int) -> None:
        purse = self._customer.growth
        purse.gold -= price
        # What is spent at a door is no longer there to forfeit.
        if expedition := self._state.expedition:
            expedition.gold_won = max(0, expedition.gold_won - price)
        self._outbox.tell(Bought(ware, price))
