"""Time from launch to first paint, and to the answer to a click, as the X server sees it.

One click is made as soon as the title is painted: on Horde drill, whose page needs no hero, or on
New hero, which loads some of the rules. Each launch follows one of an empty PySide6 window, and the
median ratio is reported.
"""

import argparse
import shutil
import sys
import tempfile
import time
from functools import partial
from pathlib import Path
from statistics import median

import numpy as np
from Xlib import X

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
# The middle of each button, from the main window's bottom right corner.
HORDE_DRILL = (-170, -90)
NEW_HERO = (-170, -182)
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


def click(desktop, button):
    main = desktop.window("main")
    desktop.click(main.at(main.width + button[0], main.height + button[1]))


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


def learn_the_answer(desktop, start, button):
    """Watch one unhurried launch, and return a check for the page that the button opens."""
    with Stopwatch(desktop, start) as watch:
        watch.until(main_window_is_painted, "the first paint")
        first = sample_screen(desktop)
        time.sleep(SETTLE)
        title = sample_screen(desktop)
        click(desktop, button)
        time.sleep(SETTLE)
        answer = sample_screen(desktop)
    telling = (answer != first) & (answer != title)
    # A button that only lit up would change far less.
    if telling.mean() < 0.1:
        raise SystemExit("A click on the title screen did not open a page.")
    return lambda desktop: np.mean(sample_screen(desktop)[telling] == answer[telling]) > 0.9


def time_a_click(desktop, start, button, has_answered):
    """Seconds to the empty window's paint, the game's paint and its answer."""

    def start_empty():
        return desktop.start([sys.executable, "-c", EMPTY_WINDOW], env={"QT_QPA_PLATFORM": "xcb"})

    with Stopwatch(desktop, start_empty) as watch:
        empty = watch.until(main_window_is_painted, "the empty window")
    with Stopwatch(desktop, start) as watch:
        painted = watch.until(main_window_is_painted, "the first paint")
        click(desktop, button)
        return empty, painted, watch.until(has_answered, "the answer to a click")


def measure(desktop, start, button, pairs):
    has_answered = learn_the_answer(desktop, start, button)
    return np.array([time_a_click(desktop, start, button, has_answered) for _ in range(pairs)]).T


def report(desktop, name, command, env, pairs):
    """Print one row, and say whether it is within both limits."""
    start = partial(desktop.launch, command=command, env=env)
    empty, painted, answered = measure(desktop, start, HORDE_DRILL, pairs)
    empty_again, _, hero_open = measure(desktop, start, NEW_HERO, pairs)
    columns = (painted, empty), (answered, empty), (hero_open, empty_again)
    cells = [f"{median(game):.2f} s, {median(game / bare):.2f}×" for game, bare in columns]
    print(f"| {name} | {median(empty):.2f} s | {' | '.join(cells)} |", flush=True)
    return median(painted / empty) <= MOST_TO_PAINT and median(answered / empty) <= MOST_TO_ANSWER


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
        print("| Edition | Empty window | First paint | Title answers | New hero open |")
        print("|---|---|---|---|---|")
        within = [
            report(desktop, name, *ways[name], arguments.pairs) for name in arguments.editions
        ]
    if not all(within):
        raise SystemExit(f"Over the limit: {MOST_TO_PAINT}× to paint, {MOST_TO_ANSWER}× to answer.")


if __name__ == "__main__":
    main()
