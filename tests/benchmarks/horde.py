"""What a horde costs, against bare X11 windows of the same sizes and places in the same run.

python -m tests.benchmarks.horde [--pairs 7] [--sizes 10 100 500 1000] [--only open click ...]
"""

import argparse
import os
import sys
import time
from contextlib import closing, contextmanager
from pathlib import Path
from statistics import median, quantiles

from Xlib import X, Xutil, display

from tests.desktop.harness import SOURCE, Desktop

PROBE = Path(__file__).with_name("horde_probe.py")
LARGEST = 1000
CLICK_EVERY = 0.1
# A click not heard within this many milliseconds counts as this late.
LOST = 5000
FEW = 20
SETTLE = 2
PATIENCE = 180


class Game:
    """One `worldofpane demo`, read through the probe's lines and through /proc."""

    def __init__(self, desktop, enemies, *options):
        self.desktop = desktop
        command, env = [sys.executable, PROBE], {"PYTHONPATH": SOURCE}
        self.program = desktop.launch(
            "demo", "--enemies", enemies, *options, command=command, env=env
        )

    def said(self, word):
        lines = (line.split() for line in self.program.output.split("\n")[:-1])
        return [[float(part) for part in line[1:]] for line in lines if line[:1] == [word]]

    def seconds_to_open(self, enemies):
        said = self.desktop.wait_until(lambda: self.said("open"), "the horde", PATIENCE, 0.25)
        opened, seconds = said[0]
        if opened != enemies:
            raise SystemExit(f"Only {opened:.0f} of {enemies} windows opened.")
        return seconds

    def kilobytes(self):
        pages = Path(f"/proc/{self.program.pid}/statm").read_text().split()[1]
        return int(pages) * os.sysconf("SC_PAGE_SIZE") / 1024

    def cpu_percent(self, seconds):
        before = self._cpu_seconds()
        time.sleep(seconds)
        return 100 * (self._cpu_seconds() - before) / seconds

    def _cpu_seconds(self):
        fields = Path(f"/proc/{self.program.pid}/stat").read_text().rpartition(")")[2].split()
        return (int(fields[11]) + int(fields[12])) / os.sysconf("SC_CLK_TCK")


@contextmanager
def playing(desktop, enemies, *options):
    game = Game(desktop, enemies, *options)
    try:
        yield game
    finally:
        game.program.end()
        wait_for_count(desktop, 0)


def wait_for_count(desktop, count):
    desktop.wait_until(lambda: desktop.count() == count, f"{count} windows", PATIENCE, 0.1)


def open_bare_windows(desktop, models):
    """Seconds until windows like these, which have a title and nothing else, are all on show."""
    with closing(display.Display(desktop.name)) as connection:
        root = connection.screen().root
        began = time.perf_counter()
        unseen = set()
        for model in models:
            box = model.x, model.y, model.width, model.height
            window = root.create_window(
                *box, 0, X.CopyFromParent, background_pixel=0x1E1A2E, event_mask=X.ExposureMask
            )
            window.set_wm_name(model.title)
            window.set_wm_hints(flags=Xutil.InputHint, input=0)
            window.set_wm_normal_hints(flags=Xutil.USPosition | Xutil.USSize)
            window.map()
            connection.flush()
            unseen.add(window.id)
        while unseen:
            if (event := connection.next_event()).type == X.Expose:
                unseen.discard(event.window.id)
        seconds = time.perf_counter() - began
    wait_for_count(desktop, 0)
    return seconds


def measure_opening(desktop, arguments):
    for size in arguments.sizes:
        pairs = []
        for _ in range(arguments.pairs):
            with playing(desktop, size, "--paused") as game:
                seconds = game.seconds_to_open(size)
                models = desktop.windows("enemy")
            pairs.append((seconds, open_bare_windows(desktop, models)))
        ours, bare = (median(times) for times in zip(*pairs, strict=True))
        ratio = median(ours / bare for ours, bare in pairs)
        # A few windows open too quickly for the ratio to matter.
        limit = 2.0 if size >= 500 else None
        yield f"Time to open {size:,} ({ours:.2f} s, bare {bare:.2f} s)", ratio, "×", limit


