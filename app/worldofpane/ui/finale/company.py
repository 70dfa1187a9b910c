"""The ending's panes as real windows."""

from PySide6.QtCore import QObject, QRect, QRectF, QSize, Qt, Signal
from PySide6.QtGui import QCloseEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from worldofpane.ui.combat.controller import Absence, CombatController
from worldofpane.ui.combat.desktop.desk_window import DeskWindow
from worldofpane.ui.combat.desktop.pacer import Pacer
from worldofpane.ui.combat.mover import STEADY, Leg, Mover
from worldofpane.ui.combat.readout import Role
from worldofpane.ui.finale.cast import HERO, Face, Pose
from worldofpane.ui.finale.faces import draw_face
from worldofpane.ui.finale.pageant import PANES, Pageant
from worldofpane.ui.text import window_title

BEAT_MS = 50
# The insides of the smallest pane, and how many such the stage must hold each way.
_LEAST_PANE = QSize(44, 26)
_LEAST_ACROSS, _LEAST_DOWN = 16, 11


class Pane(DeskWindow):
    dismissed = Signal()

    def __init__(self, parent: QWidget, role: Role, face: Face) -> None:
        super().__init__(parent, role)
        self.setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)
        self.in_front = False
        self.wear(face)

    def wear(self, face: Face) -> None:
        self.face = face
        self.setWindowTitle(window_title(face.title))
        self.setAccessibleName(face.title)
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            draw_face(painter, QRectF(self.rect()), self.face)
        self.note_painted()

    def closeEvent(self, event: QCloseEvent) -> None:
        self.dismissed.emit()


class Company(QObject):
    """Its formations need every pane, so it stays in if the cap or the room is too small."""

    def __init__(self, combat: CombatController, screen: QWidget) -> None:
        super().__init__(screen)
        self.panes: dict[int, Pane] = {}
        self._combat, self._screen = combat, screen
        self._surroundings = combat.surroundings
        self._poses: list[Pose] = []
        self._dismissed: set[int] = set()
        self._mover = Mover(self)
        self._pacer = Pacer(self._next_pane, self, gently=self._surroundings.is_fragile)

    @property
    def is_out(self) -> bool:
        return bool(self._poses)

    @property
    def is_assembling(self) -> bool:
        """Whether panes are still opening, on a desktop that is keeping up."""
        is_short = len(self.panes) + len(self._dismissed) < len(self._poses)
        return is_short and not self._pacer.stalls

    def perform(self, pageant: Pageant) -> None:
        """Take up the poses of this moment, or go in if there is to be no show on the desktop."""
        stage = self._stage()
        if stage is None:
            self.go_in()
            return
        self._poses = pageant.poses(QRectF(stage))
        has_moved, self._mover.bounds = stage != self._mover.bounds, stage
        for index, pane in self.panes.items():
            self._direct(pane, self._poses[index], at_once=has_moved)
        self._pacer.wake()

    def go_in(self) -> None:
        self._poses = []
        while self.panes:
            self._close(self.panes.popitem()[1])

    def disband(self) -> None:
        """At once, and with those that the player closed ready for another show."""
        self.go_in()
        self._pacer.stop()
        self._dismissed.clear()

    def _stage(self) -> QRect | None:
        combat, surroundings = self._combat, self._surroundings
        is_kept_in = combat.absence not in (None, Absence.NO_ROOM) or combat.cap < PANES
        if is_kept_in or not surroundings.main_is_up:
            return None
        desk = surroundings.desk()
        pane = _LEAST_PANE.grownBy(desk.frame)
        rooms = desk.rooms(QSize(pane.width() * _LEAST_ACROSS, pane.height() * _LEAST_DOWN))
        return rooms[0] if rooms else None

    def _direct(self, pane: Pane, pose: Pose, *, at_once: bool) -> None:
        if pose.face != pane.face:
            pane.wear(pose.face)
        if pose.in_front and not pane.in_front:
            pane.raise_to_front()
        pane.in_front = pose.in_front
        if (rect := _whole(pose.rect)) == pane.home:
            return
        pane.home = rect
        if at_once:
            self._mover.stop(pane)
            pane.place(rect)
        else:
            self._mover.send(pane, Leg(rect, BEAT_MS, STEADY))

    def _next_pane(self) -> Pane | None:
        if not (self._poses and self._surroundings.may_open_windows):
            return None
        # The hero's opens first, so that it lies behind the rest.
        absent = (
            i for i in (HERO, *range(HERO)) if i not in self.panes and i not in self._dismissed
        )
        index = next(absent, None)
        if index is None or len(self.panes) + self._pacer.closing >= self._combat.cap:
            return None
        pose, role = self._poses[index], Role.HERO if index == HERO else Role.ENEMY
        pane = self.panes[index] = Pane(self._screen.window(), role, pose.face)
        pane.frame, pane.home = self._surroundings.desk().frame, _whole(pose.rect)
        pane.place(pane.home)
        pane.dismissed.connect(self._on_dismissed)
        pane.first_painted.connect(self._measure_frame)
        return pane

    def _measure_frame(self) -> None:
        """A pane's frame need not match the main window's, and a mural must have no gaps."""
        pane = self.sender()
        assert isinstance(pane, Pane)
        frame = pane.windowHandle().frameMargins()
        # KWin may not have said yet, and then the guess stands.
        if not frame.isNull() and frame != pane.frame:
            pane.frame, pane.placed = frame, QRect()
            pane.place(pane.home)

    def _on_dismissed(self) -> None:
        for index in [index for index, pane in self.panes.items() if pane is self.sender()]:
            self._dismissed.add(index)
            self._close(self.panes.pop(index))

    def _close(self, pane: Pane) -> None:
        self._mover.stop(pane)
        self._pacer.close(pane)


def _whole(rect: QRectF) -> QRect:
    """Its size does not depend on its place, since a resize costs far more than a move."""
    return QRect(rect.topLeft().toPoint(), rect.size().toSize())
