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
from worldofpane.ui.theme import text_scale
from worldofpane.ui.widgets.banner import Banner
from worldofpane.ui.widgets.layouts import column, holding
from worldofpane.ui.widgets.shortcuts import MenuItem
from worldofpane.ui.widgets.slips import rest_focus
from worldofpane.ui.windows.desk import clear_of
from worldofpane.ui.windows.menus import Menus
from worldofpane.ui.windows.narrow_place import narrow_place
from worldofpane.ui.windows.x11 import is_tiled, x11

GAME_NAME = "World of Pane"
USUAL_SIZE = QSize(900, 640)
SMALLEST_SIZE = QSize(880, 480)
# With its frame, at the usual text size. It grows half as fast as the text.
_NARROW_SIZE = QSize(400, 700)
_SMALLEST_NARROW = QSize(360, 480)
_FILLS_THE_SCREEN = Qt.WindowState.WindowMaximized | Qt.WindowState.WindowFullScreen
_ROLE = "main"
_SILL = "sill"
# Beyond the least that it can do with, all of which goes to the fight.
_SILL_ROOM = 250
_ANY_HEIGHT = 2**24 - 1
_LEFT_MARGIN = 8
_TITLE_BAR = 32
_LONGEST_WAIT_FOR_PAINT_MS = 1000


class _Wide(NamedTuple):
    """The window as it was before it narrowed."""

    frame: QRect
    normal: QRect
    state: Qt.WindowState
    saved: QByteArray


class _OnSill(NamedTuple):
    bar: QWidget
    # The window's geometry before it shrank.
    saved: QByteArray


def _usual_size() -> QSize:
    """It grows two thirds as fast as the text, since pictures need not."""
    return USUAL_SIZE * ((1 + 2 * text_scale()) / 3)


def _least_size() -> QSize:
    """A tile may be of any size, and cuts off whatever will not shrink to it."""
    return _SMALLEST_NARROW if (desktop := x11()) and desktop.tiles else SMALLEST_SIZE


