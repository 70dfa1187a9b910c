"""Drags by the title bar, and moves that the desktop makes of its own accord.

The desktop sends neither press nor release for a title bar, so the pointer is polled. Where that
cannot be done, such a drag is like any move of the desktop's: the pane springs back, for free.
"""

from weakref import WeakKeyDictionary

from attrs import define
from PySide6.QtCore import QMargins, QObject, QPoint, QRect, Qt
from PySide6.QtGui import QCursor
from PySide6.QtWidgets import QApplication

from worldofpane.ui.combat.desktop.desk_window import activate_main_window
from worldofpane.ui.combat.desktop.piece_window import PieceWindow
from worldofpane.ui.combat.movable import now
from worldofpane.ui.combat.stage import Stage
from worldofpane.ui.timers import one_shot, repeating
from worldofpane.ui.windows.x11 import X11, Pointer, from_device, x11

POLL_MS = 40
SETTLE_MS = 300
# How long a drop waits for a busy desktop to bring the pane to where it was let go.
CATCH_UP_MS = 500
# A desktop that insists on its own place for a window is not fought for ever.
MOST_TRIES = 2
# How far a pane may have been dragged before the first poll finds it held.
_HEAD_START = QMargins(160, 160, 160, 160)
_NEAR_ENOUGH = 3
# A desktop starts to move a window only after some travel, and may snap it to an edge.
_SLACK = QMargins(24, 24, 24, 24)

# Where the game wants a pane, and where the desktop has put it.
_Dispute = tuple[QRect, QRect]


@define
class _Hold:
    window: PieceWindow
    lifted_from: QPoint
    # From the pane's corner to the pointer.
    grip: QPoint
    # Once it is let go: where the pointer was then, and when.
    release: tuple[QRect, int] | None = None

    @property
    def has_landed(self) -> bool:
        if not self.release:
            return False
        area, when = self.release
        return area.contains(self.window.placed.topLeft() + self.grip) or now() > when + CATCH_UP_MS


class TitleDrags(QObject):
    def __init__(self, stage: Stage) -> None:
        super().__init__(stage)
        self._stage = stage
        self._hold: _Hold | None = None
        self._last = Pointer(0, QPoint(), is_down=False)
        self._frames: WeakKeyDictionary[PieceWindow, int] = WeakKeyDictionary()
        # When the desktop last moved each.
        self._displaced: dict[PieceWindow, int] = {}
        # How many times each has been sent back.
        self._tries: WeakKeyDictionary[PieceWindow, tuple[_Dispute, int]] = WeakKeyDictionary()
        self._polling = repeating(self, POLL_MS, self._poll)
        self._settling = one_shot(self, SETTLE_MS // 2, self._fetch_strays)

    def watch(self, window: PieceWindow) -> None:
        window.displaced.connect(self._on_displaced)
        if x11() and not self._polling.isActive():
            self._polling.start()

    def _poll(self) -> None:
        desktop = x11()
        if not (desktop and self._stage.views):
            self._polling.stop()
            self._hold = None
            return
        pointer = desktop.pointer()
        if pointer.is_down and not self._last.is_down:
            self._put_down()
            self._pick_up(desktop, pointer)
        if self._hold and not self._is_on_stage(self._hold.window):
            self._hold = None
        if self._hold:
            self._follow(desktop, self._hold, pointer)
        self._last = pointer

    def _pick_up(self, desktop: X11, pointer: Pointer) -> None:
        """Only a press counts: a drag that began elsewhere may cross any title bar."""
        if QApplication.mouseButtons() != Qt.MouseButton.NoButton:
            return
        cursor = QCursor.pos()
        near = (v for v in self._stage.views.values() if (v.placed + _HEAD_START).contains(cursor))
        for window in near:
            if not (isinstance(window, PieceWindow) and window.is_painted):
                continue
            if (grip := self._grip_on_frame(desktop, window, pointer)) is not None:
                self._hold = _Hold(window, window.placed.topLeft(), grip)
                self._stage.pick_up(window, window.placed.topLeft())
                return

    def _grip_on_frame(self, desktop: X11, window: PieceWindow, pointer: Pointer) -> QPoint | None:
        handle = window.windowHandle().winId()
        if window not in self._frames:
            self._frames[window] = desktop.frame_of(handle)
        frame, inside = self._frames[window], window.placed - window.frame
        # A quick hand is ahead of the pane by now, and KWin covers the screen during a drag.
        place = _scaled(window, self._last.place)
        if self._last.over != frame or inside.contains(place):
            place = _scaled(window, pointer.place)
            inside.moveTopLeft(_scaled(window, desktop.position(handle)))
            if pointer.over != frame or inside.contains(place):
                return None
        return place - (inside + window.frame).topLeft()

    def _follow(self, desktop: X11, hold: _Hold, pointer: Pointer) -> None:
        window = hold.window
        corner = _scaled(window, desktop.position(window.windowHandle().winId()))
        window.placed = QRect(corner, window.size()) + window.frame
        self._stage.aim(window.placed.topLeft() - hold.lifted_from)
        if not (pointer.is_down or hold.release):
            # It was let go somewhere between the last two polls.
            before, after = (_scaled(window, each.place) for each in (self._last, pointer))
            hold.release = QRect.span(before, after) + _SLACK, now()
        if hold.has_landed:
            self._put_down()

    def _put_down(self) -> None:
        hold, self._hold = self._hold, None
        if hold and self._is_on_stage(hold.window):
            activate_main_window(hold.window)
            self._stage.put_down()

    def _is_on_stage(self, window: PieceWindow) -> bool:
        return self._stage.views.get(window.token) is window

    def _on_displaced(self) -> None:
        if isinstance(window := self.sender(), PieceWindow):
            self._displaced[window] = now()
            if not self._settling.isActive():
                self._settling.start()

    def _fetch_strays(self) -> None:
        for window, since in list(self._displaced.items()):
            is_busy = self._last.is_down or window.pinned or self._stage.mover.is_moving(window)
            if not self._is_on_stage(window):
                del self._displaced[window]
            elif not is_busy and now() >= since + SETTLE_MS:
                del self._displaced[window]
                self._fetch(window)
        if self._displaced:
            self._settling.start()

    def _fetch(self, window: PieceWindow) -> None:
        actual = window.geometry() + window.frame
        if (actual.topLeft() - window.placed.topLeft()).manhattanLength() > _NEAR_ENOUGH:
            dispute = window.home, actual
            last, tries = self._tries.get(window, (dispute, 0))
            tries = tries + 1 if dispute == last else 1
            self._tries[window] = dispute, tries
            if tries <= MOST_TRIES:
                window.placed = actual
                self._stage.spring_back(window)


def _scaled(window: PieceWindow, pixels: QPoint) -> QPoint:
    return from_device(window.windowHandle(), pixels)
