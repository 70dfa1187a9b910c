"""What kills and victories pay."""

from __future__ import annotations

from typing import TYPE_CHECKING

from worldofpane.rules.battle.events import Fate
from worldofpane.rules.battle.fighter import Status
from worldofpane.rules.campaign.book import MILLION
from worldofpane.rules.campaign.events import CoinCollected, GearUpgraded, Robbed
from worldofpane.rules.campaign.state import FURTHEST_COIN, NEAREST_COIN, Coin, Expedition
from worldofpane.rules.hero.book import GearSlot
from worldofpane.rules.hero.stats import Stat
from worldofpane.rules.values import TICKS_PER_SECOND

if TYPE_CHECKING:
    from worldofpane.rules.battle.state import Departure
    from worldofpane.rules.campaign.book import Dungeon, LootRules
    from worldofpane.rules.campaign.campaign import Campaign


def upgrade_odds(
    gear: dict[GearSlot, int], dungeon: Dungeon, rules: LootRules
) -> dict[GearSlot, int]:
    """Each slot's chance of an upgrade after one battle, per million."""
    return {slot: _odds(dungeon.level - gear[slot], rules) for slot in GearSlot}


def _odds(gap: int, rules: LootRules) -> int:
    if gap <= 0:
        return rules.even_odds // (1 - gap) ** 2
    return rules.even_odds + (rules.best_odds - rules.even_odds) * gap // (gap + rules.half_way_gap)


def experience_percent(level: int, dungeon: Dungeon, rules: LootRules) -> int:
    """An outgrown dungeon teaches little."""
    beyond = max(0, level - dungeon.level - rules.outgrown_after_levels)
    return max(rules.outgrown_least_percent, 100 - beyond * rules.outgrown_percent_a_level)


def pickup_distance(campaign: Campaign) -> int:
    return campaign.book.rules.loot.pickup_distance * campaign.sheet[Stat.PICKUP_RANGE] // 100


def roll_upgrade(campaign: Campaign, dungeon: Dungeon) -> None:
    """One roll for all three slots, so a battle never upgrades two."""
    gear = campaign.hero.gear
    roll = campaign.table.dice.below(MILLION)
    for slot, odds in upgrade_odds(gear, dungeon, campaign.book.rules.loot).items():
        if roll < odds:
            gear[slot] += 1
            campaign.refit()
            name = campaign.hero_book.rules.gear[slot].name(gear[slot])
            campaign.table.tell(GearUpgraded(slot, gear[slot], name))
            return
        roll -= odds


def settle_departure(campaign: Campaign, expedition: Expedition, departure: Departure) -> None:
    fighter, rules = departure.fighter, campaign.book.rules.loot
    if departure.fate is Fate.FLED or fighter.kind is None:
        _lose_loot(campaign, expedition, fighter.name, fighter.statuses.get(Status.LOOT, 0))
        return
    monster, dungeon = campaign.battle_book.monsters[fighter.kind], campaign.dungeon_of(expedition)
    gold = monster.gold * fighter.scale.reward
    if departure.fate is Fate.FINISHED:
        gold += gold * rules.finish_bonus_percent // 100
    learning = experience_percent(campaign.growth.level, dungeon, rules)
    experience = monster.experience * fighter.scale.reward * learning // 100
    campaign.earn(gold, experience)
    # One of a horde is worth a fraction of a monster, and scatters that fraction of the coins.
    scatter = rules.coins_a_kill_percent * fighter.scale.reward // max(1, dungeon.scale.reward)
    for _ in range(campaign.table.dice.scale(1, scatter)):
        _drop_coin(campaign, expedition)


def collect(campaign: Campaign, expedition: Expedition, coin: Coin, *, by_hand: bool) -> None:
    worth = campaign.book.rules.loot.coin_gold * campaign.dungeon_of(expedition).scale.reward
    campaign.table.tell(CoinCollected(coin, campaign.earn(worth).gold, by_hand))


def fade_coins(expedition: Expedition) -> None:
    for coin in expedition.coins:
        coin.ticks_left -= 1
    expedition.coins = [coin for coin in expedition.coins if coin.ticks_left]


def _drop_coin(campaign: Campaign, expedition: Expedition) -> None:
    dice, rules = campaign.table.dice, campaign.book.rules.loot
    distance, lane = dice.between(NEAREST_COIN, FURTHEST_COIN), dice.between(0, 100)
    coin = Coin(expedition.next_coin, distance, lane, rules.coin_seconds * TICKS_PER_SECOND)
    expedition.next_coin += 1
    if distance <= pickup_distance(campaign):
        collect(campaign, expedition, coin, by_hand=False)
    elif len(expedition.coins) < rules.most_coins:
        expedition.coins.append(coin)


def _lose_loot(campaign: Campaign, expedition: Expedition, thief: str, loot: int) -> None:
    if lost := min(loot, expedition.gold_won):
        expedition.gold_won -= lost
        campaign.growth.gold -= lost
        campaign.table.tell(Robbed(thief, lost))
