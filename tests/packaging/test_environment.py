"""Real virtual environments, with pip's downloads written down instead of made."""

import subprocess

import pytest

from launcher import SetupError, environment, shortcut
from launcher.environment import Environment

PROJECT = """
[project]
dependencies = ["glass"]
optional-dependencies = { dev = ["squeegee"] }
"""


class Pip:
    def __init__(self):
        self.installs = []
        self.status = 0

    def call(self, command, **options):
        if "venv" in command:
            return subprocess.run([*command, "--without-pip"], **options).returncode
        self.installs.append(command[command.index("--constraint") + 2 :])
        return self.status


@pytest.fixture
def pip(monkeypatch):
    pip = Pip()
    monkeypatch.setattr(subprocess, "call", pip.call)
    return pip


@pytest.fixture
def checkout(tmp_path, pip):
    root = tmp_path / "my checkout"
    for name, text in {
        "pyproject.toml": PROJECT,
        "packaging/constraints.txt": "glass==1\n",
        "app/game.py": "print('playing')",
    }.items():
        (root / name).parent.mkdir(exist_ok=True)
        (root / name).write_text(text)
    return root


def test_playing_installs_only_what_the_game_needs_and_only_once(checkout, pip, capfd):
    Environment(checkout).prepare([])
    Environment(checkout).prepare([])

    assert pip.installs == [["glass"]]
    assert capfd.readouterr().out == ""


def test_tools_are_added_when_first_wanted(checkout, pip):
    for extras in ([], ["dev"], [], ["dev"]):
        Environment(checkout).prepare(extras)

    assert pip.installs == [["glass"], ["glass", "squeegee"]]


def test_new_pins_are_installed(checkout, pip):
    Environment(checkout).prepare(["dev"])
    (checkout / "packaging" / "constraints.txt").write_text("glass==2\n")

    Environment(checkout).prepare([])
    Environment(checkout).prepare(["dev"])

    assert pip.installs[1:] == [["glass"], ["glass", "squeegee"]]


def test_an_install_closes_the_shortcut_since_the_old_pins_may_come_back(checkout):
    Environment(checkout).prepare([])
    receipt = checkout / ".venv" / shortcut.RECEIPT
    receipt.touch()

    Environment(checkout).prepare(["dev"])

    assert not receipt.exists()


def test_a_failed_install_is_explained_and_tried_again_next_time(checkout, pip):
    pip.status = 1
    with pytest.raises(SetupError, match="Could not install"):
        Environment(checkout).prepare([])

    pip.status = 0
    Environment(checkout).prepare([])

    assert pip.installs == [["glass"], ["glass"]]


def test_another_python_gets_a_new_environment(checkout, pip, monkeypatch):
    Environment(checkout).prepare([])
    monkeypatch.setattr(environment, "INTERPRETER", "/usr 3.99")

    Environment(checkout).prepare([])

    assert pip.installs == [["glass"], ["glass"]]


def test_the_game_runs_from_the_checkout_even_after_it_is_moved(checkout):
    Environment(checkout).prepare([])

    moved = Environment(checkout.rename(checkout.with_name("elsewhere")))

    assert moved.exists
    assert subprocess.check_output([moved.python, "-m", "game"], text=True) == "playing\n"
