"""One moving thing on the board."""

from attrs import evolve, frozen
from PySide6.QtCore import QPointF, QRect, QRectF
from PySide6.QtGui import QColor, QPainter, QTransform

from worldofpane.ui import theme
from worldofpane.ui.painting.canvas import round_pen, smoothly
from worldofpane.ui.painting.pictures import draw_picture
from worldofpane.ui.painting.tag import draw_tag, tag_size
from worldofpane.ui.screens.road.board.grid import Grid


@frozen
class Sprite:
    """A picture (its kind and key) or a few words. Its place and size are in tiles."""

    x: float
    y: float
    picture: tuple[str, str] | None = None
    size: float = 1
    mirrored: bool = False
    words: str = ""
    # The colour of the words, or of a disc behind the picture.
    colour: str | None = None
    # A few characters at its shoulder, such as the size of a pack.
    badge: str = ""

    def coming_from(self, start: "Sprite", share: float) -> "Sprite":
        left = 1 - share
        return evolve(
            self,
            x=self.x + (start.x - self.x) * left,
            y=self.y + (start.y - self.y) * left,
            size=self.size + (start.size - self.size) * left,
        )

    def rect(self, grid: Grid) -> QRectF:
        side = round(grid.side * self.size)
        area = QRectF(QPointF(), tag_size(self.words)) if self.words else QRectF(0, 0, side, side)
        area.moveCenter(grid.centre(self.x, self.y))
        return area

    def bounds(self, grid: Grid) -> QRect:
        area = self.rect(grid)
        whole = area | self._badge_rect(area) if self.badge else area
        return whole.toAlignedRect().adjusted(-4, -4, 4, 4)

    def _badge_rect(self, area: QRectF) -> QRectF:
        badge = QRectF(QPointF(), tag_size(self.badge))
        badge.moveCenter(QPointF(area.right(), area.top() + area.height() / 6))
        return badge

    def draw(self, painter: QPainter, grid: Grid) -> None:
        area = self.rect(grid)
        colour = QColor(self.colour) if self.colour else None
        if self.picture is None:
            draw_tag(painter, area, self.words, theme.LEAD, colour or theme.TEXT)
            return
        if area.isEmpty():
            return
        with smoothly(painter):
            if colour:
                painter.setBrush(colour.darker(135))
                for pen in (round_pen(5.5), round_pen(2.5, colour.lighter(150))):
                    painter.setPen(pen)
                    painter.drawEllipse(area)
            if self.mirrored:
                painter.setTransform(QTransform(-1, 0, 0, 1, 2 * area.center().x(), 0), True)
            draw_picture(painter, area, *self.picture)
        if self.badge:
            draw_tag(painter, self._badge_rect(area), self.badge, theme.TEXT, theme.LEAD)
