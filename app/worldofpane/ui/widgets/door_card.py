"""A card with a pair of doors over its picture. They swing open, and wider under the pointer."""

from PySide6.QtCore import QEasingCurve, QEvent, QPointF, QRectF, Signal
from PySide6.QtGui import QColor, QCursor, QEnterEvent, QMouseEvent, QPainter, QPaintEvent

from worldofpane.rules.campaign.way import Doorway, Fork
from worldofpane.rules.game import Game
from worldofpane.ui import theme
from worldofpane.ui.actions import Keyed
from worldofpane.ui.motion import Motion
from worldofpane.ui.painting.door_leaves import draw_leaves
from worldofpane.ui.painting.tag import draw_tag, tag_size
from worldofpane.ui.widgets.card import Card
from worldofpane.ui.words.card import Frame
from worldofpane.ui.words.doors import door_face, seconds_left, small_print

SWING_MS = 420
# In degrees.
SHUT, OPEN, WIDE = 0, 118, 132
_WOODS = {
    Frame.COMMON: QColor("#c07d3e"),
    Frame.RARE: QColor("#6a58c0"),
    Frame.PERILOUS: QColor("#8f2338"),
}


class DoorCard(Card):
    # The pointer has moved over it, so somebody is there.
    studied = Signal()

    def __init__(self, action: Keyed) -> None:
        super().__init__(action)
        self.doorway: Doorway | None = None
        # Seconds until the standing order takes this one.
        self.countdown: int | None = None
        self._from = self._to = float(OPEN)
        self._is_settled = False
        self._pointer = QCursor.pos()
        self._swing = Motion(self, SWING_MS, QEasingCurve.Type.OutBack)
        self.setMouseTracking(True)

    @property
    def angle(self) -> float:
        return max(SHUT, self._from + (self._to - self._from) * self._swing.progress)

    def show_door(self, game: Game, fork: Fork, doorway: Doorway) -> None:
        if doorway != self.doorway:
            self.doorway, self._pointer = doorway, QCursor.pos()
            face = door_face(game, doorway)
            self.show_face(face)
            self.set_explanation(face.name, *face.lines, *small_print(game, doorway))
        is_default = doorway == game.campaign.doors.ordered(fork)
        if (countdown := seconds_left(fork) if is_default else None) != self.countdown:
            self.countdown = countdown
            self.update()
        if doorway.door in fork.shut:
            self.settle(SHUT)

    def swing_open(self) -> None:
        self._from, self._to, self._is_settled = SHUT, OPEN, False
        self._swing.start()

    def settle(self, degrees: int) -> None:
        """The choice is made, and the pointer no longer moves it."""
        self._swing_to(degrees)
        self._is_settled, self.countdown = True, None

    def _swing_to(self, degrees: int) -> None:
        if degrees != self._to and not self._is_settled:
            self._from, self._to = self.angle, degrees
            self._swing.start()

    def enterEvent(self, event: QEnterEvent) -> None:
        self._swing_to(WIDE)
        super().enterEvent(event)

    def leaveEvent(self, event: QEvent) -> None:
        self._swing_to(OPEN)
        super().leaveEvent(event)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        # Some desktops report a move when a window opens under a pointer that is at rest.
        if (pointer := event.globalPosition().toPoint()) != self._pointer:
            self._pointer = pointer
            self.studied.emit()
        super().mouseMoveEvent(event)

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        arch = self.setting.picture
        has_room = arch.left() >= arch.width() // 7
        with QPainter(self) as painter:
            if has_room or self.angle < 90:
                draw_leaves(painter, arch, _WOODS.get(self.face.frame, theme.EDGE), self.angle)
            if self.countdown is not None:
                words = f"{self.countdown} s"
                tag = QRectF(QPointF(), tag_size(words))
                corner = QPointF(self.width() - 1, 1) if has_room else arch.bottomRight().toPointF()
                (tag.moveTopRight if has_room else tag.moveBottomRight)(corner)
                draw_tag(painter, tag, words, theme.GOLD, theme.LEAD)
