"""Choosing how deep to go in the last dungeon."""

from functools import partial

from PySide6.QtCore import QSignalBlocker, Qt, Signal
from PySide6.QtWidgets import QSlider, QWidget

from worldofpane.ui.actions import Action
from worldofpane.ui.text import tooltip
from worldofpane.ui.widgets.button import Button
from worldofpane.ui.widgets.layouts import row
from worldofpane.ui.widgets.shortcuts import Shortcut, follow_keys

_LEAP = 10


class DepthPicker(QWidget):
    """It stays on the deepest open depth until the player chooses another."""

    changed = Signal()

    def __init__(self) -> None:
        super().__init__()
        self._by_hand: int | None = None
        self._shallower, self._deeper = (
            Button("Up", Action.DEPTH_STEP.nth(0)),
            Button("Down", Action.DEPTH_STEP.nth(1)),
        )
        self._shallower.set_explanation("One depth shallower")
        self._deeper.set_explanation("One depth deeper", "Harder, richer, and with larger hordes.")
        self._slider = slider = QSlider(Qt.Orientation.Horizontal)
        slider.setPageStep(_LEAP)
        slider.setAccessibleName("Depth")
        follow_keys(self._explain)
        slider.valueChanged.connect(self.choose)
        step = QSlider.SliderAction
        self._shallower.clicked.connect(partial(slider.triggerAction, step.SliderSingleStepSub))
        self._deeper.clicked.connect(partial(slider.triggerAction, step.SliderSingleStepAdd))
        for action, move in (
            (Action.DEPTH_LEAP.nth(0), step.SliderPageStepSub),
            (Action.DEPTH_LEAP.nth(1), step.SliderPageStepAdd),
            (Action.DEPTH_END.nth(0), step.SliderToMinimum),
            (Action.DEPTH_END.nth(1), step.SliderToMaximum),
        ):
            Shortcut(action, self, partial(slider.triggerAction, move))
        self.setLayout(row(self._shallower, (slider, 1), self._deeper))

    def _explain(self) -> None:
        (up, down), (top, end) = Action.DEPTH_LEAP.keys, Action.DEPTH_END.keys
        how = f"Drag it. {up} and {down} move by {_LEAP}; {top} is the top, and {end} the deepest."
        self._slider.setAccessibleDescription(how)
        self._slider.setToolTip(tooltip("Depth", how))

    @property
    def chosen(self) -> int:
        return self._slider.value()

    def choose(self, depth: int) -> None:
        self._by_hand = depth
        self.changed.emit()

    def show_open_depths(self, deepest: int) -> None:
        with QSignalBlocker(self._slider):
            self._slider.setMaximum(deepest)
            self._slider.setValue(deepest if self._by_hand is None else self._by_hand)
        self._shallower.set_refusal(None if self.chosen else "This is the top.")
        self._deeper.set_refusal(None if self.chosen < deepest else "Beat the boss here first.")
