"""Heroes as files: import, export, delete and restore, each with its question or its message."""

import re
from collections.abc import Callable, Generator, Iterator
from contextlib import contextmanager
from functools import partial
from pathlib import Path

from PySide6.QtCore import QObject, Signal

from worldofpane.rules.game import Game
from worldofpane.rules.hero.creation import Recruit
from worldofpane.storage.catalogue import Dated, Listed
from worldofpane.storage.content import shipped_content
from worldofpane.storage.errors import FileProblem
from worldofpane.storage.library import HeroLibrary
from worldofpane.ui.actions import Action
from worldofpane.ui.saving.save_slot import SaveSlot
from worldofpane.ui.saving.second_copies import SecondCopies
from worldofpane.ui.slices import Job, Slices
from worldofpane.ui.widgets.banner import Banner, Offer, Topic
from worldofpane.ui.windows.dialog import Choice, Dialogs, Question
from worldofpane.ui.windows.file_dialog import FileDialog
from worldofpane.ui.words.recruiting import shown_name


class HeroFiles(QObject):
    changed = Signal()
    imported = Signal()

    def __init__(self, data_dir: Path, banner: Banner, dialogs: Dialogs) -> None:
        super().__init__(banner)
        self.content = shipped_content()
        self._library = HeroLibrary(data_dir, self.content)
        self._banner, self._dialogs = banner, dialogs
        self.second_copies = SecondCopies(self._library, banner)
        Slices(self).start(self._library.sweep())

    def latest_first(self) -> Generator[None, None, list[str]]:
        """A job that returns every hero's id, and loads none of them."""
        heroes: list[Dated] = []
        with self._reporting():
            for hero in self._library.catalogue.dated():
                heroes.append(hero)
                yield
        return [hero.hero_id for hero in sorted(heroes, reverse=True)]

    def describe(self, hero_id: str) -> Listed:
        return self._library.catalogue.describe(hero_id)

    def find_latest(self, then: Callable[[Listed | None], None]) -> Job:
        """The last one saved, of those that load."""
        for hero in map(self.describe, (yield from self.latest_first())):
            if not hero.problem:
                then(hero)
                return
            yield
        then(None)

    def create(self, recruit: Recruit, seed: int) -> tuple[Game, SaveSlot]:
        slot = SaveSlot(self._library, self._library.new_id())
        return Game.new(recruit, seed, self.content), slot

    def open(self, hero: Listed) -> tuple[Game, SaveSlot] | None:
        with self._reporting():
            slot = SaveSlot(self._library, hero.hero_id)
            return slot.load(), slot
        return None

    def choose_import(self) -> None:
        self._dialogs.show(FileDialog.to_open(self._import))

    def choose_export(self, game: Game, then: Callable[[], None] | None = None) -> None:
        """`then` follows only if the file was written."""

        def export(path: Path) -> None:
            with self._reporting():
                kept = self._library.export(game, path)
                aside = f" The file that was there is now {kept}." if kept else ""
                self._banner.tell(
                    Topic.FILES, f"{shown_name(game.hero.name)} was saved to {path}.{aside}"
                )
                if then:
                    then()

        self._dialogs.show(FileDialog.to_save(_file_name(game.hero.name), export))

    def export_saved(self, hero: Listed) -> None:
        with self._reporting():
            self.choose_export(self._library.load(hero.hero_id).game)

    def ask_to_delete(self, hero: Listed) -> None:
        words = f"Delete {shown_name(hero.name)}? You can undo this straight afterwards."
        delete = Choice(
            "Delete hero", Action.AGREE_TO_DELETE, partial(self._delete, hero), "danger"
        )
        self._dialogs.show(
            Question("Delete this hero?", words, Choice("Keep", Action.BACK), delete)
        )

    def restore_backup(self, hero: Listed) -> None:
        with self._reporting():
            SaveSlot(self._library, hero.hero_id).restore_backup()
            self._done(
                f"{shown_name(hero.name)} was restored from a backup. The damaged file is kept."
            )

    def _import(self, path: Path) -> None:
        with self._reporting():
            hero = self._library.load(self._library.import_file(path)).game.hero
            self.imported.emit()
            self._banner.tell(Topic.FILES, f"{shown_name(hero.name)} was imported as a new hero.")

    def _delete(self, hero: Listed) -> None:
        with self._reporting():
            SaveSlot(self._library, hero.hero_id).delete()
            undo = Offer("Undo", Action.UNDO_DELETE, partial(self._undelete, hero))
            self._done(f"{shown_name(hero.name)} was deleted.", undo)

    def _undelete(self, hero: Listed) -> None:
        with self._reporting():
            self._library.undelete(hero.hero_id)
            self._done(f"{shown_name(hero.name)} is back.")

    def _done(self, text: str, offer: Offer | None = None) -> None:
        self._banner.tell(Topic.FILES, text, offer)
        self.changed.emit()

    @contextmanager
    def _reporting(self) -> Iterator[None]:
        try:
            yield
        except FileProblem as problem:
            self._banner.warn(Topic.FILES, str(problem))


def _file_name(hero_name: str) -> str:
    """The prefix keeps a hero called CON from naming a device on Windows."""
    return "-".join(["hero", *re.findall(r"\w+", hero_name)]) + ".json"
