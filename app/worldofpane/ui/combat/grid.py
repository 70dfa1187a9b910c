"""Turns cells into pixels and back, for the desktop and the miniature alike."""

from attrs import frozen
from PySide6.QtCore import QPoint, QRect, QSize

from worldofpane.rules.battle.cells import COLUMNS, LANES, LAST_COLUMN, ONE_CELL, Cell, Span


@frozen
class Grid:
    corner: QPoint
    cell: QSize

    @property
    def area(self) -> QRect:
        return QRect(self.corner, QSize(self.cell.width() * COLUMNS, self.cell.height() * LANES))

    def rect(self, cell: Cell, span: Span = ONE_CELL) -> QRect:
        width, height = self.cell.width(), self.cell.height()
        corner = self.corner + QPoint(cell.column * width, cell.lane * height)
        return QRect(corner, QSize(span.columns * width, span.lanes * height))

    def cell_at(self, point: QPoint) -> Cell:
        """It may be off the field. A throw that overshoots a lane counts as its far end."""
        offset = point - self.corner
        column, lane = offset.x() // self.cell.width(), offset.y() // self.cell.height()
        return Cell(min(column, LAST_COLUMN), lane)


def scaled(rect: QRect, share: float) -> QRect:
    """About its centre."""
    return centred(rect.size() * share, rect.center())


def centred(size: QSize, centre: QPoint) -> QRect:
    rect = QRect(QPoint(), size)
    rect.moveCenter(centre)
    return rect
