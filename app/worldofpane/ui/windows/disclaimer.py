"""The notice that is up from launch to exit, with the three ways to calm the game down."""

from math import sin, tau

from PySide6.QtCore import QEvent, QMargins, QPoint, QRect, QRectF, QSize, Qt, QTimer, Signal
from PySide6.QtGui import QCloseEvent, QFontMetrics, QGuiApplication, QPainter, QPaintEvent
from PySide6.QtWidgets import QBoxLayout, QHBoxLayout, QWidget

from worldofpane.ui.actions import Action
from worldofpane.ui.motion import Motion
from worldofpane.ui.painting.pictures import draw_picture
from worldofpane.ui.preferences import Preferences
from worldofpane.ui.theme import LEAD, body_font
from worldofpane.ui.widgets.button import Button
from worldofpane.ui.widgets.label import Label
from worldofpane.ui.widgets.shortcuts import follow_keys
from worldofpane.ui.windows.berth import Berth, Shapes, berth
from worldofpane.ui.windows.desk import clear_of, nudged_into
from worldofpane.ui.windows.notice_paper import Part, draw_paper
from worldofpane.ui.windows.topmost import Topmost

_NOTICE = (
    "Disclaimer: this game opens one real window\n"
    "per monster, at times hundreds. It never reads or\n"
    "touches your other programs. You were warned."
)
_IN_BRIEF = "Disclaimer: every monster is a window."
_BRIEFER = (_IN_BRIEF, "Beware of the windows.", "Disclaimer")
_ITSELF = Part(_NOTICE)
_SHUDDER_MS = 600
_ROLE = "disclaimer"
_PAUSE = ("Pause", "Play on")
_HIDE = ("Hide monsters", "Show monsters")
_QUIT = ("Quit", "Save and quit")
_BUTTON_PADDING = 17
_NO_HERO = "No hero is in play."
_SCREEN_MARGIN = 4
_MARGINS, _LINE_MARGINS = QMargins(12, 11, 12, 12), QMargins(10, 2, 4, 2)
_SPACING, _BUTTON_SPACING = 5, 3
# A line is as low as the menu bar, on which it may have to lie.
_LINE_BUTTON_PADDING = 6


