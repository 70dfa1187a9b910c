"""What a screen reader finds, asked from outside the game on a message bus of the test's own."""

import json
import shutil
import subprocess
from pathlib import Path

import pytest

from tests.desktop.conftest import lacking
from worldofpane.sim.drill import drill_game
from worldofpane.storage.content import shipped_content

READER = Path(__file__).with_name("screen_reader.py")
# pyatspi is a package of the system, which no virtual environment sees.
SYSTEM_PYTHON = "/usr/bin/python3"
BUS_SERVICE = Path("/usr/share/dbus-1/services/org.a11y.Bus.service")


class ScreenReader:
    def __init__(self, desktop):
        self.desktop = desktop
        socket = desktop.folder / "bus"
        address = desktop.env["DBUS_SESSION_BUS_ADDRESS"] = f"unix:path={socket}"
        desktop.env["QT_LINUX_ACCESSIBILITY_ALWAYS_ON"] = "1"
        desktop.start(["dbus-daemon", "--session", "--nofork", f"--address={address}"])
        desktop.wait_until(socket.exists, "the session bus")
        # The first question starts the accessibility bus, which Qt looks for as it starts.
        first = self._run()
        assert first.returncode == 0, first.stderr.decode()

    def _run(self, *to_press):
        command = [SYSTEM_PYTHON, READER, *map(str, to_press)]
        return subprocess.run(command, env=self.desktop.env, capture_output=True, timeout=60)

    def ask(self, *to_press):
        answer = self._run(*to_press)
        # A widget that goes while it is being read spoils that one reading.
        return json.loads(answer.stdout) if answer.returncode == 0 else []

    def wait_for(self, wanted, what):
        """All that is showing, once any of it is `wanted`."""

        def look():
            nodes = self.ask()
            return any(map(wanted, nodes)) and nodes

        return self.desktop.wait_until(look, what)

    def wait_for_name(self, name):
        return self.wait_for(lambda node: node["name"] == name, name)


@pytest.fixture
def reader(desktop):
    probe = [SYSTEM_PYTHON, "-c", "import pyatspi"]
    tools = shutil.which("dbus-daemon") and shutil.which(SYSTEM_PYTHON) and BUS_SERVICE.exists()
    if not tools or subprocess.run(probe, env=desktop.env, capture_output=True).returncode:
        lacking("This test needs dbus, at-spi2-core and python3-pyatspi.")
    return ScreenReader(desktop)


def unspoken(nodes):
    controls = [node for node in nodes if node["focusable"] or "Press" in node["actions"]]
    assert controls
    mute = [node for node in controls if not (node["name"] and node["description"])]
    return mute + [node for node in nodes if node["description"].startswith("<")]


def enemies(nodes):
    monsters = shipped_content().battle.monsters
    names = {
        monsters[each.kind].name for each in drill_game(shipped_content(), 3, 1).battle.enemies
    }
    windows = (node for node in nodes if node["is_window"] and "Press" in node["actions"])
    return [node for node in windows if node["name"] in names]


def test_a_screen_reader_hears_every_control_and_presses_its_way_to_the_map(desktop, reader):
    desktop.launch()

    for button in ("New hero", "Set out", "Town"):
        nodes = reader.wait_for_name(button)
        assert unspoken(nodes) == []
        reader.ask([node["name"] for node in nodes].index(button))

    assert unspoken(reader.wait_for_name("Buy a potion")) == []


@pytest.mark.needs("place_windows", "enemies have no windows")
def test_a_screen_reader_hears_each_enemy_window_and_targets_one_by_pressing_it(desktop, reader):
    desktop.launch("demo", "--enemies", 3, "--paused")
    desktop.wait_for_windows("enemy", 3)
    nodes = desktop.wait_until(lambda: len(enemies(heard := reader.ask())) == 3 and heard)

    assert unspoken(nodes) == []
    for enemy in enemies(nodes):
        assert "Health" in enemy["description"]
        assert "lane" in enemy["description"]

    def is_target(node):
        return "Your target" in node["description"]

    place, other = next(pair for pair in enumerate(enemies(nodes)) if not is_target(pair[1]))
    reader.ask(nodes.index(other))

    desktop.wait_until(
        lambda: [i for i, each in enumerate(enemies(reader.ask())) if is_target(each)] == [place],
        "the pressed enemy to become the target",
    )
