"""What the land gives as a lap ends, and what lapses then."""

from attrs import define

from worldofpane.rules.messages import Outbox
from worldofpane.rules.road.bag import Bag
from worldofpane.rules.road.board import Board
from worldofpane.rules.road.effects import Bears, Mends, Pays, Refreshes
from worldofpane.rules.road.events import LandYielded, Lapsed, Source
from worldofpane.rules.road.state import Run
from worldofpane.rules.road.traveller import Traveller


@define
class Land:
    _run: Run
    _board: Board
    _bag: Bag
    _owner: Traveller
    _outbox: Outbox

    def harvest(self) -> None:
        owner, effects = self._owner, self._board.effects
        health = owner.body.restore(owner.healing(sum(it.health for _, it in effects(Refreshes))))
        gold = owner.win_gold(100 * sum(it.gold for _, it in effects(Pays)))
        mended = self._bag.mend(sum(it.battles for _, it in effects(Mends)))
        if health or gold or mended:
            self._outbox.tell(LandYielded(health, gold, mended))
        for _, tree in effects(Bears):
            if self._run.laps % tree.every_laps == 0:
                owner.take(tree.item, Source.GROWN)

    def age(self) -> None:
        for lease in list(self._run.leases):
            lease.laps -= 1
            if not lease.laps:
                self._outbox.tell(Lapsed(self._board.remove(lease.tile)))