class Disclaimer(Topmost):
    pause_clicked = Signal()
    hide_clicked = Signal()
    quit_clicked = Signal()
    # Its size has changed, or its screen, so it may have to make way again.
    reshaped = Signal()

    def __init__(self, preferences: Preferences) -> None:
        super().__init__()
        self._preferences = preferences
        self._dismissed = False
        self.part = _ITSELF
        self._shudder = Motion(self, _SHUDDER_MS)
        self._notice, self._lines = _ink(_NOTICE), _ink("", wrap=True)
        self._brief = _ink(_IN_BRIEF, elide=True)
        self.is_one_line = self._must_be_one_line = False
        # Where the player left it, and where it returns whenever there is room.
        self._home = QPoint()
        self._fitted_for = QSize()
        self.setWindowTitle("Disclaimer")
        self.setWindowRole(_ROLE)
        self.setAccessibleName("Disclaimer")
        self.setAccessibleDescription(_NOTICE)
        self.setAttribute(Qt.WidgetAttribute.WA_AlwaysShowToolTips)
        self.pause_button = Button(_PAUSE[0])
        self.hide_button = Button(_HIDE[0])
        self.quit_button = Button(_QUIT[0])
        self._buttons = (self.pause_button, self.hide_button, self.quit_button)
        self.dropped.connect(self._remember_place)
        follow_keys(self._explain_buttons)
        self.pause_button.clicked.connect(self.pause_clicked)
        self.hide_button.clicked.connect(self.hide_clicked)
        self.quit_button.clicked.connect(self.quit_clicked)
        self._lay_out()
        self.show_state(in_play=False, can_save=False, paused=False, hidden=False)
        self._take_place()
        if isinstance(app := QGuiApplication.instance(), QGuiApplication):
            app.screenRemoved.connect(self._on_screen_removed)

    @property
    def home(self) -> QRect:
        """Where it lies whole, unless the main window is in the way."""
        return nudged_into(QRect(self._home, self._whole_size()), self._room())

    def set_one_line(self, one_line: bool) -> None:
        """Keep to one line, even where there is room for more."""
        if one_line != self._must_be_one_line:
            self._must_be_one_line = one_line
            self._reshape()

    def make_way(self, main_frame: QRect, ledge: QRect) -> None:
        """Keep off the main window, or else off all of it but the `ledge`."""
        if not self.is_held:
            self._lie_in(berth(self._shapes(), self._home, self._room(), main_frame, ledge))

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
        self._show_words()
        self.setAccessibleDescription(part.words)
        self.update()

    def shudder(self) -> None:
        """Only the paper moves, so that no button slides from under the pointer."""
        self._shudder.start()

    def dismiss(self) -> None:
        """Close for good, at shutdown."""
        self._dismissed = True
        self.close()

    def keep_clear_of(self, dialog: QWidget) -> None:
        """Move a dialog, shown or about to be, so that it does not lie beneath this window."""
        if dialog.isVisible():
            frame = dialog.frameGeometry()
        else:
            if not dialog.testAttribute(Qt.WidgetAttribute.WA_Resized):
                dialog.adjustSize()
            frame = dialog.geometry()
            if parent := dialog.parentWidget():
                # It has no frame until it is shown, and will get one like its parent's.
                frame += parent.window().windowHandle().frameMargins()
                frame.moveCenter(parent.window().frameGeometry().center())
        screen = QGuiApplication.screenAt(frame.center()) or dialog.screen()
        dialog.move(clear_of(frame, self.frameGeometry(), screen.availableGeometry()).topLeft())

    def closeEvent(self, event: QCloseEvent) -> None:
        # Qt's own closes, as in a quit or a logout, are not spontaneous and must go through.
        event.setAccepted(self._dismissed or not event.spontaneous())

    def changeEvent(self, event: QEvent) -> None:
        if event.type() == QEvent.Type.WindowStateChange and self.isMinimized():
            QTimer.singleShot(0, self, self._come_back)
        super().changeEvent(event)

    def event(self, event: QEvent) -> bool:
        is_handled = super().event(event)
        # The text size has changed, and by now its labels know.
        if event.type() == QEvent.Type.LayoutRequest and self._whole_size() != self._fitted_for:
            self._reshape()
        return is_handled

    def paintEvent(self, event: QPaintEvent) -> None:
        progress, edge = self._shudder.progress, 1 if self.is_one_line else 5
        with QPainter(self) as painter:
            painter.translate(4 * (1 - progress) * sin(3 * tau * progress), 0)
            draw_paper(painter, QRectF(self.rect()).adjusted(edge, edge, -edge, -edge), self.part)
            if self.part.face and not self.is_one_line:
                face = self._notice.geometry()
                face.setWidth(face.height())
                draw_picture(painter, face, "monsters", self.part.face)

    def _show_words(self) -> None:
        is_itself, is_whole, words = self.part is _ITSELF, not self.is_one_line, self.part.words
        # Hidden, the notice still holds its place, over which a part's lines are laid.
        policy = self._notice.sizePolicy()
        policy.setRetainSizeWhenHidden(is_whole)
        self._notice.setSizePolicy(policy)
        self._notice.setVisible(is_whole and is_itself)
        self._lines.setVisible(is_whole and not is_itself)
        self._brief.setVisible(not is_whole)
        self._lines.setText(words)
        self._brief.set_explanation("Disclaimer", words.replace("\n", " "))
        self._box.activate()
        self._brief.setText(self._brief_that_fits() if is_itself else words.replace("\n", " "))
        room = self._notice.geometry()
        self._lines.setGeometry(room.adjusted((room.height() + 4) * bool(self.part.face), -2, 0, 2))

    def _brief_that_fits(self) -> str:
        advance, room = self._brief.fontMetrics().horizontalAdvance, self._brief.width()
        return next((each for each in _BRIEFER if advance(each) <= room), _BRIEFER[-1])

    def _explain_buttons(self) -> None:
        """This window never has the keyboard, so their keys are those of the menus."""
        for button, meaning, action in (
            (self.pause_button, "Stop or restart the game's time", Action.PAUSE_ANYWHERE),
            (self.hide_button, "Play goes on while they are hidden", Action.HIDE_MONSTERS),
            (self.quit_button, "Close every window of the game", Action.QUIT),
        ):
            button.set_explanation(meaning, f"Key: {action.label}")

    def _lay_out(self) -> None:
        self._lines.setParent(self)
        buttons = QHBoxLayout()
        buttons.setSpacing(_BUTTON_SPACING)
        for button in self._buttons:
            button.setFocusPolicy(Qt.FocusPolicy.NoFocus)
            buttons.addWidget(button)
        self._box = QBoxLayout(QBoxLayout.Direction.TopToBottom, self)
        self._box.setSpacing(_SPACING)
        self._box.setSizeConstraint(QBoxLayout.SizeConstraint.SetNoConstraint)
        self._box.addWidget(self._notice)
        self._box.addWidget(self._brief, 1)
        self._box.addLayout(buttons)

    def _whole_size(self) -> QSize:
        words, button = self._notice.sizeHint(), self.pause_button.sizeHint()
        width = max(words.width(), _row_width())
        return QSize(width, words.height() + _SPACING + button.height()).grownBy(_MARGINS)

    def _shapes(self) -> Shapes:
        least = QSize(_row_width() + _SPACING, _line_button_height()).grownBy(_LINE_MARGINS)
        words = QSize(self._brief.fontMetrics().horizontalAdvance(_IN_BRIEF) + _SPACING, 0)
        whole = None if self._must_be_one_line else self._whole_size()
        return Shapes(whole, least + words, least.width())

    def _lie_in(self, where: Berth) -> None:
        self._fitted_for = self._whole_size()
        self.is_one_line = is_line = where.is_one_line
        direction = QBoxLayout.Direction
        self._box.setDirection(direction.LeftToRight if is_line else direction.TopToBottom)
        self._box.setContentsMargins(_LINE_MARGINS if is_line else _MARGINS)
        height = _line_button_height() if is_line else self.pause_button.sizeHint().height()
        for button, width in zip(self._buttons, _button_widths(), strict=True):
            button.setFixedSize(width, height)
        self.setFixedSize(where.place.size())
        self.setGeometry(where.place)
        self._show_words()
        self.update()

    def _reshape(self) -> None:
        self.make_way(QRect(), QRect())
        self.reshaped.emit()

    def _take_place(self) -> None:
        self._lie_in(Berth(self.home, is_one_line=False))
        remembered = self._preferences.geometry(_ROLE)
        if remembered is not None and self.restoreGeometry(remembered):
            self._home = self.geometry().topLeft()
        else:
            # Over the place of the narrow main window, so that the field gets the rest.
            corner = QGuiApplication.primaryScreen().availableGeometry().topLeft()
            self._home = corner + QPoint(_SCREEN_MARGIN, _SCREEN_MARGIN)
        self.setWindowState(Qt.WindowState.WindowNoState)
        self._reshape()

    def _room(self) -> QRect:
        screen = QGuiApplication.screenAt(self._home) or QGuiApplication.primaryScreen()
        return screen.availableGeometry()

    def _on_screen_removed(self) -> None:
        QTimer.singleShot(0, self, self._reshape)

    def _come_back(self) -> None:
        if not self._dismissed:
            self.showNormal()

    def _remember_place(self) -> None:
        self._home = self.geometry().topLeft()
        self._preferences.remember_geometry(_ROLE, self.saveGeometry())


def _button_widths() -> list[int]:
    """Wide enough for either wording, so that no button moves from under the pointer."""
    advance = QFontMetrics(body_font(bold=True)).horizontalAdvance
    return [max(map(advance, wordings)) + _BUTTON_PADDING for wordings in (_PAUSE, _HIDE, _QUIT)]


def _row_width() -> int:
    widths = _button_widths()
    return sum(widths) + _BUTTON_SPACING * (len(widths) - 1)


def _line_button_height() -> int:
    return QFontMetrics(body_font(bold=True)).height() + _LINE_BUTTON_PADDING


def _ink(words: str, *, wrap: bool = False, elide: bool = False) -> Label:
    label = Label(words, "quiet", wrap=wrap, elide=elide, centred=True)
    label.setStyleSheet(f"color: {LEAD.name()}")
    return label
