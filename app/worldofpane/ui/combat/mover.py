"""Glides, lunges and recoils, no faster than the desktop can take them.

A window manager falls behind long before the event loop does, and clicks queue behind it. So
moves go out in small batches, each once the last has been confirmed. Places are worked out from
the time, so on a slow desktop things skip and still arrive when they should.
"""

from collections import deque
from math import hypot, pi, sin
from typing import NamedTuple

from attrs import Factory, define
from PySide6.QtCore import QEasingCurve, QObject, QPoint, QRect, Qt
from PySide6.QtGui import QWindow
from shiboken6 import isValid

from worldofpane.ui.combat.movable import Movable, now
from worldofpane.ui.motion import reduced_motion
from worldofpane.ui.timers import one_shot, repeating
from worldofpane.ui.windows.desk import nudged_into

FRAME_MS = 33
BATCH = 20
PATIENCE_MS = 200

STEADY = QEasingCurve(QEasingCurve.Type.Linear)
SMOOTH = QEasingCurve(QEasingCurve.Type.InOutSine)
THROWN = QEasingCurve(QEasingCurve.Type.OutCubic)
SPRUNG = QEasingCurve(QEasingCurve.Type.OutBack)


class Leg(NamedTuple):
    """Part of a journey. `to` is None for home, wherever that is by then.

    It `bows` to its left by that share of its length, so that two which swap are seen to pass.
    """

    to: QRect | None
    milliseconds: int
    curve: QEasingCurve = SMOOTH
    bows: float = 0


class Nudge(NamedTuple):
    """Out and back, on top of any journey."""

    offset: QPoint
    starts: int
    milliseconds: int


@define
class _Journey:
    origin: QRect
    starts: int
    legs: deque[Leg] = Factory(deque)
    nudges: list[Nudge] = Factory(list)
    is_urgent: bool = True

    def place_at(self, time: int, home: QRect) -> QRect:
        while self.legs and time >= self.starts + self.legs[0].milliseconds:
            done = self.legs.popleft()
            self.origin, self.starts = done.to or home, self.starts + done.milliseconds
        self.nudges = [each for each in self.nudges if time < each.starts + each.milliseconds]
        rect = self.course_at(time, home)
        for offset, starts, milliseconds in self.nudges:
            if time > starts:
                rect = rect.translated(offset * sin(pi * ((time - starts) / milliseconds) ** 0.7))
        return rect

    def course_at(self, time: int, home: QRect) -> QRect:
        if not self.legs:
            return home
        to, milliseconds, curve, bows = self.legs[0]
        start, end = self.origin, to or home
        share = curve.valueForProgress(min(1.0, (time - self.starts) / milliseconds))
        way = end.topLeft() - start.topLeft()
        aside = QPoint(way.y(), -way.x()) * (bows * sin(pi * share))
        size = start.size() + (end.size() - start.size()) * min(1.0, share)
        return QRect(start.topLeft() + way * share + aside, size)


