"""The way between the title, its screens and play, and the one way out of the program.

The title waits for none of the rules and no dialog, so these are imported where they are used.
"""

from __future__ import annotations

from collections.abc import Callable
from contextlib import suppress
from functools import cached_property, partial
from pathlib import Path
from random import SystemRandom
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, QTimer, Signal
from PySide6.QtWidgets import QApplication, QWidget

from worldofpane.storage.folders import hero_ids
from worldofpane.ui.actions import Action
from worldofpane.ui.keys.bindings import Bindings
from worldofpane.ui.keys.interpreter import KeyInterpreter
from worldofpane.ui.preferences import Preferences
from worldofpane.ui.screens.drill import DrillScreen
from worldofpane.ui.screens.title import TitleScreen, caption
from worldofpane.ui.shell.live_options import LiveOptions
from worldofpane.ui.shell.warm_up import WarmUp
from worldofpane.ui.slices import Slices
from worldofpane.ui.sound import Speaker, Tune
from worldofpane.ui.timers import one_shot
from worldofpane.ui.widgets.banner import Offer, Topic
from worldofpane.ui.windows.dialog import Choice, Dialogs, Question
from worldofpane.ui.windows.disclaimer import Disclaimer
from worldofpane.ui.windows.main_window import MainWindow
from worldofpane.ui.windows.usher import Usher

if TYPE_CHECKING:
    from worldofpane.rules.game import Game
    from worldofpane.rules.hero.creation import Recruit
    from worldofpane.storage.catalogue import Listed
    from worldofpane.ui.saving.hero_files import HeroFiles
    from worldofpane.ui.saving.save_slot import SaveSlot
    from worldofpane.ui.shell.hero_in_play import HeroInPlay

# The sound process takes a core as it starts, so it waits until the title answers.
_SOUND_DELAY_MS = 400


