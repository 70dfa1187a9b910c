"""Tinted glass under the field, so that a missed grab does not raise the program behind."""

from functools import reduce

from PySide6.QtCore import QPoint, QRect, Qt
from PySide6.QtGui import QPainter, QPaintEvent, QRegion
from PySide6.QtWidgets import QWidget

from worldofpane.rules.battle.cells import CELLS, Cell
from worldofpane.ui.combat.backdrop import draw_backdrop
from worldofpane.ui.combat.desktop.desk_window import FRAMELESS, DeskWindow
from worldofpane.ui.combat.desktop.marks_window import NEXT_TO_NOTHING
from worldofpane.ui.combat.grid import Grid, scaled
from worldofpane.ui.windows.x11 import x11

_OPACITY = 0.72
_TILE_SHARE = 0.93


class Floor(DeskWindow):
    """It is the parent of the field's other windows, which keeps them above it.

    So it never closes while they are open: when it is not wanted it is cut down to a dot.
    """

    def __init__(self, main_window: QWidget) -> None:
        super().__init__(main_window, "floor", FRAMELESS)
        desktop = x11()
        self._is_see_through = desktop is None or desktop.has_compositor()
        self._laid: tuple[Grid, str, bool] | None = None
        self.setAttribute(Qt.WidgetAttribute.WA_TranslucentBackground, self._is_see_through)
        self.setWindowTitle("The floor of the field")
        self.setAccessibleName("The floor of the field")
        self.setAccessibleDescription("It only catches clicks that miss a piece.")

    @property
    def is_laid(self) -> bool:
        return bool(self._laid and self._laid[2])

    def cell_under(self, inside: QPoint) -> Cell:
        assert self._laid, "It opens only once it is laid."
        return Grid(QPoint(), self._laid[0].cell).cell_at(inside)

    def lay(self, grid: Grid, scene: str, *, is_wanted: bool) -> None:
        if (grid, scene, is_wanted) == self._laid:
            return
        self._laid = grid, scene, is_wanted
        if grid.area != self.placed:
            self.place(grid.area)
        self.setMask(self._shape(grid) if is_wanted else NEXT_TO_NOTHING)
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        if self._laid:
            with QPainter(self) as painter:
                painter.setOpacity(_OPACITY if self._is_see_through else 1)
                draw_backdrop(painter, self.rect(), self._laid[1])
        self.note_painted()

    def _shape(self, grid: Grid) -> QRegion:
        if self._is_see_through:
            return QRegion(QRect(QPoint(), grid.area.size()))
        # Square, since the X server goes through the outline for every window that opens or moves.
        cells = map(Grid(QPoint(), grid.cell).rect, CELLS)
        return reduce(QRegion.united, (QRegion(scaled(cell, _TILE_SHARE)) for cell in cells))