class Mover(QObject):
    """Under Reduced motion things jump home, and nothing else moves."""

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        # Some desktops push a window that strays back on, which would look like the player's doing.
        self.bounds: QRect | None = None
        # A crowd never sways over these, where it would take a click meant for them.
        self.keeps_off: tuple[QRect, ...] = ()
        # Those that have waited longest for a move come first.
        self._journeys: dict[Movable, _Journey] = {}
        self._due: deque[Movable] = deque()
        self._awaited: QWindow | None = None
        self._frames = repeating(self, FRAME_MS, self._begin_frame)
        self._frames.setTimerType(Qt.TimerType.PreciseTimer)
        self._patience = one_shot(self, PATIENCE_MS, self._on_confirmed)
        self._next_batch = one_shot(self, 0, self._send_batch)

    @property
    def is_busy(self) -> bool:
        return bool(self._journeys)

    def send_home(self, thing: Movable, home: QRect, leg: Leg, *, urgent: bool = True) -> None:
        """Give it a new home. One that is on a detour goes there afterwards."""
        journey = self._journeys.get(thing)
        is_on_a_detour = journey and journey.legs and journey.legs[0].to
        if not is_on_a_detour:
            self.send(thing, leg, urgent=urgent)
        thing.home = home
        if reduced_motion() and not thing.pinned:
            thing.place(home)

    def send(self, thing: Movable, *legs: Leg, urgent: bool = True) -> None:
        """In place of any journey under way. The last leg should lead home."""
        if reduced_motion() and not thing.pinned and thing.placed != thing.home:
            thing.place(thing.home)
        if journey := self._journey_of(thing, urgent):
            time = now()
            journey.origin = journey.course_at(time, thing.placed)
            journey.starts, journey.legs = time, deque(legs)

    def enter(self, thing: Movable, start: QRect, leg: Leg) -> None:
        if not reduced_motion():
            thing.place(start)
            self.send(thing, leg)

    def nudge(
        self,
        thing: Movable,
        offset: QPoint,
        milliseconds: int,
        wait: int = 0,
        *,
        urgent: bool = True,
    ) -> None:
        if not urgent and self._trespasses(thing.home, offset):
            return
        if journey := self._journey_of(thing, urgent):
            journey.nudges = [*journey.nudges[-1:], Nudge(offset, now() + wait, milliseconds)]

    def stop(self, thing: Movable) -> None:
        self._journeys.pop(thing, None)

    def is_moving(self, thing: Movable) -> bool:
        return thing in self._journeys

    def time_left(self, thing: Movable) -> int:
        journey = self._journeys.get(thing)
        if journey is None:
            return 0
        return max(0, journey.starts + sum(leg.milliseconds for leg in journey.legs) - now())

    def _trespasses(self, home: QRect, offset: QPoint) -> bool:
        swept = home.united(home.translated(offset))
        return any(swept.intersects(each) and not home.intersects(each) for each in self.keeps_off)

    def _journey_of(self, thing: Movable, urgent: bool) -> _Journey | None:
        if thing.pinned or reduced_motion():
            return None
        journey = self._journeys.setdefault(thing, _Journey(thing.placed, now()))
        journey.is_urgent = urgent
        if not self._frames.isActive():
            self._frames.start()
        return journey

    def _begin_frame(self) -> None:
        journeys = self._journeys
        if not journeys:
            self._frames.stop()
        self._due = deque(sorted(journeys, key=lambda thing: not journeys[thing].is_urgent))
        self._send_batch()

    def _send_batch(self) -> None:
        if self._awaited:
            return
        time, moved = now(), list[Movable]()
        while self._due and len(moved) < BATCH:
            if self._step(thing := self._due.popleft(), time):
                moved.append(thing)
        if moved and moved[-1].isWindow() and moved[-1].isVisible():
            self._await(moved[-1].windowHandle())
        elif self._due:
            self._next_batch.start()

    def _step(self, thing: Movable, time: int) -> bool:
        journey = self._journeys.pop(thing, None)
        if journey is None or not isValid(thing) or thing.pinned:
            return False
        rect = journey.place_at(time, thing.home)
        if journey.legs or journey.nudges:
            self._journeys[thing] = journey
        if self.bounds and not self.bounds.contains(rect):
            rect = nudged_into(rect, self.bounds)
        if rect == thing.placed:
            return False
        has_moved = rect.topLeft() != thing.placed.topLeft()
        thing.place(rect)
        return has_moved

    def _await(self, window: QWindow) -> None:
        """Qt says that a window's position has changed only once the desktop has said so."""
        self._awaited = window
        for signal in (window.xChanged, window.yChanged, window.visibleChanged):
            signal.connect(self._on_confirmed)
        self._patience.start()

    def _on_confirmed(self) -> None:
        window, self._awaited = self._awaited, None
        if window and isValid(window):
            for signal in (window.xChanged, window.yChanged, window.visibleChanged):
                signal.disconnect(self._on_confirmed)
        self._patience.stop()
        self._next_batch.start()


def distance(one: QRect, other: QRect) -> float:
    way = other.center() - one.center()
    return hypot(way.x(), way.y())


def towards(start: QRect, end: QRect, length: float) -> QPoint:
    """A step of this length."""
    return (end.center() - start.center()) * (length / max(1.0, distance(start, end)))
