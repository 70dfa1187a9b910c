"""Qt's side of the table of actions: shortcuts, key events and mnemonics."""

from collections.abc import Callable
from functools import cache

from PySide6.QtCore import QEvent, QKeyCombination, QObject, Qt, Signal
from PySide6.QtGui import QAction, QKeyEvent, QKeySequence, QShortcut
from PySide6.QtWidgets import QCheckBox, QMenu, QWidget

from worldofpane.ui.actions import Keyed


class _Keymap(QObject):
    changed = Signal()


@cache
def _keymap() -> _Keymap:
    return _Keymap()


def follow_keys(show: Callable[[], None]) -> None:
    """Call a QObject's method now, and again whenever the keys change, while that object lives."""
    _keymap().changed.connect(show)
    show()


def announce_new_keys() -> None:
    _keymap().changed.emit()


def sequences(action: Keyed | None) -> list[QKeySequence]:
    """The keypad's Enter goes wherever Return does."""
    if action is None or not action.key:
        return []
    sequence = QKeySequence(action.key)
    is_return = sequence == QKeySequence(Qt.Key.Key_Return)
    return [sequence, QKeySequence(Qt.Key.Key_Enter)] if is_return else [sequence]


def key_cap(key: str) -> str:
    """A key as this system writes it."""
    return QKeySequence(key).toString(QKeySequence.SequenceFormat.NativeText)


def is_key_of(action: Keyed, event: QEvent) -> bool:
    """For a widget that handles keys itself while it has the focus."""
    if not isinstance(event, QKeyEvent):
        return False
    held = event.modifiers() & ~Qt.KeyboardModifier.KeypadModifier
    return QKeySequence(QKeyCombination(held, Qt.Key(event.key()))) in sequences(action)


def with_mnemonic(text: str, action: Keyed) -> str:
    """Mark the letter that is the action's key, if the text has it, for Qt to underline."""
    marked = (f"{text[:at]}&{text[at:]}" for at in range(len(text)))
    return next((each for each in marked if QKeySequence.mnemonic(each) in sequences(action)), text)


class Shortcut(QShortcut):
    """Live while its widget is shown and enabled."""

    def __init__(self, action: Keyed | None, widget: QWidget, slot: Callable[[], object]) -> None:
        super().__init__(widget)
        self.action = action
        self.activated.connect(slot)
        follow_keys(self._take_keys)

    def set_action(self, action: Keyed | None) -> None:
        self.action = action
        self._take_keys()

    def _take_keys(self) -> None:
        self.setKeys(sequences(self.action))


class MenuItem(QAction):
    def __init__(self, menu: QMenu, text: str, action: Keyed | None) -> None:
        super().__init__(text, menu)
        self.action = action
        self.setAutoRepeat(False)
        menu.addAction(self)
        follow_keys(self._take_keys)

    def _take_keys(self) -> None:
        self.setShortcuts(sequences(self.action))


class CheckBox(QCheckBox):
    def __init__(self, text: str, action: Keyed) -> None:
        super().__init__()
        self._text, self.action = text, action
        follow_keys(self._take_keys)

    def _take_keys(self) -> None:
        self.setText(with_mnemonic(self._text, self.action))
        self.setShortcut(QKeySequence(self.action.key))
