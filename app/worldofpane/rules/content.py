"""All the game's content, as loaded from TOML."""

from attrs import frozen

from worldofpane.rules.battle.book import BattleBook
from worldofpane.rules.campaign.book import CampaignBook
from worldofpane.rules.hero.book import HeroBook
from worldofpane.rules.journal import Achievement
from worldofpane.rules.road.book import RoadBook
from worldofpane.rules.values import AchievementId


@frozen
class Content:
    battle: BattleBook
    hero: HeroBook
    campaign: CampaignBook
    road: RoadBook
    achievements: dict[AchievementId, Achievement]
