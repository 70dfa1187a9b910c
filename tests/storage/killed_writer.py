"""Kill a process at random moments while it saves, and print what each kill left behind.

It is a program of its own because it forks, which is not safe beside Qt's threads.
"""

import os
import random
import signal
import sys
import time
from itertools import cycle
from pathlib import Path

from tests.stories import Story
from worldofpane.storage.library import HeroLibrary
from worldofpane.storage.saves import state_hash


def in_a_horde(name):
    story = Story(name=name)
    story.enter_dungeon(against=["slime"] * 100)
    return story.game


def main(data_dir, kills):
    games = [in_a_horde("Old"), in_a_horde("New")]
    names = {state_hash(game.state): game.hero.name for game in games}
    library = HeroLibrary(data_dir, games[0].content)
    library.save("hero", games[1])
    start = time.perf_counter()
    library.save("hero", games[0])
    one_save = time.perf_counter() - start
    chance = random.Random(1)
    for _ in range(kills):
        ready, tell_ready = os.pipe()
        writer = os.fork()
        if not writer:
            for game in cycle(chance.sample(games, 2)):
                library.save("hero", game)
                os.write(tell_ready, b".")
        os.close(tell_ready)
        os.read(ready, 1)
        time.sleep(chance.uniform(0, 2 * one_save))
        os.kill(writer, signal.SIGKILL)
        os.waitpid(writer, 0)
        os.close(ready)
        print(names[state_hash(library.open("hero").game.state)])


if __name__ == "__main__":
    main(Path(sys.argv[1]), int(sys.argv[2]))
