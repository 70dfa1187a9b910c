"""A square drawing, bare or on an arched glass tile."""

from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from worldofpane.ui.painting.tile import draw_tile


class Picture(QWidget):
    """A `key` of None is an empty slot. `glass` gives the colours of a tile behind it."""

    def __init__(
        self, kind: str, key: str | None, side: int, glass: tuple[str, ...] | None = None
    ) -> None:
        super().__init__()
        self.kind, self.key = kind, key
        self._glass = glass
        self.setFixedSize(side, side)

    def set_picture(self, kind: str, key: str | None) -> None:
        if (kind, key) != (self.kind, self.key):
            self.kind, self.key = kind, key
            self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            draw_tile(painter, self.rect(), self.kind, self.key, self._glass)
