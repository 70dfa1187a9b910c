"""The short way from a click to the rules."""

from collections.abc import Callable

from worldofpane.rules.game import AnyCommand
from worldofpane.ui.session import Session
from worldofpane.ui.widgets.button import Button


def bind(button: Button, session: Session, command: Callable[[], AnyCommand]) -> None:
    """A click sends the command; while the rules would refuse it, the button says why."""

    def show_refusal() -> None:
        button.set_refusal(session.game.refusal(command()))

    button.clicked.connect(lambda: session.do(command()))
    session.changed.connect(show_refusal)
    show_refusal()
