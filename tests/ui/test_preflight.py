import os
import socket
import subprocess
import sys
from importlib.machinery import ModuleSpec
from pathlib import Path

import PySide6
import pytest

from launcher import needs
from worldofpane.ui import preflight

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="The checks are for Linux.")


@pytest.fixture(autouse=True)
def no_desktop(monkeypatch):
    for name in ("DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM"):
        monkeypatch.delenv(name, raising=False)


@pytest.fixture
def plugin(tmp_path, monkeypatch):
    """Where the offscreen plugin is in a PySide6 of the test's own."""
    spec = ModuleSpec("PySide6", None, origin=str(tmp_path / "__init__.py"))
    monkeypatch.setattr(preflight, "find_spec", lambda name: spec)
    monkeypatch.setenv("QT_QPA_PLATFORM", "offscreen")
    folder = tmp_path / "Qt" / "plugins" / "platforms"
    folder.mkdir(parents=True)
    return folder / "libqoffscreen.so"


def test_x11_is_preferred_with_wayland_to_fall_back_on():
    preflight.choose_platform()

    assert os.environ["QT_QPA_PLATFORM"] == "xcb;wayland"


def test_the_players_own_platform_is_kept_and_may_need_no_display(monkeypatch):
    monkeypatch.setenv("QT_QPA_PLATFORM", "offscreen")

    preflight.choose_platform()

    assert os.environ["QT_QPA_PLATFORM"] == "offscreen"
    assert preflight.problem() is None


def test_with_no_display_it_says_so():
    assert "neither DISPLAY nor WAYLAND_DISPLAY is set" in preflight.problem()


def test_a_display_that_cannot_be_reached_is_named(monkeypatch):
    monkeypatch.setenv("DISPLAY", "nonsense")

    assert "The display nonsense does not answer" in preflight.problem()


def test_a_platform_that_the_desktop_lacks_is_named(monkeypatch):
    monkeypatch.setenv("DISPLAY", "nonsense")
    monkeypatch.setenv("QT_QPA_PLATFORM", "wayland")

    assert "QT_QPA_PLATFORM is wayland" in preflight.problem()


def test_wayland_alone_is_enough_once_its_socket_is_there(plugin, tmp_path, monkeypatch):
    monkeypatch.delenv("QT_QPA_PLATFORM")
    monkeypatch.setenv("XDG_RUNTIME_DIR", str(tmp_path))
    monkeypatch.setenv("WAYLAND_DISPLAY", "wayland-9")
    monkeypatch.chdir(tmp_path)
    assert "correct WAYLAND_DISPLAY" in preflight.problem()

    with socket.socket(socket.AF_UNIX) as compositor:
        compositor.bind("wayland-9")
        assert preflight.problem() is None


def test_every_missing_library_is_named_with_its_package(plugin):
    real = Path(PySide6.__file__).parent / "Qt" / "plugins" / "platforms" / "libqxcb.so"
    binary = real.read_bytes().replace(b"libxcb-icccm.so", b"libxcb-lost1.so")
    plugin.write_bytes(binary.replace(b"libxcb-image.so", b"libxcb-other.so"))

    problem = preflight.problem()

    assert "libxcb-lost1.so.4, libxcb-other.so.0" in problem
    assert "libxcb-lost1-4 libxcb-other0" in problem
    assert "cursor" not in problem


def test_a_damaged_qt_is_not_blamed_on_the_system(plugin):
    plugin.write_text("half a download")

    assert preflight.problem().startswith(f"Qt cannot be loaded: {plugin}")


def test_it_suggests_the_same_packages_that_set_up_installs():
    libraries = [need for need in [*needs.QT, *needs.X11] if ".so." in need.name]

    suggested = [preflight.debian_package(need.name) for need in libraries]

    assert suggested == [need.package for need in libraries]


def test_the_check_imports_no_qt():
    script = (
        "import sys; from worldofpane.ui import preflight; "
        "print(preflight.problem(), 'PySide6' in sys.modules)"
    )
    env = os.environ | {"QT_QPA_PLATFORM": "offscreen", "PYTHONPATH": os.pathsep.join(sys.path)}

    assert subprocess.check_output([sys.executable, "-c", script], env=env) == b"None False\n"
