"""A picture button that can also be dragged."""

from PySide6.QtCore import QByteArray, QMimeData, QPoint, QSize, Qt, Signal
from PySide6.QtGui import QDrag, QMouseEvent
from PySide6.QtWidgets import QApplication
from shiboken6 import isValid

from worldofpane.ui.painting.pictures import picture
from worldofpane.ui.widgets.picture_button import PictureButton

_CARRIED = QSize(36, 36)


class Draggable(PictureButton):
    """The drag carries only its `drag_format`. Whoever hears `lifted` keeps what is held."""

    lifted = Signal()
    let_go = Signal()

    drag_format: str | None = None
    _pressed_at = QPoint()

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self._pressed_at = event.position().toPoint()
        super().mousePressEvent(event)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        moved = (event.position().toPoint() - self._pressed_at).manhattanLength()
        is_pulled = self.isDown() and moved >= QApplication.startDragDistance()
        if not (is_pulled and self.drag_format and self.picture):
            super().mouseMoveEvent(event)
            return
        self.setDown(False)
        data = QMimeData()
        data.setData(self.drag_format, QByteArray(self.picture.encode()))
        drag = QDrag(self)
        drag.setMimeData(data)
        drag.setPixmap(picture(self.kind, self.picture, _CARRIED, self.devicePixelRatioF()))
        self.lifted.emit()
        drag.exec(Qt.DropAction.MoveAction)
        # Events are delivered during a drag, so the game may have closed meanwhile.
        if isValid(self):
            self.let_go.emit()
