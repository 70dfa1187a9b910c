"""The field's windows that are not pieces: the floor, the marks on it, and what flies above."""

from PySide6.QtCore import QMargins, QRect
from PySide6.QtWidgets import QWidget

from worldofpane.ui.combat.desktop.floor import Floor
from worldofpane.ui.combat.desktop.marks_window import MarksWindow
from worldofpane.ui.combat.grid import Grid
from worldofpane.ui.combat.movable import Movable, has_keyboard
from worldofpane.ui.combat.stamps import Stamp


class Ground:
    """Panes are children of its `marks`, so close them before it.

    Only that keeps them above: KWin reverses the order of siblings when it raises their parent.
    """

    def __init__(self, main_window: QWidget) -> None:
        self.floor = Floor(main_window)
        self.marks = MarksWindow(self.floor)
        self.air = MarksWindow(self.marks)
        self.layers = (self.floor, self.marks, self.air)
        self._air_is_on_top = False

    @property
    def can_bear_panes(self) -> bool:
        return _can_be_followed(self.air)

    def lay(self, grid: Grid, screen: QRect, scene: str, *, with_floor: bool) -> None:
        self.floor.lay(grid, scene, is_wanted=with_floor)
        if grid.area != self.marks.placed:
            reach = grid.cell.width() // 2
            self.marks.cover(grid.area, grid.corner)
            self.air.cover((grid.area + QMargins(reach, reach, reach, reach)) & screen, grid.corner)
        # In this order, and before any pane, so that they stack in it.
        for window in self.layers:
            if not window.isVisible():
                window.show()
            if not _can_be_followed(window):
                break

    def fly(self, stamps: list[Stamp]) -> None:
        if stamps and not self._air_is_on_top:
            self.air.raise_to_front()
        # A pane may open or be lifted over it between one flight and the next.
        self._air_is_on_top = bool(stamps)
        self.air.lay(stamps)
        # Until it is painted, its new shape is a black silhouette.
        self.air.repaint(self.air.mask())

    def close(self) -> None:
        for window in reversed(self.layers):
            window.hide()
        self.floor.deleteLater()


def _can_be_followed(window: Movable) -> bool:
    """GNOME leaves a window over the program in use if it arrives together with its parent."""
    return window.is_painted or has_keyboard()
