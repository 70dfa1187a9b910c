"""Time from launch to first paint, and to a title screen that answers, as the X server sees it.

Each launch is paired with one of an empty PySide6 window, and the median ratio is reported.
"""

import argparse
import shutil
import sys
import tempfile
import time
from pathlib import Path
from statistics import median

import numpy as np
from Xlib import XK, X
from Xlib.ext import xtest

from tests.desktop.harness import Desktop
from tests.packaging import editions

EMPTY_WINDOW = """
from PySide6.QtWidgets import QApplication, QWidget
application = QApplication([])
window = QWidget()
window.setWindowRole("main")
window.show()
application.exec()
"""
BUILDS = {"installed": editions.from_wheel, "bundled": editions.from_bundle}
MOST_TO_PAINT = 2.5
MOST_TO_ANSWER = 3.0
POLL = 0.005
SETTLE = 3


def sample(drawable, width, height, rows):
    """Some evenly spaced rows of pixels: a whole screenshot would slow what is being timed."""
    heights = [height * row // (rows + 1) for row in range(1, rows + 1)]
    lines = (drawable.get_image(0, y, width, 1, X.ZPixmap, 0xFFFFFF).data for y in heights)
    return np.frombuffer(b"".join(lines), np.uint32)


def sample_screen(desktop):
    return sample(desktop.root, *desktop.size, rows=16)


def main_window_is_painted(desktop):
    """Until its program paints it, a window is black."""
    for window in desktop.windows("main"):
        if window.viewable:
            drawable = desktop.connection.create_resource_object("window", window.id)
            return np.mean(sample(drawable, window.width, window.height, rows=3) != 0) > 0.5
    return False


def press_new_hero(desktop):
    key = desktop.connection.keysym_to_keycode(XK.XK_n)
    xtest.fake_input(desktop.connection, X.KeyPress, key)
    xtest.fake_input(desktop.connection, X.KeyRelease, key)
    desktop.connection.sync()


class Stopwatch:
    """Starts a program on a clean slate, and ends it afterwards."""

    def __init__(self, desktop, start):
        self._desktop = desktop
        self._start = start

    def __enter__(self):
        shutil.rmtree(self._desktop.data_dir, ignore_errors=True)
        self._began = time.perf_counter()
        self._program = self._start()
        return self

    def __exit__(self, *_):
        self._program.end()
        self._desktop.wait_until(lambda: not self._desktop.windows(), "an empty desktop")

    def until(self, condition, what):
        self._desktop.wait_until(lambda: condition(self._desktop), what, interval=POLL)
        return time.perf_counter() - self._began


def learn_the_answer(desktop, start):
    """Watch one unhurried launch, and return a check that presses N and looks for its effect.

    The title changes by itself as it comes alive, so only the new-hero screen's own pixels count.
    """
    with Stopwatch(desktop, start) as watch:
        watch.until(main_window_is_painted, "the first paint")
        first = sample_screen(desktop)
        time.sleep(SETTLE)
        title = sample_screen(desktop)
        press_new_hero(desktop)
        time.sleep(SETTLE)
        answer = sample_screen(desktop)
    telling = (answer != first) & (answer != title)
    if telling.mean() < 0.02:
        raise SystemExit("Pressing N on the title screen did not change the picture.")

    def has_answered(desktop):
        if np.mean(sample_screen(desktop)[telling] == answer[telling]) > 0.5:
            return True
        press_new_hero(desktop)
        return False

    return has_answered


def measure(desktop, command, env, pairs):
    """Seconds to the empty window's paint, the game's paint and its answer, for each pair."""

    def start_empty():
        return desktop.start([sys.executable, "-c", EMPTY_WINDOW], env={"QT_QPA_PLATFORM": "xcb"})

    def start_game():
        return desktop.launch(command=command, env=env)

    has_answered = learn_the_answer(desktop, start_game)
    for _ in range(pairs):
        with Stopwatch(desktop, start_empty) as watch:
            empty = watch.until(main_window_is_painted, "the empty window")
        with Stopwatch(desktop, start_game) as watch:
            painted = watch.until(main_window_is_painted, "the first paint")
            answered = watch.until(has_answered, "the new-hero screen")
        yield empty, painted, answered


def report(name, timings):
    """Print one row, and say whether it is within both limits."""
    empty, painted, answered = np.array(timings).T
    to_paint, to_answer = median(painted / empty), median(answered / empty)
    print(
        f"| {name} | {median(empty):.2f} s | {median(painted):.2f} s, {to_paint:.2f}× "
        f"| {median(answered):.2f} s, {to_answer:.2f}× |",
        flush=True,
    )
    return to_paint <= MOST_TO_PAINT and to_answer <= MOST_TO_ANSWER


def main():
    names = ["checkout", *BUILDS]
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--editions", nargs="+", choices=names, default=names)
    parser.add_argument("--pairs", type=int, default=7)
    arguments = parser.parse_args()
    if arguments.pairs < 1:
        parser.error("--pairs must be at least 1")
    with tempfile.TemporaryDirectory() as scratch, Desktop() as desktop:
        ways = {"checkout": ([sys.executable, editions.RUN], {})}
        for name in BUILDS.keys() & arguments.editions:
            edition = BUILDS[name](Path(tempfile.mkdtemp(dir=scratch)))
            ways[name] = [edition.program], edition.env
        print("| Edition | Empty window | First paint | Answers input |\n|---|---|---|---|")
        within = [
            report(name, list(measure(desktop, *ways[name], arguments.pairs)))
            for name in arguments.editions
        ]
    if not all(within):
        raise SystemExit(f"Over the limit: {MOST_TO_PAINT}× to paint, {MOST_TO_ANSWER}× to answer.")


if __name__ == "__main__":
    main()
