"""The main window: a menu bar, a banner, and one screen at a time."""

from PySide6.QtCore import QCoreApplication, QDeadlineTimer, QEventLoop, QSize, QThread, Signal
from PySide6.QtGui import QCloseEvent
from PySide6.QtWidgets import QMainWindow, QWidget

from worldofpane.ui.preferences import Preferences
from worldofpane.ui.text import window_title
from worldofpane.ui.widgets.banner import Banner
from worldofpane.ui.widgets.layouts import column, holding
from worldofpane.ui.widgets.slips import rest_focus
from worldofpane.ui.windows.menus import Menus

GAME_NAME = "World of Pane"
USUAL_SIZE = QSize(900, 640)
SMALLEST_SIZE = QSize(880, 480)
_ROLE = "main"
_LEFT_MARGIN = 8
_TITLE_BAR = 32
_LONGEST_WAIT_FOR_PAINT_MS = 1000


class MainWindow(QMainWindow):
    """Closing it only asks. It goes when it is dismissed."""

    close_requested = Signal()

    def __init__(self, preferences: Preferences) -> None:
        super().__init__()
        self._preferences = preferences
        self._dismissed = False
        self.menus, self.banner = Menus(), Banner()
        self.page = QWidget()
        self._column = column(self.banner, (self.page, 1), spacing=0)
        self.setMenuBar(self.menus)
        self.setCentralWidget(holding(self._column))
        self.setWindowRole(_ROLE)
        self.setWindowTitle(GAME_NAME)
        self.setMinimumSize(SMALLEST_SIZE)
        self._take_place()

    def show_and_paint(self) -> None:
        """Return once the window is on the screen. Clicks and keys meanwhile are kept for later."""
        self.show()
        deadline = QDeadlineTimer(_LONGEST_WAIT_FOR_PAINT_MS)
        while not (self.windowHandle().isExposed() or deadline.hasExpired()):
            QThread.msleep(1)
            QCoreApplication.processEvents(QEventLoop.ProcessEventsFlag.ExcludeUserInputEvents)

    def show_screen(self, screen: QWidget, hero_name: str = "") -> None:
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
        self._preferences.remember_geometry(_ROLE, self.saveGeometry())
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

    def _take_place(self) -> None:
        # Qt brings a window back if the screen it was on has gone or shrunk.
        remembered = self._preferences.geometry(_ROLE)
        if remembered is not None and self.restoreGeometry(remembered):
            return
        # At the left, which leaves the rest of a small screen to the monsters.
        room = self.screen().availableGeometry().adjusted(_LEFT_MARGIN, _TITLE_BAR, 0, 0)
        self.resize(USUAL_SIZE.boundedTo(room.size()))
        top = room.top() + max(0, room.height() - self.height()) // 2
        self.setGeometry(room.left(), top, self.width(), self.height())
