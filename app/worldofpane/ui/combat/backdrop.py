"""The scenery behind the pieces, on the floor and in the miniature."""

from PySide6.QtCore import QPoint, QRect
from PySide6.QtGui import QPainter, QPixmap

from worldofpane.ui.painting.canvas import blank, cached, pixel_ratio
from worldofpane.ui.painting.pictures import draw_cover
from worldofpane.ui.theme import GROUND, translucent

# So that pieces and marks stand out from the props.
_DIMMING = 0.55


def draw_backdrop(painter: QPainter, rect: QRect, scene: str) -> None:
    def paint() -> QPixmap:
        sheet, inside = blank(rect.size(), ratio, GROUND), QRect(QPoint(), rect.size())
        with QPainter(sheet) as scenery:
            draw_cover(scenery, inside, "scenes", scene)
            scenery.fillRect(inside, translucent(GROUND, _DIMMING))
        return sheet

    ratio = pixel_ratio(painter)
    sheet = cached(f"backdrop {scene} {rect.size().toTuple()} {ratio}", paint)
    painter.drawPixmap(rect.topLeft(), sheet)