class Shell(QObject):
    finished = Signal()

    def __init__(
        self,
        app: QApplication,
        window: MainWindow,
        preferences: Preferences,
        data_dir: Path,
        seed: int | None,
    ) -> None:
        super().__init__()
        self.window, self.preferences = window, preferences
        self.in_play: HeroInPlay | None = None
        self.disclaimer = Disclaimer(preferences)
        window.take_place(self.disclaimer.frameGeometry())
        self.speaker = Speaker(self)
        self.speaker.set_tune(Tune.TOWN)
        self.dialogs = Dialogs(window, self.disclaimer)
        # Reads heroes for the screen that is up.
        self.reading = Slices(self)
        self._data_dir, self._seed = data_dir, seed
        self._latest: Listed | None = None
        self._last_drill = ""
        self._crashed = self._finished = False
        self._sound_delay = one_shot(self, _SOUND_DELAY_MS, self.speaker.start)
        self._warm_up = WarmUp(self)
        self._bindings = Bindings(preferences)
        KeyInterpreter(app, self)
        LiveOptions(app, window, preferences, self.speaker)
        self._connect()
        self._show_state()

    def open(self) -> None:
        """Put a working title on the screen, and load the rest behind it."""
        self._put_up_title()
        self.window.show_and_paint()
        Usher(self.disclaimer, self.window)
        self.disclaimer.show()
        self._warm_up.start()
        self._sound_delay.start()

    @cached_property
    def _files(self) -> HeroFiles:
        from worldofpane.ui.saving.hero_files import HeroFiles

        files = HeroFiles(self._data_dir, self.window.banner, self.dialogs)
        files.imported.connect(self._show_imported)
        files.second_copies.chosen.connect(lambda hero: self._leave(partial(self._switch, hero)))
        files.second_copies.list_wanted.connect(lambda: self._leave(self.show_load))
        self.finished.connect(files.second_copies.keep_unread_news)
        files.second_copies.catch_up()
        return files

    def _connect(self) -> None:
        menus, disclaimer = self.window.menus, self.disclaimer
        for signal, slot in (
            (menus.new.triggered, lambda: self._leave(self.show_new_hero)),
            (menus.load.triggered, lambda: self._leave(self.show_load)),
            (menus.title.triggered, lambda: self._leave(self.show_title)),
            (menus.save.triggered, self.save),
            (menus.import_hero.triggered, lambda: self._files.choose_import()),
            (menus.export_hero.triggered, self._export),
            (menus.quit.triggered, self.quit),
            (menus.pause.triggered, self._toggle_pause),
            (menus.hide_monsters.triggered, self._toggle_hidden),
            (menus.sill.triggered, self._toggle_sill),
            (menus.settings.triggered, self._show_settings),
            (menus.keys.triggered, self._show_help),
            (menus.about.triggered, self._show_about),
            (disclaimer.pause_clicked, self._toggle_pause),
            (disclaimer.hide_clicked, self._toggle_hidden),
            (disclaimer.quit_clicked, self.quit),
            (self.window.close_requested, self.quit),
            (self._warm_up.heroes_readable, self._offer_latest),
        ):
            signal.connect(slot)

    # Screens

    def show_title(self) -> None:
        self._put_up_title()
        self._offer_latest()

    def _put_up_title(self) -> None:
        title = TitleScreen()
        title.resume.clicked.connect(self._continue)
        title.new.clicked.connect(self.show_new_hero)
        title.load.clicked.connect(self.show_load)
        title.drill.clicked.connect(self.show_drill)
        title.settings.clicked.connect(self._show_settings)
        title.quit.clicked.connect(self.quit)
        self._latest = None
        self._show(title)
        # If the folder cannot be read, the search for the latest hero will say why.
        with suppress(OSError):
            title.offer("Your last hero" if any(hero_ids(self._data_dir)) else None)

    def _offer_latest(self) -> None:
        if isinstance(title := self.window.page, TitleScreen):
            self.reading.start(self._files.find_latest(partial(self._offer, title)))

    def _offer(self, title: TitleScreen, hero: Listed | None) -> None:
        from worldofpane.ui.words.recruiting import shown_name

        self._latest = hero
        title.offer(caption(shown_name(hero.name), hero.level) if hero else None)

    def _continue(self) -> None:
        # Continue is up before any save has been read, and they may all prove damaged.
        if self._latest is None:
            self._offer_latest()
            self.reading.finish()
        if self._latest:
            self._load(self._latest)
        else:
            self.show_load()

    def show_new_hero(self) -> None:
        from worldofpane.storage.content import shipped_content
        from worldofpane.ui.screens.new_hero import NewHeroScreen

        screen = NewHeroScreen(shipped_content(), self._next_seed())
        screen.back.clicked.connect(self.show_title)
        screen.chosen.connect(self._create)
        self._show(screen)

    def show_load(self) -> None:
        from worldofpane.ui.screens.load import LoadScreen

        screen = LoadScreen(self._files, self.reading)
        screen.back.clicked.connect(self.show_title)
        screen.new.clicked.connect(self.show_new_hero)
        screen.chosen.connect(self._load)
        self._show(screen)
        screen.refresh()

    def show_drill(self) -> None:
        screen = DrillScreen(self._last_drill)
        screen.back.clicked.connect(self.show_title)
        screen.chosen.connect(self.start_drill)
        self._show(screen)

    def _show(self, screen: QWidget, hero_name: str = "") -> None:
        self.reading.stop()
        self.dialogs.close()
        self.window.banner.clear(Topic.FILES, Topic.DRILL, Topic.CRASH)
        self.window.show_screen(screen, hero_name)
        self._crashed = False

    def _show_help(self) -> None:
        from worldofpane.ui.windows.help import HelpDialog

        self.dialogs.show(HelpDialog())

    def _show_about(self) -> None:
        from worldofpane.ui.windows.help import AboutDialog

        self.dialogs.show(AboutDialog(self._data_dir))

    def _show_settings(self) -> None:
        from worldofpane.ui.windows.settings import SettingsDialog

        self.dialogs.show(SettingsDialog(self.preferences, self.speaker, self.open_keys))

    def open_keys(self) -> None:
        from worldofpane.ui.windows.keys import KeysDialog

        self.dialogs.show(KeysDialog(self._bindings))

    def _show_imported(self) -> None:
        if self.in_play is None:
            self.show_load()

    # A hero in play

    def start_drill(self, foes: int | str, *, paused: bool = False) -> None:
        """Against so many enemies, or the boss with that id."""
        from worldofpane.rules.campaign.book import LARGEST_HORDE
        from worldofpane.rules.values import MonsterId
        from worldofpane.sim.drill import boss_game, drill_game
        from worldofpane.ui.shell.drill_run import DrillRun

        content, seed = self._files.content, self._next_seed()
        if isinstance(foes, int):
            game, cap = drill_game(content, foes, seed), foes
        else:
            game, cap = boss_game(content, MonsterId(foes), seed), LARGEST_HORDE
        in_play = self._begin_play(game, None, cap)
        in_play.session.clock.set_paused(paused)
        DrillRun(in_play.session, in_play.combat).measured.connect(self._note_drill)
        self._show_drill_line("Opening windows…")

    def _note_drill(self, verdict: str) -> None:
        self._last_drill = verdict
        self._show_drill_line(verdict)

    def _show_drill_line(self, news: str) -> None:
        leave = Offer("Leave drill", Action.LEAVE_DRILL, partial(self._leave, self.show_drill))
        self.window.banner.tell(Topic.DRILL, f"Drill: nothing is saved. {news}", leave)

    def _create(self, recruit: Recruit) -> None:
        if saver := self._begin_play(*self._files.create(recruit, self._next_seed())).saver:
            saver.save()

    def _load(self, hero: Listed) -> None:
        if opened := self._files.open(hero):
            self._begin_play(*opened)

    def _switch(self, hero: Listed) -> None:
        # If the hero cannot be opened, the reason is shown over the list.
        self.show_load()
        self._load(hero)

    def _begin_play(self, game: Game, slot: SaveSlot | None, cap: int | None = None) -> HeroInPlay:
        from worldofpane.ui.shell.hero_in_play import HeroInPlay
        from worldofpane.ui.shell.reglazier import Reglazier

        self.in_play = in_play = HeroInPlay(
            game, slot, self.window, self.disclaimer, self.preferences, self.speaker, cap
        )
        in_play.changed.connect(self._show_state)
        # Whatever was being asked is out of date after a sleep.
        in_play.session.went_away.connect(self.dialogs.close)
        if in_play.saver:
            in_play.saver.displaced.connect(partial(self._files.second_copies.tell_displaced, game))
        in_play.screen.save_requested.connect(self.save)
        in_play.screen.dialog_wanted.connect(self.dialogs.show)
        Reglazier(in_play, slot, self.window.banner, self.dialogs, partial(self._replace, slot))
        self._show(in_play.screen, in_play.name)
        in_play.stand_ins.begin()
        self._show_state()
        return in_play

    def _replace(self, slot: SaveSlot | None, game: Game) -> HeroInPlay:
        self._end_play(self.dialogs.close)
        in_play = self._begin_play(game, slot)
        self.save()
        return in_play

    def _next_seed(self) -> int:
        return SystemRandom().getrandbits(64) if self._seed is None else self._seed

    def save(self) -> None:
        if (in_play := self.in_play) and in_play.saver and in_play.saver.save():
            in_play.screen.show_saved()

    def save_anywhere(self) -> None:
        if self.in_play and self.in_play.saver:
            self.in_play.saver.save_anywhere()

    def _export(self) -> None:
        if self.in_play and self.in_play.saver:
            self._files.choose_export(self.in_play.game)

    def _toggle_pause(self) -> None:
        if self.in_play:
            self.in_play.session.clock.toggle_pause()

    def _toggle_sill(self) -> None:
        if self.in_play and self.in_play.saver:
            self.dialogs.close()
            self.in_play.stand_ins.toggle_sill()

    def _toggle_hidden(self) -> None:
        if self.in_play:
            self.in_play.set_hidden(not self.in_play.combat.hidden)

    def _show_state(self) -> None:
        in_play = None if self._crashed else self.in_play
        saver = in_play.saver if in_play else None
        paused = bool(in_play and in_play.session.clock.paused)
        hidden = bool(in_play and in_play.combat.hidden)
        for controls in (self.disclaimer, self.window.menus):
            controls.show_state(in_play is not None, saver is not None, paused, hidden)
        if saver and saver.problem:
            elsewhere = Offer("Save elsewhere…", None, self._export)
            self.window.banner.warn(Topic.SAVING, saver.problem, elsewhere)
        else:
            self.window.banner.clear(Topic.SAVING)

    # Ways out

    def quit(self) -> None:
        """The player's own quit, which asks what to do if the hero cannot be saved."""
        self._leave(self._finish)

    def quit_now(self) -> None:
        """The system's quit, which nothing may hold up."""
        try:
            self.save_anywhere()
        finally:
            self._end_play(self._finish)

    def _leave(self, then: Callable[[], None]) -> None:
        in_play = self.in_play
        if in_play is None or in_play.saver is None or in_play.saver.save():
            self._end_play(then)
            return
        go_on = partial(self._end_play, then)
        elsewhere = partial(self._files.choose_export, in_play.game, go_on)
        question = Question(
            "The hero is not saved",
            f"{in_play.saver.problem}\n\nA copy saved elsewhere can be imported later.",
            Choice("Save elsewhere…", Action.SAVE_ELSEWHERE, elsewhere, "primary"),
            Choice("Try again", Action.SAVE_AGAIN, partial(self._leave, then)),
            Choice("Leave unsaved", Action.LEAVE_UNSAVED, go_on, "danger"),
            Choice("Keep playing", Action.BACK),
        )
        self.dialogs.show(question)

    def _end_play(self, then: Callable[[], None]) -> None:
        in_play, self.in_play = self.in_play, None
        try:
            if in_play:
                in_play.close()
            self._show_state()
        finally:
            then()

    def _finish(self) -> None:
        if self._finished:
            return
        self._finished = True
        self.finished.emit()
        self._warm_up.stop()
        self.reading.stop()
        self._sound_delay.stop()
        self.dialogs.close()
        self.speaker.close()
        self.disclaimer.dismiss()
        self.window.dismiss()

    def stop_after_crash(self, log: Path) -> None:
        if self._crashed or self._finished:
            return
        self._crashed = True
        # This may be the middle of a paint or a tick, so the windows change afterwards.
        QTimer.singleShot(0, self, partial(self._explain_crash, log))
        if self.in_play:
            self.in_play.stop()

    def _explain_crash(self, log: Path) -> None:
        words = (
            "World of Pane has stopped because of a bug of its own. Your last save is safe, and "
            f"nothing since then will be saved over it.\n\nThe details are in {log}"
        )
        back = partial(self._leave, self.show_title)
        choices = (
            Choice("Back to title", Action.LEAVE_CRASH, back, "primary"),
            Choice("Quit", Action.TITLE_QUIT, self.quit),
        )
        self.dialogs.show(Question("Something went wrong", words, *choices))
        offer = Offer("Back to title", None, back)
        self.window.banner.warn(Topic.CRASH, f"Stopped by a bug. Details: {log}", offer)
        if self.in_play:
            self.in_play.screen.setEnabled(False)
            self.in_play.set_hidden(True)
