"""Lines across the top of the main window, which stay until they are dealt with."""

from collections.abc import Callable
from enum import Enum, auto
from functools import partial
from typing import NamedTuple

from PySide6.QtWidgets import QWidget

from worldofpane.ui import theme
from worldofpane.ui.actions import Action, Keyed
from worldofpane.ui.widgets.button import Button
from worldofpane.ui.widgets.label import Label
from worldofpane.ui.widgets.layouts import column, row
from worldofpane.ui.widgets.panel import Panel

_DISMISS = "Dismiss"


class Topic(Enum):
    """Each has at most one line, which a newer one replaces."""

    SAVING = auto()
    # A hero has become two, because of another program or a save that failed.
    SECOND_COPY = auto()
    SETTINGS = auto()
    FILES = auto()
    DRILL = auto()
    MINIATURE = auto()
    CRASH = auto()


class Offer(NamedTuple):
    text: str
    action: Keyed | None
    then: Callable[[], None]
    can_decline: bool = False


class Banner(QWidget):
    """A line with an offer has that button, and cannot be dismissed unless the offer allows it."""

    def __init__(self) -> None:
        super().__init__()
        self._lines: dict[Topic, _Line] = {}
        self._column = column(spacing=0)
        self.setLayout(self._column)

    def text(self, topic: Topic) -> str | None:
        return self._lines[topic].label.text() if topic in self._lines else None

    def tell(self, topic: Topic, text: str, offer: Offer | None = None) -> None:
        self._post(topic, text, offer, warning=False)

    def warn(self, topic: Topic, text: str, offer: Offer | None = None) -> None:
        self._post(topic, f"⚠ {text}", offer, warning=True)

    def clear(self, *topics: Topic) -> None:
        for topic in topics:
            if line := self._lines.pop(topic, None):
                line.hide()
                line.deleteLater()
        self._pass_on_the_key()

    def _post(self, topic: Topic, text: str, offer: Offer | None, *, warning: bool) -> None:
        offers = [offer] if offer else []
        if offer is None or offer.can_decline:
            offers.append(Offer(_DISMISS, None, partial(self.clear, topic)))
        if text == self.text(topic):
            # The same words may be about another hero of the same name.
            self._lines[topic].offers = offers
            return
        self.clear(topic)
        self._lines[topic] = line = _Line(text, offers, warning=warning)
        self._column.addWidget(line)
        line.show()
        self._pass_on_the_key()

    def _pass_on_the_key(self) -> None:
        """Lines cannot share a key, so it goes to the newest that can be dismissed."""
        lasts = [line.buttons[-1] for line in self._lines.values()]
        buttons = [button for button in lasts if button.text() == _DISMISS]
        for button in buttons:
            button.set_action(Action.DISMISS if button is buttons[-1] else None)


class _Line(Panel):
    def __init__(self, text: str, offers: list[Offer], *, warning: bool) -> None:
        super().__init__()
        fill = theme.TONES["danger" if warning else "magic"][0]
        self.setStyleSheet(f"Panel {{ background: {fill.name()}; border-radius: 0; border: 0 }}")
        self.label = Label(text, wrap=True)
        self.offers = offers
        self.buttons = [Button(offer.text, offer.action) for offer in offers]
        for place, button in enumerate(self.buttons):
            button.set_explanation(button.text(), text)
            button.clicked.connect(partial(self._accept, place))
        # On the left, since on a small screen the disclaimer may cover the right.
        layout = row(*self.buttons, (self.label, 1), spacing=12)
        layout.setContentsMargins(6, 2, 6, 2)
        self.setLayout(layout)

    def _accept(self, place: int) -> None:
        self.offers[place].then()
