"""Says, once, why the fight is in the miniature on a desktop that places windows by itself."""

from PySide6.QtCore import QObject

from worldofpane.ui.combat.controller import Absence, CombatController
from worldofpane.ui.preferences import Preferences
from worldofpane.ui.widgets.banner import Banner, Topic

_NAME = "placement"
_WORDS = (
    "This desktop lets no program place its windows, so monsters fight in this one. "
    "Drag them here: the game is the same."
)


class PlacementNote(QObject):
    def __init__(self, combat: CombatController, preferences: Preferences, banner: Banner) -> None:
        super().__init__(combat)
        self._combat, self._preferences, self._banner = combat, preferences, banner
        self._is_owed = not preferences.was_offered(_NAME)
        combat.changed.connect(self._follow)

    def _follow(self) -> None:
        combat = self._combat
        if self._is_owed and combat.lineup.battle and combat.absence is Absence.CANNOT_PLACE:
            self._is_owed = False
            self._preferences.remember_offered(_NAME)
            self._banner.tell(Topic.MINIATURE, _WORDS)
