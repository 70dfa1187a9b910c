"""All that exists while one hero is in play, and goes when the hero leaves."""

from PySide6.QtCore import QObject, Signal

from worldofpane.rules.game import Game
from worldofpane.storage.saves import Play
from worldofpane.ui.combat.controller import CombatController
from worldofpane.ui.finale.confession import Confession
from worldofpane.ui.preferences import Preferences
from worldofpane.ui.saving.save_slot import SaveSlot
from worldofpane.ui.saving.saver import Saver
from worldofpane.ui.screens.play import PlayScreen
from worldofpane.ui.session import Session
from worldofpane.ui.shell.miniature_offer import MiniatureOffer
from worldofpane.ui.shell.placement_note import PlacementNote
from worldofpane.ui.shell.room_maker import RoomMaker
from worldofpane.ui.shell.stand_ins import StandIns
from worldofpane.ui.sound import Speaker
from worldofpane.ui.windows.disclaimer import Disclaimer
from worldofpane.ui.windows.main_window import MainWindow
from worldofpane.ui.words.recruiting import shown_name


class HeroInPlay(QObject):
    """A hero with no `slot` is a throwaway. `saver` is None whenever nothing may be saved."""

    changed = Signal()

    def __init__(
        self,
        game: Game,
        slot: SaveSlot | None,
        window: MainWindow,
        disclaimer: Disclaimer,
        preferences: Preferences,
        speaker: Speaker,
        cap: int | None,
    ) -> None:
        super().__init__(window)
        self.game, self.name = game, shown_name(game.hero.name)
        self.session = Session(game, self)
        self.combat = CombatController(self.session, window, disclaimer, preferences, cap=cap)
        for bar in (window.menus, window.banner):
            self.combat.keep_clear(bar)
        self.screen = PlayScreen(
            self.session, self.combat, preferences, speaker, throwaway=slot is None
        )
        self._room = RoomMaker(window, disclaimer, self.screen, self.combat, preferences)
        self._confession = Confession(self.session, disclaimer, self)
        self._offer = MiniatureOffer(self.combat, preferences, window.banner) if slot else None
        PlacementNote(self.combat, preferences, window.banner)
        self.saver = Saver(slot, game, self) if slot else None
        if self.saver:
            self.saver.problem_changed.connect(self._show_saving)
        self.session.clock.changed.connect(self.changed)
        self.stand_ins = StandIns(self.session, window, disclaimer, self)
        self.stand_ins.save_wanted.connect(self._save)
        self.screen.sill_wanted.connect(self.stand_ins.toggle_sill)
        self._slot = slot
        # Opening a paused expedition and leaving again does not set it going.
        if slot and slot.play is Play.PAUSED and self.session.awaiting_resume:
            self.session.clock.set_paused(True)
        self.session.clock.changed.connect(self._note_pause)
        self._note_pause()

    def _note_pause(self) -> None:
        if self._slot:
            self._slot.play = Play.PAUSED if self.session.clock.paused else Play.RUNNING

    def _save(self) -> None:
        if self.saver:
            self.saver.save()

    def _show_saving(self) -> None:
        self.stand_ins.show_saving(fails=bool(self.saver and self.saver.problem))
        if self.saver and self.saver.problem:
            self.screen.show_saved(succeeded=False)
        self.changed.emit()

    def set_hidden(self, hidden: bool) -> None:
        self.combat.set_hidden(hidden)
        self.changed.emit()

    def close(self) -> None:
        self.stop()
        self._room.stop()
        self._confession.stop()
        if self._offer:
            self._offer.stop()
        self.combat.close()
        self.screen.shut_down()
        self.deleteLater()

    def stop(self) -> None:
        """End time and saving. After a crash, a half-changed state must not be saved."""
        saver, self.saver = self.saver, None
        if saver:
            saver.close()
        self.session.clock.hold(HeroInPlay)
        self.stand_ins.stop()
