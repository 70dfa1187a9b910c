"""Which twists bear on the hero just now."""

from collections.abc import Iterator, Sequence

from attrs import define, field

from worldofpane.rules.campaign.depths import Depths
from worldofpane.rules.campaign.expedition_book import ExpeditionBook
from worldofpane.rules.campaign.state import CampaignState, Expedition
from worldofpane.rules.campaign.twists import Twist
from worldofpane.rules.campaign.way import Doorway
from worldofpane.rules.values import WareId


@define
class Twists:
    """None is in force outside a dungeon."""

    _state: CampaignState
    book: ExpeditionBook
    depths: Depths
    # Those of the whole campaign.
    _terms: Sequence[Twist]
    _progress: object = field(init=False, default=None)
    _doorways: Sequence[Doorway] = field(init=False, default=())

    def stamp(self) -> object:
        if (trip := self._state.expedition) is None:
            return None
        # Most battles leave the same doors in force, and so need no new sheet.
        progress = (trip.destination, trip.stage, *trip.way.taken.values())
        if progress != self._progress:
            self._progress, self._doorways = progress, self.doorways(trip)
        return (trip.destination, self._doorways, *self.supplies)

    def boons(self) -> Iterator[Twist]:
        if expedition := self._state.expedition:
            book = self.book
            yield from self._terms
            yield from (book.clauses[c] for c in self.depths.place(expedition.destination).clauses)
            yield from (book.doors[each.door] for each in self.doorways(expedition))
            yield from (book.wares[ware] for ware in self.supplies)

    @property
    def supplies(self) -> dict[WareId, int]:
        """What the player bought is not opened while the game is closed."""
        return {} if self._state.course.is_unwatched else self._state.supplies

    def doorways(self, expedition: Expedition) -> list[Doorway]:
        """Those that bear on the battle under way, or else on the next."""
        taken = expedition.way.taken
        return [each for at, each in taken.items() if expedition.stage in self.span(expedition, at)]

    def span(self, expedition: Expedition, opened_at: int) -> range:
        """The stages that the door taken at this one bears on."""
        boss = self.depths.place(expedition.destination).dungeon.battles
        battles = self.book.doors[expedition.way.taken[opened_at].door].battles
        return range(opened_at, min(boss, opened_at + battles) if battles else boss + 1)
