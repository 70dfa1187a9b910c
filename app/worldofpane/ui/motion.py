"""Short cosmetic animations: start one, and read its progress when painting."""

from PySide6.QtCore import (
    QCoreApplication,
    QEasingCurve,
    QElapsedTimer,
    QObject,
    Qt,
    QTimer,
    Signal,
)
from PySide6.QtWidgets import QWidget
from shiboken6 import isValid

# Half a tick, so that what a tick changes is painted with a frame and not between two.
_FRAME_MILLISECONDS = 50
_REDUCED = "reduced_motion"


def set_reduced_motion(reduced: bool) -> None:
    if app := QCoreApplication.instance():
        app.setProperty(_REDUCED, reduced)


def reduced_motion() -> bool:
    app = QCoreApplication.instance()
    return bool(app and app.property(_REDUCED))


class _Frames(QTimer):
    """One beat for every motion, so that a window is painted once a frame however much moves.

    Qt's animations share a beat too, but at a fixed 60 frames a second.
    """

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.setInterval(_FRAME_MILLISECONDS)
        self.setTimerType(Qt.TimerType.PreciseTimer)
        self._motions: list[Motion] = []
        self.timeout.connect(self._beat)

    @staticmethod
    def shared() -> "_Frames":
        app = QCoreApplication.instance()
        assert app
        return app.findChild(_Frames) or _Frames(app)

    def drive(self, motion: "Motion") -> None:
        if motion not in self._motions:
            self._motions.append(motion)
        if not self.isActive():
            self.start()

    def _beat(self) -> None:
        for motion in self._motions.copy():
            # Its widget may have been deleted in mid-motion.
            if isValid(motion) and motion.running:
                motion.advance()
            else:
                self._motions.remove(motion)
        if not self._motions:
            self.stop()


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
        self.running = False
        self._milliseconds = milliseconds
        self._curve = QEasingCurve(easing)
        self._since_start = QElapsedTimer()

    def start(self, milliseconds: int | None = None) -> None:
        """Play from the beginning, even if already playing."""
        if not self._worth_playing():
            self._end()
            return
        if milliseconds is not None:
            self._milliseconds = milliseconds
        self.running = True
        self._since_start.start()
        _Frames.shared().drive(self)
        self._show(0.0)

    def advance(self) -> None:
        elapsed = self._since_start.elapsed()
        if elapsed < self._milliseconds and self._worth_playing():
            self._show(self._curve.valueForProgress(elapsed / self._milliseconds))
        else:
            self._end()

    def finish(self) -> None:
        """Jump to the end, if playing."""
        if self.running:
            self._end()

    @property
    def _widget(self) -> QWidget:
        # Asking Qt each time avoids a reference cycle that would keep closed windows alive.
        widget = self.parent()
        assert isinstance(widget, QWidget)
        return widget

    def _worth_playing(self) -> bool:
        widget = self._widget
        return widget.isVisible() and not widget.window().isMinimized() and not reduced_motion()

    def _show(self, progress: float) -> None:
        self.progress = progress
        self.advanced.emit(progress)
        self._widget.update()

    def _end(self) -> None:
        self.running = False
        self._show(1.0)
        self.finished.emit()
