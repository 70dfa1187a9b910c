"""The controls of the standing orders. Each has a `value`, and says when it has `changed`."""

from collections.abc import Mapping
from typing import Any

from PySide6.QtCore import QSignalBlocker, Qt, Signal
from PySide6.QtGui import QWheelEvent
from PySide6.QtWidgets import QComboBox, QSlider, QWidget

from worldofpane.ui.text import tooltip
from worldofpane.ui.widgets.label import Label
from worldofpane.ui.widgets.layouts import column, row
from worldofpane.ui.widgets.picture import Picture

_STEP = 5
_PICTURE = 40


class Threshold(QWidget):
    changed = Signal()

    def __init__(self, picture: tuple[str, str], order: str, when: str) -> None:
        super().__init__()
        self._order, self._when = order, when
        self._words = Label(wrap=True)
        self.slider = QSlider(Qt.Orientation.Horizontal)
        self.slider.setMaximum(100 // _STEP)
        self.slider.setPageStep(2)
        self.slider.setAccessibleName(order)
        self.slider.valueChanged.connect(self.changed)
        body = column(None, self._words, self.slider, spacing=0)
        self.setLayout(row(Picture(*picture, _PICTURE), (body, 1)))

    @property
    def value(self) -> int:
        return self.slider.value() * _STEP

    def show_value(self, percent: int) -> None:
        with QSignalBlocker(self.slider):
            self.slider.setValue(percent // _STEP)
        self._words.setText(
            f"{self._order} {self._when} {percent}%" if percent else f"{self._order}: off"
        )
        self._words.set_style("body" if percent else "quiet")
        self.slider.setAccessibleDescription(self._words.text())


class _Menu(QComboBox):
    def wheelEvent(self, event: QWheelEvent) -> None:
        # Scrolling the page past it must not change an order.
        event.ignore()


class Choice(QWidget):
    """`options` gives each value its name and its meaning."""

    changed = Signal()

    def __init__(
        self, picture: tuple[str, str], order: str, options: Mapping[Any, tuple[str, str]]
    ) -> None:
        super().__init__()
        self._options, self._values = options, list(options)
        self.menu = _Menu()
        self.menu.setAccessibleName(order)
        self.menu.setSizeAdjustPolicy(_Menu.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
        for place, (name, meaning) in enumerate(options.values()):
            self.menu.addItem(name)
            self.menu.setItemData(place, tooltip(name, meaning), Qt.ItemDataRole.ToolTipRole)
        self.menu.currentIndexChanged.connect(self.changed)
        body = column(Label(order, "quiet"), self.menu, spacing=1)
        self.setLayout(row(Picture(*picture, _PICTURE), (body, 1)))

    @property
    def value(self) -> Any:
        return self._values[self.menu.currentIndex()]

    def show_value(self, value: object) -> None:
        with QSignalBlocker(self.menu):
            self.menu.setCurrentIndex(self._values.index(value))
        name, meaning = self._options[value]
        self.menu.setToolTip(tooltip(name, meaning))
        self.menu.setAccessibleDescription(meaning)
