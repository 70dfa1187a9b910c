"""The menu bar. It uses no plain key, since those belong to the screens."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QAction, QKeySequence
from PySide6.QtWidgets import QMenu, QMenuBar

_Key = QKeySequence.StandardKey


class Menus(QMenuBar):
    def __init__(self) -> None:
        super().__init__()
        self.setAccessibleName("Menu bar")
        self.setAccessibleDescription("The Game, View, Settings and Help menus")
        game = self.addMenu("&Game")
        self.new = _action(game, "&New hero", _Key.New)
        self.load = _action(game, "&Load hero", _Key.Open)
        self.save = _action(game, "&Save", _Key.Save)
        game.addSeparator()
        self.import_hero = _action(game, "&Import hero…", "Ctrl+I")
        self.export_hero = _action(game, "&Export hero…", "Ctrl+E")
        game.addSeparator()
        self.title = _action(game, "&Back to title", "Ctrl+W")
        self.quit = _action(game, "&Quit", "Ctrl+Q")
        view = self.addMenu("&View")
        self.pause = _action(view, "&Pause", "Ctrl+P")
        self.hide_monsters = _action(view, "&Hide monsters", "Ctrl+H")
        self.mute = _action(view, "&Mute", "Ctrl+M")
        self.settings = _action(self.addMenu("&Settings"), "&Settings…", "Ctrl+,")
        help_menu = self.addMenu("&Help")
        self.keys = _action(help_menu, "&Keys", "F1")
        self.about = _action(help_menu, "&About World of Pane", "")
        for toggle in (self.pause, self.hide_monsters, self.mute):
            toggle.setCheckable(True)
            toggle.setShortcutContext(Qt.ShortcutContext.ApplicationShortcut)
        self.quit.setShortcutContext(Qt.ShortcutContext.ApplicationShortcut)

    def show_state(self, in_play: bool, can_save: bool, paused: bool, hidden: bool) -> None:
        self.save.setEnabled(can_save)
        self.export_hero.setEnabled(can_save)
        for toggle, checked in ((self.pause, paused), (self.hide_monsters, hidden)):
            toggle.setEnabled(in_play)
            toggle.setChecked(checked)


def _action(menu: QMenu, text: str, key: str | QKeySequence.StandardKey) -> QAction:
    action = menu.addAction(text)
    action.setShortcut(QKeySequence(key))
    action.setAutoRepeat(False)
    return action
