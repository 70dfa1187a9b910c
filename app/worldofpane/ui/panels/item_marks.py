"""What is drawn over an item's picture: grade, etching, wear, and if it beats what is worn."""

from typing import Self

from attrs import frozen
from PySide6.QtCore import QPointF, QRect, QRectF
from PySide6.QtGui import QColor, QPainter, QPolygonF

from worldofpane.rules.road.ring_road import RingRoad
from worldofpane.rules.road.state import Item
from worldofpane.rules.values import EtchingId, ItemId
from worldofpane.ui import theme
from worldofpane.ui.painting.bar import draw_bar
from worldofpane.ui.painting.canvas import round_pen, smoothly
from worldofpane.ui.painting.pictures import draw_picture

NEARLY_SPENT = 3
# From the first grade above plain. The count of the gems says the same as their colour.
_GRADES = ("#dcebf7", "#7fdc9a", "#6fb4ff", "#c49bff", "#ffdf6b")
_GEM = 3.6
_SEAL = 16
_WEAR_HEIGHT = 7


@frozen
class ItemMarks:
    grade: int = 0
    etching: EtchingId | None = None
    # Battles left, and how many it lasts when new.
    wear: tuple[int, int] | None = None
    is_better: bool = False

    @classmethod
    def of(cls, road: RingRoad, item: Item, half: ItemId | None = None) -> Self:
        """The wear is that of `half` if it wears at all, or else of the half that is most worn."""
        wears = {
            each: (road.bag.battles_left(item, each), lasts)
            for each in item.halves
            if (lasts := road.rules.items[each].battles)
        }
        wear = wears[half] if half in wears else min(wears.values(), default=None)
        comparison = road.bag.compare(item) if item not in road.run.gear.values() else None
        return cls(item.grade, item.etching, wear, bool(comparison and comparison.is_better))

    @property
    def colour(self) -> QColor | None:
        return QColor(_GRADES[min(self.grade, len(_GRADES)) - 1]) if self.grade else None

    @property
    def wear_colour(self) -> QColor:
        return theme.HEALTH if self.wear and self.wear[0] <= NEARLY_SPENT else theme.EXPERIENCE

    def draw(self, painter: QPainter, area: QRect, *, with_wear: bool = True) -> None:
        """Something new shows no wear."""
        with smoothly(painter):
            painter.setPen(round_pen(1.2))
            if colour := self.colour:
                step = min(2 * _GEM, (area.height() - 2 * _GEM - 3) / self.grade)
                for index in range(self.grade):
                    corner = QPointF(area.left() + 5, area.bottom() - _WEAR_HEIGHT - index * step)
                    _draw_gem(painter, corner - QPointF(0, 2), colour)
            if self.etching:
                seal = QRectF(area.right() - _SEAL, area.top() + 1, _SEAL, _SEAL)
                painter.setBrush(theme.MAGIC)
                painter.drawEllipse(seal)
                draw_picture(painter, seal.adjusted(1, 1, -1, -1), "etchings", self.etching)
            if self.is_better:
                _draw_arrow(painter, QPointF(area.right() - 6, area.bottom() - _WEAR_HEIGHT - 5))
        if with_wear and self.wear and self.wear[0] < self.wear[1]:
            foot = QRectF(area).adjusted(2, area.height() - _WEAR_HEIGHT, -2, 0)
            draw_bar(painter, foot, *self.wear, self.wear_colour)


def _draw_gem(painter: QPainter, at: QPointF, colour: QColor) -> None:
    corners = ((0, -_GEM), (_GEM, 0), (0, _GEM), (-_GEM, 0))
    painter.setBrush(colour)
    painter.drawPolygon(QPolygonF([at + QPointF(*corner) for corner in corners]))


def _draw_arrow(painter: QPainter, at: QPointF) -> None:
    corners = ((0, -7), (6, 0), (2.5, 0), (2.5, 5), (-2.5, 5), (-2.5, 0), (-6, 0))
    painter.setBrush(theme.GOOD)
    painter.drawPolygon(QPolygonF([at + QPointF(*corner) for corner in corners]))
