"""A program running on the test desktop."""

import os
import signal
import subprocess
from contextlib import suppress


class Program:
    def __init__(self, command, *, env, cwd, log, pass_fds=()):
        self.command = [str(part) for part in command]
        self._log = log
        # A file never fills and blocks the program, as an unread pipe would.
        with log.open("wb") as output:
            self._process = subprocess.Popen(
                self.command,
                env=env,
                cwd=cwd,
                stdin=subprocess.DEVNULL,
                stdout=output,
                stderr=subprocess.STDOUT,
                pass_fds=pass_fds,
                start_new_session=True,
            )
        self.pid = self._process.pid

    @property
    def running(self):
        return self._process.poll() is None

    @property
    def output(self):
        """Everything written so far to stdout and stderr."""
        return self._log.read_text(errors="replace")

    def send_signal(self, number):
        self._process.send_signal(number)

    def wait(self, timeout=30):
        """Wait for the program to exit, and return its status."""
        try:
            return self._process.wait(timeout)
        except subprocess.TimeoutExpired:
            raise AssertionError(f"{self.command} did not exit:\n{self.output}") from None

    def terminate(self, timeout=30):
        """Send SIGTERM, and return the exit status."""
        self.send_signal(signal.SIGTERM)
        return self.wait(timeout)

    def end(self):
        """Leave nothing behind: neither the program nor any child it started."""
        self._process.terminate()
        with suppress(subprocess.TimeoutExpired):
            self._process.wait(5)
        with suppress(ProcessLookupError):
            os.killpg(self.pid, signal.SIGKILL)
        self._process.wait()
