"""The ways to lay some cards out at a given width. Typesetting is slow, so each is tried late."""

from collections.abc import Iterable, Iterator
from functools import cached_property, lru_cache

from attrs import frozen

from worldofpane.ui import theme
from worldofpane.ui.painting.card_setting import CUTS, Cut, Shape, set_card
from worldofpane.ui.words.card import Face

GAP = 6
_ROOMY_PICTURE = 64
_LEAST_WIDTH = 100


@frozen
class Plan:
    cut: Cut
    columns: int
    # Of a card, and the height of each row of them.
    width: int
    rows: tuple[int, ...]

    @property
    def height(self) -> int:
        return sum(self.rows) + GAP * max(0, len(self.rows) - 1)


class Plans:
    def __init__(self, faces: tuple[Face, ...], width: int) -> None:
        self._faces, self._width = faces, width

    @cached_property
    def grandest(self) -> Plan:
        return next(self._readable(CUTS), None) or self.tightest

    @cached_property
    def tightest(self) -> Plan:
        """However narrow the room, there is one."""
        shortest = self._shortest(cut for cut in CUTS if cut.text == CUTS[-1].text)
        return shortest or self._plan(CUTS[-1], 1, max(_LEAST_WIDTH, self._width))

    @cached_property
    def roomy(self) -> Plan:
        """The shortest that leaves nothing out."""
        whole = (cut for cut in CUTS if cut.has_joke and cut.picture >= _ROOMY_PICTURE)
        return self._shortest(whole) or self.tightest

    def best_within(self, height: int) -> Plan:
        if height < self.tightest.height:
            return self.tightest
        return next((plan for plan in self._readable(CUTS) if plan.height <= height), self.tightest)

    def _shortest(self, cuts: Iterable[Cut]) -> Plan | None:
        return min(self._readable(cuts), key=lambda plan: plan.height, default=None)

    def _readable(self, cuts: Iterable[Cut]) -> Iterator[Plan]:
        count = max(1, len(self._faces))
        for cut in cuts:
            # Upright cards are not stacked, and no row is left with a gap.
            stacks = () if cut.shape is Shape.ABOVE else range(count // 2, 0, -1)
            for columns in (count, *stacks):
                each = (self._width - GAP * (columns - 1)) // columns
                if count % columns == 0 and cut.suits(each):
                    yield self._plan(cut, columns, each)

    def _plan(self, cut: Cut, columns: int, each: int) -> Plan:
        heights = [set_card(face, each, cut).height for face in self._faces]
        rows = (heights[first : first + columns] for first in range(0, len(heights), columns))
        return Plan(cut, columns, each, tuple(map(max, rows)))


def plans_for(faces: Iterable[Face], width: int) -> Plans:
    return _plans_for(tuple(faces), width, theme.body_font().key())


@lru_cache(maxsize=64)
def _plans_for(faces: tuple[Face, ...], width: int, _font_in_use: str) -> Plans:
    return Plans(faces, width)
