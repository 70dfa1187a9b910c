"""The screen as plain rectangles: what is on it, and what room is left."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from PySide6.QtCore import QMargins, QPoint, QRect, QSize

_GAP = 6
_TRIMS = (0, 0.08, 0.16, 0.3)
_AROUND = QMargins(_GAP, _GAP, _GAP, _GAP)


@dataclass(frozen=True)
class Desk:
    """Every rectangle includes its window's frame. Nothing may ever lie over `forbidden`."""

    screen: QRect
    main: QRect
    forbidden: tuple[QRect, ...]
    frame: QMargins
    # Parts of the main window that are covered last, and from their edges inwards.
    in_view: tuple[QRect, ...] = ()
    # Parts that are used in a battle, and so are spared even at the cost of those in view.
    in_reach: tuple[QRect, ...] = ()

    def rooms(self, least: QSize, taken: Iterable[QRect] = ()) -> list[QRect]:
        """The largest free rectangles that could hold `least`. They may overlap each other.

        The main window is given up only if nothing of that size fits beside it.
        """
        rooms = _without(self.screen, self.forbidden, least)
        for spared in self._spared():
            if clear := [part for room in rooms for part in _without(room, spared, least)]:
                rooms = _largest(clear)
                break
        taken = list(taken)
        return _largest(
            [part for room in rooms for part in _without(room, taken, least, gap=False)]
        )

    def _spared(self) -> Iterator[list[QRect]]:
        """What had better stay uncovered, from the most to the least."""
        yield [self.main]
        views = [[_trimmed(each, share) for each in self.in_view] for share in _TRIMS]
        if self.in_reach:
            yield from ([*self.in_reach, *view] for view in (*views, []))
        if self.in_view:
            yield from views

    def is_cramped(self, size: QSize) -> bool:
        """Whether a window of this size would have to lie over the main window."""
        return not _without(self.screen, (*self.forbidden, self.main), size)

    def allows(self, frame: QRect) -> bool:
        on_screen = self.screen.contains(frame.center())
        return on_screen and not any(frame.intersects(each) for each in self.forbidden)


def nudged_into(rect: QRect, room: QRect) -> QRect:
    """Move `rect` the shortest way into `room`. If it is too large, its top left stays inside."""
    left = max(room.left(), min(rect.left(), room.left() + room.width() - rect.width()))
    top = max(room.top(), min(rect.top(), room.top() + room.height() - rect.height()))
    return QRect(QPoint(left, top), rect.size())


def nearest_in(rooms: Iterable[QRect], wanted: QRect) -> QRect | None:
    spots = (nudged_into(wanted, room) for room in rooms if holds(room, wanted.size()))
    return min(spots, key=lambda spot: distance(spot, wanted), default=None)


def beside(rect: QRect, obstacle: QRect, screen: QRect) -> QRect | None:
    """The nearest place on the screen that avoids the obstacle, if there is one."""
    return nearest_in(_without(screen, [obstacle], rect.size()), rect)


def clear_of(rect: QRect, obstacle: QRect, screen: QRect) -> QRect:
    """The nearest place on the screen that avoids the obstacle, or else overlaps it least."""
    if spot := beside(rect, obstacle, screen):
        return spot
    corners = (screen.topLeft(), screen.topRight(), screen.bottomLeft(), screen.bottomRight())
    spots = (nudged_into(QRect(corner, rect.size()), screen) for corner in corners)
    return min(spots, key=lambda spot: area(spot & obstacle))


def holds(room: QRect, size: QSize) -> bool:
    return room.width() >= size.width() and room.height() >= size.height()


def area(rect: QRect) -> int:
    return rect.width() * rect.height()


def distance(one: QRect, other: QRect) -> int:
    """Between their centres, squared."""
    step = one.center() - other.center()
    return QPoint.dotProduct(step, step)


def _trimmed(rect: QRect, share: float) -> QRect:
    across, down = round(rect.width() * share), round(rect.height() * share)
    return rect.adjusted(across, down, -across, -down)


def _without(
    whole: QRect, obstacles: Iterable[QRect], least: QSize, *, gap: bool = True
) -> list[QRect]:
    rooms = [whole] if holds(whole, least) else []
    for obstacle in obstacles:
        hole = obstacle + _AROUND if gap else obstacle
        parts = (part for room in rooms for part in _around(room, hole))
        rooms = _largest([part for part in parts if holds(part, least)])
    return rooms


def _around(room: QRect, hole: QRect) -> list[QRect]:
    if not room.intersects(hole):
        return [room]
    return [
        QRect(QPoint(hole.right() + 1, room.top()), room.bottomRight()),
        QRect(room.topLeft(), QPoint(hole.left() - 1, room.bottom())),
        QRect(QPoint(room.left(), hole.bottom() + 1), room.bottomRight()),
        QRect(room.topLeft(), QPoint(room.right(), hole.top() - 1)),
    ]


def _largest(rooms: list[QRect]) -> list[QRect]:
    """Largest first, without those that lie inside another."""
    kept: list[QRect] = []
    for room in sorted(rooms, key=area, reverse=True):
        if not any(other.contains(room) for other in kept):
            kept.append(room)
    return kept
