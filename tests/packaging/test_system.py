"""Set-up on a pretend machine, whose apt-get only writes down what it is told."""

import io
import os
import platform
import sys

import pytest

from launcher import SetupError, system
from launcher.needs import Need

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="System packages are for Linux.")


class Terminal(io.StringIO):
    def isatty(self):
        return True


class Machine:
    def __init__(self, folder, monkeypatch):
        self._log = folder / "log"
        self._log.touch()
        self._monkeypatch = monkeypatch
        for name, script in {"apt-get": "", "sudo": 'exec "$@"'}.items():
            (folder / name).write_text(f'#!/bin/sh\necho {name} "$@" >> "{self._log}"\n{script}\n')
            (folder / name).chmod(0o755)
        monkeypatch.setenv("PATH", f"{folder}:{os.environ['PATH']}")

    @property
    def commands(self):
        return self._log.read_text()

    def set_up(self, *, release="debian", like="", root=False, stdin=None, essential=False):
        patch = self._monkeypatch.setattr
        patch(platform, "freedesktop_os_release", lambda: {"ID": release, "ID_LIKE": like})
        patch(os, "geteuid", lambda: 0 if root else 1000)
        patch(sys, "stdin", stdin)
        absent = Need("libpane.so.1", "libpane1", lambda: "libpane1" in self.commands, essential)
        system.provide([Need("libframe.so.2", "libframe2", lambda: True), absent])


@pytest.fixture
def machine(tmp_path, monkeypatch):
    return Machine(tmp_path, monkeypatch)


def test_root_gets_what_is_missing_without_being_asked(machine):
    machine.set_up(root=True)

    assert machine.commands.endswith("--no-install-recommends libpane1\n")
    assert "sudo" not in machine.commands


def test_once_nothing_is_missing_nothing_is_run_or_said(machine, capfd):
    machine.set_up(root=True)
    before = machine.commands
    capfd.readouterr()

    machine.set_up(root=True)

    assert machine.commands == before
    assert capfd.readouterr() == ("", "")


@pytest.mark.parametrize("answer", ["y\n", "Yes\n", "\n"])
def test_anyone_else_is_asked_first(machine, capfd, answer):
    machine.set_up(release="linuxmint", like="ubuntu", stdin=Terminal(answer))

    assert "`sudo apt-get install libpane1` now?" in capfd.readouterr().err
    assert machine.commands.startswith("sudo")
    assert "libpane1" in machine.commands


@pytest.mark.parametrize("stdin", [Terminal("n\n"), Terminal(""), io.StringIO("y\n"), None])
def test_without_consent_it_only_gives_the_command(machine, capfd, stdin):
    machine.set_up(stdin=stdin)

    assert machine.commands == ""
    assert "run as root: apt-get install libpane1" in capfd.readouterr().err


def test_other_distributions_are_told_what_is_missing(machine, capfd):
    machine.set_up(release="fedora", root=True)

    assert machine.commands == ""
    assert "This system lacks: libpane.so.1." in capfd.readouterr().err


def test_set_up_stops_without_something_essential(machine):
    with pytest.raises(SetupError, match="cannot go on without libpane"):
        machine.set_up(stdin=Terminal("n\n"), essential=True)
