"""The Help menu's dialogs: the field and the keys, and the notice that Qt's licence asks for."""

from pathlib import Path

from PySide6.QtCore import Qt, qVersion
from PySide6.QtWidgets import QFormLayout, QGridLayout, QWidget

from worldofpane.ui import theme
from worldofpane.ui.actions import Action, Topic
from worldofpane.ui.widgets.label import Label
from worldofpane.ui.widgets.layouts import column, holding, row
from worldofpane.ui.widgets.panel import Panel, scrolling
from worldofpane.ui.widgets.picture import Picture
from worldofpane.ui.widgets.shortcuts import follow_keys, key_cap
from worldofpane.ui.windows.dialog import Choice, Dialog, paragraph
from worldofpane.ui.windows.main_window import GAME_NAME
from worldofpane.version import __version__

_COLUMNS = 2
_KEY_CAP = (
    f"background: {theme.LEAD.name()}; border: 1px solid {theme.EDGE.name()};"
    "border-radius: 4px; padding: 1px 5px; font-weight: bold"
)


class HelpDialog(Dialog):
    def __init__(self) -> None:
        # It needs the rules, which the title does not wait for.
        from worldofpane.ui.windows.field_guide import FieldGuide

        super().__init__()
        grid = QGridLayout()
        grid.setContentsMargins(0, 0, 0, 0)
        for index, topic in enumerate(Topic):
            grid.addWidget(_section(topic), *divmod(index, _COLUMNS))
        page = scrolling(holding(column(FieldGuide(), Label("Keys", "title"), grid)))
        page.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        page.setAccessibleName("The field, and then the keys")
        page.setAccessibleDescription("The arrow keys scroll this page.")
        below = Label("Every key is listed further down.", "quiet")
        self.lay_out("Help", (page, 1), Choice("Close", Action.BACK), aside=below)
        self.ask_for(letters=104, lines=44)
        page.setFocus()


class _KeyCap(Label):
    def __init__(self, action: Action) -> None:
        super().__init__()
        self._action = action
        self.setStyleSheet(_KEY_CAP)
        follow_keys(self._show_key)

    def _show_key(self) -> None:
        action = self._action
        self.setText(key_cap(action.key) if len(action.keys) == 1 else action.label)


def _section(topic: Topic) -> QWidget:
    form = QFormLayout()
    form.setVerticalSpacing(4)
    for action in Action:
        if action.topic is topic:
            form.addRow(_KeyCap(action), Label(action.meaning, wrap=True))
    return Panel(column(Label(topic, "heading"), form, None, margin=10))


class AboutDialog(Dialog):
    def __init__(self, data_dir: Path) -> None:
        super().__init__()
        words = (
            f"Version {__version__}. A dungeon RPG in which every monster is a real window. "
            "It uses no network and reads no other program's windows.\n\n"
            f"Heroes, backups and settings are in {data_dir}\n\n"
            f"Built with Qt {qVersion()} and PySide6, © The Qt Company Ltd. and other "
            "contributors, under the GNU Lesser General Public License, version 3 "
            "(gnu.org/licenses/lgpl-3.0). You may replace those libraries with your own builds. "
            "Their source is at code.qt.io."
        )
        self.setAccessibleDescription(words)
        body = row(column(Picture("icon", "worldofpane", 96), None), paragraph(words), spacing=16)
        self.lay_out(f"About {GAME_NAME}", body, Choice("Close", Action.BACK))
