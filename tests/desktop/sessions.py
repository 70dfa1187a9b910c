"""Each desktop that the tests know by name, started inside an Xvfb of its own."""

import os
import pwd
import re
import shutil
import subprocess
import tempfile
from collections.abc import Callable
from contextlib import ExitStack, closing
from functools import cached_property
from getpass import getuser
from pathlib import Path
from typing import NamedTuple
from unittest.mock import patch

from Xlib import X, display

from tests.desktop.abilities import measure, wait_for_input
from tests.desktop.programs import Programs, private_environment

# GNOME draws without a graphics card here, and takes its time.
START_PATIENCE = 180
GNOME_SETTINGS = """
[org/gnome/desktop/interface]
enable-animations=false
enable-hot-corners=false
[org/gnome/desktop/session]
idle-delay=uint32 0
[org/gnome/shell]
welcome-dialog-last-shown-version='999'
"""
KWIN_SETTINGS = "[Desktops]\nNumber=2\n"
I3_SETTINGS = "# i3 config file (v4)\nfont pango:DejaVu Sans 9\nfocus_follows_mouse no\n"
SWAY_SETTINGS = """
font DejaVu Sans 9
focus_follows_mouse no
xwayland force
output X11-1 resolution {}x{}
exec xhost +si:localuser:{} && echo $DISPLAY $WAYLAND_DISPLAY > {}
"""


class Session(Programs):
    """`display` is where programs open their windows, and `outer` is the Xvfb.

    They differ on Wayland, whose compositor is a window of the Xvfb and has an X server of its own.
    Input and screenshots go through `outer`. `offered` is the environment that it gives a program.
    """

    def __init__(self, name, size):
        self.name, self.size = name, size

    def __enter__(self):
        with ExitStack() as cleanup:
            scratch = tempfile.TemporaryDirectory(prefix="session-", ignore_cleanup_errors=True)
            folder = Path(cleanup.enter_context(scratch))
            super().__init__(folder, private_environment(folder), cleanup)
            self.outer = self.env["DISPLAY"] = self._start_server()
            self.offered = {"DISPLAY": self.outer}
            KINDS[self.name].start(self)
            self.display = self.offered["DISPLAY"]
            self.screen = cleanup.enter_context(closing(display.Display(self.outer)))
            self.connection = cleanup.enter_context(closing(self.connect()))
            wait_for_input(self, START_PATIENCE)
            self._cleanup = cleanup.pop_all()
        return self

    def __exit__(self, *_):
        self._cleanup.close()

    @property
    def is_xwayland(self):
        return self.display != self.outer

    @cached_property
    def can(self):
        """Ask while the desktop is empty."""
        return measure(self)

    def connect(self):
        # Xlib takes its key from the environment alone.
        # It also mixes up the extensions of two servers, and only the Xvfb's are needed.
        with patch.dict(os.environ, self.offered), patch("Xlib.ext.__extensions__", []):
            return display.Display(self.display)

    def press(self, *keys):
        subprocess.run(["xdotool", "key", *keys], env=self.env, check=True)

    def set_layout(self, name):
        subprocess.run(["setxkbmap", name], env=self.env | self.offered, check=True)

    def write(self, name, text):
        path = self.folder / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(text)
        return path

    def start_buses(self):
        """One bus of its own stands in for both the session's and the system's."""
        socket = self.folder / "bus"
        address = f"unix:path={socket}"
        self.env |= {"DBUS_SESSION_BUS_ADDRESS": address, "DBUS_SYSTEM_BUS_ADDRESS": address}
        self.offered["DBUS_SESSION_BUS_ADDRESS"] = address
        # It names no services, so nothing else of a real session is started on demand.
        rules = '<allow send_destination="*"/><allow receive_sender="*"/><allow own="*"/>'
        settings = self.write(
            "bus.conf",
            f'<busconfig><listen>{address}</listen><policy context="default">{rules}</policy>'
            "</busconfig>",
        )
        self.start(["dbus-daemon", "--nofork", f"--config-file={settings}"])
        self.wait_until(socket.exists, "the message bus")

    def offer_wayland(self, x_display, wayland_display):
        socket = Path(self.env["XDG_RUNTIME_DIR"], wayland_display)
        self.offered |= {"DISPLAY": x_display, "WAYLAND_DISPLAY": str(socket)}
        # The Xvfb has no window manager to do this for the compositor's window.
        with closing(display.Display(self.outer)) as outer:

            def find():
                shown = outer.screen().root.query_tree().children
                return [each for each in shown if each.get_geometry().width == self.size[0]]

            window = self.wait_until(find, "the compositor's window")[0]
            window.configure(x=0, y=0)
            window.set_input_focus(X.RevertToPointerRoot, X.CurrentTime)
            outer.sync()

    def _start_server(self):
        reading, writing = os.pipe()
        screen = "{}x{}x24".format(*self.size)
        options = f"-displayfd {writing} -screen 0 {screen} -dpi 96 -nolisten tcp -noreset"
        with os.fdopen(reading) as announcement:
            try:
                server = self.start(["Xvfb", *options.split()], pass_fds=[writing])
            finally:
                os.close(writing)
            number = announcement.readline().strip()
        assert number, f"Xvfb did not start:\n{server.output}"
        return f":{number}"


