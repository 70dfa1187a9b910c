from itertools import pairwise

from tests.rules.campaign.heroes import CONTENT, DUNGEONS, champion
from worldofpane.rules.battle.events import BattleWon
from worldofpane.rules.campaign.campaign import MapRefusal
from worldofpane.rules.campaign.commands import EnlargeBelt, GiveOrders
from worldofpane.rules.campaign.expedition_commands import (
    BuyReroll,
    BuyWare,
    RerollEtchings,
    RerollPick,
)
from worldofpane.rules.campaign.orders import SENSIBLE
from worldofpane.rules.campaign.stock import StockRefusal, SupplyRanOut
from worldofpane.rules.hero.stats import Stat
from worldofpane.rules.modes import TimeAway

WARES, RULES = CONTENT.expeditions.wares, CONTENT.expeditions.rules.stock


def shopper(level=3, gold=10**6):
    story = champion()
    story.hero.growth.level, story.hero.growth.gold = level, gold
    return story, story.game.campaign.stock


def shelves(story, deliveries=40):
    for delivery in range(deliveries):
        story.game.campaign.state.battles_begun = delivery * RULES.battles_a_delivery
        yield tuple(story.game.campaign.stock.on_sale)


def test_the_stock_comes_at_level_three_and_grows_in_variety():
    assert not shopper(level=2)[1].on_sale
    early, late = (list(shelves(shopper(level)[0])) for level in (3, 25))
    assert {len(shelf) for shelf in early + late} == {RULES.size}
    assert set().union(*early) < set().union(*late) == WARES.keys()


def test_prices_follow_the_best_dungeon_beaten():
    story, stock = shopper()
    first = stock.price("diamond_wheel"), stock.reroll_price
    story.game.campaign.state.bosses_beaten = list(DUNGEONS)
    assert stock.price("diamond_wheel") > 5 * first[0]
    assert stock.reroll_price > 5 * first[1]


def test_a_ware_is_paid_for_once_and_only_in_town():
    story, stock = shopper()
    ware, other = stock.on_sale[:2]
    story.do(BuyWare(ware))
    assert story.hero.growth.gold == 10**6 - stock.price(ware)
    assert story.refusal(BuyWare(ware)) is StockRefusal.ALREADY_PACKED
    assert story.refusal(BuyWare("life_cover")) is StockRefusal.NOT_IN_STOCK
    story.enter_dungeon()
    assert story.refusal(BuyWare(other)) is MapRefusal.IN_A_DUNGEON


def test_a_ware_works_in_a_dungeon_for_so_many_battles():
    story, stock = shopper()
    stock.sell("diamond_wheel")
    assert story.game.character.sheet[Stat.MIGHT] == 100
    story.enter_dungeon()
    assert story.game.character.sheet[Stat.MIGHT] == 100 + WARES["diamond_wheel"].bonuses["might"]
    story.play_until(SupplyRanOut)
    assert len(story.saw(BattleWon)) == WARES["diamond_wheel"].battles
    assert story.game.character.sheet[Stat.MIGHT] == 100


def test_time_away_uses_up_no_ware():
    story, stock = shopper()
    stock.sell("diamond_wheel")
    story.do(GiveOrders(SENSIBLE))
    story.do(TimeAway(600, plays_on=True))
    while story.game.state.away:
        story.play(1)
    assert story.saw(BattleWon)
    assert story.game.campaign.state.supplies == {"diamond_wheel": WARES["diamond_wheel"].battles}


def test_rerolls_are_few_and_each_brings_something_new():
    story, _ = shopper()
    for _ in range(RULES.most_rerolls):
        story.do(BuyReroll())
    assert story.refusal(BuyReroll()) is StockRefusal.REROLLS_FULL
    growth, etchings = story.hero.growth, story.game.campaign.etchings
    growth.picks = 1
    story.game.character.deal_offer()
    etchings.deal()
    passives, etched = set(growth.offer), set(etchings.offer)
    story.do(RerollPick())
    story.do(RerollEtchings())
    assert set(growth.offer) - passives
    assert set(etchings.offer).isdisjoint(etched)
    assert (growth.picks, story.game.campaign.state.rerolls) == (1, RULES.most_rerolls - 2)


def test_a_reroll_is_not_wasted_where_nothing_else_could_be_dealt():
    story, _ = shopper()
    story.do(BuyReroll())
    growth, six = story.hero.growth, list(CONTENT.hero.passives)[:6]
    growth.passives, growth.picks = dict.fromkeys(six, 5) | {six[0]: 4}, 1
    story.game.character.deal_offer()
    assert story.refusal(RerollPick()) is StockRefusal.NOTHING_ELSE_TO_OFFER


def test_the_belt_goes_on_and_potions_never_heal_everything():
    story, _ = shopper(gold=10**12)
    prices, strengths = [], []
    for _ in range(1200):
        prices.append(story.game.campaign.town.belt_price)
        story.do(EnlargeBelt())
        strengths.append(story.game.character.potion_percent)
    assert all(one < other for one, other in pairwise(prices))
    assert all(one < other for one, other in pairwise(strengths[:30]))
    assert max(strengths) == CONTENT.campaign.rules.town.most_potion_percent < 100
