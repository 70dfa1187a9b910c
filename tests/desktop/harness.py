"""A real desktop of our own: Xvfb and a window manager, watched and driven from outside.

with Desktop() as desktop:
    game = desktop.launch("demo", "--enemies", 5)
    enemies = desktop.wait_for_windows("enemy", 5)
    desktop.click(enemies[0].centre)
    assert game.terminate() == 0
"""

import subprocess
import sys
import tempfile
import time
from contextlib import ExitStack, closing, contextmanager, suppress
from pathlib import Path

from PIL import ImageGrab
from Xlib import X, Xutil, error
from Xlib.ext import xtest
from Xlib.protocol.event import ClientMessage

from tests.desktop.programs import PATIENCE, Programs, private_environment
from tests.desktop.sessions import Session
from tests.desktop.windows import describe, managed, read_property, request, role_of

SOURCE = Path(__file__).resolve().parents[2] / "app"
# Only X windows can be watched. The game is left to make this choice itself.
ON_X11 = {"QT_QPA_PLATFORM": "xcb"}
USUAL_SIZE = (1920, 1080)
# In a request to the window manager: "the user asked for this", which it does not second-guess.
FROM_THE_USER = 2


class Desktop(Programs):
    """`size` is in real pixels, and `scale` is Qt's scale factor.

    `session` is a desktop's name, or a Session that is already running and is left so.
    """

    def __init__(self, size=USUAL_SIZE, scale=1, session="openbox"):
        self.size, self.scale, self.session = size, scale, session

    def __enter__(self):
        with ExitStack() as cleanup:
            if isinstance(self.session, str):
                self.session = cleanup.enter_context(Session(self.session, self.size))
            self.can, self.connection = self.session.can, self.session.connection
            self.name, self.root = self.session.outer, self.connection.screen().root
            cleanup.callback(self._tidy_up)
            folder = Path(cleanup.enter_context(tempfile.TemporaryDirectory(prefix="desktop-")))
            env = self.session.offered | {"QT_SCALE_FACTOR": str(self.scale), **ON_X11}
            super().__init__(folder, private_environment(folder) | env, cleanup)
            self.data_dir = folder / "data"
            self._cleanup = cleanup.pop_all()
        return self

    def __exit__(self, *_):
        self._cleanup.close()

    def _tidy_up(self):
        self._input(X.ButtonRelease, 1)
        self.session.wait_until(lambda: not self.count(), "an empty desktop")
        # A killed accessibility bus leaves its address behind, and the next test would trust it.
        self.root.delete_property(self.connection.get_atom("AT_SPI_BUS"))
        self.connection.sync()

    def evidence(self):
        return "\n".join((super().evidence(), *map(str, self.windows()[-20:])))

    def launch(self, *arguments, command=None, env=None):
        """Run the game, from this checkout unless `command` names another, on `data_dir`."""
        source = None if command else SOURCE
        return self.start(
            [
                *(command or [sys.executable, "-m", "worldofpane"]),
                *arguments,
                *("--data-dir", self.data_dir),
            ],
            env={"PYTHONPATH": source, "QT_QPA_PLATFORM": None} | (env or {}),
        )

    # Looking

    def _stack(self):
        return managed(self.connection) + ([] if self.can.keep_above else self._unmanaged())

    def _unmanaged(self):
        """The game's, which leaves out menus, tooltips and the window manager's own."""
        found = []
        for window in self.root.query_tree().children:
            with suppress(error.BadWindow):
                is_ours = role_of(self.connection, window.id)
                if is_ours and (state := window.get_attributes()).override_redirect:
                    found += [window.id] * (state.map_state == X.IsViewable)
        return found

    def count(self):
        """How many windows there are, without the cost of describing each."""
        return len(self._stack())

    def windows(self, role=None):
        """The windows, bottom first. `docs/desktops.md` lists the roles."""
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

    def at_rest(self, role):
        """The one window with this role, once it has been found in one place a few times."""
        seen = []

        def is_still():
            seen.append(window := self.window(role))
            is_buried = window.unmanaged and self._is_under_another(window)
            boxes = {each.box for each in seen[-4:]}
            return len(seen) > 3 and len(boxes) == 1 and not is_buried and window

        return self.wait_until(is_still, f"the {role} window to come to rest", interval=0.1)

    def _is_under_another(self, window):
        stack = [each.id for each in self.root.query_tree().children]
        return not set(stack[stack.index(window.id) :]).isdisjoint(managed(self.connection))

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
        with closing(self.session.connect()) as connection:
            watched = connection.create_resource_object("window", window.id)
            watched.change_attributes(event_mask=X.StructureNotifyMask)
            connection.sync()
            yield (
                lambda: (
                    connection.pending_events()
                    and connection.next_event().type == X.ConfigureNotify
                )
            )

    def pass_over(self, window):
        """Cover it with a white window for a moment."""
        place = window.x, window.y, window.width, window.height
        sheet = self.root.create_window(
            *place, 0, X.CopyFromParent, background_pixel=0xFFFFFF, override_redirect=True
        )
        sheet.map()
        sheet.destroy()
        self.connection.sync()

    def set_wallpaper(self, colour):
        red, green, blue = colour
        self.root.change_attributes(background_pixel=red << 16 | green << 8 | blue)
        self.root.clear_area()
        self.connection.sync()

    def screenshot(self, window=None):
        """A Pillow image of the screen, or of the part of it where `window` is."""
        return ImageGrab.grab(window.box if window else None, xdisplay=self.name)

    # The user's hands. A point is (x, y) on the screen: see Window.centre and Window.at.

    def move_pointer(self, point):
        self._input(X.MotionNotify, x=round(point[0]), y=round(point[1]))

    def _reach(self, point):
        """Sway loses a press on the disclaimer if the pointer got there in a single leap."""
        if self.session.is_xwayland:
            for short in (6, 3):
                self.move_pointer((point[0] - short, point[1]))
                time.sleep(0.2)
        self.move_pointer(point)

    def click(self, point, button=1):
        self._reach(point)
        self._input(X.ButtonPress, button)
        self._input(X.ButtonRelease, button)

    def drag(self, start, end, steps=12):
        self.hold(start)
        self.glide(start, end, steps)
        self.let_go()

    def hold(self, point):
        self._reach(point)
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
        self.session.press(*keys)

    def type(self, text):
        subprocess.run(["xdotool", "type", "--", text], env=self.session.env, check=True)

    def _input(self, kind, detail=0, **position):
        xtest.fake_input(self.session.screen, kind, detail, **position)
        self.session.screen.sync()

    # What a title bar or a taskbar asks of the window manager

    def close(self, window):
        atom = self.connection.get_atom
        if atom("_NET_CLOSE_WINDOW") in read_property(self.connection, self.root, "_NET_SUPPORTED"):
            self._request(window, "_NET_CLOSE_WINDOW", X.CurrentTime, FROM_THE_USER)
            return
        # Sway takes no such request, so this is the message that its own close would send.
        data = 32, [atom("WM_DELETE_WINDOW"), X.CurrentTime, 0, 0, 0]
        message = ClientMessage(window=window.id, client_type=atom("WM_PROTOCOLS"), data=data)
        self.connection.send_event(window.id, message)
        self.connection.sync()

    def minimise(self, window):
        self._request(window, "WM_CHANGE_STATE", Xutil.IconicState)

    def activate(self, window):
        """Restore, raise and focus."""
        self._request(window, "_NET_ACTIVE_WINDOW", FROM_THE_USER, X.CurrentTime)

    def force_keyboard_on(self, window):
        """As a desktop does that ignores a window's wish never to have it."""
        self.connection.set_input_focus(window.id, X.RevertToParent, X.CurrentTime)
        self.connection.sync()

    def place(self, window, x, y, width=None, height=None):
        """Move a window, and resize it if a size is given."""
        flags = X.StaticGravity | 0b1111 << 8 | FROM_THE_USER << 12
        size = width or window.width, height or window.height
        self._request(window, "_NET_MOVERESIZE_WINDOW", flags, x % 2**32, y % 2**32, *size)

    def maximise(self, window):
        ways = ("_NET_WM_STATE_MAXIMIZED_VERT", "_NET_WM_STATE_MAXIMIZED_HORZ")
        self._request(
            window, "_NET_WM_STATE", 1, *map(self.connection.get_atom, ways), FROM_THE_USER
        )

    def roll_up(self, window):
        shaded = self.connection.get_atom("_NET_WM_STATE_SHADED")
        self._request(window, "_NET_WM_STATE", 1, shaded, 0, FROM_THE_USER)

    def _request(self, window, name, *values):
        request(self.connection, window.id, name, *values)
