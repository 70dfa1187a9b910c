"""Where the main window stands while it is narrow, so that the field gets the rest."""

from PySide6.QtCore import QMargins, QPoint, QRect, QSize

_GAP = 4
_AROUND = QMargins(_GAP, _GAP, _GAP, _GAP)


def narrow_place(screen: QRect, disclaimer: QRect, wide: QRect, size: QSize, least: int) -> QRect:
    """A frame at the screen's side, as near `size` as fits and if possible `least` high.

    It shares the disclaimer's side, or else takes the one nearer to the `wide` window.
    """
    room = screen - _AROUND
    left = QRect(room.topLeft(), QSize(min(size.width(), room.width()), room.height()))
    right = left.translated(room.width() - left.width(), 0)
    leader = disclaimer if screen.intersects(disclaimer) else wide
    sides = (left, right) if leader.center().x() <= screen.center().x() else (right, left)
    free = [_tallest_part(side, disclaimer + _AROUND) for side in sides]
    side = max(free, key=lambda part: min(part.height(), least))
    height = min(size.height(), side.height())
    top = max(side.top(), min(wide.top(), side.bottom() + 1 - height))
    return QRect(side.left(), top, side.width(), height)


def _tallest_part(side: QRect, obstacle: QRect) -> QRect:
    if not side.intersects(obstacle):
        return side
    below = QRect(QPoint(side.left(), obstacle.bottom() + 1), side.bottomRight())
    above = QRect(side.topLeft(), QPoint(side.right(), obstacle.top() - 1))
    return max(below, above, key=QRect.height)
