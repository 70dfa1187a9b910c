import os

import pytest

from launcher import shortcut

pytestmark = pytest.mark.skipif(os.name != "posix", reason="Only POSIX can become the game.")
SETTINGS = ["pyproject.toml", "packaging/constraints.txt", "packaging/launcher/needs.py"]


@pytest.fixture
def checkout(tmp_path):
    for folder in (".venv", "packaging/launcher"):
        (tmp_path / folder).mkdir(parents=True)
    for name in SETTINGS:
        (tmp_path / name).write_text("as it was")
    return tmp_path


@pytest.fixture
def started(monkeypatch):
    commands = []
    monkeypatch.setattr(os, "execv", lambda _, command: commands.append(command))
    return commands


@pytest.mark.parametrize("arguments", [[], ["demo", "--enemies", "5"], ["--seed", "7"]])
def test_a_ready_checkout_goes_straight_to_the_game(checkout, started, arguments):
    shortcut.mark_ready(str(checkout))

    shortcut.take(str(checkout), arguments)

    assert started == [[f"{checkout}/.venv/bin/python", "-P", "-m", "worldofpane", *arguments]]


@pytest.mark.parametrize("verb", ["test", "lint", "bundle", "--help"])
def test_the_launchers_own_verbs_go_the_long_way(checkout, started, verb):
    shortcut.mark_ready(str(checkout))

    shortcut.take(str(checkout), [verb])

    assert started == []


def test_a_checkout_never_found_ready_goes_the_long_way(checkout, started):
    shortcut.take(str(checkout), [])

    assert started == []


@pytest.mark.parametrize("name", SETTINGS)
def test_so_does_one_that_now_needs_something_else(checkout, started, name):
    shortcut.mark_ready(str(checkout))
    (checkout / name).write_text("changed")

    shortcut.take(str(checkout), [])

    assert started == []


def test_so_does_one_whose_receipt_cannot_be_written(checkout, started):
    (checkout / ".venv" / shortcut.RECEIPT).mkdir()
    shortcut.mark_ready(str(checkout))

    shortcut.take(str(checkout), [])

    assert started == []


def test_an_environment_that_has_lost_its_python_is_left_to_the_launcher(checkout):
    shortcut.mark_ready(str(checkout))

    assert shortcut.take(str(checkout), []) is None
