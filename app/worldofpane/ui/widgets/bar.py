"""A health, mana or progress bar."""

from PySide6.QtCore import QEasingCurve, QSize, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent
from PySide6.QtWidgets import QLabel, QSizePolicy, QWidget

from worldofpane.ui.motion import Motion
from worldofpane.ui.painting.bar import draw_bar, share
from worldofpane.ui.words.numbers import number

_EASE_MILLISECONDS = 220
_SMALLEST_EASED_PIXELS = 4


class Bar(QLabel):
    """A label underneath, so that screen readers read its exact figure, however large."""

    def __init__(
        self,
        name: str,
        colour: QColor,
        *,
        slim: bool = False,
        eases: bool = True,
        parent: QWidget | None = None,
    ) -> None:
        super().__init__(parent)
        self._name = name
        self._colour = colour
        self._eases = eases
        self._padding = 2 if slim else 8
        self._amounts: tuple[int, int] | None = None
        self._from = self._to = 0.0
        self._easing = Motion(self, _EASE_MILLISECONDS, QEasingCurve.Type.OutCubic)
        self.setTextFormat(Qt.TextFormat.PlainText)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Fixed)
        self.setAccessibleName(name)

    @property
    def shown_share(self) -> float:
        return self._from + (self._to - self._from) * self._easing.progress

    def show_value(self, value: int, maximum: int, text: str | None = None) -> None:
        """Without `text` it reads like "Health 58 / 85"."""
        figure = f"{number(value)} / {number(maximum)}"
        self.setText(f"{self._name} {figure}" if text is None else text)
        if (value, maximum) == self._amounts:
            return
        first = self._amounts is None
        self._amounts = (value, maximum)
        self.setAccessibleDescription(figure)
        self._from, self._to = self.shown_share, share(value, maximum)
        # A trickle, such as regen, would otherwise keep the bar repainting all the time.
        if (
            first
            or not self._eases
            or abs(self._to - self._from) * self.width() < _SMALLEST_EASED_PIXELS
        ):
            self._from = self._to
            self.update()
        else:
            self._easing.start()

    def sizeHint(self) -> QSize:
        return QSize(160, self.fontMetrics().height() + self._padding)

    def minimumSizeHint(self) -> QSize:
        return QSize(40, self.sizeHint().height())

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            draw_bar(painter, self.rect(), self.shown_share, 1, self._colour, self.text())
