"""A real window that takes clicks and never the keyboard. `docs/desktops.md` has the reasons."""

from functools import lru_cache, partial

from PySide6.QtCore import Qt
from PySide6.QtGui import QIcon, QMouseEvent
from PySide6.QtWidgets import QApplication, QWidget

from worldofpane.ui.combat.movable import Movable, has_keyboard, now
from worldofpane.ui.theme import GROUND
from worldofpane.ui.windows.x11 import X11, x11

FRAMED = (
    Qt.WindowType.CustomizeWindowHint
    | Qt.WindowType.WindowTitleHint
    | Qt.WindowType.WindowSystemMenuHint
    | Qt.WindowType.WindowCloseButtonHint
)
FRAMELESS = Qt.WindowType.FramelessWindowHint | Qt.WindowType.NoDropShadowWindowHint
_KEYBOARD_CHECK_MS = 25


def still_has_keyboard() -> bool:
    """On X11 Qt hides its loss for a moment, in which a window could rise over the new owner."""
    window, desktop = QApplication.focusWindow(), x11()
    return desktop.has_keyboard(window.winId()) if desktop and window else has_keyboard()


def keep_application_icon_to(*windows: QWidget) -> None:
    """On X11 Qt sends it, in full size, for each window it creates: half the cost of a horde."""
    if x11():
        for window in windows:
            window.setWindowIcon(window.windowIcon())
        QApplication.setWindowIcon(QIcon())


def put_on_desk(window: Movable, role: str, look: Qt.WindowType = FRAMED) -> None:
    """It will stay above its parent, and beneath any other program that has the keyboard."""
    # KWin hides the tool windows of a program that is not in use. So does macOS, and there it is
    # wanted, since they would float over every other program.
    kind = Qt.WindowType.Dialog if x11() else Qt.WindowType.Tool
    window.setWindowFlags(kind | Qt.WindowType.WindowDoesNotAcceptFocus | look)
    window.setWindowRole(role)
    window.setFocusPolicy(Qt.FocusPolicy.NoFocus)
    window.setAttribute(Qt.WidgetAttribute.WA_AlwaysShowToolTips)


def prepare_to_open(window: Movable) -> None:
    desktop = x11()
    opens_beneath = not (desktop and _had_keyboard_in(now() // _KEYBOARD_CHECK_MS))
    # On X11 this makes a window demand attention, so it is kept for when it is needed. Openbox
    # raises any window that has it, and leaves beneath only one that it has refused the keyboard.
    is_needed = opens_beneath and not (desktop and desktop.is_openbox)
    window.setAttribute(Qt.WidgetAttribute.WA_ShowWithoutActivating, is_needed)
    if desktop is None:
        return
    # Openbox minimises the whole game with a dialog. A toolbar has no such button, but opens
    # over other programs, so one that is to open beneath them becomes a toolbar afterwards.
    if desktop.is_openbox and not opens_beneath:
        window.setAttribute(Qt.WidgetAttribute.WA_X11NetWmWindowTypeToolBar)
    # Not winId(), which would turn every widget beside it in the main window native too.
    window.create()
    handle = window.windowHandle().winId()
    desktop.keep_out_of_taskbar(handle)
    # Without one, its frame shows through, in white, until it is painted.
    if not window.testAttribute(Qt.WidgetAttribute.WA_TranslucentBackground):
        desktop.set_background(handle, GROUND)
    if opens_beneath:
        window.first_painted.connect(partial(_settle_beneath, desktop, handle))


def activate_main_window(window: QWidget) -> None:
    """Otherwise keys would still go to the program that was in use before a click on it."""
    while parent := window.parentWidget():
        window = parent
    # A tiling desktop would go on taking the pane for the window in use.
    if not still_has_keyboard() or ((desktop := x11()) and desktop.tiles):
        window.activateWindow()


@lru_cache(maxsize=1)
def _had_keyboard_in(_moment: int) -> bool:
    """To wait for the X server before each window of a horde would slow its opening."""
    return still_has_keyboard()


def _settle_beneath(desktop: X11, handle: int) -> None:
    desktop.stop_demanding_attention(handle)
    if desktop.is_openbox:
        desktop.make_toolbar(handle)


class DeskWindow(Movable):
    """One that shows no piece."""

    def __init__(self, parent: QWidget, role: str, look: Qt.WindowType = FRAMED) -> None:
        super().__init__(parent)
        put_on_desk(self, role, look)

    def setVisible(self, visible: bool) -> None:
        if visible and not self.isVisible():
            prepare_to_open(self)
        super().setVisible(visible)

    def raise_to_front(self) -> None:
        if still_has_keyboard():
            self.raise_()

    def mousePressEvent(self, event: QMouseEvent) -> None:
        activate_main_window(self)
        super().mousePressEvent(event)
