"""One `worldofpane demo` on the test desktop, read through the probe's lines and through /proc."""

import os
import signal
import sys
import time
from contextlib import contextmanager
from pathlib import Path

from tests.desktop.harness import SOURCE

PROBE = Path(__file__).with_name("horde_probe.py")
PATIENCE = 180
# Not a multiple of the game's frame or tick, so that clicks fall on every part of them.
CLICK_EVERY = 0.087
LAST_CLICK_PATIENCE = 10
# In from the left, this is on the main window and on no control, whether it is narrow or wide.
MARGIN = 5


class ProbedGame:
    def __init__(self, desktop, enemies, options, source):
        self.desktop, self.enemies = desktop, enemies
        command, env = [sys.executable, PROBE], {"PYTHONPATH": source}
        self.program = desktop.launch(
            "demo", "--enemies", enemies, *options, command=command, env=env
        )

    def said(self, word):
        lines = (line.split() for line in self.program.output.split("\n")[:-1])
        return [[float(part) for part in line[1:]] for line in lines if line[:1] == [word]]

    def seconds_to_open(self):
        said = self.desktop.wait_until(lambda: self.said("open"), "the horde", PATIENCE, 0.1)
        opened, seconds = said[0]
        if opened != self.enemies:
            raise SystemExit(f"Only {opened:.0f} of {self.enemies} windows opened.")
        return seconds

    def set_walking(self):
        self.program.send_signal(signal.SIGUSR1)
        self.desktop.wait_until(lambda: self.said("walking"), "the walk to begin")

    def click_until(self, is_over):
        """Click the main window's empty outer edge, and return each wait in milliseconds.

        Clicks are told apart by their order. Their places would not do: of those that queue
        behind a busy Openbox, the X server reports some where the pointer has got to since.
        """
        main, sent, before = self.desktop.window("main"), [], len(self.said("click"))
        while not is_over():
            sent.append(time.monotonic())
            self.desktop.click(main.at(MARGIN, main.height // 2))
            time.sleep(CLICK_EVERY)
        self.desktop.wait_until(
            lambda: len(self.said("click")) >= before + len(sent),
            f"all {len(sent)} clicks to be heard",
            LAST_CLICK_PATIENCE,
        )
        heard = self.said("click")[before:]
        return [1000 * (got - at) for at, (got, *_) in zip(sent, heard, strict=True)]

    def click_for(self, seconds):
        end = time.monotonic() + seconds
        return self.click_until(lambda: time.monotonic() > end)

    def kilobytes(self):
        pages = Path(f"/proc/{self.program.pid}/statm").read_text().split()[1]
        return int(pages) * os.sysconf("SC_PAGE_SIZE") / 1024

    def cpu_percent(self, seconds):
        before = self.cpu_seconds()
        time.sleep(seconds)
        return 100 * (self.cpu_seconds() - before) / seconds

    def cpu_seconds(self):
        threads = Path(f"/proc/{self.program.pid}/task").glob("*/schedstat")
        return sum(int(each.read_text().split()[0]) for each in threads) / 1e9


@contextmanager
def playing(desktop, enemies, *options, source=SOURCE):
    game = ProbedGame(desktop, enemies, options, source)
    try:
        yield game
    finally:
        game.program.end()
        wait_for_count(desktop, 0)


def wait_for_count(desktop, count):
    desktop.wait_until(lambda: desktop.count() == count, f"{count} windows", PATIENCE, 0.05)
