"""Reglazing and undoing it: each asks, keeps a backup, and puts the hero in play afresh."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial

from PySide6.QtCore import QObject

from worldofpane.rules.game import Game
from worldofpane.rules.reglazing import Reglaze
from worldofpane.storage.errors import FileProblem
from worldofpane.ui.actions import Action
from worldofpane.ui.saving.save_slot import SaveSlot
from worldofpane.ui.shell.hero_in_play import HeroInPlay
from worldofpane.ui.widgets.banner import Banner, Topic
from worldofpane.ui.windows.dialog import Choice, Dialogs, Question
from worldofpane.ui.words.legacy import before_reglazing, before_undoing


class Reglazier(QObject):
    """It lives as long as `in_play`, which `replace` closes before beginning with a game."""

    def __init__(
        self,
        in_play: HeroInPlay,
        slot: SaveSlot | None,
        banner: Banner,
        dialogs: Dialogs,
        replace: Callable[[Game], HeroInPlay],
    ) -> None:
        super().__init__(in_play)
        self._session, self._game, self._slot = in_play.session, in_play.game, slot
        self._banner, self._dialogs, self._replace = banner, dialogs, replace
        self._combat = in_play.combat
        in_play.screen.reglazing_proposed.connect(self._ask_to_reglaze)
        in_play.screen.undo_wanted.connect(self._ask_to_undo)

    def _ask_to_reglaze(self, command: Reglaze) -> None:
        agree = Choice("Reglaze", Action.AGREE, partial(self._reglaze, command), "danger")
        words = before_reglazing(self._game, command.terms)
        self._dialogs.show(Question("Start again?", words, Choice("Not yet", Action.BACK), agree))

    def _reglaze(self, command: Reglaze) -> None:
        # The game has played on behind the question.
        if reason := self._session.why_not(command):
            self._banner.warn(Topic.FILES, f"Nothing was reglazed. {reason}")
            return
        with self._reporting():
            self._held_slot.turning_points.keep_before_reglazing(self._game)
            # Not through the session: what is on show belongs to the campaign that has gone.
            events = self._game.apply(command)
            in_play = self._go_on_with(self._game)
            in_play.screen.toggle_rose_window()
            for event in events:
                in_play.session.happened.emit(event)

    def _ask_to_undo(self) -> None:
        with self._reporting():
            earlier = self._held_slot.turning_points.before_last_reglazing(self._game)
            agree = Choice("Undo it", Action.AGREE, partial(self._undo, earlier), "danger")
            words, stay = before_undoing(self._game, earlier), Choice("Keep playing", Action.BACK)
            self._dialogs.show(Question("Undo the last reglazing?", words, stay, agree))

    def _undo(self, earlier: Game) -> None:
        with self._reporting():
            kept = self._held_slot.turning_points.keep_before_undoing(self._game)
            self._go_on_with(earlier)
            news = f"The reglazing is undone. What you left can be imported from {kept}"
            self._banner.tell(Topic.FILES, news)

    def _go_on_with(self, game: Game) -> HeroInPlay:
        speed, is_hidden = self._session.clock.speed, self._combat.hidden
        in_play = self._replace(game)
        in_play.session.clock.set_speed(speed)
        in_play.set_hidden(is_hidden)
        return in_play

    @property
    def _held_slot(self) -> SaveSlot:
        if self._slot is None:
            raise FileProblem("A drill's hero is never saved, and so cannot be reglazed.")
        return self._slot

    @contextmanager
    def _reporting(self) -> Iterator[None]:
        try:
            yield
        except FileProblem as problem:
            self._banner.warn(Topic.FILES, str(problem))
