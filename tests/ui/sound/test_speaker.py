"""The speaker and its process, with a PulseAudio of the test's own that plays into a file."""

import shutil
import subprocess
import sys
from array import array
from contextlib import ExitStack

import pytest
from PySide6.QtCore import QProcess

from worldofpane.ui.sound import Effect, Speaker, Tune, sound_process

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="Uses PulseAudio's settings")
PATIENCE_MS = 60_000


class Server:
    def __init__(self, folder, qtbot, cleanup):
        self._folder, self._qtbot, self._cleanup = folder, qtbot, cleanup

    def start(self):
        if not shutil.which("pulseaudio"):
            pytest.skip("Needs pulseaudio")
        (socket := self._folder / "socket").unlink(missing_ok=True)
        modules = ["module-null-sink norewinds=1", f"module-native-protocol-unix socket={socket}"]
        options = ["-n", "--exit-idle-time=-1", "--use-pid-file=no"]
        self._process = self._run("pulseaudio", *options, *(f"--load={m}" for m in modules))
        self._qtbot.waitUntil(socket.exists, timeout=PATIENCE_MS)

    def kill(self):
        self._process.kill()
        self._process.wait()

    def command(self, *words):
        subprocess.run(["pactl", *words], check=True, stdout=subprocess.DEVNULL)

    def wait_to_hear(self):
        with (recording := self._folder / "recording").open("wb") as file:
            recorder = self._run("parec", "-d", "null.monitor", "--latency-msec=50", stdout=file)
        self._qtbot.waitUntil(lambda: any(array("B", recording.read_bytes())), timeout=PATIENCE_MS)
        recorder.kill()

    def _run(self, *command, **options):
        process = self._cleanup.enter_context(subprocess.Popen(command, **options))
        self._cleanup.callback(process.kill)
        return process


@pytest.fixture
def server(tmp_path, qtbot, monkeypatch):
    for folder in ("HOME", "XDG_RUNTIME_DIR", "XDG_CONFIG_HOME", "PIPEWIRE_RUNTIME_DIR"):
        monkeypatch.setenv(folder, str(tmp_path))
    monkeypatch.setenv("PULSE_SERVER", f"unix:{tmp_path}/socket")
    with ExitStack() as cleanup:
        yield Server(tmp_path, qtbot, cleanup)


@pytest.fixture
def speaker(server, monkeypatch):
    monkeypatch.setattr(sound_process, "SHORTEST_WAIT_S", 0.2)
    speaker = Speaker()
    speaker.set_tune(Tune.TOWN)
    yield speaker
    speaker.close()


def use_everything(speaker):
    speaker.set_volumes(80, 80, False)
    for tune in (None, *Tune):
        speaker.set_tune(tune)
    speaker.set_paused(True)
    speaker.set_paused(False)
    for step, effect in enumerate(Effect):
        speaker.play(effect)
        speaker.play_run(step)


def is_running(speaker):
    return speaker.findChild(QProcess).state() is not QProcess.ProcessState.NotRunning


def wait_for_a_problem(qtbot, speaker):
    qtbot.waitUntil(lambda: speaker.problem is not None, timeout=PATIENCE_MS)
    return speaker.problem


def test_nothing_runs_before_start_while_muted_or_after_close(speaker):
    use_everything(speaker)
    assert not is_running(speaker)
    speaker.set_volumes(80, 80, True)
    speaker.start()
    assert not is_running(speaker)
    use_everything(speaker)
    assert is_running(speaker)
    speaker.close()
    use_everything(speaker)
    assert (is_running(speaker), speaker.problem) == (False, None)


def test_without_the_library_it_is_silent_and_says_why(qtbot, speaker, tmp_path, monkeypatch):
    (tmp_path / "sitecustomize.py").write_text(
        "import sys; sys.modules['PySide6.QtMultimedia'] = None"
    )
    monkeypatch.setenv("PYTHONPATH", str(tmp_path))
    speaker.start()
    use_everything(speaker)
    assert "QtMultimedia library could not be loaded" in wait_for_a_problem(qtbot, speaker)


def test_whatever_else_the_process_prints_is_passed_over(qtbot, speaker, tmp_path, monkeypatch):
    (tmp_path / "sitecustomize.py").write_text(r"import os; os.write(1, b'Hello\n\xff\n7\nAnd ')")
    monkeypatch.setenv("PYTHONPATH", str(tmp_path))
    speaker.start()
    assert wait_for_a_problem(qtbot, speaker) == "No sound device was found."


def test_without_a_server_it_says_why_quietly_and_plays_once_there_is_one(
    qtbot, speaker, server, capfd
):
    speaker.start()
    use_everything(speaker)
    assert wait_for_a_problem(qtbot, speaker) == "No sound device was found."
    assert capfd.readouterr() == ("", "")
    server.start()
    server.wait_to_hear()
    qtbot.waitUntil(lambda: speaker.problem is None)


@pytest.mark.slow
def test_sound_comes_back_with_its_server(qtbot, speaker, server):
    server.start()
    speaker.start()
    server.wait_to_hear()
    server.kill()
    assert wait_for_a_problem(qtbot, speaker)
    server.start()
    server.wait_to_hear()
    qtbot.waitUntil(lambda: speaker.problem is None)


def test_sound_comes_back_with_its_device(qtbot, speaker, server):
    server.start()
    speaker.start()
    server.wait_to_hear()
    server.command("unload-module", "module-null-sink")
    qtbot.waitUntil(lambda: speaker.problem == "No sound device was found.", timeout=PATIENCE_MS)
    server.command("load-module", "module-null-sink", "norewinds=1", "rate=48000")
    server.wait_to_hear()


def test_an_effect_is_heard_and_the_process_ends_when_the_game_is_gone(qtbot, speaker, server):
    server.start()
    speaker.set_tune(None)
    speaker.start()
    process = speaker.findChild(QProcess)
    qtbot.waitSignal(process.readyReadStandardOutput, timeout=PATIENCE_MS).wait()
    speaker.play(Effect.VICTORY)
    server.wait_to_hear()
    with qtbot.waitSignal(process.finished, timeout=PATIENCE_MS):
        process.closeWriteChannel()