class MainWindow(QMainWindow):
    """Closing it only asks. It goes when it is dismissed.

    In a tile it never asks for a size: sway refuses in silence, and Qt draws for the size it asked.
    """

    close_requested = Signal()

    def __init__(self, preferences: Preferences) -> None:
        super().__init__()
        self._preferences = preferences
        self._dismissed = False
        self._wide: _Wide | None = None
        # The latest narrow place, and where the player had taken the window from it.
        self._offered = self._preferred = QRect()
        self._cover: QWidget | None = None
        self._sill: _OnSill | None = None
        self.menus, self.banner = Menus(), Banner()
        self.page = QWidget()
        self._column = column(self.banner, (self.page, 1), spacing=0)
        self.setMenuBar(self.menus)
        self._full = holding(self._column)
        self._sizes = column(self._full, spacing=0)
        self.setCentralWidget(holding(self._sizes))
        # So that their keys still work on the sill, which has no menu bar.
        self.addActions(self.menus.findChildren(MenuItem))
        self.setWindowRole(_ROLE)
        self.setWindowTitle(GAME_NAME)
        self.setMinimumSize(_least_size())

    def take_place(self, disclaimer: QRect) -> None:
        # Qt brings a window back if the screen it was on has gone or shrunk.
        remembered = self._preferences.geometry(_ROLE)
        if remembered is not None and self.restoreGeometry(remembered):
            return
        # At the left, which leaves the rest of the screen to the field.
        room = self.screen().availableGeometry().adjusted(_LEFT_MARGIN, 0, 0, 0)
        title_bar = QMargins(0, _TITLE_BAR, 0, 0)
        frame = QRect(room.topLeft(), _usual_size().grownBy(title_bar).boundedTo(room.size()))
        frame.translate(0, (room.height() - frame.height()) // 2)
        self.setGeometry(clear_of(frame, disclaimer, room) - title_bar)

    def grow_with_the_text(self) -> None:
        """To the usual size for it, as far as the screen allows."""
        if self._wide or self._sill or self.windowState() & _FILLS_THE_SCREEN or is_tiled(self):
            return
        room = self.screen().availableGeometry() - self.windowHandle().frameMargins()
        size = self.size().expandedTo(_usual_size()).boundedTo(room.size())
        left = min(self.geometry().left(), room.right() + 1 - size.width())
        top = min(self.geometry().top(), room.bottom() + 1 - size.height())
        self.setGeometry(left, top, size.width(), size.height())

    @property
    def wide_frame(self) -> QRect:
        return self._wide.frame if self._wide else self.frameGeometry()

    @property
    def was_widened(self) -> bool:
        """Whether the player, or the desktop, has undone the narrowing."""
        return self._wide is not None and self.width() >= SMALLEST_SIZE.width()

    def narrow(self, disclaimer: QRect) -> None:
        if is_tiled(self):
            return
        state = self.windowState()
        if self._wide is None:
            normal = self.normalGeometry() if state & _FILLS_THE_SCREEN else self.geometry()
            self._wide = _Wide(self.frameGeometry(), normal, state, self.saveGeometry())
        size = _NARROW_SIZE * ((1 + text_scale()) / 2)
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
        self.setMinimumSize(_least_size())

    def cover_with(self, cover: QWidget | None) -> None:
        """Show it in the place of the screen, which None brings back. The last one is deleted."""
        if self._cover:
            self._cover.hide()
            self._cover.deleteLater()
        self._cover = cover
        self.page.setVisible(cover is None)
        if cover:
            self._column.addWidget(cover, 1)
            cover.show()
        if not self._sill:
            (cover or self.page).setFocus()

    def shrink_to(self, bar: QWidget) -> None:
        """Be this bar and nothing else, where it last was or else at the foot of the screen."""
        self.widen()
        self._sill = _OnSill(bar, self.saveGeometry())
        self.menus.hide()
        self._full.hide()
        self._sizes.addWidget(bar)
        bar.show()
        bar.setFocus()
        if is_tiled(self):
            self.fit_the_sill()
            return
        self.setWindowState(self.windowState() & ~_FILLS_THE_SCREEN)
        self.fit_the_sill()
        remembered = self._preferences.geometry(_SILL)
        if remembered is None or not self.restoreGeometry(remembered):
            room = self.screen().availableGeometry() - self.windowHandle().frameMargins()
            width = min(room.width(), self.minimumWidth() + _SILL_ROOM)
            place = QRect(0, 0, max(width, self.minimumWidth()), self.height())
            place.moveBottomRight(room.bottomRight())
            self.setGeometry(place)

    def fit_the_sill(self) -> None:
        if self._sill:
            least = self._sill.bar.minimumSizeHint()
            self.setMinimumWidth(least.width())
            self.setMinimumHeight(least.height())
            (self._sill.bar if is_tiled(self) else self).setFixedHeight(least.height())

    def grow_back(self) -> None:
        sill, self._sill = self._sill, None
        if sill is None:
            return
        if not (in_a_tile := is_tiled(self)):
            self.setWindowState(self.windowState() & ~_FILLS_THE_SCREEN)
            self._preferences.remember_geometry(_SILL, self.saveGeometry())
        sill.bar.hide()
        sill.bar.deleteLater()
        self.setMaximumHeight(_ANY_HEIGHT)
        self.setMinimumSize(_least_size())
        self.menus.show()
        self._full.show()
        if not in_a_tile:
            self.restoreGeometry(sill.saved)
        (self._cover or self.page).setFocus()

    def show_and_paint(self) -> None:
        """Return once the window is on the screen. Clicks and keys meanwhile are kept for later."""
        self.show()
        deadline = QDeadlineTimer(_LONGEST_WAIT_FOR_PAINT_MS)
        while not (self.windowHandle().isExposed() or deadline.hasExpired()):
            QThread.msleep(1)
            QCoreApplication.processEvents(QEventLoop.ProcessEventsFlag.ExcludeUserInputEvents)

    def show_screen(self, screen: QWidget, hero_name: str = "") -> None:
        self.widen()
        if self._cover:
            self._cover.deleteLater()
            self._cover.hide()
            self._cover = None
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
