"""The main window: a menu bar, a banner, and one screen at a time."""

from typing import NamedTuple

from PySide6.QtCore import (
    QByteArray,
    QCoreApplication,
    QDeadlineTimer,
    QEventLoop,
    QMargins,
    QRect,
    QSize,
    Qt,
    QThread,
    Signal,
)
from PySide6.QtGui import QCloseEvent
from PySide6.QtWidgets import QMainWindow, QWidget

from worldofpane.ui.preferences import Preferences
from worldofpane.ui.text import window_title
from worldofpane.ui.widgets.banner import Banner
from worldofpane.ui.widgets.layouts import column, holding
from worldofpane.ui.widgets.slips import rest_focus
from worldofpane.ui.windows.desk import clear_of
from worldofpane.ui.windows.menus import Menus
from worldofpane.ui.windows.narrow_place import narrow_place

GAME_NAME = "World of Pane"
USUAL_SIZE = QSize(900, 640)
SMALLEST_SIZE = QSize(880, 480)
# With its frame, at the usual text size. It grows half as fast as the text.
_NARROW_SIZE = QSize(400, 700)
_SMALLEST_NARROW = QSize(360, 480)
_FILLS_THE_SCREEN = Qt.WindowState.WindowMaximized | Qt.WindowState.WindowFullScreen
_ROLE = "main"
_LEFT_MARGIN = 8
_TITLE_BAR = 32
_LONGEST_WAIT_FOR_PAINT_MS = 1000


class _Wide(NamedTuple):
    """The window as it was before it narrowed."""

    frame: QRect
    normal: QRect
    state: Qt.WindowState
    saved: QByteArray


class MainWindow(QMainWindow):
    """Closing it only asks. It goes when it is dismissed."""

    close_requested = Signal()

    def __init__(self, preferences: Preferences) -> None:
        super().__init__()
        self._preferences = preferences
        self._dismissed = False
        self._wide: _Wide | None = None
        # The latest narrow place, and where the player had taken the window from it.
        self._offered = self._preferred = QRect()
        self.menus, self.banner = Menus(), Banner()
        self.page = QWidget()
        self._column = column(self.banner, (self.page, 1), spacing=0)
        self.setMenuBar(self.menus)
        self.setCentralWidget(holding(self._column))
        self.setWindowRole(_ROLE)
        self.setWindowTitle(GAME_NAME)
        self.setMinimumSize(SMALLEST_SIZE)

    def take_place(self, disclaimer: QRect) -> None:
        # Qt brings a window back if the screen it was on has gone or shrunk.
        remembered = self._preferences.geometry(_ROLE)
        if remembered is not None and self.restoreGeometry(remembered):
            return
        # At the left, which leaves the rest of the screen to the field.
        room = self.screen().availableGeometry().adjusted(_LEFT_MARGIN, 0, 0, 0)
        title_bar = QMargins(0, _TITLE_BAR, 0, 0)
        frame = QRect(room.topLeft(), USUAL_SIZE.grownBy(title_bar).boundedTo(room.size()))
        frame.translate(0, (room.height() - frame.height()) // 2)
        self.setGeometry(clear_of(frame, disclaimer, room) - title_bar)

    @property
    def wide_frame(self) -> QRect:
        return self._wide.frame if self._wide else self.frameGeometry()

    @property
    def was_widened(self) -> bool:
        """Whether the player, or the desktop, has undone the narrowing."""
        return self._wide is not None and self.width() >= SMALLEST_SIZE.width()

    def narrow(self, disclaimer: QRect, text_percent: int) -> None:
        state = self.windowState()
        if self._wide is None:
            normal = self.normalGeometry() if state & _FILLS_THE_SCREEN else self.geometry()
            self._wide = _Wide(self.frameGeometry(), normal, state, self.saveGeometry())
        size = _NARROW_SIZE * ((100 + text_percent) / 200)
        screen, frame = self.screen().availableGeometry(), self.windowHandle().frameMargins()
        least = _SMALLEST_NARROW.grownBy(frame).height()
        place = narrow_place(screen, disclaimer, self._wide.frame, size, least) - frame
        if place != self._offered:
            self._offered = self._preferred = place
        self.setWindowState(state & ~_FILLS_THE_SCREEN)
        self.setMinimumSize(_SMALLEST_NARROW)
        self.setGeometry(self._preferred)

    def widen(self) -> None:
        """Back to its former place and size, unless the player has chosen others that are wide."""
        was_widened, wide, self._wide = self.was_widened, self._wide, None
        if wide is None:
            return
        if not was_widened:
            self._preferred = self.geometry()
            self.setGeometry(wide.normal)
            self.setWindowState(self.windowState() | wide.state & _FILLS_THE_SCREEN)
        self.setMinimumSize(SMALLEST_SIZE)

    def show_and_paint(self) -> None:
        """Return once the window is on the screen. Clicks and keys meanwhile are kept for later."""
        self.show()
        deadline = QDeadlineTimer(_LONGEST_WAIT_FOR_PAINT_MS)
        while not (self.windowHandle().isExposed() or deadline.hasExpired()):
            QThread.msleep(1)
            QCoreApplication.processEvents(QEventLoop.ProcessEventsFlag.ExcludeUserInputEvents)

    def show_screen(self, screen: QWidget, hero_name: str = "") -> None:
        self.widen()
        old, self.page = self.page, screen
        old.hide()
        old.deleteLater()
        self._column.addWidget(screen, 1)
        # A screen may pass the keyboard on to one of its controls as it is shown.
        screen.setFocus()
        screen.show()
        self.setWindowTitle(window_title(f"{hero_name} — {GAME_NAME}" if hero_name else GAME_NAME))

    def dismiss(self) -> None:
        self._dismissed = True
        wide = None if self.was_widened else self._wide
        self._preferences.remember_geometry(_ROLE, wide.saved if wide else self.saveGeometry())
        self.close()

    def focusNextPrevChild(self, forwards: bool) -> bool:
        # Qt also comes here when the focused control is hidden or disabled.
        focused = self.focusWidget()
        if focused and not (focused.isVisible() and focused.isEnabled()):
            rest_focus(focused)
            return True
        return super().focusNextPrevChild(forwards)

    def closeEvent(self, event: QCloseEvent) -> None:
        if not self._dismissed:
            self.close_requested.emit()
        event.setAccepted(self._dismissed)
