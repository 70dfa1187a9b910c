"""What Qt's own QSoundEffect makes of a horde's effects, on a private PulseAudio with a null sink.

    python -m tests.benchmarks.sound_effect [SECONDS] [EFFECTS_A_SECOND]

It says how long the player lasted, and what Qt warned of. The fault is a race: run it often.
"""

import os
import subprocess
import sys
import tempfile
import time
from collections import Counter
from contextlib import ExitStack
from pathlib import Path

GRACE_SECONDS = 10
# A spinning event loop writes this much in a moment.
FLOOD_BYTES = 100_000
PLAYER = """
import os, sys
from random import Random
from PySide6.QtCore import QCoreApplication, QTimer, QUrl
from PySide6.QtMultimedia import QSoundEffect
from worldofpane.ui.sound.catalogue import EFFECT_NAMES
from worldofpane.ui.sound.catalogue import effect_file

seconds, rate = map(int, sys.argv[1:])
app, dice = QCoreApplication(), Random(0)
effects = [QSoundEffect(app, source=QUrl.fromLocalFile(effect_file(n))) for n in EFFECT_NAMES]
ticks = QTimer(timeout=lambda: dice.choice(effects).play())
ticks.start(1000 // rate)
QTimer.singleShot(seconds * 1000, lambda: os._exit(0))
app.exec()
"""


def main(seconds=40, rate=40):
    with ExitStack() as cleanup:
        folder = Path(cleanup.enter_context(tempfile.TemporaryDirectory()))
        socket = folder / "socket"
        private = dict.fromkeys(("HOME", "XDG_RUNTIME_DIR", "PIPEWIRE_RUNTIME_DIR"), str(folder))
        env = os.environ | private | {"PULSE_SERVER": f"unix:{socket}"}

        def start(name, *command):
            output = cleanup.enter_context((folder / name).open("wb"))
            process = subprocess.Popen(command, env=env, stdout=output, stderr=output)
            cleanup.callback(process.wait)
            cleanup.callback(process.kill)
            return process

        modules = ("module-null-sink norewinds=1", f"module-native-protocol-unix socket={socket}")
        loads = (f"--load={module}" for module in modules)
        server = start("server", "pulseaudio", "-n", "--exit-idle-time=-1", *loads)
        while not socket.exists() and server.poll() is None:
            time.sleep(0.05)
        player = start("warnings", sys.executable, "-c", PLAYER, str(seconds), str(rate))
        began, warnings = time.monotonic(), folder / "warnings"
        while player.poll() is None and time.monotonic() - began < seconds + GRACE_SECONDS:
            if warnings.stat().st_size > FLOOD_BYTES:
                break
            time.sleep(0.05)
        outcome = "Hung" if player.poll() is None else f"Ended with status {player.returncode}"
        print(f"{outcome} after {time.monotonic() - began:.0f} s")
        player.kill()
        with warnings.open() as lines:
            for line, count in Counter(lines).most_common(5):
                print(f"{count:,} × {line.strip()}")


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
