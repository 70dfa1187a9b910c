"""The doors of a fork, as real windows that stand on the field in front of the hero."""

from PySide6.QtCore import QEvent, QObject, QPoint, QRect, QSize, Qt, QTimer, Signal
from PySide6.QtGui import QCloseEvent, QIcon, QPainter, QPaintEvent
from PySide6.QtWidgets import QApplication, QWidget

from worldofpane.rules.campaign.doors import DoorTaken
from worldofpane.rules.campaign.expedition_commands import ShutDoor, TakeDoor
from worldofpane.rules.campaign.way import Doorway, Fork
from worldofpane.rules.messages import Event
from worldofpane.ui import theme
from worldofpane.ui.actions import Action
from worldofpane.ui.combat.desktop.arrangement import Arrangement
from worldofpane.ui.combat.desktop.desk_window import DeskWindow, activate_main_window
from worldofpane.ui.painting.card_setting import CUTS, Cut, Shape, set_card
from worldofpane.ui.painting.pictures import picture
from worldofpane.ui.session import Session
from worldofpane.ui.text import window_title
from worldofpane.ui.timers import one_shot
from worldofpane.ui.widgets.door_card import SHUT, SWING_MS, WIDE, DoorCard
from worldofpane.ui.widgets.layouts import column
from worldofpane.ui.words.doors import door_face

ROLE = "door"
# So that a late click does not hit the program behind.
LINGER_MS = SWING_MS + 180
_GAP = 14
_WIDEST_IN_LINES = 19
_ICON = QSize(16, 16)
_MINIMISED_MS = 300
_CUTS = (Cut(Shape.ABOVE, 190), *(cut for cut in CUTS if cut.shape is Shape.ABOVE))


class DoorWindow(DeskWindow):
    close_requested = Signal()
    # It is to go, though the player has not shut the door.
    folded = Signal()

    def __init__(self, ground: QWidget, card: DoorCard) -> None:
        super().__init__(ground, ROLE)
        self.card = card
        # The main window has the keys.
        card.release_key()
        card.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        card.pressed.connect(self._bring_the_keyboard)
        self.clicked.connect(card.click)
        self.first_painted.connect(card.swing_open, Qt.ConnectionType.QueuedConnection)
        self.setLayout(column(card))
        self.setWindowTitle(window_title(card.face.name))
        self.setWindowIcon(QIcon(picture(*card.face.picture, _ICON, 1)))
        self.setAccessibleName(f"Door: {card.face.name}")
        self.setAccessibleDescription(card.accessibleDescription())

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.fillRect(self.rect(), theme.GROUND)
        self.note_painted()

    def closeEvent(self, event: QCloseEvent) -> None:
        # Qt's own closes, as in a quit, choose nothing.
        (self.close_requested if event.spontaneous() else self.folded).emit()

    def changeEvent(self, event: QEvent) -> None:
        if event.type() == QEvent.Type.WindowStateChange and self.isMinimized():
            # By then it is gone, if it only went down with the main window.
            QTimer.singleShot(_MINIMISED_MS, self, self.folded.emit)

    def _bring_the_keyboard(self) -> None:
        activate_main_window(self)


class DoorWindows(QObject):
    stirred = Signal()

    def __init__(self, session: Session, arrangement: Arrangement, parent: QObject) -> None:
        super().__init__(parent)
        self.windows: dict[Doorway, DoorWindow] = {}
        self._session, self._arrangement = session, arrangement
        self._laid_for: object = None
        self._folded: Fork | None = None
        self._lingering: list[DoorWindow] = []
        self._linger = one_shot(self, LINGER_MS, self._close_lingering)
        session.happened.connect(self._follow)

    def show(self, ground: QWidget | None) -> None:
        """With no ground, or no room to read them, the doors stay in the main window."""
        game, grid = self._session.game, self._arrangement.grid
        fork = game.campaign.doors.fork
        if not (ground and grid):
            self.close()
        elif fork is None or fork is self._folded:
            self._let_go(None)
        else:
            frame, font = self._arrangement.desk.frame, QApplication.font().key()
            if (laid_for := (fork.doorways, ground, grid, frame, font)) != self._laid_for:
                self.close()
                self._laid_for = laid_for
                self._open(fork, ground, grid.area.adjusted(grid.cell.width(), 0, 0, 0))
            for doorway, window in self.windows.items():
                window.card.show_door(game, fork, doorway)

    def close(self) -> None:
        self._let_go(None)
        self._close_lingering()

    def _open(self, fork: Fork, ground: QWidget, room: QRect) -> None:
        game, frame = self._session.game, self._arrangement.desk.frame
        faces = [door_face(game, doorway) for doorway in fork.doorways]
        stride = room.width() // len(faces)
        most = QSize(stride - _GAP, room.height()).shrunkBy(frame)
        width = min(most.width(), _WIDEST_IN_LINES * ground.fontMetrics().height())
        heights = {
            cut: max(set_card(face, width, cut).height for face in faces)
            for cut in _CUTS
            if cut.suits(width) and 3 * cut.picture <= 2 * width
        }
        cut = next((cut for cut, height in heights.items() if height <= most.height()), None)
        if cut is None:
            return
        place = QRect(QPoint(), QSize(width, heights[cut]).grownBy(frame))
        for index, doorway in enumerate(fork.doorways):
            if doorway in fork.on_offer:
                card = DoorCard(Action.TAKE_DOOR.nth(index))
                card.cut = cut
                card.show_door(game, fork, doorway)
                place.moveCenter(
                    QPoint(room.left() + stride * index + stride // 2, room.center().y())
                )
                self._put_up(doorway, DoorWindow(ground, card), QRect(place))

    def _put_up(self, doorway: Doorway, window: DoorWindow, place: QRect) -> None:
        self.windows[doorway] = window
        window.card.clicked.connect(self._on_clicked)
        window.card.studied.connect(self._session.linger)
        window.close_requested.connect(self._on_close_requested)
        window.folded.connect(self._on_folded)
        window.frame = self._arrangement.desk.frame
        window.place(place)
        window.show()

    def _follow(self, event: Event) -> None:
        if isinstance(event, DoorTaken):
            self._let_go(event.doorway)

    def _let_go(self, taken: Doorway | None) -> None:
        """The one that is taken opens wide, and the others slam."""
        self._laid_for = None
        while self.windows:
            doorway, window = self.windows.popitem()
            window.card.settle(WIDE if doorway == taken else SHUT)
            self._lingering.append(window)
            self._linger.start()

    def _close_lingering(self) -> None:
        while self._lingering:
            _destroy(self._lingering.pop())

    def _sent_by(self) -> Doorway | None:
        sender = self.sender()
        return next((k for k, w in self.windows.items() if sender in (w, w.card)), None)

    def _on_clicked(self) -> None:
        if doorway := self._sent_by():
            self._session.do(TakeDoor(doorway.door))

    def _on_close_requested(self) -> None:
        if doorway := self._sent_by():
            _destroy(self.windows.pop(doorway))
            self._session.do(ShutDoor(doorway.door))

    def _on_folded(self) -> None:
        if self._sent_by():
            self._folded = self._session.game.campaign.doors.fork
            self.close()
            self.stirred.emit()


def _destroy(window: DoorWindow) -> None:
    window.hide()
    window.deleteLater()
