"""The menu bar. It uses no plain key, since those belong to the screens."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QMenuBar

from worldofpane.ui.actions import Action
from worldofpane.ui.widgets.shortcuts import MenuItem, with_mnemonic


class Menus(QMenuBar):
    def __init__(self) -> None:
        super().__init__()
        self.setAccessibleName("Menu bar")
        self.setAccessibleDescription("The Game, View, Settings and Help menus")
        game, view, settings, help_menu = (
            self.addMenu(with_mnemonic(title, Action.OPEN_MENU.nth(place)))
            for place, title in enumerate(("Game", "View", "Settings", "Help"))
        )
        self.new = MenuItem(game, "&New hero", Action.NEW_HERO)
        self.load = MenuItem(game, "&Load hero", Action.LOAD_HERO)
        self.save = MenuItem(game, "&Save", Action.SAVE)
        game.addSeparator()
        self.import_hero = MenuItem(game, "&Import hero…", Action.IMPORT_HERO)
        self.export_hero = MenuItem(game, "&Export hero…", Action.EXPORT_HERO)
        game.addSeparator()
        self.title = MenuItem(game, "&Back to title", Action.TO_TITLE)
        self.quit = MenuItem(game, "&Quit", Action.QUIT)
        self.pause = MenuItem(view, "&Pause", Action.PAUSE_ANYWHERE)
        self.hide_monsters = MenuItem(view, "&Hide monsters", Action.HIDE_MONSTERS)
        self.sill = MenuItem(view, "Shrink to the &sill", Action.SILL)
        self.mute = MenuItem(view, "&Mute", Action.MUTE)
        self.settings = MenuItem(settings, "&Settings…", Action.SETTINGS)
        self.keys = MenuItem(help_menu, "The field and the &keys", Action.HELP)
        self.about = MenuItem(help_menu, "&About World of Pane", None)
        for toggle in (self.pause, self.hide_monsters, self.mute):
            toggle.setCheckable(True)
            toggle.setShortcutContext(Qt.ShortcutContext.ApplicationShortcut)
        self.quit.setShortcutContext(Qt.ShortcutContext.ApplicationShortcut)

    def show_state(self, in_play: bool, can_save: bool, paused: bool, hidden: bool) -> None:
        self.save.setEnabled(can_save)
        self.export_hero.setEnabled(can_save)
        self.sill.setEnabled(can_save)
        for toggle, checked in ((self.pause, paused), (self.hide_monsters, hidden)):
            toggle.setEnabled(in_play)
            toggle.setChecked(checked)
