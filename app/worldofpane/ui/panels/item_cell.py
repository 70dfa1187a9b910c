"""One equipment slot, or one place in the bag."""

from PySide6.QtCore import QRect, QSize, Qt, Signal
from PySide6.QtGui import QDragEnterEvent, QDropEvent, QMouseEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QSizePolicy

from worldofpane.rules.road.book import Place
from worldofpane.rules.road.state import Item
from worldofpane.rules.values import ItemId
from worldofpane.ui import theme
from worldofpane.ui.painting.bar import draw_bar
from worldofpane.ui.painting.canvas import round_pen, smoothly
from worldofpane.ui.painting.pictures import draw_picture
from worldofpane.ui.panels.item_marks import ItemMarks
from worldofpane.ui.widgets.draggable import Draggable

ITEM_FORMAT = "application/x-worldofpane-item"
_GHOSTS = {
    Place.WEAPON: ItemId("sword"),
    Place.HELMET: ItemId("helmet"),
    Place.SHIELD: ItemId("shield"),
    Place.ARMOUR: ItemId("armour"),
}
_WEAR_HEIGHT = 16
_NAME_SCALE = 0.77


class ItemCell(Draggable):
    dropped_on = Signal()
    double_clicked = Signal()

    def __init__(self, place: Place, height: int) -> None:
        super().__init__("items", None)
        self.place, self.drag_format = place, ITEM_FORMAT
        self.item: Item | None = None
        self.lit = self._held = False
        self.marks = ItemMarks()
        self.setAcceptDrops(True)
        self._height = height
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)

    def show_item(
        self,
        item: Item | None,
        works_as: ItemId | None,
        marks: ItemMarks,
        *,
        held: bool,
        lit: bool,
    ) -> None:
        self.item, self.marks, self._held, self.lit = item, marks, held, lit
        self.set_picture("items", works_as)
        is_a_stop = item or lit or self.place is not Place.BAG
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus if is_a_stop else Qt.FocusPolicy.NoFocus)
        self.update()

    def sizeHint(self) -> QSize:
        return QSize(24, self._height + self._foot_height() - _WEAR_HEIGHT)

    def minimumSizeHint(self) -> QSize:
        return self.sizeHint()

    def _foot_height(self) -> int:
        return round(_WEAR_HEIGHT * theme.text_scale())

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        self.double_clicked.emit()

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        # A place that is not lit takes the drop too, so that it can say why not.
        event.setAccepted(not self._held and event.mimeData().hasFormat(ITEM_FORMAT))

    def dropEvent(self, event: QDropEvent) -> None:
        self.dropped_on.emit()
        event.acceptProposedAction()

    def paintEvent(self, event: QPaintEvent) -> None:
        area = self.rect().adjusted(2, 2, -2, -2)
        is_slot = self.place is not Place.BAG
        face = area.adjusted(1, 1, -1, -self._foot_height()) if is_slot else area
        with QPainter(self) as painter, smoothly(painter):
            self._draw_well(painter, area)
            if self.item and self.picture:
                draw_picture(painter, face, "items", self.picture)
                for half in self.item.halves:
                    if half != self.picture:
                        corner = QRect(face.topRight().x() - 17, face.top(), 18, 18)
                        draw_picture(painter, corner, "items", half)
                room = face.adjusted(0, 0, 0, 5) if is_slot else area
                self.marks.draw(painter, room, with_wear=not is_slot)
            elif is_slot:
                painter.setOpacity(0.2)
                draw_picture(painter, face, "items", _GHOSTS[self.place])
                painter.setOpacity(1)
            if is_slot:
                foot = area.adjusted(0, area.height() - self._foot_height() - 1, 0, -1)
                self._draw_foot(painter, foot)

    def _draw_well(self, painter: QPainter, area: QRect) -> None:
        if self.hasFocus() or self.lit or self._held:
            painter.setPen(round_pen(3, theme.MAGIC if self.hasFocus() else theme.GOLD))
        else:
            painter.setPen(
                round_pen(1.5, (self.marks.colour or theme.EDGE) if self.item else theme.LEAD)
            )
        fill = theme.CONTROL if self.item else theme.GROUND
        painter.setBrush(theme.translucent(theme.GOLD, 0.3) if self.lit else fill)
        painter.drawRoundedRect(area, 6, 6)

    def _draw_foot(self, painter: QPainter, foot: QRect) -> None:
        if self.marks.wear:
            (left, lasts), colour = self.marks.wear, self.marks.wear_colour
            draw_bar(painter, foot.adjusted(1, 0, -1, 0), left, lasts, colour, str(left))
        else:
            font = theme.body_font(_NAME_SCALE)
            painter.setFont(theme.fitted(font, self.place.title(), foot.width()))
            painter.setPen(theme.QUIET)
            painter.drawText(foot, Qt.AlignmentFlag.AlignCenter, self.place.title())