def start_openbox(session):
    session.start(["openbox", "--sm-disable"])


def start_kwin(session):
    session.start_buses()
    session.write("config_home/kwinrc", KWIN_SETTINGS)
    session.offered["XDG_CURRENT_DESKTOP"] = "KDE"
    session.start(["kwin_x11"], env={"KWIN_COMPOSE": "N", "QT_QUICK_BACKEND": "software"})


def start_gnome_shell(session, *options):
    session.start_buses()
    session.write("config_home/glib-2.0/settings/keyfile", GNOME_SETTINGS)
    session.offered["XDG_CURRENT_DESKTOP"] = "GNOME"
    env = {
        "GSETTINGS_BACKEND": "keyfile",
        "MUTTER_DEBUG_DUMMY_MODE_SPECS": "{}x{}".format(*session.size),
        "LIBGL_ALWAYS_SOFTWARE": 1,
        "NO_AT_BRIDGE": 1,
    }
    shell = session.start(["gnome-shell", "--sm-disable", *options], env=session.offered | env)
    session.wait_until(lambda: "GNOME Shell started" in shell.output, "GNOME", START_PATIENCE)
    return shell


def start_gnome(session):
    start_gnome_shell(session, "--x11")


def start_gnome_on_wayland(session):
    shell = start_gnome_shell(session, "--nested", "--wayland", "--wayland-display=nested")
    (key,) = Path(session.env["XDG_RUNTIME_DIR"]).glob(".mutter-Xwaylandauth.*")
    session.offered["XAUTHORITY"] = str(key)
    session.offer_wayland(re.search(r"public X11 display (:\d+)", shell.output)[1], "nested")


def start_i3(session):
    session.start(["i3", "-c", session.write("i3.conf", I3_SETTINGS)])


def start_sway(session):
    names = session.folder / "displays"
    settings = session.write("sway.conf", SWAY_SETTINGS.format(*session.size, getuser(), names))
    # Sway will not run as root.
    nobody = pwd.getpwnam("nobody")
    owner = {"user": nobody.pw_uid, "group": nobody.pw_gid} if os.geteuid() == 0 else {}
    for path in (session.folder, *session.folder.iterdir()) if owner else ():
        shutil.chown(path, **owner)
    env = {"WLR_BACKENDS": "x11", "WLR_RENDERER": "pixman"}
    session.start(["sway", "--config", settings], env=env, **owner)
    session.offered["XDG_CURRENT_DESKTOP"] = "sway"
    announced = session.wait_until(lambda: names.exists() and names.read_text().split(), "sway")
    session.offer_wayland(*announced)


class Kind(NamedTuple):
    start: Callable[[Session], None]
    programs: tuple[str, ...]


KINDS = {
    "openbox": Kind(start_openbox, ("openbox",)),
    "kwin": Kind(start_kwin, ("kwin_x11", "dbus-daemon")),
    "gnome": Kind(start_gnome, ("gnome-shell", "dbus-daemon")),
    "gnome-wayland": Kind(start_gnome_on_wayland, ("gnome-shell", "dbus-daemon", "Xwayland")),
    "i3": Kind(start_i3, ("i3",)),
    "sway": Kind(start_sway, ("sway", "Xwayland", "xhost")),
}


def missing_tools(name):
    return [tool for tool in ("Xvfb", "xdotool", *KINDS[name].programs) if not shutil.which(tool)]
