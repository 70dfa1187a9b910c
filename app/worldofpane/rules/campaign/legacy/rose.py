"""The rose window: which panes may be filled, and what those that are filled do."""

from collections.abc import Iterator
from enum import Enum, auto

from attrs import define, frozen

from worldofpane.rules.campaign.legacy.book import LegacyBook, Pane, Ring, Waiver
from worldofpane.rules.campaign.legacy.favours import Favour
from worldofpane.rules.campaign.legacy_state import Legacy
from worldofpane.rules.hero.boons import Boon
from worldofpane.rules.messages import Event, Outbox, Refusal
from worldofpane.rules.values import PaneId


class PaneRefusal(Refusal, Enum):
    NO_SUCH_PANE = auto()
    FILLED = auto()
    EYE_COMES_LAST = auto()


@frozen
class PaneShut(Refusal):
    after: tuple[PaneId, ...]


@frozen
class ShortOfLead(Refusal):
    price: int
    short: int


@frozen
class PaneFilled(Event):
    pane: PaneId
    filled: int


@define
class RoseWindow:
    """A patron of the hero."""

    _legacy: Legacy
    book: LegacyBook
    _outbox: Outbox

    def stamp(self) -> int:
        return len(self._legacy.panes)

    def boons(self) -> Iterator[Boon]:
        if self._legacy.reglazings:
            yield self.daylight
        yield from self._filled()

    @property
    def daylight(self) -> Boon:
        """What any hero has once they have reglazed. It grows with each pane, whichever that is."""
        return self.book.lead.daylight_through(len(self._legacy.panes))

    def _filled(self) -> Iterator[Pane]:
        return map(self.book.panes.__getitem__, self._legacy.panes)

    @property
    def favours(self) -> list[Favour]:
        return [favour for pane in self._filled() for favour in pane.favours]

    @property
    def price(self) -> int:
        """Of whichever is filled next."""
        return self.book.lead.price(len(self._legacy.panes))

    @property
    def panes_left(self) -> int:
        return len(self.book.panes) - len(self._legacy.panes)

    def panes_for(self, lead: int) -> int:
        return self.book.lead.panes_bought(lead, len(self._legacy.panes), self.panes_left)

    @property
    def can_fill(self) -> bool:
        return bool(self.panes_left) and self._legacy.lead >= self.price

    def waives(self, waiver: Waiver) -> bool:
        return any(waiver in pane.waives for pane in self._filled())

    def lock(self, key: PaneId) -> Refusal | None:
        """Why a pane cannot be filled, however much lead there is."""
        filled, pane = self._legacy.panes, self.book.panes.get(key)
        if pane is None:
            return PaneRefusal.NO_SUCH_PANE
        if key in filled:
            return PaneRefusal.FILLED
        if pane.ring is Ring.EYE and self.panes_left > 1:
            return PaneRefusal.EYE_COMES_LAST
        is_open = not pane.after or any(each in filled for each in pane.after)
        return None if is_open else PaneShut(pane.after)

    def fill_refusal(self, key: PaneId) -> Refusal | None:
        short = self.price - self._legacy.lead
        return self.lock(key) or (ShortOfLead(self.price, short) if short > 0 else None)

    def fill(self, key: PaneId) -> None:
        self._legacy.lead -= self.price
        self._legacy.panes.append(key)
        self._outbox.tell(PaneFilled(key, len(self._legacy.panes)))
