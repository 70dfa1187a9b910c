"""Offers, once, to keep monsters in the miniature while another program has the keyboard."""

from PySide6.QtCore import QObject

from worldofpane.ui.combat.controller import CombatController
from worldofpane.ui.preferences import Preferences, StripMode
from worldofpane.ui.timers import one_shot
from worldofpane.ui.widgets.banner import Banner, Offer, Topic

# A glance at another window is not work there.
AWAY_MS = 10_000
_NAME = "miniature"
_WORDS = "Monsters can stay in this window while you use other programs."


class MiniatureOffer(QObject):
    """It goes up while the player is away, so that it moves nothing under their pointer."""

    def __init__(self, combat: CombatController, preferences: Preferences, banner: Banner) -> None:
        super().__init__(combat)
        self._combat, self._preferences, self._banner = combat, preferences, banner
        self._is_owed = not preferences.was_offered(_NAME)
        self._away = one_shot(self, AWAY_MS, self._offer)
        combat.changed.connect(self._follow)

    def stop(self) -> None:
        self._away.stop()
        self._banner.clear(Topic.MINIATURE)

    def _follow(self) -> None:
        combat, options = self._combat, self._preferences.options
        is_in_the_way = bool(combat.desktop.views) and not combat.surroundings.has_keyboard
        if not (self._is_owed and is_in_the_way and options.hints):
            self._away.stop()
        elif not self._away.isActive():
            self._away.start()

    def _offer(self) -> None:
        self._is_owed = False
        self._preferences.remember_offered(_NAME)
        self._banner.tell(Topic.MINIATURE, _WORDS, Offer("Keep them in", None, self._accept, True))

    def _accept(self) -> None:
        self._preferences.change(strip_mode=StripMode.UNFOCUSED)
        self._banner.clear(Topic.MINIATURE)
