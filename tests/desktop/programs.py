"""Programs running on the test desktop."""

import os
import signal
import subprocess
import time
from contextlib import contextmanager, suppress

PATIENCE = 30


class Program:
    def __init__(self, command, *, env, cwd, log, **options):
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
                start_new_session=True,
                **options,
            )
        self.pid = self._process.pid

    @property
    def running(self):
        return self._process.poll() is None

    @property
    def output(self):
        """Everything written so far to stdout and stderr."""
        return self._log.read_text(errors="replace")

    @property
    def complaints(self):
        """Its output, but for Qt's word of the services that a test's message bus lacks."""
        return [line for line in self.output.splitlines() if line and "ServiceUnknown" not in line]

    def send_signal(self, number):
        self._process.send_signal(number)

    @contextmanager
    def frozen(self):
        self.send_signal(signal.SIGSTOP)
        try:
            yield
        finally:
            self.send_signal(signal.SIGCONT)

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


class Programs:
    """Those that share a folder and an environment, and are ended together by `cleanup`."""

    def __init__(self, folder, env, cleanup):
        self.folder, self.env, self._cleanup = folder, env, cleanup
        self._programs = []

    def start(self, command, *, env=None, **options):
        """Run any command here. In `env`, None unsets a variable."""
        merged = self.env | (env or {})
        program = Program(
            command,
            env={name: str(value) for name, value in merged.items() if value is not None},
            cwd=self.folder,
            log=self.folder / f"{len(self._programs)}.log",
            **options,
        )
        self._programs.append(program)
        self._cleanup.callback(program.end)
        return program

    def wait_until(self, condition, what="the condition", timeout=PATIENCE, interval=0.02):
        """Return the first true value of `condition()`, or fail with what the programs said."""
        deadline = time.monotonic() + timeout
        while not (value := condition()):
            if time.monotonic() > deadline:
                raise AssertionError(f"Waited {timeout} s for {what}.\n{self.evidence()}")
            time.sleep(interval)
        return value

    def evidence(self):
        return "\n".join(f"{each.command}:\n{each.output[-2000:]}" for each in self._programs)


def private_environment(folder):
    """Keep programs away from the real desktop, its buses and its owner's files."""
    foreign = ("QT_", "WAYLAND_", "XDG_", "SESSION_MANAGER", "AT_SPI_", "I3SOCK", "SWAYSOCK")
    env = {name: value for name, value in os.environ.items() if not name.startswith(foreign)}
    # Players do not have it, and with it every launch compiles the game afresh.
    env.pop("PYTHONDONTWRITEBYTECODE", None)
    for name in ("CONFIG_HOME", "DATA_HOME", "CACHE_HOME", "STATE_HOME", "RUNTIME_DIR"):
        (folder / name.lower()).mkdir(mode=0o700)
        env[f"XDG_{name}"] = str(folder / name.lower())
    return env | {"DBUS_SESSION_BUS_ADDRESS": "disabled:", "LC_ALL": "C.UTF-8"}
