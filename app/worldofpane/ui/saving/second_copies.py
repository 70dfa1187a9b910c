"""Tells the player when a hero has become two, so that nothing was lost, and offers the choice."""

from functools import partial

from PySide6.QtCore import QObject, Signal

from worldofpane.rules.game import Game
from worldofpane.storage.catalogue import Listed
from worldofpane.storage.errors import FileProblem
from worldofpane.storage.library import HeroLibrary
from worldofpane.ui.actions import Action
from worldofpane.ui.widgets.banner import Banner, Offer, Topic
from worldofpane.ui.words.recruiting import shown_name


class SecondCopies(QObject):
    chosen = Signal(object)
    list_wanted = Signal()

    def __init__(self, library: HeroLibrary, banner: Banner) -> None:
        super().__init__(banner)
        self._library, self._banner = library, banner
        self._unread = ""

    def tell_displaced(self, game: Game, usurper: Listed) -> None:
        hero = game.hero
        if usurper.problem:
            cause = f"{shown_name(hero.name)}'s file was changed during play, and is kept as it is."
            offer = self._list_offer()
        else:
            theirs = f"{shown_name(usurper.name)}, level {usurper.level}"
            cause = f"Another save arrived during play: {theirs}."
            offer = Offer(
                "Play that one",
                Action.SEE_SECOND_COPY,
                partial(self._choose, usurper),
                can_decline=True,
            )
        mine = f"Your {shown_name(hero.name)}, level {hero.growth.level}, is now saved separately."
        self._unread = f"{cause} {mine} Both are under Load."
        self._banner.warn(Topic.SECOND_COPY, self._unread, offer)

    def keep_unread_news(self) -> None:
        """The last save may be the one that finds out, or nobody may have been watching."""
        if self._unread and self._banner.text(Topic.SECOND_COPY):
            self._library.spares.leave_news(self._unread)

    def catch_up(self) -> None:
        """Take in the heroes that an earlier launch could not save, and pass on its news."""
        news = [self._library.spares.take_news()]
        for spare in self._library.spares.waiting():
            try:
                hero = self._library.catalogue.describe(self._library.import_file(spare))
            except FileProblem as problem:
                news.append(f"Progress that could not be saved is waiting in {spare}. {problem}")
            else:
                self._library.spares.discard(spare)
                news.append(
                    f"{shown_name(hero.name)}, level {hero.level}, could not be saved last time, "
                    "and has been rescued as a separate hero."
                )
        if any(news):
            self._banner.warn(Topic.SECOND_COPY, " ".join(filter(None, news)), self._list_offer())

    def _list_offer(self) -> Offer:
        return Offer("See heroes", Action.SEE_SECOND_COPY, self._show_list, can_decline=True)

    def _choose(self, hero: Listed) -> None:
        self._banner.clear(Topic.SECOND_COPY)
        self.chosen.emit(hero)

    def _show_list(self) -> None:
        self._banner.clear(Topic.SECOND_COPY)
        self.list_wanted.emit()
