"""The hand of building cards."""

from bisect import bisect_right
from enum import Enum, auto
from itertools import accumulate

from attrs import define, frozen

from worldofpane.rules.dice import Dice
from worldofpane.rules.messages import Outbox, Refusal
from worldofpane.rules.road.board import Board
from worldofpane.rules.road.book import RoadRules
from worldofpane.rules.road.combining import Merge
from worldofpane.rules.road.deck import Deck
from worldofpane.rules.road.events import (
    Built,
    CardArrived,
    CardCashed,
    CardPushedOut,
    Cleared,
    Combined,
)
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


@frozen
class Prospect:
    """What playing a card on a tile would come to. `danger` is the change in it."""

    danger: int
    merges: tuple[Merge, ...] = ()
    cleared: BuildingId | None = None
    den: tuple[Tile, ...] = ()
    horde_percent: int = 0


@define
class Hand:
    _run: Run
    _board: Board
    _deck: Deck
    _holder: Traveller
    _rules: RoadRules
    _dice: Dice
    _outbox: Outbox

    def find(self, card_id: int) -> Card | None:
        return next((card for card in self._run.hand if card.id == card_id), None)

    def draw(self) -> None:
        deck = self._deck.chosen
        bounds = list(accumulate(map(self._weight, deck)))
        self.gain(deck[bisect_right(bounds, self._dice.below(bounds[-1]))])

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
        if tile in self._board.standing:
            self._outbox.tell(Cleared(self._board.remove(tile)))
        else:
            self._build(Building(card.kind, tile))

    def foresee(self, kind: BuildingId, tile: Tile) -> Prospect | None:
        """None where it cannot be played."""
        board, kinds, building = self._board, self._rules.buildings, Building(kind, tile)
        if board.refusal(building):
            return None
        if cleared := board.standing.get(tile):
            return Prospect(-kinds[cleared].danger, cleared=cleared)
        merges = board.merges(building)
        made = Building(merges[-1].result, tile) if merges else building
        lost = sum(kinds[board.standing[used]].danger for merge in merges for used in merge.used)
        den = board.den_of(made) if kinds[made.kind].joins_dens else ()
        horde_percent = self._rules.dens.horde_percent(len(den))
        return Prospect(kinds[made.kind].danger - lost, merges, None, den, horde_percent)

    def check(self) -> None:
        for card in self._run.hand:
            require(self._rules.buildings[card.kind].card, "kind", "there is no such card", card)

    def _build(self, building: Building) -> None:
        board, merges = self._board, self._board.merges(building)
        board.add(building)
        self._outbox.tell(Built(building, from_card=True))
        for merge in merges:
            for tile in (merge.tile, *merge.used):
                board.remove(tile)
            board.add(Building(merge.result, merge.tile))
            self._outbox.tell(Combined(merge))

    def _cash(self, kind: BuildingId) -> None:
        # The card's face value exactly: an exchange, so greed does not apply.
        gold = self._rules.cards[kind].gold
        self._run.growth.gold += gold
        self._outbox.tell(CardCashed(kind, gold))

    def _push_out(self, card: Card) -> None:
        earned = self._holder.trade_in(self._rules.cards[card.kind].gold)
        self._outbox.tell(CardPushedOut(card, earned.gold, earned.experience))

    def _weight(self, kind: BuildingId) -> int:
        held = sum(card.kind == kind for card in self._run.hand)
        is_spare = self._rules.buildings[kind].is_at_limit(len(self._board.tiles_of(kind)) + held)
        share = self._rules.deck.at_limit_percent if is_spare else 100
        return max(1, self._rules.cards[kind].weight * share)
