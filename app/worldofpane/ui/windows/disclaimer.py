"""The notice that is up from launch to exit, with the three ways to calm the game down."""

from math import sin, tau

from PySide6.QtCore import QEvent, QRectF, Qt, QTimer, Signal
from PySide6.QtGui import (
    QCloseEvent,
    QFontMetrics,
    QGuiApplication,
    QMoveEvent,
    QPainter,
    QPaintEvent,
    QResizeEvent,
)
from PySide6.QtWidgets import QHBoxLayout, QVBoxLayout, QWidget

from worldofpane.ui.actions import Action
from worldofpane.ui.motion import Motion
from worldofpane.ui.painting.pictures import draw_picture
from worldofpane.ui.preferences import Preferences
from worldofpane.ui.theme import LEAD, body_font
from worldofpane.ui.timers import one_shot
from worldofpane.ui.widgets.button import Button
from worldofpane.ui.widgets.label import Label
from worldofpane.ui.widgets.shortcuts import follow_keys
from worldofpane.ui.windows.desk import clear_of, nudged_into
from worldofpane.ui.windows.notice_paper import Part, draw_paper

_NOTICE = (
    "This game opens one real window per monster,\n"
    "at times hundreds. It never reads or touches\n"
    "your other programs. You were warned."
)
_ITSELF = Part(_NOTICE)
_SHUDDER_MS = 600
_ROLE = "disclaimer"
_FLAGS = (
    Qt.WindowType.Window
    | Qt.WindowType.WindowStaysOnTopHint
    | Qt.WindowType.CustomizeWindowHint
    | Qt.WindowType.WindowTitleHint
    | Qt.WindowType.WindowDoesNotAcceptFocus
)
_PAUSE = ("Pause", "Resume")
_HIDE = ("Hide monsters", "Show monsters")
_QUIT = ("Quit", "Save and quit")
_BUTTON_PADDING = 17
_NO_HERO = "No hero is in play."
_SCREEN_MARGIN = 4
# Until a window is shown, nobody knows how tall its title bar is.
_TITLE_BAR = 32
_SETTLE_MS = 500


