"""All the game's content, as loaded from TOML."""

from collections.abc import Iterator
from functools import cached_property

from attrs import fields, frozen, has

from worldofpane.rules.battle.book import BattleBook
from worldofpane.rules.campaign.book import CampaignBook
from worldofpane.rules.campaign.expedition_book import ExpeditionBook
from worldofpane.rules.campaign.legacy.book import LegacyBook
from worldofpane.rules.hero.book import HeroBook
from worldofpane.rules.hero.boons import Boon
from worldofpane.rules.journal import Achievement
from worldofpane.rules.road.book import RoadBook
from worldofpane.rules.values import AchievementId, BoonId


@frozen
class Content:
    battle: BattleBook
    hero: HeroBook
    campaign: CampaignBook
    legacy: LegacyBook
    expeditions: ExpeditionBook
    road: RoadBook
    achievements: dict[AchievementId, Achievement]

    @cached_property
    def boons(self) -> dict[BoonId, Boon]:
        """Every one, from whichever table."""
        return {boon.id: boon for boon in _boons_in(self)}


def _boons_in(part: object) -> Iterator[Boon]:
    if isinstance(part, Boon):
        yield part
    elif isinstance(part, dict):
        for entry in part.values():
            yield from _boons_in(entry)
    elif has(kind := type(part)):
        for field in fields(kind):
            yield from _boons_in(getattr(part, field.name))
