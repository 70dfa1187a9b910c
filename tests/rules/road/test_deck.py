"""What is dealt: the deck, the miles that unlock its cards, and the opening of a run."""

from collections import Counter

import pytest

from tests.rules.road.trips import RULES, Trip, calm, ring
from tests.stories import Story, new_game
from worldofpane.rules.battle.events import BattleBegan
from worldofpane.rules.modes import ChooseCard, DismissRun, ModeRefusal, TimeAway
from worldofpane.rules.road.commands import WithdrawAtCastle
from worldofpane.rules.road.deck import CardLocked, DeckTooSmall
from worldofpane.rules.road.events import (
    CardArrived,
    CardCashed,
    CardsUnlocked,
    LapCompleted,
    RunEnded,
)
from worldofpane.rules.road.routes import Shipped
from worldofpane.rules.road.state import Outcome
from worldofpane.storage.content import shipped_content


def dealt(trip, cards=1500):
    trip.events.clear()
    for _ in range(cards):
        trip.run.hand.clear()
        trip.road.hand.draw()
    trip.hear()
    cashed = (event.kind for event in trip.saw(CardCashed))
    return Counter((*cashed, *(event.card.kind for event in trip.saw(CardArrived))))


def test_only_the_cards_that_are_unlocked_and_chosen_are_dealt():
    game = new_game(content=calm())
    game.apply(ChooseCard("trap", wanted=False))
    deck = game.modes.deck

    assert set(dealt(Trip(game=game))) == set(deck.chosen)
    assert RULES.cards.keys() - set(deck.chosen) == {"trap", *deck.locked}


def test_a_card_at_its_limit_is_seldom_dealt(trip):
    before = dealt(trip)["tower"]
    for x in (4, 6, 8):
        trip.build("tower", x, 1)

    assert 0 < dealt(trip)["tower"] < before / 4


def test_a_fall_keeps_the_miles_and_they_unlock_a_card(trip):
    trip.run.laps, trip.body.health = 10, 1
    trip.fight("elan")
    trip.play_until(RunEnded)
    ending = trip.run.ending
    trip.do(DismissRun())
    trip.do(TimeAway(3600))

    assert (ending.outcome, ending.miles, ending.unlocked) == (Outcome.FELL, 12, ("boar_wallow",))
    assert trip.saw(CardsUnlocked) == [CardsUnlocked(("boar_wallow",))]
    assert "boar_wallow" in dealt(Trip(game=trip.game))


def test_a_win_and_a_boss_are_worth_more_miles_but_an_instant_win_is_worth_none(trip):
    deck = trip.game.modes.deck
    assert deck.miles_for(trip.run, Outcome.WON) == 0
    trip.run.laps, trip.run.bosses_slain = 20, ["doggie"]

    assert [deck.miles_for(trip.run, it) for it in (Outcome.GAVE_UP, Outcome.WON)] == [29, 39]


def test_a_locked_card_cannot_be_chosen_nor_the_deck_made_too_small():
    story = Story()
    deck = story.game.modes.deck
    for kind in deck.chosen[deck.least :]:
        story.do(ChooseCard(kind, wanted=False))

    assert story.refusal(ChooseCard("hideout")) == CardLocked(50)
    assert story.refusal(ChooseCard(deck.chosen[0], wanted=False)) == DeckTooSmall(10)
    story.do(ChooseCard("rock"))
    assert len(deck.chosen) == 11


def test_the_deck_is_not_changed_in_the_middle_of_a_run(trip):
    assert trip.refusal(ChooseCard("trap", wanted=False)) is ModeRefusal.ON_THE_ROAD


def test_withdrawing_pays_what_it_said_it_would():
    trip = Trip(route=Shipped("garden_path"))
    trip.walk(1)
    trip.do(WithdrawAtCastle())
    trip.play_until(RunEnded)

    assert trip.run.ending.prize == trip.game.modes.road_prize(trip.run, Outcome.WITHDREW)
    assert trip.run.ending.prize.gold == trip.hero.growth.gold > 0


@pytest.mark.parametrize("world", [ring(), ring(1, 1), *shipped_content().road.worlds.values()])
def test_every_first_lap_has_cards_to_play_and_a_fight(world):
    for seed in range(15):
        trip = Trip(world, content=shipped_content(), seed=seed)

        assert len(trip.run.hand) == 3
        assert isinstance(trip.play_until(BattleBegan, LapCompleted), BattleBegan)