class Disclaimer(QWidget):
    pause_clicked = Signal()
    hide_clicked = Signal()
    quit_clicked = Signal()

    def __init__(self, preferences: Preferences) -> None:
        super().__init__(None, _FLAGS)
        self._preferences = preferences
        self._dismissed = False
        self.part = _ITSELF
        self._shudder = Motion(self, _SHUDDER_MS)
        self._notice, self._lines = _ink(_NOTICE), _ink("", wrap=True)
        self._settled = one_shot(self, _SETTLE_MS, self._remember_place)
        self.setWindowTitle("Disclaimer")
        self.setWindowRole(_ROLE)
        self.setAccessibleName("Disclaimer")
        self.setAccessibleDescription(_NOTICE)
        # On X11 it is not needed, and KWin takes it as a demand for attention.
        is_needed = QGuiApplication.platformName() != "xcb"
        self.setAttribute(Qt.WidgetAttribute.WA_ShowWithoutActivating, is_needed)
        self.setAttribute(Qt.WidgetAttribute.WA_AlwaysShowToolTips)
        self.pause_button = Button(_PAUSE[0])
        self.hide_button = Button(_HIDE[0])
        self.quit_button = Button(_QUIT[0])
        follow_keys(self._explain_buttons)
        self.pause_button.clicked.connect(self.pause_clicked)
        self.hide_button.clicked.connect(self.hide_clicked)
        self.quit_button.clicked.connect(self.quit_clicked)
        self._lay_out()
        self.show_state(in_play=False, can_save=False, paused=False, hidden=False)
        self._take_place()
        if isinstance(app := QGuiApplication.instance(), QGuiApplication):
            app.screenRemoved.connect(self._on_screen_removed)

    def show_state(self, in_play: bool, can_save: bool, paused: bool, hidden: bool) -> None:
        self.pause_button.setText(_PAUSE[paused and in_play])
        self.hide_button.setText(_HIDE[hidden])
        self.quit_button.setText(_QUIT[can_save])
        for button in (self.pause_button, self.hide_button):
            button.set_refusal(None if in_play else _NO_HERO)

    def play(self, part: Part | None) -> None:
        """Other words and looks, or with None its own. Its size and its buttons never change."""
        if (part := part or _ITSELF) == self.part:
            return
        self.part = part
        self._notice.setVisible(part is _ITSELF)
        self._lines.setVisible(part is not _ITSELF)
        self._lines.setText(part.words)
        self._make_room_for_the_face()
        self.setAccessibleDescription(part.words)
        self.update()

    def shudder(self) -> None:
        """Only the paper moves, so that no button slides from under the pointer."""
        self._shudder.start()

    def dismiss(self) -> None:
        """Close for good, at shutdown."""
        self._dismissed = True
        self._settled.stop()
        self._remember_place()
        self.close()

    def keep_clear_of(self, dialog: QWidget) -> None:
        """Move a dialog, shown or about to be, so that it does not lie beneath this window."""
        if dialog.isVisible():
            frame = dialog.frameGeometry()
        else:
            if not dialog.testAttribute(Qt.WidgetAttribute.WA_Resized):
                dialog.adjustSize()
            frame = dialog.geometry().adjusted(0, -_TITLE_BAR, 0, 0)
            if parent := dialog.parentWidget():
                frame.moveCenter(parent.window().frameGeometry().center())
        screen = QGuiApplication.screenAt(frame.center()) or dialog.screen()
        dialog.move(clear_of(frame, self.frameGeometry(), screen.availableGeometry()).topLeft())

    def closeEvent(self, event: QCloseEvent) -> None:
        # Qt's own closes, as in a quit or a logout, are not spontaneous and must go through.
        event.setAccepted(self._dismissed or not event.spontaneous())

    def changeEvent(self, event: QEvent) -> None:
        if event.type() == QEvent.Type.WindowStateChange and self.isMinimized():
            QTimer.singleShot(0, self, self._come_back)
        elif event.type() == QEvent.Type.FontChange:
            self._size_buttons()
        super().changeEvent(event)

    def moveEvent(self, event: QMoveEvent) -> None:
        if not self._dismissed:
            self._settled.start()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._make_room_for_the_face()
        if self.isVisible():
            self._stay_on_screen()

    def paintEvent(self, event: QPaintEvent) -> None:
        progress = self._shudder.progress
        with QPainter(self) as painter:
            painter.translate(4 * (1 - progress) * sin(3 * tau * progress), 0)
            draw_paper(painter, QRectF(self.rect()).adjusted(5, 5, -5, -5), self.part)
            if self.part.face:
                face = self._notice.geometry()
                face.setWidth(face.height())
                draw_picture(painter, face, "monsters", self.part.face)

    def _make_room_for_the_face(self) -> None:
        room = self._notice.geometry()
        self._lines.setGeometry(room.adjusted((room.height() + 4) * bool(self.part.face), -2, 0, 2))

    def _explain_buttons(self) -> None:
        """This window never has the keyboard, so their keys are those of the menus."""
        for button, meaning, action in (
            (self.pause_button, "Stop or restart the game's time", Action.PAUSE_ANYWHERE),
            (self.hide_button, "Play goes on while they are hidden", Action.HIDE_MONSTERS),
            (self.quit_button, "Close every window of the game", Action.QUIT),
        ):
            button.set_explanation(meaning, f"Key: {action.label}")

    def _lay_out(self) -> None:
        # Hidden, the notice still holds its place, over which a part's lines are laid.
        policy = self._notice.sizePolicy()
        policy.setRetainSizeWhenHidden(True)
        self._notice.setSizePolicy(policy)
        self._lines.setParent(self)
        self._lines.hide()
        buttons = QHBoxLayout()
        buttons.setSpacing(3)
        for button in (self.pause_button, self.hide_button, self.quit_button):
            button.setFocusPolicy(Qt.FocusPolicy.NoFocus)
            buttons.addWidget(button)
        column = QVBoxLayout(self)
        column.setContentsMargins(12, 11, 12, 12)
        column.setSpacing(5)
        column.setSizeConstraint(QVBoxLayout.SizeConstraint.SetFixedSize)
        column.addWidget(self._notice)
        column.addLayout(buttons)
        self._size_buttons()

    def _size_buttons(self) -> None:
        """Wide enough for either wording, so that no button moves from under the pointer."""
        metrics = QFontMetrics(body_font(bold=True))
        buttons = (self.pause_button, self.hide_button, self.quit_button)
        for button, wordings in zip(buttons, (_PAUSE, _HIDE, _QUIT), strict=True):
            button.setFixedWidth(max(map(metrics.horizontalAdvance, wordings)) + _BUTTON_PADDING)

    def _take_place(self) -> None:
        remembered = self._preferences.geometry(_ROLE)
        restored = remembered is not None and self.restoreGeometry(remembered)
        self.setWindowState(Qt.WindowState.WindowNoState)
        self.adjustSize()
        if not restored:
            # Over the place of the narrow main window, so that the field gets the rest.
            corner = QGuiApplication.primaryScreen().availableGeometry().topLeft()
            left = corner.x() + _SCREEN_MARGIN
            self.setGeometry(left, corner.y() + _TITLE_BAR, self.width(), self.height())
        self._stay_on_screen()

    def _stay_on_screen(self) -> None:
        screen = QGuiApplication.screenAt(self.geometry().center())
        room = (screen or QGuiApplication.primaryScreen()).availableGeometry()
        self.setGeometry(nudged_into(self.geometry(), room.adjusted(0, _TITLE_BAR, 0, 0)))

    def _on_screen_removed(self) -> None:
        QTimer.singleShot(0, self, self._stay_on_screen)

    def _come_back(self) -> None:
        if not self._dismissed:
            self.showNormal()

    def _remember_place(self) -> None:
        self._preferences.remember_geometry(_ROLE, self.saveGeometry())


def _ink(words: str, *, wrap: bool = False) -> Label:
    label = Label(words, "quiet", wrap=wrap, centred=True)
    label.setStyleSheet(f"color: {LEAD.name()}")
    return label
