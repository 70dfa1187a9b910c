"""Standing orders at work."""

from __future__ import annotations

from typing import TYPE_CHECKING

from attrs import frozen

from worldofpane.rules.battle.magic import Stance
from worldofpane.rules.battle.traits.base import Trait
from worldofpane.rules.campaign import expedition, town

if TYPE_CHECKING:
    from worldofpane.rules.battle.battle import Battle
    from worldofpane.rules.battle.events import Hurt
    from worldofpane.rules.battle.fighter import Fighter
    from worldofpane.rules.campaign.campaign import Campaign
    from worldofpane.rules.campaign.state import Destination, Expedition


@frozen
class DrinksOnOrders(Trait):
    """A trait, so that it is checked between the hits of one round and never after a fatal one."""

    campaign: Campaign

    def on_hurt(self, fighter: Fighter, blow: Hurt, battle: Battle) -> None:
        follow_drink_order(self.campaign)


def follow_drink_order(campaign: Campaign) -> None:
    body = campaign.body
    if campaign.potions and body.alive and body.is_below(campaign.state.orders.drink_below):
        campaign.drink()


def follow_stance_orders(campaign: Campaign, under_way: Expedition) -> None:
    """An order acts once, as health crosses its line, so that a switch by hand is not undone."""
    orders, body = campaign.state.orders, campaign.body
    ordered = None
    if body.is_below(orders.heal_below):
        ordered = Stance.HEALING
    elif orders.attack_above and not body.is_below(orders.attack_above):
        ordered = Stance.OFFENSIVE
    if ordered and ordered is not under_way.ordered_stance:
        campaign.set_stance(ordered)
    under_way.ordered_stance = ordered


def prepare_to_go_again(campaign: Campaign, destination: Destination) -> None:
    """Restock, wait out any rest, sit until well, and set out."""
    hero = campaign.hero
    price = town.potion_price(hero, campaign.book.rules.town)
    while hero.potions < hero.belt and hero.growth.gold >= price:
        campaign.buy_potion()
    if not hero.is_battle_ready:
        return
    if campaign.is_refreshed:
        expedition.set_out(campaign, destination)
    else:
        campaign.state.on_bench = True
