from PySide6.QtWidgets import QLineEdit

from worldofpane.rules.modes import SetRoadOrders
from worldofpane.rules.road.state import RoadOrders
from worldofpane.ui.screens.orders import OrdersPage
from worldofpane.ui.screens.road.deck import DeckPage
from worldofpane.ui.screens.road.orders import HANDS_OFF, NO_ORDERS, RoadOrdersPage


def test_the_orders_key_opens_those_of_wherever_the_hero_is(walker):
    walker.press("O")
    assert walker.visible(OrdersPage)
    walker.press("Esc")
    walker.set_out()
    walker.press("O")
    assert walker.visible(RoadOrdersPage)


def test_orders_for_the_road_are_given_by_keys(walker):
    state = walker.game.state.road
    walker.press("R", "O", "1")
    assert state.orders == HANDS_OFF
    walker.press("2")
    assert state.orders == NO_ORDERS
    walker.press("Alt+E")
    walker.wait_until(lambda: walker.settle() or state.orders.walks_on)
    assert not state.orders.wears_spares


def test_low_health_pauses_the_game_and_says_why_until_it_plays_on(walker):
    walker.set_out(laps=99)
    walker.session.do(SetRoadOrders(RoadOrders(drink_below=0, pause_below=30)))
    walker.run.laps, walker.run.body.health = 5, 20
    walker.wait(0.1)
    assert walker.session.clock.paused
    assert "Paused by your orders: health fell to 20." in walker.words()
    walker.press("P")
    walker.wait(0.5)
    assert not walker.session.clock.paused
    assert "Paused by your orders" not in walker.words()


def test_cards_are_left_out_of_the_deck_down_to_its_least(walker):
    walker.press("R", "D")
    deck, cards = walker.game.modes.deck, walker.the(DeckPage).cards
    unlocked = deck.unlocked
    for kind in unlocked:
        walker.tap(cards[kind])
    assert deck.chosen == unlocked[-deck.least :]
    assert [kind for kind in unlocked if cards[kind].isChecked()] == list(deck.chosen)
    assert f"at least {deck.least} cards" in walker.words()
    walker.press("Esc")
    assert walker.button(f"Deck: {deck.least} of {len(cards)}")


def test_a_locked_card_shows_what_unlocks_it_and_how_near_that_is(walker):
    walker.game.state.road.miles = 3
    kind, miles = next(iter(walker.game.modes.deck.locked.items()))
    walker.press("R", "D")
    card = walker.the(DeckPage).cards[kind]
    assert not card.isEnabled()
    assert card.detail == f"3 / {miles} miles"
    assert f"walked {miles} miles" in card.toolTip()


def test_even_a_run_given_up_shows_its_miles_and_the_card_that_they_unlock(walker):
    deck = walker.game.modes.deck
    (first, miles), (second, _), *_ = deck.locked.items()
    walker.game.state.road.miles = miles - 1
    walker.set_out(laps=99)
    walker.run.laps = 4
    walker.press("U", "U")
    nouns = walker.road.rules.buildings
    assert f"{walker.run.ending.miles} miles toward new cards" in walker.words()
    assert f"New card: {nouns[first].noun}." in walker.words()
    assert f"Next card: {nouns[second].noun} · {deck.miles} /" in walker.words()


def test_the_field_for_a_seed_has_a_name(walker):
    walker.press("R")
    assert walker.the(QLineEdit).accessibleName() == "Seed"
