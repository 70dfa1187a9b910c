"""What an achievement unlocks."""

from collections.abc import Mapping
from typing import Any

from worldofpane.rules.campaign.expedition_book import Door
from worldofpane.rules.content import Content
from worldofpane.rules.hero.builds import Etching
from worldofpane.rules.values import AchievementId


def unlocked_by(achievement: AchievementId, content: Content) -> list[str]:
    kinds: dict[str, Mapping[Any, Etching | Door]] = {
        "etching": content.hero.etchings,
        "door": content.expeditions.doors,
    }
    return [
        f"the {kind} {each.name}"
        for kind, table in kinds.items()
        for each in table.values()
        if each.unlocked_by == achievement
    ]
