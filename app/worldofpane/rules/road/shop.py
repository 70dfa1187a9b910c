"""The castle's shop, and its market in coins."""

from enum import Enum, auto
from math import isqrt

from attrs import define, frozen

from worldofpane.rules.dice import Dice
from worldofpane.rules.messages import Outbox, Refusal
from worldofpane.rules.road.bag import Bag, BagRefusal
from worldofpane.rules.road.book import PROTECTIVE, RoadMode, RoadRules
from worldofpane.rules.road.events import (
    ItemBought,
    ItemSold,
    ShopClosed,
    ShopOpened,
    ShopPassed,
    Source,
)
from worldofpane.rules.road.loot import Loot
from worldofpane.rules.road.state import Item, Run, Visit
from worldofpane.rules.values import ItemId


class ShopRefusal(Refusal, Enum):
    NOT_SOLD = auto()
    NO_ROOM = auto()
    NOT_IN_THE_BAG = auto()


@frozen
class ShopShut(Refusal):
    until_lap: int


@frozen
class PotionsRationed(Refusal):
    mode: RoadMode
    most: int


@frozen
class ProtectionRationed(Refusal):
    mode: RoadMode
    most: int


@define
class Shop:
    _run: Run
    _bag: Bag
    _loot: Loot
    _rules: RoadRules
    _dice: Dice
    _outbox: Outbox

    @property
    def next_opening(self) -> int:
        """The lap after which it opens next: any, while the coin can be sold high."""
        return self._run.laps + 1 if self._is_booming else _scheduled_after(self._run.laps)

    def ware(self, kind: ItemId) -> Item:
        """The one on the shelf, which is nobody's yet."""
        return Item(0, kind, grade=self._loot.everyday(kind).grade)

    def price(self, kind: ItemId) -> int:
        return self.price_of(self.ware(kind))

    def price_of(self, item: Item) -> int:
        """For buying and selling alike."""
        run, coin = self._run, self._rules.coin
        if item.kind != coin.item:
            return self._bag.worth(item)
        if coin.backer in run.bosses_slain:
            return max(1, run.coin_price * coin.bust_percent // 100)
        return run.coin_price * (coin.boom_percent if self._is_booming else 100) // 100

    def begin_lap(self, *, walks_on: bool) -> None:
        run, coin = self._run, self._rules.coin
        percent = 100 + self._dice.between(-coin.drift_percent, coin.drift_percent)
        run.coin_price = max(coin.lowest, min(coin.highest, (run.coin_price * percent + 50) // 100))
        if _scheduled_after(run.laps - 1) == run.laps or self._is_booming:
            run.shop = None if walks_on else Visit()
            self._outbox.tell(ShopPassed() if walks_on else ShopOpened())

    def shut_refusal(self) -> Refusal | None:
        return None if self._run.shop else ShopShut(self.next_opening)

    def buy_refusal(self, kind: ItemId) -> Refusal | None:
        if (visit := self._run.shop) is None:
            return self.shut_refusal()
        if kind not in self._rules.wares:
            return ShopRefusal.NOT_SOLD
        if self._bag.is_full:
            return ShopRefusal.NO_ROOM
        return self._rationing(visit, kind) or self._run.growth.cannot_afford(self.price(kind))

    def buy(self, kind: ItemId) -> None:
        if visit := self._run.shop:
            self._run.growth.gold -= self.price(kind)
            visit.bought.append(kind)
            self._outbox.tell(ItemBought(kind, self.price(kind)))
            self._bag.add(kind, Source.BOUGHT, make=self._loot.everyday(kind))

    def sell_refusal(self, item: Item | None) -> Refusal | None:
        if item is None:
            return BagRefusal.NO_SUCH_ITEM
        return self.shut_refusal() if item in self._run.bag else ShopRefusal.NOT_IN_THE_BAG

    def sell(self, item: Item) -> None:
        gold = self.price_of(item)
        self._run.bag.remove(item)
        self._run.growth.gold += gold
        self._outbox.tell(ItemSold(item.halves, gold))

    def close(self) -> None:
        self._run.shop = None
        self._outbox.tell(ShopClosed())

    @property
    def _is_booming(self) -> bool:
        return self._run.has_alive(self._rules.coin.backer)

    def _rationing(self, visit: Visit, kind: ItemId) -> Refusal | None:
        rules, mode = self._rules, self._run.mode
        if kind == rules.hero.potion and (most := rules.modes[mode].potions_a_visit):
            return PotionsRationed(mode, most) if visit.bought.count(kind) >= most else None
        if rules.items[kind].place in PROTECTIVE and (most := rules.modes[mode].protection_a_visit):
            bought = sum(rules.items[each].place in PROTECTIVE for each in visit.bought)
            return ProtectionRationed(mode, most) if bought >= most else None
        return None


def _scheduled_after(laps: int) -> int:
    """The first of 1, 3, 6, 10 and so on that is greater than `laps`."""
    visits = (isqrt(8 * laps + 1) + 1) // 2
    return visits * (visits + 1) // 2
