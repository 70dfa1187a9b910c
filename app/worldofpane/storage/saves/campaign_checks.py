"""What must hold for a saved campaign."""

from attrs import evolve

from worldofpane.rules.campaign.campaign import Campaign
from worldofpane.rules.campaign.state import CampaignState, Expedition
from worldofpane.rules.hero.hero import Hero
from worldofpane.rules.values import TICKS_PER_SECOND
from worldofpane.storage.saves.audit import Audit
from worldofpane.storage.saves.battle_checks import (
    LONGEST_WAIT,
    MOST_IDS,
    check_battle,
    fit_fighter,
    monsters,
)
from worldofpane.storage.saves.hero_checks import HIGHEST_LEVEL

MOST_COINS = 1000
# A kill scatters coins in proportion to its reward over the dungeon's usual one.
MOST_TIMES_THE_REWARD = 100


def check_campaign(state: CampaignState, hero: Hero, audit: Audit) -> None:
    orders = state.orders
    crossed = 0 < orders.attack_above <= orders.heal_below
    audit.require(not crossed, "orders.attack_above", "it is not above heal_below")
    audit.distinct("bosses_beaten", state.bosses_beaten)
    audit.at_most("open_depth", state.open_depth, HIGHEST_LEVEL)
    if state.returning_to:
        audit.at_most("returning_to.depth", state.returning_to.depth, state.open_depth, "is open")
    audit.require(hero.is_battle_ready or not state.on_bench, "on_bench", "the hero has fallen")
    if expedition := state.expedition:
        audit.require(hero.is_battle_ready, "expedition", "the hero has fallen")
        depth = expedition.destination.depth
        audit.at_most("expedition.destination.depth", depth, state.open_depth, "is open")
        _check_expedition(expedition, hero, audit.at("expedition"))


def fit_campaign(campaign: Campaign, audit: Audit) -> None:
    """The limits that come from the content. `audit` is at the root of the state."""
    hero, town = campaign.hero, campaign.book.rules.town
    fit_fighter(hero.body, audit.at("hero.body"))
    longest_rest = town.longest_rest_seconds * TICKS_PER_SECOND
    audit.at("hero").fit(hero, "rest_ticks", longest_rest, "the longest rest")
    if audit.retuned:
        hero.belt = max(hero.belt, town.first_belt)
    audit.require(hero.belt >= town.first_belt, "hero.belt", "it is smaller than the first belt")
    expedition = campaign.state.expedition
    if not (expedition and expedition.battle):
        return
    most = MOST_TIMES_THE_REWARD * max(1, campaign.dungeon_of(expedition).scale.reward)
    for fighter, _, place in monsters(expedition.battle, audit.at("campaign.expedition.battle")):
        fit_fighter(fighter, place)
        if audit.retuned:
            fighter.scale = evolve(fighter.scale, reward=min(fighter.scale.reward, most))
        place.at_most("scale.reward", fighter.scale.reward, most)


def _check_expedition(expedition: Expedition, hero: Hero, audit: Audit) -> None:
    audit.at_most("gold_won", expedition.gold_won, hero.growth.gold, "the hero's gold")
    audit.at_most("walk_ticks", expedition.walk_ticks, LONGEST_WAIT)
    audit.at_most("next_coin", expedition.next_coin, MOST_IDS)
    audit.require(len(expedition.coins) <= MOST_COINS, "coins", f"there are over {MOST_COINS:,}")
    audit.distinct("coins", (coin.id for coin in expedition.coins))
    for index, coin in enumerate(expedition.coins):
        audit.require(coin.id < expedition.next_coin, f"coins[{index}].id", "it is not yet given")
    if expedition.battle:
        check_battle(expedition.battle, audit.at("battle"))
