"""Who has which place in the crowd, as its front steps onto the field and the rest press on."""

from collections.abc import Iterator
from math import dist

from attrs import define
from PySide6.QtCore import QRect

from worldofpane.rules.battle.cells import LANES, LAST_COLUMN, Cell
from worldofpane.ui.combat.grid import Grid
from worldofpane.ui.combat.lineup import Token

MOST_IN_A_WAVE = 10


@define(eq=False)
class _Seat:
    rect: QRect
    centre: tuple[int, int]
    # How far it is from where its lane's queue steps onto the field.
    depth: float
    taken_by: Token | None = None


class Crowd:
    """The places are shared out from top to bottom, in proportion to the queues of the lanes."""

    def __init__(self, places: list[QRect], grid: Grid, queue: list[Token]) -> None:
        self._seats: dict[Token, _Seat] = {}
        self._lanes: list[list[_Seat]] = []
        top_down = sorted(places, key=lambda place: place.top())
        for lane in range(LANES):
            members = [token for token in queue if token.piece.lane == lane]
            share = top_down[: len(members)] if lane < LANES - 1 else top_down
            top_down = top_down[len(share) :]
            gate = grid.rect(Cell(LAST_COLUMN, lane))
            seats = sorted((_seat(place, gate) for place in share), key=lambda seat: seat.depth)
            self._lanes.append(seats)
            for token, seat in zip(members, seats, strict=False):
                self._sit(token, seat)

    @property
    def places(self) -> Iterator[QRect]:
        return (seat.rect for seats in self._lanes for seat in seats)

    def depth_of(self, token: Token) -> float:
        return self._seats[token].depth if token in self._seats else 0

    def place_for(self, token: Token) -> QRect | None:
        """A latecomer joins at the back, of its own lane if that has room."""
        if token not in self._seats:
            lanes = (self._lanes[token.piece.lane], *self._lanes)
            free = (seat for seats in lanes for seat in reversed(seats) if not seat.taken_by)
            if (seat := next(free, None)) is None:
                return None
            self._sit(token, seat)
        return self._seats[token].rect

    def keep_only(self, tokens: set[Token]) -> None:
        for token in self._seats.keys() - tokens:
            self._seats.pop(token).taken_by = None

    def press_forward(self) -> list[Token]:
        """One wave: each gap draws in the nearest from behind it. Returns those that move."""
        moved: list[Token] = []
        for seats in self._lanes:
            waiting = [seat for seat in seats if seat.taken_by]
            for gap in [seat for seat in seats if not seat.taken_by][:MOST_IN_A_WAVE]:
                least = gap.depth + gap.rect.width() / 2
                behind = {dist(s.centre, gap.centre): s for s in waiting if s.depth > least}
                if behind and (token := (nearest := behind[min(behind)]).taken_by):
                    waiting.remove(nearest)
                    nearest.taken_by = None
                    self._sit(token, gap)
                    moved.append(token)
        return moved

    def _sit(self, token: Token, seat: _Seat) -> None:
        self._seats[token], seat.taken_by = seat, token


def _seat(place: QRect, gate: QRect) -> _Seat:
    centre = place.center().x(), place.center().y()
    return _Seat(place, centre, dist(centre, (gate.right(), gate.center().y())))
