"""Does a long job a few milliseconds at a time, so that the window never stalls."""

from collections.abc import Iterator

from PySide6.QtCore import QDeadlineTimer, QObject

from worldofpane.ui.timers import repeating

_SLICE_MS = 4
_GAP_MS = 1

# A generator that yields wherever it can be interrupted.
Job = Iterator[None]


class Slices(QObject):
    """One job at a time."""

    def __init__(self, parent: QObject, slice_ms: int = _SLICE_MS) -> None:
        super().__init__(parent)
        self._slice_ms = slice_ms
        self._job: Job | None = None
        self._gap = repeating(self, _GAP_MS, self._work_a_slice)

    def start(self, job: Job) -> None:
        """In place of any other. A short job is done by the time this returns."""
        self._job = job
        self._gap.start()
        self._work_a_slice()

    def finish(self) -> None:
        while self._job:
            self._work_a_slice()

    def stop(self) -> None:
        self._job = None
        self._gap.stop()

    def _work_a_slice(self) -> None:
        deadline = QDeadlineTimer(self._slice_ms)
        for _ in self._job or ():
            if deadline.hasExpired():
                return
        self.stop()
