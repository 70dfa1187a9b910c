"""A night on standing orders, through the real UI on a real desktop, counted each game hour.

python -m tests.benchmarks.overnight [--hours 8] [--dungeon 4] [--sill]
"""

import argparse
import gc
import os
import sys
import time
from pathlib import Path
from typing import NamedTuple

from PySide6.QtWidgets import QApplication

from tests.desktop.harness import SOURCE, Desktop
from tests.ui import census
from tests.ui.night import Night, NightOnTheSill
from tests.ui.playing import Player
from worldofpane.rules.journal import MOST_SAMPLES, Tally
from worldofpane.ui.widgets.log import MOST_LINES

# The first hours fill the caches of pictures, so growth is measured from the middle of the night.
MOST_GROWTH = 1.05
MOST_SAVE_KB = 64


class Count(NamedTuple):
    battles: int
    opened: int
    windows: int
    qobjects: int
    timers: int
    py_objects: int
    memory_mb: int
    log_lines: int
    history: int
    save_kb: int
    folder_kb: int


def count(night):
    player, journal = night.player, night.player.game.state.journal
    gc.collect()
    pages = int(Path("/proc/self/statm").read_text().split()[1])
    files = (path for path in player.data_dir.rglob("*") if path.is_file())
    return Count(
        battles=journal[Tally.BATTLES],
        opened=night.windows_opened,
        windows=len(QApplication.allWindows()),
        qobjects=census.qt_objects(player).total(),
        timers=census.running_timers(player).total(),
        py_objects=len(gc.get_objects()),
        memory_mb=pages * os.sysconf("SC_PAGE_SIZE") // 2**20,
        log_lines=night.log_lines,
        history=len(journal.history),
        save_kb=night.save_bytes // 1024,
        folder_kb=sum(path.stat().st_size for path in files) // 1024,
    )


def verdicts(counts, grown):
    first, middle, last = counts[0], counts[len(counts) // 2], counts[-1]
    return {
        "Windows return to their baseline": last.windows == first.windows,
        "Timers return to their baseline": last.timers == first.timers,
        f"QObjects return to their baseline {dict(grown) or ''}": not grown,
        "Python objects are flat": last.py_objects <= middle.py_objects * MOST_GROWTH,
        "Memory is flat": last.memory_mb <= middle.memory_mb * MOST_GROWTH,
        "The log is bounded": last.log_lines <= MOST_LINES,
        "The history is bounded": last.history <= MOST_SAMPLES,
        "The save is bounded": max(each.save_kb for each in counts) <= MOST_SAVE_KB,
    }


def sit_up(options):
    """The game itself, on the desktop that `main` has opened."""
    raised = []
    sys.excepthook = lambda *trouble: (raised.append(trouble), sys.__excepthook__(*trouble))
    player = Player(QApplication([]), options.data_dir, seed=1)
    night = (NightOnTheSill if options.sill else Night)(player, options.dungeon)
    print("hour", *(f"{name:>10}" for name in Count._fields), flush=True)
    counts, objects = [], []
    for hour in range(options.hours + 1):
        if hour:
            night.play(minutes=60)
            night.come_home()
        counts.append(count(night))
        objects.append(census.qt_objects(player))
        print(f"{hour:4}", *(f"{figure:10,}" for figure in counts[-1]), flush=True)
    results = verdicts(counts, objects[-1] - objects[1])
    results["Nothing was raised"] = not raised
    for claim, holds in results.items():
        print("ok    " if holds else "FAILED", claim)
    player.close()
    return 0 if all(results.values()) else 1


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--hours", type=int, default=8, choices=range(1, 25), metavar="1-24")
    parser.add_argument("--dungeon", default="4", choices="1234567")
    parser.add_argument("--sill", action="store_true", help="spend it all on the sill")
    parser.add_argument("--data-dir", type=Path, help=argparse.SUPPRESS)
    options = parser.parse_args()
    if options.data_dir:
        return sit_up(options)
    with Desktop() as desktop:
        command = [sys.executable, "-m", "tests.benchmarks.overnight"]
        path = os.pathsep.join(map(str, (SOURCE, SOURCE.parent)))
        game = desktop.launch(*sys.argv[1:], command=command, env={"PYTHONPATH": path})
        shown, running = 0, True
        while running:
            time.sleep(1)
            running, news = game.running, game.output[shown:]
            print(news, end="", flush=True)
            shown += len(news)
        return game.wait()


if __name__ == "__main__":
    sys.exit(main())
