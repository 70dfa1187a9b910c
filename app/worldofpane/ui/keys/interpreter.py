"""Hands the game the key that was meant, where that is not the one that the system reports.

Qt matches a shortcut by the character that a key makes. A Cyrillic keyboard makes no Latin
letter, and an AZERTY one makes no digit without Shift, so those keys go by their place instead.
"""

import sys

from PySide6.QtCore import QEvent, QKeyCombination, QObject, Qt
from PySide6.QtGui import QKeyEvent, QWindow
from PySide6.QtWidgets import QApplication, QKeySequenceEdit, QWidget

from worldofpane.ui.widgets.shortcuts import key_stood_in_for

# A US keyboard's rows, each by the scan code of its first key on a PC.
_ROWS = {2: "1234567890-=", 16: "QWERTYUIOP[]", 30: "ASDFGHJKL;'`", 43: "\\ZXCVBNM,./"}
_BY_SCAN_CODE = {code: key for first, row in _ROWS.items() for code, key in enumerate(row, first)}
# X11 and Wayland count eight higher.
_XKB_OFFSET = 8
# macOS has no scan codes, and numbers the same keys in an order of its own.
_BY_MAC_CODE = dict(enumerate("ASDFHGZXCV BQWERYT123465=97-80]OU[IP LJ'K;\\,/NM.  `"))
# From the end of the Latin alphabets to the start of Qt's keys that make no character.
_OTHER_SCRIPTS = range(0x250, 0x1000000)

_Held = Qt.KeyboardModifier
_COMMANDS = _Held.ControlModifier | _Held.AltModifier | _Held.MetaModifier
_KEY_EVENTS = (QEvent.Type.ShortcutOverride, QEvent.Type.KeyPress, QEvent.Type.KeyRelease)


class KeyInterpreter(QObject):
    """It watches only the window that has the keyboard, which costs a horde nothing."""

    def __init__(self, app: QApplication, parent: QObject) -> None:
        super().__init__(parent)
        app.focusWindowChanged.connect(self._watch)
        self._watch(app.focusWindow())

    def _watch(self, window: QWindow | None) -> None:
        if window:
            window.installEventFilter(self)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() not in _KEY_EVENTS or not isinstance(event, QKeyEvent):
            return False
        # Qt asks the window in use about a key, and then presses it in any menu that is open.
        if (popup := QApplication.activePopupWidget()) and watched is not popup.windowHandle():
            self._watch(popup.windowHandle())
        receiver = _receiver(popup)
        if receiver is None or (meant := _meant(event, receiver)) is None:
            return False
        # Accepting an override keeps the reported key from any shortcut, and the press follows.
        event.accept()
        if event.type() != QEvent.Type.ShortcutOverride:
            held, repeats = meant.keyboardModifiers(), event.isAutoRepeat()
            QApplication.sendEvent(
                receiver, QKeyEvent(event.type(), meant.key(), held, "", repeats)
            )
        return True


def _receiver(popup: QWidget | None) -> QWidget | None:
    """An open menu has the keys, though it leaves the focus where it was."""
    if popup:
        return popup.focusWidget() or popup
    return QApplication.focusWidget() or QApplication.activeWindow()


def _meant(event: QKeyEvent, receiver: QWidget) -> QKeyCombination | None:
    # Windows reports AltGr as two of these at once.
    is_command = event.modifiers() & _COMMANDS in list(_COMMANDS)
    takes_text = receiver.testAttribute(Qt.WidgetAttribute.WA_InputMethodEnabled)
    if takes_text and event.text() and not is_command:
        return None
    by_place = _by_place(event)
    if isinstance(receiver, QKeySequenceEdit):
        return by_place
    return key_stood_in_for(by_place or event.keyCombination()) or by_place


def _by_place(event: QKeyEvent) -> QKeyCombination | None:
    if not (key := _us_key(event)) or ord(key) == event.key():
        return None
    is_shifted = event.modifiers() & (_Held.ShiftModifier | _Held.GroupSwitchModifier)
    if event.key() in _OTHER_SCRIPTS or (key.isdigit() and not is_shifted):
        return QKeyCombination(event.modifiers(), Qt.Key(ord(key)))
    return None


def _us_key(event: QKeyEvent) -> str:
    """What a US keyboard has in that place, if it is a letter, a digit or punctuation."""
    if sys.platform == "darwin":
        return _BY_MAC_CODE.get(event.nativeVirtualKey(), "").strip()
    offset = 0 if sys.platform == "win32" else _XKB_OFFSET
    return _BY_SCAN_CODE.get(event.nativeScanCode() - offset, "")
