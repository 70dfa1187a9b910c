"""The sound process. It ends when the game does, or when it has no device that plays."""

import json
import os
import signal
from threading import Thread
from typing import TYPE_CHECKING, Any, NoReturn

from PySide6.QtCore import QCoreApplication, QObject, Signal

from worldofpane.ui.sound.catalogue import Tune
from worldofpane.ui.sound.sound_process import REPORT_MARK

if TYPE_CHECKING:
    from worldofpane.ui.sound.output import Output

# By number, since on Windows a program with no console is given no `sys.stdin`.
_FROM_THE_GAME, _TO_THE_GAME = 0, 1


class _Listener(QObject):
    """Qt cannot watch a pipe on Windows, so a thread waits on it."""

    heard = Signal(list)

    def __init__(self, output: "Output") -> None:
        super().__init__(output)
        self._output = output
        self.heard.connect(self._obey)
        Thread(target=self._listen, daemon=True).start()

    def _listen(self) -> None:
        with open(_FROM_THE_GAME, "rb") as lines:
            for line in lines:
                self.heard.emit(json.loads(line))
        _leave()

    def _obey(self, message: list[Any]) -> None:
        match message:
            case ["play", name]:
                self._output.play(name)
            case ["want", tune, music_gain, effects_gain]:
                self._output.want(tune and Tune(tune), music_gain, effects_gain)


def main() -> int:
    # An interrupt at the terminal is for the game, which ends this process as it quits.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    app = QCoreApplication(["World of Pane"])
    try:
        from worldofpane.ui.sound.output import Output
    except ImportError as error:
        _report(f"The QtMultimedia library could not be loaded: {error}", is_playing=False)
        return 1
    output = Output(app)
    output.problem_changed.connect(lambda: _report(output.problem, is_playing=output.is_playing))
    _report(output.problem, is_playing=output.is_playing)
    _Listener(output)
    return app.exec()


def _report(problem: str | None, *, is_playing: bool) -> None:
    os.write(_TO_THE_GAME, REPORT_MARK + f"{json.dumps([problem, is_playing])}\n".encode())
    if not is_playing:
        _leave()


def _leave() -> NoReturn:
    # There is nothing to save, and Qt can hang as it closes a stream whose server is gone.
    os._exit(0)


if __name__ == "__main__":
    raise SystemExit(main())