def measure_clicks(desktop, arguments):
    """Click along the main window's empty bottom edge, where the place tells the clicks apart."""
    sent = []
    with playing(desktop, LARGEST) as game:
        desktop.wait_until(lambda: desktop.count() > 2, "the first enemy")
        main = desktop.window("main")
        while game.program.running and (not game.said("won") or desktop.count() > FEW):
            x = 10 + len(sent) * 7 % (main.width - 20)
            sent.append((time.monotonic(), x))
            desktop.click(main.at(x, main.height - 2))
            time.sleep(CLICK_EVERY)
        time.sleep(SETTLE)
        heard = game.said("click")
    waits = [
        min([LOST, *(1000 * (got - at) for got, place in heard if place == x and got > at)])
        for at, x in sent
    ]
    detail = f"{len(waits)} clicks, median {median(waits):.0f} ms, {waits.count(LOST)} lost"
    yield f"Wait of a click, 95th percentile ({detail})", quantiles(waits, n=20)[-1], " ms", 50


def measure_memory(desktop, arguments):
    sizes = {}
    for enemies in (FEW, LARGEST):
        with playing(desktop, enemies, "--paused") as game:
            game.seconds_to_open(enemies)
            time.sleep(SETTLE)
            sizes[enemies] = game.kilobytes()
    yield "Memory per window", (sizes[LARGEST] - sizes[FEW]) / (LARGEST - FEW), " KB", 200


def measure_cpu(desktop, arguments):
    with playing(desktop, 400, "--paused") as game:
        game.seconds_to_open(400)
        time.sleep(SETTLE)
        yield "CPU paused with 400 windows", game.cpu_percent(5), "%", 1
    with playing(desktop, 5) as game:
        game.seconds_to_open(5)
        time.sleep(SETTLE)
        yield "CPU in ordinary battles", game.cpu_percent(20), "%", 10


def measure_growth(desktop, arguments):
    """Hide monsters closes every window, and showing them again opens new ones."""

    def open_and_close(times):
        for _ in range(times):
            for count in (2 + LARGEST, 2):
                desktop.press("ctrl+h")
                wait_for_count(desktop, count)
        time.sleep(SETTLE)
        return game.kilobytes()

    with playing(desktop, LARGEST, "--paused") as game:
        game.seconds_to_open(LARGEST)
        desktop.press("ctrl+h")
        wait_for_count(desktop, 2)
        warm = open_and_close(2)
        growth = (open_and_close(arguments.rounds) - warm) / 1024
    yield f"Memory growth over {arguments.rounds * LARGEST:,} windows", growth, " MB", 5


MEASURES = {
    "open": measure_opening,
    "click": measure_clicks,
    "memory": measure_memory,
    "cpu": measure_cpu,
    "growth": measure_growth,
}


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--pairs", type=int, default=7)
    parser.add_argument("--sizes", type=int, nargs="+", default=[10, 100, 500, LARGEST])
    parser.add_argument("--rounds", type=int, default=10, help="of 1,000 windows, for growth")
    parser.add_argument("--only", nargs="+", choices=MEASURES, default=list(MEASURES))
    arguments = parser.parse_args()
    if min(arguments.pairs, arguments.rounds, *arguments.sizes) < 1:
        parser.error("--pairs, --rounds and --sizes must be at least 1")
    if max(arguments.sizes) > LARGEST:
        parser.error(f"--sizes must be at most {LARGEST}")
    over = []
    print("| Measure | Result | Limit |\n|---|---|---|")
    for name in arguments.only:
        with Desktop() as desktop:
            for what, value, unit, limit in MEASURES[name](desktop, arguments):
                bound = "" if limit is None else f"{limit}{unit}"
                print(f"| {what} | {value:.2f}{unit} | {bound} |", flush=True)
                over += [what] if limit is not None and value > limit else []
    if over:
        raise SystemExit(f"Over the limit: {'; '.join(over)}.")


if __name__ == "__main__":
    main()
