"""The saved heroes, sound and damaged alike."""

from datetime import datetime
from functools import partial

from PySide6.QtCore import QDateTime, QLocale, Signal
from PySide6.QtWidgets import QWidget

from worldofpane.storage.library import Listed
from worldofpane.ui.painting.glass import VIOLET
from worldofpane.ui.screens.foyer import Foyer
from worldofpane.ui.shell.hero_files import HeroFiles
from worldofpane.ui.widgets.button import Button, Tone
from worldofpane.ui.widgets.label import Label
from worldofpane.ui.widgets.layouts import column, holding, row
from worldofpane.ui.widgets.panel import Panel, scrolling
from worldofpane.ui.widgets.picture import Picture

_NUMBER_KEYS = 9
_DULL_GLASS = ("#5b566e",)


class LoadScreen(Foyer):
    chosen = Signal(object)

    def __init__(self, files: HeroFiles) -> None:
        super().__init__("library")
        self._files = files
        self._list = scrolling(QWidget())
        self.new = Button("New hero", "N")
        self.new.set_explanation("New hero", "Make a hero and set out.")
        bring = Button("Import…", "I")
        bring.set_explanation("Import", "Add a hero from a file. It never replaces another.")
        bring.clicked.connect(files.choose_import)
        shelf = row(None, (self._list, 24), None)
        self.lay_out("Your heroes", (shelf, 1), None, bring, self.new)
        files.changed.connect(self.refresh)

    def refresh(self) -> None:
        cards = [self._card(hero, n) for n, hero in enumerate(self._files.listing(), 1)]
        sheet = holding(column(*(cards or [_nobody()]), None))
        self._list.takeWidget().deleteLater()
        self._list.setWidget(sheet)
        sheet.setAutoFillBackground(False)
        (sheet.findChild(Button) or self.new).setFocus()

    def _card(self, hero: Listed, place: int) -> QWidget:
        def button(text: str, meaning: str, key: str | None = None, tone: Tone = "plain") -> Button:
            made = Button(text, key, tone)
            made.set_explanation(hero.name, meaning)
            buttons.append(made)
            return made

        buttons: list[Button] = []
        key, export_key, delete_key = (
            f"{held}{place}" if place <= _NUMBER_KEYS else None for held in ("", "Alt+", "Ctrl+")
        )
        words = column(spacing=2)
        if hero.saved_at:
            source = "Newest good backup: level" if hero.problem else "Level"
            words.addWidget(Label(f"{source} {hero.level} · {_when(hero.saved_at)}", wrap=True))
        if hero.problem:
            words.addWidget(Label(hero.problem, "warning", wrap=True))
        else:
            play = button("Play", "Play on with this hero.", key, "primary")
            play.clicked.connect(partial(self.chosen.emit, hero))
            export = button("Export…", "Save a copy to a file, for another computer.", export_key)
            export.clicked.connect(partial(self._files.export_saved, hero))
        if hero.has_backup:
            restore = button("Restore backup", "The damaged file is kept.", key, "primary")
            restore.clicked.connect(partial(self._files.restore_backup, hero))
        delete = button("Delete…", "Asks first, and can be undone.", delete_key)
        delete.clicked.connect(partial(self._files.ask_to_delete, hero))
        # On a line of its own, the longest name has room.
        name = Label(hero.name, "heading", elide=True)
        lines = column(None, name, row((words, 1), *buttons, spacing=8), None, spacing=2)
        return Panel(row(_portrait(hero), (lines, 1), spacing=8, margin=8))


def _portrait(hero: Listed) -> Picture:
    if hero.look is None:
        return Picture("monsters", "shard", 76, _DULL_GLASS)
    if hero.problem:
        return Picture("heroes", f"{hero.look}_fallen", 76, _DULL_GLASS)
    return Picture("heroes", f"{hero.look}_stand", 76, VIOLET)


def _when(moment: datetime) -> str:
    local = QDateTime.fromSecsSinceEpoch(int(moment.timestamp()))
    return f"saved {QLocale().toString(local, 'd MMM yyyy, HH:mm')}"


def _nobody() -> QWidget:
    words = Label("No heroes yet. Make one, or import one from a file.", wrap=True)
    owl = Picture("monsters", "owl", 76, VIOLET)
    return Panel(row(owl, (words, 1), spacing=12, margin=8))
