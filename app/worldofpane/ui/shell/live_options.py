"""Makes the application follow the player's options as they change."""

from PySide6.QtCore import QObject
from PySide6.QtWidgets import QApplication

from worldofpane.ui.motion import set_reduced_motion
from worldofpane.ui.preferences import Preferences
from worldofpane.ui.sound import Speaker
from worldofpane.ui.theme import apply_theme, text_scale
from worldofpane.ui.widgets.banner import Topic
from worldofpane.ui.windows.main_window import MainWindow


class LiveOptions(QObject):
    def __init__(
        self, app: QApplication, window: MainWindow, preferences: Preferences, speaker: Speaker
    ) -> None:
        super().__init__(window)
        self._app, self._window = app, window
        self._preferences, self._speaker = preferences, speaker
        preferences.changed.connect(self._apply)
        preferences.write_failed.connect(self._warn)
        window.menus.mute.triggered.connect(lambda muted: preferences.change(muted=muted))
        if preferences.notice:
            self._warn(preferences.notice)
        self._apply()

    def _apply(self) -> None:
        options = self._preferences.options
        scale_before = text_scale()
        apply_theme(self._app, options.text_percent)
        if text_scale() > scale_before:
            self._window.grow_with_the_text()
        set_reduced_motion(options.reduced_motion)
        self._speaker.set_volumes(options.music_volume, options.effects_volume, options.muted)
        self._window.menus.mute.setChecked(options.muted)

    def _warn(self, notice: str) -> None:
        self._window.banner.warn(Topic.SETTINGS, notice)
