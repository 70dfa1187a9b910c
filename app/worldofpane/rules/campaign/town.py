"""The town's prices, and how fast its potions and bench heal."""

from worldofpane.rules.campaign.book import TownRules
from worldofpane.rules.hero.hero import Hero
from worldofpane.rules.hero.stats import Sheet, Stat


def belt_upgrades(hero: Hero, town: TownRules) -> int:
    return hero.belt - town.first_belt


def potion_price(hero: Hero, town: TownRules) -> int:
    return town.potion_price + town.potion_price_a_size * belt_upgrades(hero, town)


def potion_percent(hero: Hero, town: TownRules) -> int:
    """The share of max health that a potion heals, before potion power."""
    return town.potion_percent + town.potion_percent_a_size * belt_upgrades(hero, town)


def belt_price(hero: Hero, town: TownRules) -> int | None:
    """None once the belt is as large as they come."""
    bought = belt_upgrades(hero, town)
    return town.belt_prices[bought] if bought < len(town.belt_prices) else None


def reset_price(hero: Hero, town: TownRules) -> int:
    return town.reset_price_a_level * hero.growth.level


def rest_seconds(sheet: Sheet, town: TownRules) -> int:
    return min(town.longest_rest_seconds, max(town.shortest_rest_seconds, sheet[Stat.REST_SECONDS]))


def bench_seconds(sheet: Sheet, town: TownRules) -> int:
    """From empty to full. It follows the rest, so that falling is always the slower way."""
    return max(1, rest_seconds(sheet, town) * town.bench_percent_of_rest // 100)


def bench_rate(maximum: int, sheet: Sheet, town: TownRules) -> int:
    """Health or mana a second."""
    return -(-maximum // bench_seconds(sheet, town))
