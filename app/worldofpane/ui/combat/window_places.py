"""Who has which place on the desk, as enemies come and go in one battle."""

from collections.abc import Iterable
from itertools import islice

from PySide6.QtCore import QPoint, QRect, QSize

from worldofpane.ui.combat import placement
from worldofpane.ui.combat.placement import Stature
from worldofpane.ui.windows.desk import Desk

# How many places in the pile to try for one that is not under the pointer.
_TRIES = 20


class WindowPlaces:
    """`line` is the enemies that are to have windows, by id, from the front to the back."""

    def __init__(self, desk: Desk, line: dict[int, Stature]) -> None:
        self.desk = desk
        self._pile = placement.scattered(desk)
        self._vacated: list[QRect] = []
        largest_first = sorted(line, key=lambda enemy: -line[enemy].value)
        group = placement.tidy_group(desk, [line[enemy] for enemy in largest_first])
        self._scale = group[0] if group else None
        places = group[1] if group else placement.horde(desk, len(line))
        self._places = dict(zip(largest_first if group else line, places, strict=False))

    def assign(self, enemy: int, stature: Stature, pointer: QPoint) -> QRect | None:
        """Where its window's contents go, or None if there is no room just now."""
        place = planned = self._places.pop(enemy, None)
        if planned is None or planned.contains(pointer):
            place = self._gap(stature, planned, pointer) or self._spare(pointer)
        if place is None:
            return None
        self._places[enemy] = place
        return place - self.desk.frame

    def planned_for(self, enemies: Iterable[int]) -> list[QRect]:
        return [self._places[enemy] for enemy in enemies if enemy in self._places]

    def move_to(self, desk: Desk) -> None:
        """Place latecomers by a desk that has changed. Those already placed stay put."""
        if desk != self.desk:
            self.desk = desk
            self._pile = placement.scattered(desk)
            self._vacated = []

    def vacate(self, enemy: int) -> None:
        if place := self._places.pop(enemy, None):
            self._vacated.append(place)

    def _gap(self, stature: Stature, planned: QRect | None, pointer: QPoint) -> QRect | None:
        """In a group, the nearest gap to where it was meant to be, or where another last stood."""
        if self._scale is None or len(self._places) > 2 * placement.LARGEST_GROUP:
            return None
        near = planned or next(reversed([*self._places.values(), *self._vacated]), self.desk.main)
        taken = [*self._places.values(), QRect(pointer, QSize(1, 1))]
        for scale in (each for each in placement.SCALES if each <= self._scale):
            wanted = QRect(QPoint(), placement.framed_size(self.desk, stature, scale))
            wanted.moveCenter(near.center())
            if gap := placement.nearest_gap(self.desk, wanted, taken):
                return gap
        return None

    def _spare(self, pointer: QPoint) -> QRect | None:
        if self._scale is None:
            for place in reversed(self._vacated):
                if not place.contains(pointer):
                    self._vacated.remove(place)
                    return place
        return next((p for p in islice(self._pile, _TRIES) if not p.contains(pointer)), None)
