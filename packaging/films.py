"""The manual's moving pictures: the real game in real time, played with the pointer."""

import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from itertools import pairwise, permutations
from math import dist
from pathlib import Path
from typing import Any

from worldofpane.rules.battle.cells import COLUMNS

WIDTH, FRAMES_A_SECOND, SECONDS = 880, 10, 10
DRAG_STEPS = 24


def film(desktop: Any, play: Callable[[Any], None], file: Path) -> None:
    frames, times = [], [time.monotonic()]
    with ThreadPoolExecutor(1) as hand:
        playing = hand.submit(play, desktop)
        while times[-1] < times[0] + SECONDS:
            frames.append(desktop.screenshot())
            time.sleep(max(0, times[-1] + 1 / FRAMES_A_SECOND - time.monotonic()))
            times.append(time.monotonic())
        playing.result()
    width, height = desktop.size
    first, *rest = (frame.resize((WIDTH, WIDTH * height // width)) for frame in frames)
    durations = [round(1000 * (end - start)) for start, end in pairwise(times)]
    first.save(file, save_all=True, append_images=rest, duration=durations, quality=50)


def slam_twice(desktop: Any) -> None:
    for wait in (1.6, 3.2):
        time.sleep(wait)
        places = [enemy.centre for enemy in desktop.windows("enemy")]
        held, struck = min(permutations(sorted(places), 2), key=lambda pair: dist(*pair))
        desktop.drag(held, struck, DRAG_STEPS)


def bowl_twice(desktop: Any) -> None:
    """The game starts paused, so that the front of the horde is still where it opened."""
    from tests.desktop.battles import centre_of

    for lane, wait in ((1, 1.0), (0, 2.5)):
        time.sleep(wait)
        front, back = (centre_of(desktop, (column, lane)) for column in (3, COLUMNS - 1))
        desktop.drag(front, back, DRAG_STEPS)
    desktop.press("p")
