"""The baseline: X11 windows that have a title and nothing else. Also a count of real moves."""

import time
from collections import Counter
from contextlib import closing, contextmanager
from itertools import count

from Xlib import X, Xutil, display

from tests.benchmarks.probed_game import wait_for_count

BATCH = 20
# So that the window manager never waits for us.
BATCHES_AHEAD = 3
STEP = 3


class BareWindows:
    """In the sizes and places of `models`."""

    def __init__(self, connection, models):
        self._connection, self._places = connection, {}
        began = time.perf_counter()
        for model in models:
            self._places[self._open(model)] = model.x, model.y
        unseen = {window.id for window in self._places}
        while unseen:
            if (event := connection.next_event()).type == X.Expose:
                unseen.discard(event.window.id)
        self.seconds_to_open = time.perf_counter() - began

    def walk(self, seconds):
        """Each in turn, as fast as the window manager confirms it."""
        windows, end, on_their_way = list(self._places), time.monotonic() + seconds, 0
        watched = set(windows[::BATCH])
        for window in windows:
            window.change_attributes(event_mask=X.StructureNotifyMask * (window in watched))
        for lap in count(1):
            for window, (x, y) in self._places.items():
                window.configure(x=x - STEP * abs(lap % 24 - 12), y=y)
                on_their_way += window in watched
                is_over = window in watched and time.monotonic() > end
                while on_their_way > (0 if is_over else BATCHES_AHEAD):
                    on_their_way -= self._connection.next_event().type == X.ConfigureNotify
                if is_over:
                    return

    def _open(self, model):
        box = model.x, model.y, model.width, model.height
        window = self._connection.screen().root.create_window(
            *box, 0, X.CopyFromParent, background_pixel=0x1E1A2E, event_mask=X.ExposureMask
        )
        window.set_wm_name(model.title)
        window.set_wm_hints(flags=Xutil.InputHint, input=0)
        window.set_wm_normal_hints(
            flags=Xutil.USPosition | Xutil.USSize | Xutil.PWinGravity, win_gravity=X.StaticGravity
        )
        window.map()
        self._connection.flush()
        return window


@contextmanager
def bare_windows(desktop, models):
    with closing(display.Display(desktop.name)) as connection:
        yield BareWindows(connection, models)
    wait_for_count(desktop, 0)


@contextmanager
def counting_moves(desktop):
    """Afterwards it holds each window's moves a second, as the X server made them.

    The server keeps its reports until then, so counting takes no time from what is measured.
    """
    rates, moves = {}, Counter()
    with closing(display.Display(desktop.name)) as connection:
        root = connection.screen().root
        frames = ((each.id, each.get_geometry()) for each in root.query_tree().children)
        places = {frame: (at.x, at.y) for frame, at in frames}
        root.change_attributes(event_mask=X.SubstructureNotifyMask)
        connection.sync()
        began = time.perf_counter()
        yield rates
        root.change_attributes(event_mask=X.NoEventMask)
        seconds = time.perf_counter() - began
        connection.sync()
        for _ in range(connection.pending_events()):
            if (event := connection.next_event()).type == X.ConfigureNotify:
                window, place = event.window.id, (event.x, event.y)
                moves[window] += places.get(window, place) != place
                places[window] = place
    rates.update({window: made / seconds for window, made in moves.items() if made})
