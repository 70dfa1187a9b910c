"""The short way from a click to the rules."""

from collections.abc import Callable

from PySide6.QtCore import QObject

from worldofpane.rules.game import AnyCommand
from worldofpane.ui.session import Session
from worldofpane.ui.widgets.button import Button

# Handed the sending of a command, which it may do at once, later or never.
Check = Callable[[Callable[[], None]], None]


def bind(
    button: Button, session: Session, command: Callable[[], AnyCommand], check: Check | None = None
) -> None:
    """A click sends the command; while the rules would refuse it, the button says why."""
    binding = _Binding(button, session, command)
    button.clicked.connect((lambda: check(binding.send)) if check else binding.send)


class _Binding(QObject):
    """A child of the button, so that its connections end with it."""

    def __init__(self, button: Button, session: Session, command: Callable[[], AnyCommand]) -> None:
        super().__init__(button)
        self._button, self._session, self._command = button, session, command
        button.shown.connect(self._show_refusal)
        session.changed.connect(self._show_refusal)
        self._show_refusal()

    def send(self) -> None:
        self._session.do(self._command())

    def _show_refusal(self) -> None:
        # Most bound buttons are on hidden pages, and this runs on every tick.
        if self._button.isVisible():
            self._button.set_refusal(self._session.why_not(self._command()))
