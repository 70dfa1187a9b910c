"""The page of keys."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeySequence
from PySide6.QtWidgets import QFormLayout, QGridLayout, QWidget

from worldofpane.ui import theme
from worldofpane.ui.widgets.label import Label
from worldofpane.ui.widgets.layouts import column, holding
from worldofpane.ui.widgets.panel import Panel, scrolling
from worldofpane.ui.windows.dialog import Choice, Dialog
from worldofpane.ui.words.keys import KEYS

_COLUMNS = 2
_KEY_CAP = (
    f"background: {theme.LEAD.name()}; border: 1px solid {theme.EDGE.name()};"
    "border-radius: 4px; padding: 1px 5px; font-weight: bold"
)


class KeysDialog(Dialog):
    def __init__(self) -> None:
        super().__init__()
        grid = QGridLayout()
        grid.setContentsMargins(0, 0, 0, 0)
        for index, (title, keys) in enumerate(KEYS.items()):
            grid.addWidget(_section(title, keys), *divmod(index, _COLUMNS))
        page = scrolling(holding(grid))
        page.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        page.setAccessibleName("Keys")
        page.setAccessibleDescription("The arrow keys scroll this list.")
        self.lay_out("Keys", (page, 1), Choice("Close", "Esc"))
        self.ask_for(letters=80, lines=39)
        page.setFocus()


def _section(title: str, keys: dict[str, str]) -> QWidget:
    form = QFormLayout()
    form.setVerticalSpacing(4)
    for key, meaning in keys.items():
        cap = Label(QKeySequence(key).toString(QKeySequence.SequenceFormat.NativeText) or key)
        cap.setStyleSheet(_KEY_CAP)
        form.addRow(cap, Label(meaning, wrap=True))
    return Panel(column(Label(title, "heading"), form, None, margin=10))
