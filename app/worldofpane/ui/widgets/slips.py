"""Keeps a repeated press from doing something other than what the first one did.

Buttons are refused, hidden and replaced as they are pressed. Two things would then hand the next
press to a neighbour: Qt moves the focus on, and a new layout slides under the pointer.
"""

from weakref import ref

from PySide6.QtCore import QDeadlineTimer, QEvent, QPoint, Qt
from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QWidget

from worldofpane.ui.actions import Action
from worldofpane.ui.widgets.shortcuts import is_key_of

# A key's name, or where on the screen the pointer was.
Gesture = str | QPoint


class _Presses:
    """A run of presses lasts until the gesture changes, or a gap longer than a double click."""

    def __init__(self) -> None:
        self._gesture: Gesture = ""
        self._first_target: ref[QWidget] | None = None
        self._run_ends = QDeadlineTimer(0)

    def is_slip(self, gesture: Gesture, target: QWidget, *, once: bool = False) -> bool:
        """Note a press. It is a slip if it repeats one that was meant for something else.

        With `once`, the target itself is something else after a press.
        """
        is_repeat = not self._run_ends.hasExpired() and _is_same(gesture, self._gesture)
        self._gesture = gesture
        self._run_ends.setRemainingTime(QGuiApplication.styleHints().mouseDoubleClickInterval())
        if is_repeat and self._first_target:
            return once or self._first_target() is not target
        self._first_target = ref(target)
        return False


is_slip = _Presses().is_slip


def _is_same(one: Gesture, other: Gesture) -> bool:
    if isinstance(one, QPoint) and isinstance(other, QPoint):
        reach = QGuiApplication.styleHints().mouseDoubleClickDistance()
        return (one - other).manhattanLength() <= 2 * reach
    return isinstance(one, str) and isinstance(other, str) and one == other


class FocusRest(QWidget):
    """Holds the focus in place of a control that is gone. Only Tab leads on from it."""

    def __init__(self, window: QWidget) -> None:
        super().__init__(window)
        self.stands_in_for: ref[QWidget] | None = None
        self.setFocusPolicy(Qt.FocusPolicy.ClickFocus)
        self.setFixedSize(0, 0)
        self.show()

    def event(self, event: QEvent) -> bool:
        # Not even a button whose own key is Enter may have it.
        if is_key_of(Action.CONFIRM, event) or is_key_of(Action.PRESS, event):
            event.accept()
            return True
        return super().event(event)


def rest_focus(control: QWidget) -> None:
    """Take the focus off a control, if it has it, without giving it to another."""
    window = control.window()
    if window.focusWidget() is not control or isinstance(control, FocusRest):
        return
    direct = Qt.FindChildOption.FindDirectChildrenOnly
    rest = window.findChild(FocusRest, options=direct) or FocusRest(window)
    rest.stands_in_for = ref(control)
    rest.setAccessibleName(control.accessibleName())
    rest.setAccessibleDescription(control.accessibleDescription())
    QWidget.setTabOrder(control, rest)
    rest.setFocus()


def take_focus_back(control: QWidget) -> None:
    """Undo `rest_focus`, unless the player has moved on since."""
    rest = control.window().focusWidget()
    if isinstance(rest, FocusRest) and rest.stands_in_for and rest.stands_in_for() is control:
        control.setFocus()
