"""What a player can do on the map, in town and in a dungeon."""

from attrs import frozen

from worldofpane.rules.campaign import encounters, expedition, loot, town
from worldofpane.rules.campaign.book import LARGEST_HORDE
from worldofpane.rules.campaign.campaign import Campaign
from worldofpane.rules.campaign.events import Ware
from worldofpane.rules.campaign.state import Destination, Orders
from worldofpane.rules.hero.book import Attribute
from worldofpane.rules.table import Command
from worldofpane.rules.values import TICKS_PER_SECOND, AccessoryId, DungeonId, MonsterId

AWAY = "You are in a dungeon. Withdraw first."
NOT_AWAY = "You are not in a dungeon."
RESTING = "You have fallen. Wait out the rest, or drink a potion."


class CampaignCommand(Command[Campaign]):
    """A command to the campaign."""


def cannot_set_out(campaign: Campaign) -> str | None:
    if campaign.state.expedition:
        return AWAY
    return None if campaign.hero.is_battle_ready else RESTING


def _cannot_pay(campaign: Campaign, price: int) -> str | None:
    return AWAY if campaign.state.expedition else campaign.growth.cannot_afford(price)


@frozen
class EnterDungeon(CampaignCommand):
    dungeon: DungeonId
    depth: int = 0

    def lock(self, campaign: Campaign) -> str | None:
        """Why this place is shut, whatever state the hero is in."""
        book, state = campaign.book, campaign.state
        if self.dungeon not in book.dungeons:
            return "There is no such dungeon."
        if self.dungeon != book.last_dungeon:
            return "Only the last dungeon has depths." if self.depth else None
        left = len(book.dungeons.keys() - {self.dungeon, *state.bosses_beaten})
        if left:
            return f"It opens when every other boss is beaten: {left} to go."
        if not 0 <= self.depth <= state.open_depth:
            return "Beat the boss one depth above first."
        return None

    def refusal(self, campaign: Campaign) -> str | None:
        return self.lock(campaign) or cannot_set_out(campaign)

    def perform(self, campaign: Campaign) -> None:
        campaign.state.falls_in_a_row = 0
        expedition.set_out(campaign, Destination(self.dungeon, self.depth))


@frozen
class StageBattle(CampaignCommand):
    """Go straight into a battle with chosen enemies, as the demo and the horde drill do."""

    dungeon: DungeonId
    enemies: tuple[MonsterId, ...]

    def refusal(self, campaign: Campaign) -> str | None:
        if not 1 <= len(self.enemies) <= LARGEST_HORDE:
            return f"A battle has 1 to {LARGEST_HORDE:,} enemies."
        if not campaign.battle_book.monsters.keys() >= set(self.enemies):
            return "There is no such monster."
        return EnterDungeon(self.dungeon).refusal(campaign)

    def perform(self, campaign: Campaign) -> None:
        under_way = campaign.state.leave_for(Destination(self.dungeon))
        is_horde = len(self.enemies) >= campaign.book.rules.encounters.first_horde_size
        meet = encounters.meet_horde if is_horde else encounters.meet_group
        meet(campaign, under_way, self.enemies)


@frozen
class Withdraw(CampaignCommand):
    """Leave once the current battle is over. `Withdraw(False)` takes that back."""

    wanted: bool = True

    def refusal(self, campaign: Campaign) -> str | None:
        return None if campaign.state.expedition else NOT_AWAY

    def perform(self, campaign: Campaign) -> None:
        if campaign.state.expedition:
            campaign.state.expedition.withdrawing = self.wanted


@frozen
class CollectCoin(CampaignCommand):
    coin: int

    def refusal(self, campaign: Campaign) -> str | None:
        under_way = campaign.state.expedition
        if under_way and any(coin.id == self.coin for coin in under_way.coins):
            return None
        return "There is no coin to pick up."

    def perform(self, campaign: Campaign) -> None:
        if under_way := campaign.state.expedition:
            coin = next(coin for coin in under_way.coins if coin.id == self.coin)
            under_way.coins.remove(coin)
            loot.collect(campaign, under_way, coin, by_hand=True)


