"""What a piece's window and its figure in the miniature have in common."""

from typing import ClassVar
from weakref import WeakSet

from attrs import evolve
from PySide6.QtCore import QElapsedTimer, QPoint, QSize, Qt, QTimer, Signal
from PySide6.QtGui import QColor, QEnterEvent, QMouseEvent, QPainter
from PySide6.QtWidgets import QApplication, QToolTip, QWidget
from shiboken6 import isValid

from worldofpane.rules.battle.cells import LAST_COLUMN, Cell
from worldofpane.ui.combat.explanation import explanation
from worldofpane.ui.combat.lineup import Lineup, Token
from worldofpane.ui.combat.movable import Movable
from worldofpane.ui.combat.portrait import AT_REST, STILL_SHARDS, Moment
from worldofpane.ui.combat.readout import Picture, Readout, tell_of
from worldofpane.ui.motion import Motion
from worldofpane.ui.text import tooltip
from worldofpane.ui.theme import TEXT
from worldofpane.ui.timers import one_shot
from worldofpane.ui.words.field import cell_name

SHATTER_MS = 480
MOST_ANIMATED = 24
# Under three flashes a second, however fast the game runs.
FLASH_GAP_MS = 400

_WORDS_MS = 620
_POSE_MS = 300
_REST_MS = 90
# The flash takes this share of the time that a number floats.
_HIT_SHARE = 0.4


