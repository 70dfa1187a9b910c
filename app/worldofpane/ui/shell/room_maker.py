"""Narrows the main window for a dungeon whose field would not fit beside it."""

from PySide6.QtCore import QObject

from worldofpane.ui.combat.controller import CombatController
from worldofpane.ui.preferences import Preferences
from worldofpane.ui.screens.play import PlayScreen
from worldofpane.ui.windows.disclaimer import Disclaimer
from worldofpane.ui.windows.main_window import MainWindow


class RoomMaker(QObject):
    """It acts only when what it follows changes, so it never fights a player who moves the window.

    A page such as the journal needs the whole width, and the field's windows give way to it.
    """

    def __init__(
        self,
        window: MainWindow,
        disclaimer: Disclaimer,
        screen: PlayScreen,
        combat: CombatController,
        preferences: Preferences,
    ) -> None:
        super().__init__(screen)
        self._window, self._disclaimer, self._screen = window, disclaimer, screen
        self._combat, self._preferences = combat, preferences
        self._followed: object = None
        # The player has made the window wide again, which holds for this expedition.
        self._is_overruled = False
        self._sources = (screen.page_changed, combat.changed, preferences.changed)
        for source in self._sources:
            source.connect(self._follow)

    def stop(self) -> None:
        for source in self._sources:
            source.disconnect(self._follow)

    def _follow(self) -> None:
        window, screen, options = self._window, self._screen, self._preferences.options
        if window.isMinimized() or not screen.isVisible():
            return
        may_narrow = options.narrow_for_dungeons and self._combat.shows_windows
        place = screen.is_in_dungeon, screen.has_page_open, screen.is_ending
        # In the demo a dungeon begins before the desktop has said how large its frames are.
        frame = window.frameSize() - window.size()
        followed = (may_narrow, place, options.text_percent, frame)
        if followed == self._followed:
            return
        self._followed = followed
        self._is_overruled = screen.is_in_dungeon and (self._is_overruled or window.was_widened)
        needs_room = (
            may_narrow
            and (screen.is_in_dungeon or screen.is_ending)
            and not self._is_overruled
            and not self._combat.fits_beside(window.wide_frame)
        )
        if needs_room and not screen.has_page_open:
            window.narrow(self._disclaimer.home)
        else:
            window.widen()
        self._combat.set_tucked_away(screen.is_ending or (needs_room and screen.has_page_open))
