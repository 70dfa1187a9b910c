"""Short cosmetic animations: start one, and read its progress when painting."""

from PySide6.QtCore import QCoreApplication, QEasingCurve, QObject, QTimeLine, Signal
from PySide6.QtWidgets import QWidget

_FRAME_MILLISECONDS = 40
_REDUCED = "reduced_motion"


def set_reduced_motion(reduced: bool) -> None:
    if app := QCoreApplication.instance():
        app.setProperty(_REDUCED, reduced)


def reduced_motion() -> bool:
    app = QCoreApplication.instance()
    return bool(app and app.property(_REDUCED))


class Motion(QObject):
    """Repaints a widget while `progress` runs from 0 to 1, where it rests with no timer.

    When nobody would see it, or under Reduced motion, it ends at once, so `finished` can
    come from inside `start`.
    """

    advanced = Signal(float)
    finished = Signal()

    def __init__(
        self,
        widget: QWidget,
        milliseconds: int,
        easing: QEasingCurve.Type = QEasingCurve.Type.Linear,
    ) -> None:
        super().__init__(widget)
        self.progress = 1.0
        self._timeline = QTimeLine(milliseconds, self)
        self._timeline.setUpdateInterval(_FRAME_MILLISECONDS)
        self._timeline.setEasingCurve(easing)
        self._timeline.valueChanged.connect(self._on_frame)
        self._timeline.finished.connect(self._end)

    @property
    def running(self) -> bool:
        return self._timeline.state() == QTimeLine.State.Running

    def start(self, milliseconds: int | None = None) -> None:
        """Play from the beginning, even if already playing."""
        self._timeline.stop()
        if not self._worth_playing():
            self._end()
            return
        if milliseconds is not None:
            self._timeline.setDuration(max(1, milliseconds))
        self._timeline.start()
        self._show(0.0)

    def finish(self) -> None:
        """Jump to the end, if playing."""
        if self.running:
            self._timeline.setCurrentTime(self._timeline.duration())

    @property
    def _widget(self) -> QWidget:
        # Asking Qt each time avoids a reference cycle that would keep closed windows alive.
        widget = self.parent()
        assert isinstance(widget, QWidget)
        return widget

    def _worth_playing(self) -> bool:
        widget = self._widget
        return widget.isVisible() and not widget.window().isMinimized() and not reduced_motion()

    def _on_frame(self, progress: float) -> None:
        if self._timeline.currentTime() >= self._timeline.duration():
            return
        if self._worth_playing():
            self._show(progress)
        else:
            self.finish()

    def _show(self, progress: float) -> None:
        self.progress = progress
        self.advanced.emit(progress)
        self._widget.update()

    def _end(self) -> None:
        self._show(1.0)
        self.finished.emit()
