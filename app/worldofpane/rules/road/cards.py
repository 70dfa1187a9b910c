"""The hand of building cards."""

from __future__ import annotations

from typing import TYPE_CHECKING

from worldofpane.rules.road import bag
from worldofpane.rules.road.events import Built, CardArrived, CardCashed, CardPushedOut, Source
from worldofpane.rules.road.sites import Building, BuildingKind
from worldofpane.rules.road.state import Card

if TYPE_CHECKING:
    from worldofpane.rules.road.ring_road import RingRoad
    from worldofpane.rules.road.state import Run
    from worldofpane.rules.road.tiles import Tile


def find(run: Run, card_id: int) -> Card | None:
    return next((card for card in run.hand if card.id == card_id), None)


def draw(road: RingRoad) -> None:
    deck = [kind for kind, card in road.rules.cards.items() for _ in range(card.weight)]
    gain(road, road.table.dice.choice(deck))


def gain(road: RingRoad, kind: BuildingKind) -> None:
    run = road.run
    if road.board.is_at_limit(kind):
        _cash(road, kind)
        return
    card = Card(run.new_id(), kind)
    run.hand.append(card)
    road.table.tell(CardArrived(card))
    if len(run.hand) > road.rules.spoils.hand:
        _push_out(road, run.hand.pop(0))


def play(road: RingRoad, card: Card, tile: Tile | None) -> None:
    road.run.hand.remove(card)
    if tile is None or road.board.is_at_limit(card.kind):
        _cash(road, card.kind)
        return
    building = Building(card.kind, tile)
    road.board.add(building)
    road.table.tell(Built(building, from_card=True))


def _cash(road: RingRoad, kind: BuildingKind) -> None:
    # The card's face value exactly: an exchange, so greed does not apply.
    gold = road.rules.cards[kind].gold
    road.growth.gold += gold
    road.table.tell(CardCashed(kind, gold))


def _push_out(road: RingRoad, card: Card) -> None:
    rules = road.rules.spoils
    gold = road.rules.cards[card.kind].gold * rules.surplus_gold_percent
    earned = road.earn(gold, 100 * rules.surplus_experience)
    road.table.tell(CardPushedOut(card, earned.gold, earned.experience))
    bag.gain(road, road.table.dice.choice(road.rules.wares), Source.WON)
