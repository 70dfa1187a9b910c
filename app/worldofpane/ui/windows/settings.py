"""Every option, each taking effect as it is changed."""

from collections.abc import Callable, Mapping
from dataclasses import asdict
from typing import Any

from PySide6.QtCore import QSignalBlocker, Qt
from PySide6.QtWidgets import QCheckBox, QComboBox, QFormLayout, QSlider, QSpinBox, QWidget

from worldofpane.ui.actions import Action
from worldofpane.ui.preferences import LIMITS, Options, Preferences, StripMode
from worldofpane.ui.sound import Effect, Speaker
from worldofpane.ui.text import tooltip
from worldofpane.ui.widgets.button import Button
from worldofpane.ui.widgets.label import Label
from worldofpane.ui.widgets.layouts import column, holding, row
from worldofpane.ui.widgets.panel import Panel, scrolling
from worldofpane.ui.widgets.shortcuts import CheckBox
from worldofpane.ui.windows.dialog import Choice, Dialog

_WORDS = {
    "window_cap": ("Most windows at once", "Monsters beyond this many stay in the miniature."),
    "strip_mode": ("Monsters open windows", "Without windows, you play on the miniature."),
    "floor": (
        "Floor under the field",
        "Tinted glass, so that a missed grab does not raise the program behind.",
    ),
    "narrow_for_dungeons": (
        "Narrow the main window in dungeons",
        "Only where the field would not fit beside it. It comes back on the map. "
        "Without this, a small screen may have room for the miniature alone.",
    ),
    "music_volume": ("Music", "The volume of the tunes."),
    "effects_volume": ("Effects", "The volume of hits, coins and breaking glass."),
    "muted": ("Mute", "Silence everything, and keep the volumes."),
    "text_percent": ("Text size", "100% is the size of the desktop's own text."),
    "reduced_motion": ("Reduced motion", "Nothing shakes, floats or slides."),
    "hints": ("Show hints", "A line of advice when something new happens."),
    "pause_on_road_loot": ("Pause for loot on the Ring Road", "Stop time when loot is found."),
}
_STRIP_MODES = {
    "Always": StripMode.NEVER,
    "Only while I am in the game": StripMode.UNFOCUSED,
    "Never": StripMode.ALWAYS,
}
# In the order of their keys.
_SWITCHES = (
    "muted",
    "reduced_motion",
    "hints",
    "pause_on_road_loot",
    "floor",
    "narrow_for_dungeons",
)
_TEXT_STEP = 10


class SettingsDialog(Dialog):
    def __init__(
        self, preferences: Preferences, speaker: Speaker, open_keys: Callable[[], None]
    ) -> None:
        super().__init__()
        self._preferences, self._speaker = preferences, speaker
        self._updaters: dict[QWidget, Callable[[], None]] = {}
        self._silence = Label(style="warning", wrap=True)
        low, high = LIMITS["text_percent"]
        sizes = {f"{size}%": size for size in range(low, high + 1, _TEXT_STEP)}
        size = preferences.options.text_percent
        defaults = Button("Restore defaults", Action.RESTORE_DEFAULTS)
        defaults.set_explanation("Restore defaults", "Put every option back as it first was.")
        defaults.clicked.connect(lambda: preferences.change(**asdict(Options())))
        monsters = _section(
            "Monsters",
            self._menu("strip_mode", _STRIP_MODES),
            self._count("window_cap"),
            *map(self._switch, ("floor", "narrow_for_dungeons")),
        )
        sound = _section(
            "Sound",
            self._slider("music_volume"),
            self._slider("effects_volume"),
            self._switch("muted"),
            self._silence,
        )
        comfort = _section(
            "Comfort",
            self._menu("text_percent", sizes | {f"{size}%": size}),
            *map(self._switch, ("reduced_motion", "hints", "pause_on_road_loot")),
        )
        page = scrolling(holding(column(monsters, row((sound, 1), comfort), None)))
        # Only a screen narrower than any that the game is made for needs it.
        page.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAsNeeded)
        choices = Choice("Close", Action.BACK), Choice("Keys…", Action.OPEN_KEYS, open_keys)
        self.lay_out("Settings", (page, 1), *choices, aside=defaults)
        preferences.changed.connect(self._show_options)
        speaker.problem_changed.connect(self._show_options)
        self._show_options()
        self.ask_for(letters=76, lines=43)

    def _show_options(self) -> None:
        for control, update in self._updaters.items():
            with QSignalBlocker(control):
                update()
        self._silence.setText(f"Sound is off. {self._speaker.problem} The game keeps trying.")
        self._silence.setVisible(self._speaker.problem is not None)

    def _switch(self, option: str) -> QWidget:
        box = CheckBox(_WORDS[option][0], Action.FLIP_SETTING.nth(_SWITCHES.index(option)))
        box.toggled.connect(lambda on: self._change(option, on))
        return self._follow(option, box, box.setChecked)

    def _count(self, option: str) -> QWidget:
        box = QSpinBox()
        box.setKeyboardTracking(False)
        box.setRange(*LIMITS[option])
        box.valueChanged.connect(lambda count: self._change(option, count))
        return self._follow(option, box, box.setValue)

    def _slider(self, option: str) -> QWidget:
        slider = QSlider(Qt.Orientation.Horizontal)
        slider.setSingleStep(5)
        slider.setRange(*LIMITS[option])
        slider.valueChanged.connect(lambda volume: self._change(option, volume))
        return self._follow(option, slider, slider.setValue)

    def _menu(self, option: str, choices: Mapping[str, object]) -> QWidget:
        menu, values = QComboBox(), list(choices.values())
        menu.addItems(list(choices))
        menu.currentIndexChanged.connect(lambda index: self._change(option, values[index]))
        return self._follow(option, menu, lambda value: menu.setCurrentIndex(values.index(value)))

    def _follow(self, option: str, control: QWidget, show: Callable[[Any], None]) -> QWidget:
        name, meaning = _WORDS[option]
        control.setObjectName(option)
        control.setAccessibleName(name)
        control.setAccessibleDescription(meaning)
        control.setToolTip(tooltip(name, meaning))
        self._updaters[control] = lambda: show(getattr(self._preferences.options, option))
        return control

    def _change(self, option: str, value: object) -> None:
        self._preferences.change(**{option: value})
        if option == "effects_volume":
            self._speaker.play(Effect.COIN)


def _section(title: str, *controls: QWidget) -> QWidget:
    form = QFormLayout()
    for control in controls:
        if isinstance(control, QCheckBox | Label):
            form.addRow(control)
        else:
            form.addRow(control.accessibleName(), control)
    return Panel(column(Label(title, "heading"), form, None, margin=10))
