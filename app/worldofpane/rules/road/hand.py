"""The hand of building cards."""

from enum import Enum, auto

from attrs import define, frozen

from worldofpane.rules.dice import Dice
from worldofpane.rules.messages import Outbox, Refusal
from worldofpane.rules.road.board import Board
from worldofpane.rules.road.book import RoadRules
from worldofpane.rules.road.events import Built, CardArrived, CardCashed, CardPushedOut, Source
from worldofpane.rules.road.state import Card, Run
from worldofpane.rules.road.tiles import Tile
from worldofpane.rules.road.traveller import Traveller
from worldofpane.rules.road.world import Building, Ground
from worldofpane.rules.soundness import require
from worldofpane.rules.values import BuildingId


class HandRefusal(Refusal, Enum):
    NO_SUCH_CARD = auto()


@frozen
class NeedsATile(Refusal):
    ground: Ground


@define
class Hand:
    _run: Run
    _board: Board
    _holder: Traveller
    _rules: RoadRules
    _dice: Dice
    _outbox: Outbox

    def find(self, card_id: int) -> Card | None:
        return next((card for card in self._run.hand if card.id == card_id), None)

    def draw(self) -> None:
        deck = [kind for kind, card in self._rules.cards.items() for _ in range(card.weight)]
        self.gain(self._dice.choice(deck))

    def gain(self, kind: BuildingId) -> None:
        run = self._run
        if self._board.is_at_limit(kind):
            self._cash(kind)
            return
        run.hand.append(Card(run.new_id(), kind))
        self._outbox.tell(CardArrived(run.hand[-1]))
        if len(run.hand) > self._rules.spoils.hand:
            self._push_out(run.hand.pop(0))

    def refusal(self, card: Card, tile: Tile | None) -> Refusal | None:
        if self._board.is_at_limit(card.kind):
            return None
        if tile is None:
            return NeedsATile(self._rules.buildings[card.kind].ground)
        return self._board.refusal(Building(card.kind, tile))

    def play(self, card: Card, tile: Tile | None) -> None:
        self._run.hand.remove(card)
        if tile is None or self._board.is_at_limit(card.kind):
            self._cash(card.kind)
            return
        building = Building(card.kind, tile)
        self._board.add(building)
        self._outbox.tell(Built(building, from_card=True))

    def check(self) -> None:
        for card in self._run.hand:
            require(self._rules.buildings[card.kind].card, "kind", "there is no such card", card)

    def _cash(self, kind: BuildingId) -> None:
        # The card's face value exactly: an exchange, so greed does not apply.
        gold = self._rules.cards[kind].gold
        self._run.growth.gold += gold
        self._outbox.tell(CardCashed(kind, gold))

    def _push_out(self, card: Card) -> None:
        earned = self._holder.trade_in(self._rules.cards[card.kind].gold)
        self._outbox.tell(CardPushedOut(card, earned.gold, earned.experience))
        self._holder.take(self._dice.choice(self._rules.wares), Source.WON)
