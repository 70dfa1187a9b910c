import pytest

from tests.rules.road.trips import RULES, Trip
from worldofpane.rules.messages import Refused
from worldofpane.rules.road.commands import Buy, LeaveShop, Sell
from worldofpane.rules.road.shop import ShopRefusal

POTION, SWORD, COIN = "health_potion", "sword", "doggie_coin"
PROTECTION = ("helmet", "shield", "armour")


def shopping(mode="normal", gold=10_000):
    trip = Trip(mode=mode)
    trip.skip_to_end_of_lap(1)
    trip.run.growth.gold = gold
    return trip


def test_the_shop_opens_after_laps_1_3_6_10_15(trip):
    opened = []
    for lap in range(1, 20):
        promised = trip.road.shop.next_opening
        trip.skip_to_end_of_lap(lap)
        assert bool(trip.run.shop) == (promised == lap)
        opened += [lap] if trip.run.shop else []

    assert opened == [1, 3, 6, 10, 15]


def test_the_shop_also_opens_every_lap_while_elan_lives(trip):
    trip.put("elan", 18)
    trip.skip_to_end_of_lap(4)

    assert trip.run.shop
    assert trip.road.shop.next_opening == 5


def test_the_run_waits_while_the_shop_is_open_and_an_enemy_waits_outside():
    trip = shopping()
    trip.put("zombie", 1)
    ticks = trip.run.ticks
    trip.play(100)
    assert (trip.run.ticks, trip.in_battle) == (ticks, False)

    trip.do(LeaveShop())
    assert trip.in_battle


def test_nothing_is_traded_while_the_shop_is_shut(trip):
    trip.run.growth.gold = 500
    for command in (Buy(SWORD), Sell(trip.give("sword").id), LeaveShop()):
        assert trip.why_not(command) == "The shop is shut. It opens after lap 1."


@pytest.mark.parametrize("mode", ["normal", "confusion"])
def test_without_limits_one_can_buy_into_the_bag_and_sell_again_and_again(mode):
    trip = shopping(mode)
    for kind in RULES.wares * 3:
        trip.do(Buy(kind))
        assert (trip.kinds_in_bag(), trip.run.gear) == ([kind], {})
        assert trip.run.growth.gold == 10_000 - RULES.items[kind].price
        trip.do(Sell(trip.run.bag[0].id))

    assert trip.run.growth.gold == 10_000


def test_wear_and_greed_do_not_change_the_price():
    trip = shopping(gold=0)
    trip.pick("amulet_coin")
    sword = trip.give("sword")
    sword.wear[SWORD] = 20
    trip.do(Sell(sword.id))

    assert trip.run.growth.gold == RULES.items[SWORD].price


def test_only_the_bag_can_be_sold_from():
    trip = shopping()

    assert trip.why_not(Sell(trip.wear("sword").id)) == "Only what is in the bag can be sold."
    assert trip.why_not(Sell(999)) == "You no longer have that item."


def test_the_shop_gives_no_credit_and_sells_no_treasures():
    trip = shopping(gold=RULES.items[SWORD].price - 1)

    assert trip.why_not(Buy(SWORD)).endswith("You need 1 more.")
    assert trip.why_not(Buy("the_one_ring")) == "The castle does not sell that."


@pytest.mark.parametrize(("mode", "rationed"), [("berserker", PROTECTION), ("survival", (POTION,))])
def test_a_ration_is_one_a_visit_and_selling_does_not_reset_it(mode, rationed):
    trip = shopping(mode)
    trip.do(Buy(rationed[0]))
    trip.do(Sell(trip.run.bag[0].id))
    for kind in RULES.wares:
        if kind in rationed:
            assert trip.why_not(Buy(kind)).endswith("to 1 a visit.")
        else:
            trip.do(Buy(kind))
            trip.do(Buy(kind))

    trip.skip_to_end_of_lap(3)
    assert trip.refusal(Buy(rationed[-1])) is None


def test_doggie_coins_price_wanders_within_bounds(trip):
    prices = set()
    for _ in range(300):
        trip.skip_to_end_of_lap(2)
        prices.add(trip.road.shop.price(COIN))

    assert len(prices) > 50
    assert RULES.coin.lowest <= min(prices) < max(prices) <= RULES.coin.highest


def test_doggie_coin_soars_while_elan_lives_and_crashes_when_he_dies():
    trip = shopping(gold=0)
    usual = trip.road.shop.price(COIN)
    trip.put("elan", 0)
    trip.do(Sell(trip.give(COIN).id))
    assert trip.run.growth.gold >= 3 * usual

    trip.do(LeaveShop())
    trip.win()
    assert trip.road.shop.price(COIN) <= usual / 3


def test_buying_with_a_full_bag_is_refused_and_destroys_nothing():
    trip = shopping()
    while len(trip.run.bag) < RULES.spoils.bag:
        trip.give("sword")
    bag, gold = list(trip.run.bag), trip.run.growth.gold

    assert trip.game.apply(Buy(POTION)) == [Refused(ShopRefusal.NO_ROOM)]
    assert (trip.run.bag, trip.run.growth.gold) == (bag, gold)
