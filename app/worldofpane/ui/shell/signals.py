"""SIGTERM, SIGINT and SIGHUP as a Qt signal."""

import signal
import socket
from contextlib import ExitStack
from typing import Self

from PySide6.QtCore import QObject, QSocketNotifier, Signal

_STOPS = [each for each in signal.Signals if each.name in ("SIGTERM", "SIGINT", "SIGHUP")]


class StopSignals(QObject):
    """Emits from the event loop, so never in the middle of a tick or a save."""

    received = Signal()

    def __enter__(self) -> Self:
        self._undo = ExitStack()
        # Python runs no handler while Qt waits for events, but it does write to this socket.
        self._reader, writer = map(self._undo.enter_context, socket.socketpair())
        writer.setblocking(False)
        self._undo.callback(signal.set_wakeup_fd, signal.set_wakeup_fd(writer.fileno()))
        for number in _STOPS:
            self._undo.callback(signal.signal, number, signal.signal(number, lambda *_: None))
        notifier = QSocketNotifier(self._reader.fileno(), QSocketNotifier.Type.Read, self)
        notifier.activated.connect(self._read)
        self._undo.callback(notifier.setEnabled, False)
        return self

    def __exit__(self, *_: object) -> None:
        self._undo.close()

    def _read(self) -> None:
        if self._reader.recv(1)[0] in _STOPS:
            self.received.emit()
