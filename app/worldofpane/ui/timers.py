"""Timers, set up by their setters.

Under a Turkish locale PySide cannot find a property given by keyword if it starts with an i, as
`interval` does: it upper-cases the letter by the locale's rules to name the setter.
"""

from collections.abc import Callable

from PySide6.QtCore import QObject, QTimer, SignalInstance

Slot = Callable[[], object] | SignalInstance


def repeating(parent: QObject, milliseconds: int, slot: Slot) -> QTimer:
    """It is not yet started."""
    timer = QTimer(parent)
    timer.setInterval(milliseconds)
    timer.timeout.connect(slot)
    return timer


def one_shot(parent: QObject, milliseconds: int, slot: Slot) -> QTimer:
    """Starting it again before it fires puts it off."""
    timer = repeating(parent, milliseconds, slot)
    timer.setSingleShot(True)
    return timer
