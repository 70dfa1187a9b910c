"""The hero's fixtures: buying them, and arranging where they start."""

from enum import Enum, auto

from attrs import define, frozen

from worldofpane.rules.battle.cells import CELLS, HOME, Cell
from worldofpane.rules.campaign.book import FixtureRules
from worldofpane.rules.campaign.events import Bought, Ware
from worldofpane.rules.campaign.state import STARTING_CELLS, CampaignState
from worldofpane.rules.hero.growth import Growth
from worldofpane.rules.messages import Outbox, Refusal
from worldofpane.rules.values import FixtureId


class FixtureRefusal(Refusal, Enum):
    NOT_SOLD = auto()
    ALL_OWNED = auto()
    NONE_SPARE = auto()
    NOT_A_STARTING_CELL = auto()
    NOTHING_THERE = auto()


@frozen
class HandsFull(Refusal):
    most: int


@define
class Fixtures:
    _state: CampaignState
    _purse: Growth
    rules: FixtureRules
    _outbox: Outbox

    @property
    def most_brought(self) -> int:
        beaten = len(self._state.bosses_beaten)
        return sum(beaten >= bosses for bosses in self.rules.places_after_bosses)

    @property
    def bosses_for_another_place(self) -> int | None:
        return next(iter(self.rules.places_after_bosses[self.most_brought :]), None)

    def owned(self, kind: FixtureId) -> int:
        return self._state.fixtures.get(kind, 0)

    def spare(self, kind: FixtureId) -> int:
        return self.owned(kind) - list(self._state.posts.values()).count(kind)

    def price(self, kind: FixtureId) -> int | None:
        """None once the hero owns as many as can be owned."""
        return next(iter(self.rules.kinds[kind].prices[self.owned(kind) :]), None)

    def buy_refusal(self, kind: FixtureId) -> Refusal | None:
        if kind not in self.rules.kinds:
            return FixtureRefusal.NOT_SOLD
        price = self.price(kind)
        return FixtureRefusal.ALL_OWNED if price is None else self._purse.cannot_afford(price)

    def buy(self, kind: FixtureId) -> None:
        price = self.price(kind) or 0
        self._purse.gold -= price
        self._outbox.tell(Bought(Ware.FIXTURE, price))
        self.receive(kind)

    def receive(self, kind: FixtureId) -> None:
        """It is brought along at once, if there is a place for it."""
        self._state.fixtures[kind] = self.owned(kind) + 1
        if len(self._state.posts) < self.most_brought:
            self.post(kind, self.usual_cell(kind))

    def usual_cell(self, kind: FixtureId) -> Cell:
        cells = (*self.rules.kinds[kind].usual_cells, *CELLS)
        return next(cell for cell in cells if cell != HOME and cell not in self._state.posts)

    def post_refusal(self, kind: FixtureId, cell: Cell) -> Refusal | None:
        if cell not in STARTING_CELLS:
            return FixtureRefusal.NOT_A_STARTING_CELL
        if not self.spare(kind):
            return FixtureRefusal.NONE_SPARE
        has_room = cell in self._state.posts or len(self._state.posts) < self.most_brought
        return None if has_room else HandsFull(self.most_brought)

    def post(self, kind: FixtureId, cell: Cell) -> None:
        """Whatever stood there goes back on the shelf."""
        self._state.posts[cell] = kind

    def move_refusal(self, start: Cell, end: Cell | None) -> Refusal | None:
        if start not in self._state.posts:
            return FixtureRefusal.NOTHING_THERE
        return None if end in (None, *STARTING_CELLS) else FixtureRefusal.NOT_A_STARTING_CELL

    def move(self, start: Cell, end: Cell | None) -> None:
        """To another cell, changing places with any that is there, or with None to the shelf."""
        posts = self._state.posts
        kind = posts.pop(start)
        if end:
            if other := posts.pop(end, None):
                posts[start] = other
            posts[end] = kind
