"""The saved heroes, sound and damaged alike, a page at a time."""

from datetime import datetime
from functools import partial

from PySide6.QtCore import QDateTime, QLocale, Signal
from PySide6.QtWidgets import QWidget

from worldofpane.storage.catalogue import Listed
from worldofpane.ui.actions import Action
from worldofpane.ui.painting.glass import VIOLET
from worldofpane.ui.saving.hero_files import HeroFiles
from worldofpane.ui.screens.menu_screen import MenuScreen
from worldofpane.ui.slices import Job, Slices
from worldofpane.ui.widgets.button import Button, Tone
from worldofpane.ui.widgets.label import Label
from worldofpane.ui.widgets.layouts import column, holding, row
from worldofpane.ui.widgets.panel import Panel, scrolling
from worldofpane.ui.widgets.picture import Picture
from worldofpane.ui.words.numbers import number
from worldofpane.ui.words.recruiting import shown_name

_PAGE = len(Action.PLAY_LISTED.keys)
_DULL_GLASS = ("#5b566e",)


class LoadScreen(MenuScreen):
    chosen = Signal(object)

    def __init__(self, files: HeroFiles, reading: Slices) -> None:
        super().__init__("library")
        self._files, self._reading = files, reading
        self._page = 0
        self._newer, self._older = (
            Button("Newer", Action.TURN_LIST.nth(0)),
            Button("Older", Action.TURN_LIST.nth(1)),
        )
        self._newer.set_explanation("Newer", "Heroes who were saved later than these.")
        self._older.set_explanation("Older", "Heroes who were saved earlier than these.")
        self._newer.clicked.connect(partial(self._turn, -1))
        self._older.clicked.connect(partial(self._turn, 1))
        self._range = Label(centred=True)
        self._pager = Panel(row(self._newer, (self._range, 1), self._older, margin=6))
        self._list = scrolling(QWidget())
        self.new = Button("New hero", Action.TITLE_NEW)
        self.new.set_explanation("New hero", "Make a hero and set out.")
        bring = Button("Import…", Action.IMPORT_TO_LIST)
        bring.set_explanation("Import", "Add a hero from a file. It never replaces another.")
        bring.clicked.connect(files.choose_import)
        shelf = row(None, (column((self._list, 1), self._pager), 24), None)
        self.lay_out("Your heroes", (shelf, 1), None, bring, self.new)
        self._pager.hide()
        files.changed.connect(self.refresh)

    def refresh(self) -> None:
        # A screen that has been left lives on until Qt deletes it.
        if not self.isHidden():
            self._reading.start(self._fill())

    def _turn(self, pages: int) -> None:
        self._page += pages
        self.refresh()

    def _fill(self) -> Job:
        if self.focusWidget() not in (self._newer, self._older):
            # Until there is a card to take it, Enter must not press some other button.
            self.setFocus()
        cards = column(None)
        self._list.takeWidget().deleteLater()
        self._list.setWidget(sheet := holding(cards))
        sheet.setAutoFillBackground(False)
        hero_ids = yield from self._files.latest_first()
        if not hero_ids:
            cards.insertWidget(0, _nobody())
            self.new.setFocus()
        for place, hero_id in enumerate(self._settle_on_a_page(hero_ids)):
            cards.insertWidget(place, card := self._card(self._files.describe(hero_id), place))
            card.show()
            if self.focusWidget() is self and (first := card.findChild(Button)):
                first.setFocus()
            yield

    def _settle_on_a_page(self, hero_ids: list[str]) -> list[str]:
        last_page = max(0, len(hero_ids) - 1) // _PAGE
        self._page = min(max(0, self._page), last_page)
        before = self._page * _PAGE
        shown = hero_ids[before : before + _PAGE]
        first, last, total = map(number, (before + 1, before + len(shown), len(hero_ids)))
        self._range.setText(f"{first} to {last} of {total}")
        self._newer.set_refusal(None if self._page else "These are the newest.")
        self._older.set_refusal(None if self._page < last_page else "These are the oldest.")
        self._pager.setVisible(last_page > 0)
        return shown

    def _card(self, hero: Listed, place: int) -> QWidget:
        def button(text: str, meaning: str, series: Action, tone: Tone = "plain") -> Button:
            made = Button(text, series.nth(place), tone)
            made.set_explanation(shown_name(hero.name), meaning)
            buttons.append(made)
            return made

        buttons: list[Button] = []
        words = column(spacing=2)
        if hero.saved_at:
            source = "Newest good backup: level" if hero.problem else "Level"
            words.addWidget(Label(f"{source} {hero.level} · {_when(hero.saved_at)}", wrap=True))
        if hero.problem:
            words.addWidget(Label(hero.problem, "warning", wrap=True))
        else:
            play = button("Play", "Play on with this hero.", Action.PLAY_LISTED, "primary")
            play.clicked.connect(partial(self.chosen.emit, hero))
            export = button(
                "Export…", "Save a copy to a file, for another computer.", Action.EXPORT_LISTED
            )
            export.clicked.connect(partial(self._files.export_saved, hero))
        if hero.has_backup:
            restore = button(
                "Restore backup", "The damaged file is kept.", Action.PLAY_LISTED, "primary"
            )
            restore.clicked.connect(partial(self._files.restore_backup, hero))
        delete = button("Delete…", "Asks first, and can be undone.", Action.DELETE_LISTED)
        delete.clicked.connect(partial(self._files.ask_to_delete, hero))
        # On a line of its own, the longest name has room.
        name = Label(shown_name(hero.name), "heading", elide=True)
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
