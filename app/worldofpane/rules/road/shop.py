"""The castle's shop, and the market in DoggieCoin."""

from __future__ import annotations

from math import isqrt
from typing import TYPE_CHECKING

from worldofpane.rules.road import bag
from worldofpane.rules.road.book import FoeKind
from worldofpane.rules.road.events import ItemBought, ItemSold, ShopOpened, Source
from worldofpane.rules.road.items import PROTECTIVE, Item, ItemKind
from worldofpane.rules.road.state import Visit

if TYPE_CHECKING:
    from worldofpane.rules.road.ring_road import RingRoad


def next_opening(road: RingRoad) -> int:
    """The lap after which the shop opens next."""
    laps = road.run.laps
    return laps + 1 if road.run.has_alive(FoeKind.ELAN) else _scheduled_after(laps)


def shut_notice(road: RingRoad) -> str:
    return f"The shop is shut. It opens after lap {next_opening(road):,}."


def open_if_due(road: RingRoad) -> None:
    run = road.run
    if _scheduled_after(run.laps - 1) == run.laps or run.has_alive(FoeKind.ELAN):
        run.shop = Visit()
        road.table.tell(ShopOpened())


def move_market(road: RingRoad) -> None:
    run, rules = road.run, road.rules.coin
    percent = 100 + road.table.dice.between(-rules.drift_percent, rules.drift_percent)
    run.coin_price = max(rules.lowest, min(rules.highest, (run.coin_price * percent + 50) // 100))


def price(road: RingRoad, kind: ItemKind) -> int:
    """For buying and selling alike."""
    run, rules = road.run, road.rules.coin
    if kind is not ItemKind.DOGGIE_COIN:
        return road.rules.items[kind].price
    if FoeKind.ELAN in run.bosses_slain:
        return max(1, run.coin_price * rules.bust_percent // 100)
    return run.coin_price * (rules.boom_percent if run.has_alive(FoeKind.ELAN) else 100) // 100


def buy_refusal(road: RingRoad, kind: ItemKind) -> str | None:
    if road.run.shop is None:
        return shut_notice(road)
    if kind not in road.rules.wares:
        return "The castle does not sell that."
    if len(road.run.bag) >= road.rules.spoils.bag:
        return "The bag is full. Sell or wear something first."
    return _rationing(road, road.run.shop, kind) or road.growth.cannot_afford(price(road, kind))


def buy(road: RingRoad, visit: Visit, kind: ItemKind) -> None:
    cost = price(road, kind)
    road.growth.gold -= cost
    visit.bought.append(kind)
    road.table.tell(ItemBought(kind, road.rules.items[kind].name, cost))
    bag.gain(road, kind, Source.BOUGHT)


def sell(road: RingRoad, item: Item) -> None:
    gold = price(road, item.kind)
    road.run.bag.remove(item)
    road.growth.gold += gold
    road.table.tell(ItemSold(item, bag.name_of(road, item), gold))


def _scheduled_after(laps: int) -> int:
    """The first of 1, 3, 6, 10 and so on that is greater than `laps`."""
    visits = (isqrt(8 * laps + 1) + 1) // 2
    return visits * (visits + 1) // 2


def _rationing(road: RingRoad, visit: Visit, kind: ItemKind) -> str | None:
    mode, items = road.mode_rules, road.rules.items
    if kind is ItemKind.HEALTH_POTION:
        noun, most, bought = "potions", mode.potions_a_visit, visit.bought.count(kind)
    elif items[kind].place in PROTECTIVE:
        noun, most = "protective gear", mode.protection_a_visit
        bought = sum(items[each].place in PROTECTIVE for each in visit.bought)
    else:
        return None
    if most is not None and bought >= most:
        return f"{road.run.mode.title()} mode limits {noun} to {most} a visit."
    return None
