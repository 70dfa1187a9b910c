"""Dialogs. None is modal, so the disclaimer, the monsters and Quit work while one is up."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from PySide6.QtCore import QEvent, Qt, QTimer, Signal
from PySide6.QtWidgets import QDialog, QScrollArea, QWidget
from shiboken6 import isValid

from worldofpane.ui.actions import Keyed
from worldofpane.ui.widgets.button import Button, Tone
from worldofpane.ui.widgets.label import Label
from worldofpane.ui.widgets.layouts import Part, column, row
from worldofpane.ui.windows.disclaimer import Disclaimer

_MARGIN = 16
_SCREEN_MARGIN = 60
_LINE_LETTERS = 64


class Choice(NamedTuple):
    text: str
    action: Keyed
    then: Callable[[], None] | None = None
    tone: Tone = "plain"


class Dialog(QDialog):
    """A heading, a body, and a row of choices, each of which closes it."""

    # It has taken a new size for a new size of text, and may need a new place.
    refitted = Signal()
    _room_asked: tuple[int, int] | None = None

    def lay_out(self, title: str, body: Part, *choices: Choice, aside: Part = None) -> None:
        self.setWindowTitle(title)
        self.setAccessibleName(title)
        buttons = [Button(choice.text, choice.action, choice.tone) for choice in choices]
        for button, choice in zip(buttons, choices, strict=True):
            button.clicked.connect(partial(self._choose, choice))
        self.setLayout(
            column(
                Label(title, "title"), body, row(aside, None, *buttons), spacing=12, margin=_MARGIN
            )
        )
        buttons[0].setFocus()

    def ask_for(self, letters: int, lines: int) -> None:
        """Take room for so much text, as far as the screen has it and the contents need it."""
        self._room_asked = letters, lines
        metrics, screen = self.fontMetrics(), self.screen().availableGeometry()
        width = min(letters * metrics.horizontalAdvance("n"), screen.width() - _SCREEN_MARGIN)
        height = min(lines * metrics.height(), screen.height() - _SCREEN_MARGIN)
        if (page := self.findChild(QScrollArea)) and (contents := page.widget()):
            around = self.sizeHint().height() - page.sizeHint().height()
            needed = max(contents.sizeHint().height(), contents.heightForWidth(width - 2 * _MARGIN))
            height = min(height, around + needed)
        self.resize(width, height)

    def changeEvent(self, event: QEvent) -> None:
        if event.type() == QEvent.Type.FontChange and self.isVisible():
            QTimer.singleShot(0, self, self._refit)
        super().changeEvent(event)

    def _refit(self) -> None:
        if self._room_asked:
            self.ask_for(*self._room_asked)
            self.refitted.emit()

    def _choose(self, choice: Choice) -> None:
        self.accept()
        if choice.then:
            choice.then()


class Question(Dialog):
    def __init__(self, title: str, words: str, *choices: Choice) -> None:
        super().__init__()
        self.setAccessibleDescription(words)
        self.lay_out(title, paragraph(words), *choices)


def paragraph(words: str) -> Label:
    """Wrapped text that can be copied, as a path or an error may need to be."""
    label = Label(words, wrap=True)
    label.setMinimumWidth(_LINE_LETTERS * label.fontMetrics().averageCharWidth())
    label.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
    return label


class Dialogs:
    """Shows one dialog at a time, over the main window and clear of the disclaimer."""

    def __init__(self, window: QWidget, disclaimer: Disclaimer) -> None:
        self._window, self._disclaimer = window, disclaimer
        self._latest: QDialog | None = None

    @property
    def current(self) -> QDialog | None:
        latest = self._latest
        return latest if latest and isValid(latest) and latest.isVisible() else None

    def show(self, dialog: QDialog) -> None:
        self.close()
        self._latest = dialog
        dialog.setParent(self._window, dialog.windowFlags())
        dialog.finished.connect(dialog.deleteLater)
        # A dialog is minimised with its window, and would never be seen.
        self._window.setWindowState(self._window.windowState() & ~Qt.WindowState.WindowMinimized)
        self._place(dialog)
        if isinstance(dialog, Dialog):
            dialog.refitted.connect(partial(self._place, dialog))
        dialog.show()
        dialog.activateWindow()

    def _place(self, dialog: QDialog) -> None:
        self._disclaimer.keep_clear_of(dialog)
        notice, screen = self._disclaimer.frameGeometry(), dialog.screen().availableGeometry()
        if dialog.geometry().intersects(notice):
            # It fits nowhere as it is, so it becomes short enough to go above or below.
            room = max(notice.top() - screen.top(), screen.bottom() - notice.bottom())
            dialog.resize(dialog.width(), min(dialog.height(), room - _SCREEN_MARGIN))
            self._disclaimer.keep_clear_of(dialog)

    def close(self) -> None:
        if dialog := self.current:
            dialog.reject()
