"""Content that is kept back until an achievement is earned."""

from collections.abc import Container

from attrs import frozen

from worldofpane.rules.values import AchievementId


@frozen
class Unlocks:
    """It reads the journal's own list, so what is unlocked is never saved apart from that."""

    _earned: Container[AchievementId]

    def allows(self, unlocked_by: AchievementId | None) -> bool:
        return unlocked_by is None or unlocked_by in self._earned
