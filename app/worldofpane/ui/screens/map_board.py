"""The picture of the world, with its places and the hero walking between them."""

from PySide6.QtCore import QPointF, QRectF, QSize, Qt
from PySide6.QtGui import QPainter, QPaintEvent, QPixmap, QResizeEvent
from PySide6.QtWidgets import QWidget

from worldofpane.ui.actions import Keyed
from worldofpane.ui.motion import Motion
from worldofpane.ui.painting.canvas import cached
from worldofpane.ui.painting.pictures import draw_picture, picture_path
from worldofpane.ui.painting.plate import draw_frame
from worldofpane.ui.widgets.picture_button import PictureButton

Spot = tuple[int, int]

# In the picture's own units.
_PICTURE = QSize(960, 600)
_PLACE = QSize(186, 148)
_WALKER = 84
_STRIDES = 6
_LEAST_LINES = 14


class _Walker(QWidget):
    def __init__(self, look: str, parent: QWidget) -> None:
        super().__init__(parent)
        self.look, self.pose = look, "stand"
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            draw_picture(painter, self.rect(), "heroes", f"{self.look}_{self.pose}")


class MapBoard(QWidget):
    def __init__(self, look: str, home: Spot) -> None:
        super().__init__()
        self._places: list[tuple[PictureButton, Spot]] = []
        self._from = self._to = QPointF(*home)
        self._fallen = False
        self._walker = _Walker(look, self)
        self._walking = Motion(self._walker, 600)
        self._walking.advanced.connect(self._place_walker)
        self.setAccessibleName("World map")

    def minimumSizeHint(self) -> QSize:
        return QSize(0, _LEAST_LINES * self.fontMetrics().height())

    def add_place(self, picture: str, name: str, action: Keyed, spot: Spot) -> PictureButton:
        button = PictureButton("places", picture, name, action, framed=False, parent=self)
        self._places.append((button, spot))
        self._walker.raise_()
        return button

    def walk_to(self, spot: Spot) -> None:
        if QPointF(*spot) != self._to:
            self._from, self._to = self._walker_spot(), QPointF(*spot)
            self._walking.start()

    def set_fallen(self, fallen: bool) -> None:
        if fallen != self._fallen:
            self._fallen = fallen
            self._place_walker()

    def _walker_spot(self) -> QPointF:
        return self._from + (self._to - self._from) * self._walking.progress

    def _on_board(self, spot: QPointF) -> QPointF:
        across, down = self.width() / _PICTURE.width(), self.height() / _PICTURE.height()
        return QPointF(spot.x() * across, spot.y() * down)

    def _place_walker(self) -> None:
        striding = self._walking.running and int(self._walking.progress * _STRIDES) % 2
        self._walker.pose = "fallen" if self._fallen else "walk" if striding else "stand"
        side = _WALKER * self.height() / _PICTURE.height()
        box = QRectF(0, 0, side, side)
        box.moveCenter(self._on_board(self._walker_spot()) - QPointF(side * 0.8, 0))
        self._walker.setGeometry(box.toRect())
        self._walker.update()

    def resizeEvent(self, event: QResizeEvent) -> None:
        corner = self._on_board(QPointF(_PLACE.width(), _PLACE.height()))
        for button, spot in self._places:
            box = QRectF(QPointF(), corner)
            box.moveCenter(self._on_board(QPointF(*spot)))
            button.setGeometry(box.toRect())
        self._place_walker()

    def paintEvent(self, event: QPaintEvent) -> None:
        ratio = self.devicePixelRatioF()

        def stretch() -> QPixmap:
            pixmap = QPixmap(str(picture_path("scenes", "map"))).scaled(
                self.size() * ratio,
                Qt.AspectRatioMode.IgnoreAspectRatio,
                Qt.TransformationMode.SmoothTransformation,
            )
            pixmap.setDevicePixelRatio(ratio)
            return pixmap

        with QPainter(self) as painter:
            painter.drawPixmap(0, 0, cached(f"map {self.width()} {self.height()} {ratio}", stretch))
            draw_frame(painter, self.rect())
