"""Where the disclaimer lies, and in which shape, so that it covers none of the game's controls."""

from typing import NamedTuple

from PySide6.QtCore import QPoint, QRect, QSize

from worldofpane.ui.windows.desk import beside, nudged_into


class Berth(NamedTuple):
    place: QRect
    is_one_line: bool


class Shapes(NamedTuple):
    """`whole` is None while only a line will do. A line can lose words down to `least_width`."""

    whole: QSize | None
    line: QSize
    least_width: int


def berth(shapes: Shapes, home: QPoint, screen: QRect, main: QRect, ledge: QRect) -> Berth:
    """Whole if it can be, and as near `home` as is clear of the main window.

    Failing that, it lies on the `ledge`, which is a part of that window with nothing on it.
    """
    for size in filter(None, (shapes.whole, shapes.line)):
        wanted = nudged_into(QRect(home, size), screen)
        if spot := beside(wanted, main, screen) if wanted.intersects(main) else wanted:
            return Berth(spot, is_one_line=size is shapes.line)
    ledge = ledge & screen or ledge
    width = max(shapes.least_width, min(shapes.line.width(), ledge.width()))
    place = QRect(0, 0, width, shapes.line.height())
    place.moveBottomLeft(QPoint(max(ledge.left(), ledge.right() + 1 - width), ledge.bottom()))
    return Berth(nudged_into(place, screen), is_one_line=True)