class PieceView(Movable):
    """State draws it, and events animate it."""

    # The point inside it that the pointer has it by, then how far the pointer has come since.
    picked_up = Signal(QPoint)
    carried = Signal(QPoint)
    put_down = Signal()

    _animated: ClassVar[WeakSet["PieceView"]] = WeakSet()

    lineup: Lineup
    token: Token
    readout: Readout

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.dying = False
        self._shattering = self._is_seen_to_break = False
        self._shown: object = None
        # Most of a horde never moves, so each motion is made when it is first needed.
        self._motions: dict[str, Motion] = {}
        self._words, self._ink, self._flashes = "", TEXT, False
        self._since_flash = QElapsedTimer()
        self._pose: Picture | None = None
        self._speech = ""
        self._speaking: QTimer | None = None
        self._size_at_rest = self._stretched_to = QSize()
        self._coming_to_rest: QTimer | None = None
        self._pressed_at: QPoint | None = None
        self._grabbed_by = QPoint()
        self._is_carried = False

    @property
    def is_moving(self) -> bool:
        return self in PieceView._animated

    def present(self, lineup: Lineup, token: Token) -> None:
        self.lineup, self.token, self.readout = lineup, token, lineup.readout(token)
        if (self.readout, token.piece.cell) != self._shown:
            self._shown = self.readout, token.piece.cell
            self._describe()
            self.update()
        if self.underMouse():
            self._explain()

    # Animation

    def float_words(self, words: str, ink: QColor, *, struck: bool = False) -> None:
        rested = not self._since_flash.isValid() or self._since_flash.hasExpired(FLASH_GAP_MS)
        self._words, self._ink, self._flashes = words, ink, struck and rested
        if self._flashes:
            self._since_flash.start()
        self._play("words", _WORDS_MS)

    def strike_pose(self, pose: Picture) -> None:
        self._pose = pose
        self._play("pose", _POSE_MS)

    def say(self, speech: str, milliseconds: int) -> None:
        """Speech does not move, so it shows under Reduced motion too."""
        self._speaking = self._speaking or one_shot(self, 0, self._fall_silent)
        self._speech = speech
        self._speaking.start(milliseconds)
        self.update()

    def begin_dying(self) -> None:
        """It is shown no more of the state, so it drops what the hand had put on it."""
        self.dying, self.readout = True, evolve(self.readout, verdict=None, forecast="")
        self.update()

    def shatter(self) -> None:
        self._shattering = True
        self.setToolTip("")
        self._play("shatter", SHATTER_MS)
        self._is_seen_to_break = "shatter" in self._motions and self._motions["shatter"].running
        self.update()

    def moment(self) -> Moment:
        if not (self._shattering or self._speech or self.is_moving):
            return AT_REST
        rise = self._progress("words")
        return Moment(
            flash=min(1.0, rise / _HIT_SHARE) if self._flashes else 1.0,
            rise=rise,
            words=self._words,
            ink=self._ink,
            pose=self._pose if self._progress("pose") < 1 else None,
            speech=self._speech,
            shatter=self._shatter_progress(),
        )

    def _shatter_progress(self) -> float | None:
        if not self._shattering:
            return None
        return self._progress("shatter") if self._is_seen_to_break else STILL_SHARDS

    def _fall_silent(self) -> None:
        self._speech = ""
        self.update()

    def _play(self, name: str, milliseconds: int) -> None:
        animated = PieceView._animated
        if len(animated) >= MOST_ANIMATED and self not in animated:
            # One that was deleted in mid-motion never said that it had stopped.
            animated -= {view for view in animated if not isValid(view)}
            if len(animated) >= MOST_ANIMATED:
                return
        animated.add(self)
        if name not in self._motions:
            self._motions[name] = Motion(self, milliseconds)
            self._motions[name].finished.connect(self._on_motion_finished)
        self._motions[name].start()

    def _on_motion_finished(self) -> None:
        if not any(motion.running for motion in self._motions.values()):
            PieceView._animated.discard(self)

    def _progress(self, name: str) -> float:
        return self._motions[name].progress if name in self._motions else 1.0

    def scale_from_rest(self, painter: QPainter) -> QSize:
        """The size to draw at. While it swells or shrinks, its last picture is only stretched."""
        if not self._size_at_rest.isValid():
            self._size_at_rest = self.size()
        size = self._size_at_rest
        if size != self.size():
            painter.scale(self.width() / size.width(), self.height() / size.height())
            self._coming_to_rest = self._coming_to_rest or one_shot(self, _REST_MS, self._rest)
            if self.size() != self._stretched_to:
                self._stretched_to = self.size()
                self._coming_to_rest.start()
        return size

    def _rest(self) -> None:
        self._size_at_rest = self._stretched_to = QSize()
        self.update()

    # The pointer

    def enterEvent(self, event: QEnterEvent) -> None:
        self.setCursor(Qt.CursorShape.OpenHandCursor)
        self._explain()

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if event.button() != Qt.MouseButton.LeftButton or self.dying:
            return
        self._pressed_at = event.globalPosition().toPoint()
        self._grabbed_by = event.position().toPoint()
        if not self.has_just_reached(self.pos_of(self._grabbed_by)):
            self.setDown(True)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if self._pressed_at is None:
            return
        way = event.globalPosition().toPoint() - self._pressed_at
        if not self._is_carried and way.manhattanLength() >= QApplication.startDragDistance():
            self._is_carried = True
            self.setDown(False)
            self.setCursor(Qt.CursorShape.ClosedHandCursor)
            QToolTip.hideText()
            self.picked_up.emit(self._grabbed_by)
        if self._is_carried:
            self.carried.emit(way)

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        if event.button() != Qt.MouseButton.LeftButton:
            return
        was_carried, was_clicked = self._is_carried, self.isDown()
        self._pressed_at, self._is_carried = None, False
        self.setDown(False)
        self.setCursor(Qt.CursorShape.OpenHandCursor)
        if was_carried:
            self.put_down.emit()
        elif was_clicked:
            self.click()

    def cell_under(self, inside: QPoint) -> Cell:
        """One of the crowd stands for the end of its lane."""
        return self.token.piece.cell or Cell(LAST_COLUMN, self.token.piece.lane)

    def pos_of(self, inside: QPoint) -> QPoint:
        """A point of its own, as a point of the grid."""
        return (self.placed - self.frame).topLeft() + inside

    # Words

    def _explain(self) -> None:
        # Only for the one under the pointer: a thousand tooltips would be a waste.
        battle = self.lineup.battle
        is_busy = self.lineup.hand.piece or self.lineup.sights.at
        if battle and not (self.dying or is_busy or self.token.is_pop_up):
            lines = explanation(battle, self.token.piece)
            self.setToolTip(
                tooltip(self.readout.name, *lines, "Click to target it." * self.token.is_enemy)
            )
        else:
            self.setToolTip("")

    def _describe(self) -> None:
        battle, piece = self.lineup.battle, self.token.piece
        tell = tell_of(battle, piece) if battle and self.token.is_enemy else ""
        place = f"{cell_name(piece.cell)}. " if piece.cell else ""
        self.setAccessibleName(tell or self.readout.name)
        self.setAccessibleDescription(place[:1].upper() + place[1:] + self.readout.summary)
