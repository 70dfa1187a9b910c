"""A repeated press never lands on something else, and never buys or sells a second thing."""

import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest

from tests.ui.road.conftest import Walker
from worldofpane.rules.campaign.book import Destination
from worldofpane.rules.hero.commands import PickPassive
from worldofpane.rules.hero.stats import Attribute


def hurry(qapp):
    """From now on, every press comes on the heels of the last."""
    qapp.styleHints().setMouseDoubleClickInterval(60_000)


def click_on_the_spot(player, button, times):
    """Through the window, so that each click goes to whatever is under the pointer by then."""
    spot = button.mapTo(player.window, button.rect().center())
    for _ in range(times):
        QTest.mouseClick(player.window.windowHandle(), Qt.MouseButton.LeftButton, pos=spot)
        player.settle()


@pytest.fixture
def hero(player):
    """Rich, a potion short, with a build to lose, and in town."""
    player.make_hero()
    hero = player.game.hero
    hero.growth.picks, hero.growth.offer = 1, ["iron"]
    player.session.do(PickPassive("iron"))
    hero.growth.gold, hero.potions = 1_000_000, hero.belt - 1
    player.press("T")
    return hero


@pytest.mark.parametrize("key", ["Return", "Space"])
def test_pressing_on_after_the_last_potion_buys_nothing_else(player, hero, key):
    belt = hero.belt
    player.click("Buy a potion")
    gold = hero.growth.gold
    player.press(*[key] * 6)
    assert (hero.growth.gold, hero.belt, hero.growth.passives) == (gold, belt, {"iron": 1})
    assert not player.dialog


@pytest.mark.parametrize("key", ["Return", "Space", "2"])
def test_no_key_buys_two_belts_however_slowly_it_is_repeated(player, hero, key):
    belt = hero.belt
    player.button("Enlarge the belt").setFocus()
    player.press(*[key] * 6)
    assert hero.belt == belt + 1


def test_a_double_click_buys_one_belt(player, hero, qapp):
    belt = hero.belt
    hurry(qapp)
    click_on_the_spot(player, player.button("Enlarge the belt"), 2)
    assert hero.belt == belt + 1
    assert not player.dialog


def test_a_second_belt_can_be_had_on_purpose(player, hero):
    belt = hero.belt
    player.press("2", "2", "Y")
    assert hero.belt == belt + 2


def test_quick_clicks_still_fill_the_belt(player, hero, qapp):
    hero.potions = 0
    hurry(qapp)
    click_on_the_spot(player, player.button("Buy a potion"), hero.belt + 2)
    assert hero.potions == hero.belt


def test_a_reset_asks_first(player, hero):
    player.press("4", "4", "Return")
    assert hero.growth.passives
    player.press("4")
    assert f"For {player.button('Reset your', player.window).detail}" in player.words()
    player.click("Reset it")
    assert not hero.growth.passives


@pytest.fixture
def owed(player):
    """Three picks and two points to spend, and the drawer open."""
    player.make_hero()
    hero = player.game.hero
    hero.growth.picks, hero.stat_points = 3, 2
    hero.growth.offer = list(player.game.content.hero.passives)[:3]
    player.wait(0.1)
    player.press("L")
    return hero


def first_pick(player):
    return player.button(
        player.game.content.hero.passives[player.game.hero.growth.offer[0]].name + " I"
    )


@pytest.mark.parametrize("key", ["Return", "Space"])
def test_pressing_on_after_a_pick_takes_no_other(player, owed, key):
    first_pick(player).setFocus()
    player.press(*[key] * 5)
    assert (owed.growth.picks, owed.stat_points) == (2, 2)


def test_a_double_click_or_a_bounced_key_takes_one_pick(player, owed, qapp):
    hurry(qapp)
    click_on_the_spot(player, first_pick(player), 2)
    assert owed.growth.picks == 2
    player.press("Z", "Z")
    assert owed.growth.picks == 1


@pytest.mark.parametrize("by_mouse", [True, False])
def test_a_press_too_many_on_a_stat_does_not_take_a_pick(player, owed, qapp, by_mouse):
    muscle, button = owed.attributes[Attribute.MUSCLE], player.button("+1 Muscle")
    if by_mouse:
        hurry(qapp)
        click_on_the_spot(player, button, 5)
    else:
        button.setFocus()
        player.press(*["Return"] * 5)
    assert (owed.attributes[Attribute.MUSCLE], owed.growth.picks) == (muscle + 2, 3)
    assert player.button("Enter dungeon").isVisible()


def test_the_focus_of_a_button_that_goes_is_not_passed_to_the_next(player):
    player.make_hero()
    hero, campaign = player.game.hero, player.game.state.campaign
    hero.body.health, campaign.returning_to = 1, Destination("damp_cellar")
    player.wait(0.1)
    player.button("Stay here").setFocus()
    player.press("Return", "Return")
    assert (campaign.returning_to, hero.potions) == (None, hero.belt)


@pytest.fixture
def shopper(player, tmp_path):
    """In the castle's shop, with gold and three things to sell."""
    player.make_hero()
    walker = Walker(player, tmp_path)
    walker.set_out()
    walker.wait_until(lambda: walker.run.shop)
    walker.run.bag.clear()
    walker.road.character.growth.gold = 5000
    for kind in ("sword", "helmet", "shield"):
        walker.give(kind)
    return walker


def kinds_in_the_bag(shopper):
    return [item.kind for item in shopper.run.bag]


@pytest.mark.parametrize("press", ["Return", "Space", "Ctrl+1", "click"])
def test_no_repeated_press_sells_the_next_thing_in_the_bag(shopper, press):
    sell = shopper.button("Sell Sword")
    sell.setFocus()
    if press == "click":
        click_on_the_spot(shopper, sell, 4)
    else:
        shopper.press(*[press] * 4)
    assert kinds_in_the_bag(shopper) == ["helmet", "shield"]
    assert shopper.run.shop


def test_pressing_on_after_the_gold_runs_out_sells_nothing(shopper):
    ware = shopper.button("Potion")
    shopper.road.character.growth.gold = int(ware.detail.split()[0])
    ware.setFocus()
    shopper.press(*["Return"] * 4)
    assert kinds_in_the_bag(shopper)[2:] == ["shield", "health_potion"]


def test_a_double_click_buys_one_sword(shopper, qapp):
    hurry(qapp)
    click_on_the_spot(shopper, shopper.button("Sword"), 2)
    assert kinds_in_the_bag(shopper).count("sword") == 2


def test_a_bounced_key_does_not_answer_its_own_question(shopper, qapp):
    shopper.press("E")
    hurry(qapp)
    shopper.press("U", "U")
    assert shopper.dialog
    assert not shopper.run.ending
