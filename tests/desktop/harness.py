"""A real desktop of our own: Xvfb and a window manager, watched and driven from outside.

with Desktop() as desktop:
    game = desktop.launch("demo", "--enemies", 5)
    enemies = desktop.wait_for_windows("enemy", 5)
    desktop.click(enemies[0].centre)
    assert game.terminate() == 0
"""

import os
import shutil
import subprocess
import sys
import tempfile
import time
from contextlib import ExitStack, closing, contextmanager, suppress
from pathlib import Path

from PIL import ImageGrab
from Xlib import X, Xutil, display, error
from Xlib.ext import xtest
from Xlib.protocol.event import ClientMessage

from tests.desktop.programs import Program
from tests.desktop.windows import describe, read_property, role_of

SOURCE = Path(__file__).resolve().parents[2] / "app"
PATIENCE = 30
# In a request to the window manager: "the user asked for this", which it does not second-guess.
FROM_THE_USER = 2


def missing_tools():
    return [tool for tool in ("Xvfb", "openbox", "xdotool") if not shutil.which(tool)]


class Desktop:
    """`size` is in real pixels, `scale` is Qt's scale factor, `window_manager` is a command."""

    def __init__(self, size=(1920, 1080), scale=1, window_manager="openbox --sm-disable"):
        self.size = size
        self.scale = scale
        self._window_manager = window_manager.split()
        self._programs = []

    def __enter__(self):
        with ExitStack() as self._cleanup:
            scratch = self._cleanup.enter_context(tempfile.TemporaryDirectory(prefix="desktop-"))
            self.folder = Path(scratch)
            self.data_dir = self.folder / "data"
            self.env = self._environment()
            self.name = self.env["DISPLAY"] = self._start_server()
            self.connection = display.Display(self.name)
            self._cleanup.callback(self.connection.close)
            self.root = self.connection.screen().root
            self._start_window_manager()
            self._cleanup = self._cleanup.pop_all()
        return self

    def __exit__(self, *_):
        self._cleanup.close()

    def _environment(self):
        """Keep programs away from the real desktop, its bus and its owner's files."""
        foreign = ("QT_", "WAYLAND_", "XDG_", "SESSION_MANAGER", "AT_SPI_")
        env = {name: value for name, value in os.environ.items() if not name.startswith(foreign)}
        for name in ("CONFIG_HOME", "DATA_HOME", "CACHE_HOME", "RUNTIME_DIR"):
            folder = self.folder / name.lower()
            folder.mkdir(mode=0o700)
            env[f"XDG_{name}"] = str(folder)
        return env | {
            "DBUS_SESSION_BUS_ADDRESS": "disabled:",
            "LC_ALL": "C.UTF-8",
            "QT_SCALE_FACTOR": str(self.scale),
        }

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

    def _start_window_manager(self):
        """A window manager announces itself before it listens, so knock until it answers."""
        self.start(self._window_manager)
        probe = self.root.create_window(0, 0, 1, 1, 0, X.CopyFromParent)

        def knock():
            probe.map()
            return self._stack()

        self.wait_until(knock, "the window manager")
        probe.destroy()
        self.wait_until(lambda: not self._stack(), "an empty desktop")

    # Programs

    def start(self, command, *, env=None, pass_fds=()):
        """Run any command here. In `env`, None unsets a variable."""
        merged = self.env | (env or {})
        program = Program(
            command,
            env={name: str(value) for name, value in merged.items() if value is not None},
            cwd=self.folder,
            log=self.folder / f"{len(self._programs)}.log",
            pass_fds=pass_fds,
        )
        self._programs.append(program)
        self._cleanup.callback(program.end)
        return program

    def launch(self, *arguments, command=None, env=None):
        """Run the game, from this checkout unless `command` names another, on `data_dir`."""
        source = None if command else SOURCE
        return self.start(
            [
                *(command or [sys.executable, "-m", "worldofpane"]),
                *arguments,
                *("--data-dir", self.data_dir),
            ],
            env={"PYTHONPATH": source} | (env or {}),
        )

    # Looking

    def _stack(self):
        return read_property(self.connection, self.root, "_NET_CLIENT_LIST_STACKING")

    def count(self):
        """How many windows are managed: one request, however many there are."""
        return len(self._stack())

    def windows(self, role=None):
        """The managed windows, bottom first. `docs/desktops.md` lists the roles."""
        found = []
        for stacking, window_id in enumerate(self._stack()):
            # A window may close between being listed and being read.
            with suppress(error.BadWindow, error.BadDrawable):
                if role is None or role == role_of(self.connection, window_id):
                    found.append(describe(self.connection, window_id, stacking))
        return found

    def window(self, role):
        """The one window with this role as it is now, once there is one."""
        return self.wait_for_windows(role, 1)[0]

    def wait_for_windows(self, role, count, timeout=PATIENCE):
        """Wait until exactly `count` windows have this role, and return them."""
        found = []

        def counted():
            found[:] = self.windows(role)
            return len(found) == count

        self.wait_until(counted, f"{count} {role} window(s)", timeout)
        return found

    def focused(self):
        """The window that has the keyboard, or None."""
        active = list(read_property(self.connection, self.root, "_NET_ACTIVE_WINDOW"))[:1]
        return next((window for window in self.windows() if window.id in active), None)

    @contextmanager
    def watching_moves(self, window):
        """Gives a function that says whether it has moved, however briefly."""
        with closing(display.Display(self.name)) as connection:
            watched = connection.create_resource_object("window", window.id)
            watched.change_attributes(event_mask=X.StructureNotifyMask)
            connection.sync()
            yield (
                lambda: (
                    connection.pending_events()
                    and connection.next_event().type == X.ConfigureNotify
                )
            )

    def set_wallpaper(self, colour):
        red, green, blue = colour
        self.root.change_attributes(background_pixel=red << 16 | green << 8 | blue)
        self.root.clear_area()
        self.connection.sync()

    def screenshot(self, window=None):
        """A Pillow image of the screen, or of the part of it where `window` is."""
        return ImageGrab.grab(window.box if window else None, xdisplay=self.name)

    def wait_until(self, condition, what="the condition", timeout=PATIENCE, interval=0.02):
        """Return the first true value of `condition()`, or fail with what the programs said."""
        deadline = time.monotonic() + timeout
        while not (value := condition()):
            if time.monotonic() > deadline:
                said = "\n".join(f"{each.command}:\n{each.output}" for each in self._programs)
                raise AssertionError(f"Waited {timeout} s for {what}.\n{said}")
            time.sleep(interval)
        return value

    # The user's hands. A point is (x, y) on the screen: see Window.centre and Window.at.

    def move_pointer(self, point):
        self._input(X.MotionNotify, x=round(point[0]), y=round(point[1]))

    def click(self, point, button=1):
        self.move_pointer(point)
        self._input(X.ButtonPress, button)
        self._input(X.ButtonRelease, button)

    def drag(self, start, end, steps=12):
        self.hold(start)
        self.glide(start, end, steps)
        self.let_go()

    def hold(self, point):
        self.move_pointer(point)
        # A hand comes to rest before it presses.
        time.sleep(0.1)
        self._input(X.ButtonPress, 1)

    def glide(self, start, end, steps=12):
        for step in range(1, steps + 1):
            # Qt merges motion that arrives all at once, and would never see a drag begin.
            time.sleep(0.03)
            self.move_pointer([a + (b - a) * step / steps for a, b in zip(start, end, strict=True)])

    def let_go(self):
        time.sleep(0.1)
        self._input(X.ButtonRelease, 1)

    def press(self, *keys):
        """Press keys in turn, by X name: "n", "Return", "space", "ctrl+s"."""
        subprocess.run(["xdotool", "key", *keys], env=self.env, check=True)

    def type(self, text):
        subprocess.run(["xdotool", "type", "--", text], env=self.env, check=True)

    def _input(self, kind, detail=0, **position):
        xtest.fake_input(self.connection, kind, detail, **position)
        self.connection.sync()

    # What a title bar or a taskbar asks of the window manager

    def close(self, window):
        self._request(window, "_NET_CLOSE_WINDOW", X.CurrentTime, FROM_THE_USER)

    def minimise(self, window):
        self._request(window, "WM_CHANGE_STATE", Xutil.IconicState)

    def activate(self, window):
        """Restore, raise and focus."""
        self._request(window, "_NET_ACTIVE_WINDOW", FROM_THE_USER, X.CurrentTime)

    def place(self, window, x, y, width=None, height=None):
        """Move a window, and resize it if a size is given."""
        flags = X.StaticGravity | 0b1111 << 8 | FROM_THE_USER << 12
        size = width or window.width, height or window.height
        self._request(window, "_NET_MOVERESIZE_WINDOW", flags, x % 2**32, y % 2**32, *size)

    def _request(self, window, name, *values):
        message = ClientMessage(
            window=window.id,
            client_type=self.connection.get_atom(name),
            data=(32, [*values, 0, 0, 0, 0][:5]),
        )
        self.root.send_event(message, X.SubstructureRedirectMask | X.SubstructureNotifyMask)
        self.connection.sync()