@frozen
class BuyPotion(CampaignCommand):
    def refusal(self, campaign: Campaign) -> str | None:
        if campaign.hero.potions >= campaign.hero.belt:
            return "Your belt is full."
        return _cannot_pay(campaign, town.potion_price(campaign.hero, campaign.book.rules.town))

    def perform(self, campaign: Campaign) -> None:
        campaign.buy_potion()


@frozen
class EnlargeBelt(CampaignCommand):
    def refusal(self, campaign: Campaign) -> str | None:
        price = town.belt_price(campaign.hero, campaign.book.rules.town)
        return "Belts come no larger." if price is None else _cannot_pay(campaign, price)

    def perform(self, campaign: Campaign) -> None:
        hero, rules = campaign.hero, campaign.book.rules.town
        campaign.pay(Ware.BELT, rules.belt_prices[town.belt_upgrades(hero, rules)])
        hero.belt += 1


@frozen
class ResetBuild(CampaignCommand):
    """Take back every stat point and pick spent since creation, to spend again."""

    def refusal(self, campaign: Campaign) -> str | None:
        hero = campaign.hero
        if hero.attributes == hero.born_with and not hero.growth.passives:
            return "You have spent no stat points or picks yet."
        return _cannot_pay(campaign, town.reset_price(hero, campaign.book.rules.town))

    def perform(self, campaign: Campaign) -> None:
        hero, growth = campaign.hero, campaign.growth
        campaign.pay(Ware.RESET, town.reset_price(hero, campaign.book.rules.town))
        hero.stat_points += sum(hero.attributes.values()) - sum(hero.born_with.values())
        hero.attributes = dict(hero.born_with)
        growth.picks += sum(growth.passives.values())
        growth.passives = {}
        growth.offer = []
        campaign.refit()
        campaign.deal_offer()


@frozen
class Sit(CampaignCommand):
    """Sit on the bench until well. `Sit(False)` gets up."""

    wanted: bool = True

    def refusal(self, campaign: Campaign) -> str | None:
        if not self.wanted:
            return None
        if campaign.is_refreshed:
            return "You are at full health and mana."
        return cannot_set_out(campaign)

    def perform(self, campaign: Campaign) -> None:
        campaign.state.on_bench = self.wanted


@frozen
class SpendPoint(CampaignCommand):
    attribute: Attribute

    def refusal(self, campaign: Campaign) -> str | None:
        return None if campaign.hero.stat_points else "Gain a level to earn a stat point."

    def perform(self, campaign: Campaign) -> None:
        campaign.hero.stat_points -= 1
        campaign.hero.attributes[self.attribute] += 1
        campaign.refit()


@frozen
class Wear(CampaignCommand):
    accessory: AccessoryId | None

    def refusal(self, campaign: Campaign) -> str | None:
        if self.accessory is not None and self.accessory not in campaign.hero.accessories:
            return "You have not found that accessory."
        return AWAY if campaign.state.expedition else None

    def perform(self, campaign: Campaign) -> None:
        campaign.hero.accessory = self.accessory
        campaign.refit()


@frozen
class GiveOrders(CampaignCommand):
    orders: Orders

    def refusal(self, campaign: Campaign) -> str | None:
        new = self.orders
        limits = (new.drink_below, new.heal_below, new.attack_above, new.withdraw_below)
        if not all(0 <= limit <= 100 for limit in limits):
            return "A threshold is a percentage from 0 to 100."
        if 0 < new.attack_above <= new.heal_below:
            return "Switch back to offensive magic at more health than you switch to healing."
        return None

    def perform(self, campaign: Campaign) -> None:
        campaign.state.orders = self.orders
        if not self.orders.go_again:
            campaign.state.returning_to = None


@frozen
class StayHome(CampaignCommand):
    """Call off the return that the standing orders are preparing."""

    def refusal(self, campaign: Campaign) -> str | None:
        return None if campaign.state.returning_to else "Your orders are not sending you anywhere."

    def perform(self, campaign: Campaign) -> None:
        campaign.state.returning_to = None


@frozen
class TimeAway(CampaignCommand):
    """The game was closed or the machine slept. Only a rest advances, and never backwards."""

    seconds: int

    def perform(self, campaign: Campaign) -> None:
        campaign.rest_for(max(0, self.seconds) * TICKS_PER_SECOND)
