"""The version, where the player's files are, and the notice that Qt's licence asks for."""

from pathlib import Path

from PySide6.QtCore import qVersion

from worldofpane.ui.screens.title import GAME_NAME
from worldofpane.ui.widgets.layouts import column, row
from worldofpane.ui.widgets.picture import Picture
from worldofpane.ui.windows.dialog import Choice, Dialog, paragraph
from worldofpane.version import __version__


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
        self.lay_out(f"About {GAME_NAME}", body, Choice("Close", "Esc"))
