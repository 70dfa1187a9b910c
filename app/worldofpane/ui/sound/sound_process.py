"""Keeps a second process playing the game's sound, and replaces it when it gives up.

Qt looks for a sound server once, and once more three seconds after losing it. From then on it
finds no device, or aborts when a stream is opened. Only a new process can try again.
Each message, either way, is one line of JSON.
"""

import json
import sys
import time
from pathlib import Path

from PySide6.QtCore import QObject, QProcess, Signal

from worldofpane.ui.sound.catalogue import Tune
from worldofpane.ui.timers import one_shot

REPORT_MARK = b"worldofpane-sound: "
STOPPED = "The sound stopped unexpectedly."
# Each try costs a start of Python, so they thin out: the wait is a share of the silence so far.
SHORTEST_WAIT_S, LONGEST_WAIT_S, WAIT_SHARE = 4, 120, 0.2
_MOST_UNREAD_BYTES = 4096
_EXIT_WAIT_MS = 1000


class SoundProcess(QObject):
    problem_changed = Signal()

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.problem: str | None = None
        self._wanted: tuple[Tune | None, float, float] = (None, 0.0, 0.0)
        self._is_open = self._is_playing = False
        self._silent_since = 0.0
        self._process = QProcess(self)
        self._process.setStandardErrorFile(QProcess.nullDevice())
        self._process.setProgram(sys.executable)
        self._process.setArguments(["-m", "worldofpane.ui.sound"])
        # Python looks for the module here first, so it is this very copy's.
        self._process.setWorkingDirectory(str(Path(__file__).parents[3]))
        self._process.readyReadStandardOutput.connect(self._hear)
        self._process.stateChanged.connect(self._follow_state)
        self._retry = one_shot(self, 0, self._try)

    def start(self) -> None:
        self._is_open, self._silent_since = True, time.monotonic()
        self._try()

    def want(self, tune: Tune | None, music_gain: float, effects_gain: float) -> None:
        if (tune, music_gain, effects_gain) != self._wanted:
            self._wanted = tune, music_gain, effects_gain
            self._tell("want", *self._wanted)
            if not self._retry.isActive():
                self._try()

    def play(self, name: str) -> None:
        # Effects are dropped rather than heard late.
        if self._is_playing and self._process.bytesToWrite() < _MOST_UNREAD_BYTES:
            self._tell("play", name)

    def close(self) -> None:
        self._is_open = False
        self._retry.stop()
        self._process.kill()
        self._process.waitForFinished(_EXIT_WAIT_MS)

    @property
    def _is_running(self) -> bool:
        return self._process.state() is not QProcess.ProcessState.NotRunning

    def _try(self) -> None:
        _, *gains = self._wanted
        if self._is_open and any(gains) and not self._is_running:
            self._process.start()
            self._tell("want", *self._wanted)

    def _tell(self, *message: object) -> None:
        if self._is_running:
            self._process.write(f"{json.dumps(message)}\n".encode())

    def _hear(self) -> None:
        while self._process.canReadLine():
            # A sound driver, or the site's own Python code, may print there too.
            _, is_ours, report = bytes(self._process.readLine().data()).partition(REPORT_MARK)
            if is_ours:
                problem, is_playing = json.loads(report)
                self._note(problem, is_playing=is_playing)

    def _follow_state(self) -> None:
        if self._is_running or not self._is_open:
            return
        self._hear()
        self._note(STOPPED if self._is_playing else self.problem or STOPPED, is_playing=False)
        wait = (time.monotonic() - self._silent_since) * WAIT_SHARE
        self._retry.start(round(1000 * min(max(wait, SHORTEST_WAIT_S), LONGEST_WAIT_S)))

    def _note(self, problem: str | None, *, is_playing: bool) -> None:
        if self._is_playing:
            self._silent_since = time.monotonic()
        self._is_playing = is_playing
        if problem != self.problem:
            self.problem = problem
            self.problem_changed.emit()
