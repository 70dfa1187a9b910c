"""Each story runs in a process of its own, because Qt looks for a sound server only once."""

import os
import shutil
import subprocess
import sys
import textwrap

import pytest

from worldofpane.storage.resources import RESOURCES

linux_only = pytest.mark.skipif(sys.platform != "linux", reason="Uses PulseAudio's settings")

PROLOGUE = """
import os, sys
from PySide6.QtCore import QCoreApplication, QTimer
from worldofpane.ui.sound import Effect
from worldofpane.ui.sound import Speaker
from worldofpane.ui.sound import Tune
app = QCoreApplication([])
speaker = Speaker()

def use_everything():
    speaker.set_volumes(80, 80, False)
    for tune in (None, *Tune):
        speaker.set_tune(tune)
    speaker.set_paused(True)
    speaker.set_paused(False)
    for step, effect in enumerate(Effect):
        speaker.play(effect)
        speaker.play_run(step)
"""


@pytest.fixture
def environment(tmp_path):
    folders = ("HOME", "XDG_RUNTIME_DIR", "XDG_CONFIG_HOME", "PIPEWIRE_RUNTIME_DIR")
    return {
        **os.environ,
        **dict.fromkeys(folders, str(tmp_path)),
        "LC_ALL": "C.UTF-8",
        "PULSE_SERVER": f"unix:{tmp_path}/socket",
        "PYTHONPATH": str(RESOURCES.parent / "app"),
    }


@pytest.fixture
def server(environment, tmp_path, qtbot):
    if not shutil.which("pulseaudio"):
        pytest.skip("Needs pulseaudio")
    socket = tmp_path / "socket"
    modules = ["module-null-sink norewinds=1", f"module-native-protocol-unix socket={socket}"]
    command = ["pulseaudio", "-n", "--exit-idle-time=-1", *(f"--load={m}" for m in modules)]
    with subprocess.Popen(command, env=environment) as process:
        try:
            qtbot.waitUntil(socket.exists, timeout=30_000)
            yield process
        finally:
            process.kill()


def run(story, environment):
    command = [sys.executable, "-c", PROLOGUE + textwrap.dedent(story)]
    result = subprocess.run(command, env=environment, capture_output=True, text=True, timeout=60)
    assert result.returncode == 0, result.stderr
    return result


def test_nothing_is_loaded_before_start(environment):
    story = "use_everything(); print('PySide6.QtMultimedia' in sys.modules, speaker.problem)"
    assert run(story, environment).stdout == "False None\n"


def test_without_the_library_it_is_silent_and_says_why(environment):
    story = """
        sys.modules["PySide6.QtMultimedia"] = None
        speaker.start()
        use_everything()
        print(speaker.problem)
        speaker.close()
    """
    assert "QtMultimedia library could not be loaded" in run(story, environment).stdout


@linux_only
def test_without_a_device_it_says_why_and_prints_no_warning(environment):
    story = """
        speaker.problem_changed.connect(lambda: print(speaker.problem))
        speaker.start()
        use_everything()
        speaker.close()
        speaker.close()
        use_everything()
    """
    result = run(story, environment)
    assert (result.stdout, result.stderr) == ("No sound device was found.\n", "")


@linux_only
def test_it_outlives_the_sound_server_and_says_so(environment, server):
    story = f"""
        speaker.start()
        print(speaker.problem)
        use_everything()
        speaker.problem_changed.connect(app.quit)
        QTimer.singleShot(0, lambda: os.kill({server.pid}, 9))
        app.exec()
        use_everything()
        print(speaker.problem)
        speaker.close()
    """
    assert run(story, environment).stdout.startswith("None\nThe sound device is not responding.")
