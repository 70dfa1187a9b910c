"""Qt's side of the table of actions: shortcuts, key events and mnemonics."""

from collections.abc import Callable
from functools import cache

from PySide6.QtCore import QEvent, QKeyCombination, QObject, Qt, Signal
from PySide6.QtGui import QAction, QFocusEvent, QKeyEvent, QKeySequence, QShortcut
from PySide6.QtWidgets import QCheckBox, QKeySequenceEdit, QMenu, QWidget

from worldofpane.ui.actions import ALSO_BUILT_IN, Action, Keyed, Nth

_NO_KEYS = {
    *(Qt.Key.Key_unknown, Qt.Key.Key_Shift, Qt.Key.Key_Control),
    *(Qt.Key.Key_Alt, Qt.Key.Key_AltGr, Qt.Key.Key_Meta),
}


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
    binding = action if isinstance(action, Nth) else action.nth(0)
    sequence = QKeySequence(binding.default_key if binding.action in ALSO_BUILT_IN else binding.key)
    is_return = sequence == QKeySequence(Qt.Key.Key_Return)
    return [sequence, QKeySequence(Qt.Key.Key_Enter)] if is_return else [sequence]


def key_stood_in_for(pressed: QKeyCombination) -> QKeyCombination | None:
    """The built-in key that the player has given this one as a second for."""
    name = QKeySequence(pressed).toString()
    for action in ALSO_BUILT_IN:
        for key, built_in in zip(action.keys, action.default_keys, strict=True):
            if name == key != built_in:
                return QKeySequence(built_in)[0]  # type: ignore[index, no-any-return]
    return None


def spelled_key(text: str) -> str:
    """As Qt writes it, or empty if the text is not one key."""
    sequence = QKeySequence(text)
    is_one_key = sequence.count() == 1 and sequence[0].key() not in _NO_KEYS  # type: ignore[index]
    return sequence.toString() if is_one_key else ""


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


class KeyCatcher(QKeySequenceEdit):
    """Takes one key. `finished` gives it, or nothing if the player backs out."""

    finished = Signal(str)

    def __init__(self, purpose: str) -> None:
        super().__init__()
        self.setMaximumSequenceLength(1)
        self.setAccessibleName(f"New key for {purpose}")
        self.setAccessibleDescription(f"Press it now. {self.way_out()}")
        self.keySequenceChanged.connect(self._catch)
        self._is_finished = False

    @staticmethod
    def way_out() -> str:
        return f"{Action.BACK.label} keeps the old one."

    def _catch(self, sequence: QKeySequence) -> None:
        # The keypad's keys are their twins, as they are in play.
        key = spelled_key(sequence.toString().replace("Num+", ""))
        if key:
            self._finish("" if key == Action.BACK.key else key)

    def focusOutEvent(self, event: QFocusEvent) -> None:
        self._finish("")

    def _finish(self, key: str) -> None:
        if not self._is_finished:
            self._is_finished = True
            self.finished.emit(key)


class CheckBox(QCheckBox):
    def __init__(self, text: str, action: Keyed) -> None:
        super().__init__()
        self._text, self.action = text, action
        follow_keys(self._take_keys)

    def _take_keys(self) -> None:
        self.setText(with_mnemonic(self._text, self.action))
        self.setShortcut(QKeySequence(self.action.key))
