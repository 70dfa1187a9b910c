"""The horde drill: choose how many windows to fight."""

from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QSpinBox

from worldofpane.ui.actions import Action
from worldofpane.ui.preferences import LIMITS
from worldofpane.ui.screens.menu_screen import MenuScreen
from worldofpane.ui.widgets.button import Button
from worldofpane.ui.widgets.label import Label
from worldofpane.ui.widgets.layouts import column, row
from worldofpane.ui.widgets.panel import Panel
from worldofpane.ui.widgets.picture_button import PictureButton
from worldofpane.ui.windows.xwayland import XWAYLAND_WARNING, in_xwayland
from worldofpane.ui.words.numbers import number

_SIZES = {
    5: ("A draught", "slimelet"),
    25: ("A nuisance", "rat"),
    100: ("A swarm", "bat"),
    300: ("A horde", "ghost"),
    1000: ("A skyscraper", "popup"),
}
_USUAL_SIZE = 25
_GLASS = ("#3f8fe0", "#2f9aa3", "#5f45b5")
_WORDS = (
    "See how fast this machine opens a crowd of windows, then fight them with a borrowed hero. "
    "Nothing is saved."
)


class DrillScreen(MenuScreen):
    chosen = Signal(int)

    def __init__(self, last_result: str) -> None:
        super().__init__("glassworks")
        self._size = QSpinBox()
        self._size.setRange(*LIMITS["window_cap"])
        self._size.setAccessibleName("Windows")
        self._size.setAccessibleDescription(f"From 1 to {number(self._size.maximum())} monsters")
        self._presets = {size: self._preset(size, n) for n, size in enumerate(_SIZES)}
        self._size.valueChanged.connect(self._show_size)
        self._size.setValue(_USUAL_SIZE)
        begin = Button("Open them", Action.CONFIRM, "primary")
        begin.set_explanation("Open them", "The fight begins 2 s after the last window opens.")
        begin.clicked.connect(lambda: self.chosen.emit(self._size.value()))
        words = column(Label(_WORDS, wrap=True, centred=True), margin=12)
        if in_xwayland():
            words.addWidget(Label(f"⚠ {XWAYLAND_WARNING}", "warning", wrap=True, centred=True))
        if last_result:
            words.addWidget(Label(last_result, "heading", wrap=True, centred=True))
        presets = row(*((button, 1) for button in self._presets.values()))
        body = column(Panel(words), None, (presets, 4), None)
        self.lay_out("Horde drill", (body, 1), None, Label("Windows"), self._size, begin)
        self.first_control = begin

    def _preset(self, size: int, place: int) -> PictureButton:
        name, monster = _SIZES[size]
        button = PictureButton(
            "monsters",
            monster,
            name,
            Action.DRILL_SIZE.nth(place),
            glass=_GLASS,
            checkable=True,
            framed=False,
        )
        button.set_detail(f"{number(size)} windows")
        button.clicked.connect(partial(self._choose, size))
        return button

    def _choose(self, size: int) -> None:
        self._size.setValue(size)
        self._show_size()

    def _show_size(self) -> None:
        for size, button in self._presets.items():
            button.setChecked(size == self._size.value())
