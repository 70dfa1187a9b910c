"""What a desktop does with a plain X window. Tests ask this, and never for the desktop's name."""

import time
from contextlib import contextmanager
from typing import NamedTuple

from Xlib import X
from Xlib.ext import xtest

from tests.desktop.windows import describe, managed, read_property

PLACE, SIZE = (90, 120), (240, 160)
# More than any frame is thick.
NEAR = 60


class Abilities(NamedTuple):
    # A dialog goes where its program asks.
    place_windows: bool
    # An ordinary window keeps the size that it asks for, as it does not on a tiling desktop.
    float_windows: bool
    minimise: bool
    keep_above: bool
    # The X server knows that the button is down while a window is dragged by its title bar.
    report_title_drags: bool


def wait_for_input(session, patience):
    """A desktop announces itself before it listens, so knock until a click and a key get in."""
    connection, heard = session.connection, set()
    with _plain_window(session, patience) as window:

        def knock():
            x, y = describe(connection, window.id, 0).centre
            xtest.fake_input(session.screen, X.MotionNotify, x=x + len(heard), y=y)
            for kind in (X.ButtonPress, X.ButtonRelease):
                xtest.fake_input(session.screen, kind, 1)
            session.screen.sync()
            # It also takes GNOME out of the overview in which it starts.
            session.press("Escape")
            time.sleep(0.05)
            while connection.pending_events():
                heard.add(connection.next_event().type)
            return heard >= {X.ButtonPress, X.KeyPress}

        session.wait_until(knock, "the desktop to pass on a click and a key", patience)


def measure(session):
    connection = session.connection
    supported = read_property(connection, connection.screen().root, "_NET_SUPPORTED")
    with _plain_window(session) as window:
        plain = _once_heard(session, window)
    with _plain_window(session, kind="DIALOG") as window:
        window.configure(x=PLACE[0], y=PLACE[1])
        seen = _once_heard(session, window)
        is_reported = _reports_a_title_drag(session, seen)
    return Abilities(
        place_windows=max(abs(seen.x - PLACE[0]), abs(seen.y - PLACE[1])) < NEAR,
        float_windows=plain.width == SIZE[0],
        minimise="minimize" in plain.actions,
        keep_above=connection.get_atom("_NET_WM_STATE_ABOVE") in supported,
        report_title_drags=is_reported,
    )


def _reports_a_title_drag(session, window):
    x, y = window.title_bar

    def send(kind, detail=0, **place):
        xtest.fake_input(session.screen, kind, detail, **place)
        session.screen.sync()
        time.sleep(0.2)

    send(X.MotionNotify, x=x, y=y)
    send(X.ButtonPress, 1)
    for pull in (20, 40):
        send(X.MotionNotify, x=x + pull, y=y)
    pointer = session.connection.screen().root.query_pointer()
    send(X.ButtonRelease, 1)
    return bool(pointer.mask & X.Button1Mask) and pointer.root_x == x + pull


def _once_heard(session, window):
    """A desktop hears things in order, so once it has taken on another window it has heard all."""
    with _plain_window(session, kind="DIALOG"):
        return describe(session.connection, window.id, 0)


@contextmanager
def _plain_window(session, patience=60, kind="NORMAL"):
    connection = session.connection
    window = connection.screen().root.create_window(
        *PLACE,
        *SIZE,
        0,
        X.CopyFromParent,
        background_pixel=0,
        event_mask=X.ButtonPressMask | X.KeyPressMask,
    )
    atom = connection.get_atom
    window.change_property(
        atom("_NET_WM_WINDOW_TYPE"), atom("ATOM"), 32, [atom(f"_NET_WM_WINDOW_TYPE_{kind}")]
    )

    def is_managed():
        window.map()
        return window.id in managed(connection)

    session.wait_until(is_managed, "the window manager", patience)
    yield window
    window.destroy()
    session.wait_until(lambda: window.id not in managed(connection), "the window to go", patience)
