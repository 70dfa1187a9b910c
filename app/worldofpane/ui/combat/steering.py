"""The keys that move a held piece or the sights over the field."""

from collections.abc import Callable

from PySide6.QtCore import QEvent

from worldofpane.rules.battle.cells import Cell, clamped
from worldofpane.ui.actions import Action
from worldofpane.ui.widgets.shortcuts import is_key_of

_STEPS = ((0, -1), (1, 0), (0, 1), (-1, 0))
_KEY_EVENTS = (QEvent.Type.ShortcutOverride, QEvent.Type.KeyPress)


def steer(
    event: QEvent,
    at: Cell | None,
    aim: Callable[[Cell], None],
    confirm: Callable[[], None],
    cancel: Callable[[], None],
) -> bool:
    """Whether it took the event. With no cell to steer from, it can only cancel."""
    if event.type() not in _KEY_EVENTS:
        return False
    step = next((s for n, s in enumerate(_STEPS) if is_key_of(Action.MOVE.nth(n), event)), None)
    confirms = is_key_of(Action.CONFIRM, event) or is_key_of(Action.PRESS, event)
    if not (is_key_of(Action.BACK, event) or (at and (step or confirms))):
        return False
    event.accept()
    if event.type() == QEvent.Type.KeyPress:
        if at and step:
            aim(clamped(at.column + step[0], at.lane + step[1]))
        elif confirms:
            confirm()
        else:
            cancel()
    return True
