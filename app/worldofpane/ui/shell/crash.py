"""The log file, and the hook that catches our own bugs."""

import logging
import sys
from collections.abc import Callable
from contextlib import suppress
from logging.handlers import RotatingFileHandler
from pathlib import Path
from types import TracebackType
from typing import Self

from worldofpane.version import __version__

LOG_BYTES = 256 * 1024


class _LogFile(RotatingFileHandler):
    def __init__(self, path: Path) -> None:
        super().__init__(path, "a", LOG_BYTES, 1, "utf-8", delay=True, errors="backslashreplace")
        self.setFormatter(logging.Formatter(f"%(asctime)s {__version__} %(levelname)s %(message)s"))

    def emit(self, record: logging.LogRecord) -> None:
        with suppress(OSError):
            Path(self.baseFilename).parent.mkdir(parents=True, exist_ok=True)
        super().emit(record)

    def handleError(self, record: logging.LogRecord) -> None:
        """On a full disk the line goes to stderr, without a traceback of the logger's own."""
        with suppress(OSError):
            print(self.format(record), file=sys.stderr)


class CrashHook:
    """Logs each uncaught exception, and calls `on_crash` with the log's path."""

    def __init__(self, data_dir: Path, on_crash: Callable[[Path], None]) -> None:
        self._path = data_dir / "worldofpane.log"
        self._on_crash = on_crash
        self._file = _LogFile(self._path)
        self._log = logging.getLogger("worldofpane")
        self._previous = sys.excepthook
        self._last_trouble = ""

    def __enter__(self) -> Self:
        self._log.addHandler(self._file)
        sys.excepthook = self._catch
        return self

    def __exit__(self, *_: object) -> None:
        sys.excepthook = self._previous
        self._log.removeHandler(self._file)
        with suppress(OSError):
            self._file.close()

    def _catch(
        self, kind: type[BaseException], error: BaseException, trace: TracebackType | None
    ) -> None:
        # A bug in painting repeats with every frame, and would push its cause out of the log.
        if repr(error) != self._last_trouble:
            self._last_trouble = repr(error)
            self._log.critical("Uncaught exception", exc_info=(kind, error, trace))
            with suppress(OSError):
                sys.__excepthook__(kind, error, trace)
        self._on_crash(self._path)
