"""The base of the pages that open over the game and close again."""

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from worldofpane.ui.actions import Action
from worldofpane.ui.session import Session
from worldofpane.ui.widgets.button import Button
from worldofpane.ui.widgets.label import Label
from worldofpane.ui.widgets.layouts import column, row
from worldofpane.ui.widgets.panel import Panel
from worldofpane.ui.widgets.view import View


class Page(View):
    closed = Signal()
    # Whether the character panel makes way for it.
    takes_the_width = False

    def __init__(self, session: Session, title: str, body: QWidget, *extras: QWidget) -> None:
        super().__init__(session)
        back = Button("Back", Action.BACK)
        back.set_explanation("Back to the game", "It plays on behind this page unless paused.")
        back.clicked.connect(self.closed)
        inside = column(row((Label(title, "title"), 1), *extras, back), (body, 1), margin=10)
        self.setLayout(row(Panel(inside)))
