"""Everything that is saved."""

from attrs import Factory, define

from worldofpane.rules.away import Away
from worldofpane.rules.campaign.state import CampaignState
from worldofpane.rules.dice import DiceSet
from worldofpane.rules.hero.hero import Hero
from worldofpane.rules.journal import Journal
from worldofpane.rules.road.state import RoadState
from worldofpane.rules.soundness import at_most, require
from worldofpane.rules.values import Natural


@define
class GameState:
    dice: DiceSet
    hero: Hero
    campaign: CampaignState = Factory(CampaignState)
    journal: Journal = Factory(Journal)
    tick: Natural = 0
    road: RoadState = Factory(RoadState)
    away: Away | None = None

    def check(self) -> None:
        """What must hold between the parts. Each has checked itself."""
        campaign, is_ready, fallen = self.campaign, self.hero.is_battle_ready, "the hero has fallen"
        require(is_ready or not campaign.on_bench, "campaign.on_bench", fallen)
        if expedition := campaign.expedition:
            require(is_ready, "campaign.expedition", fallen)
            gold = self.hero.growth.gold
            at_most("campaign.expedition.gold_won", expedition.gold_won, gold, "the hero's gold")
            if expedition.battle:
                expedition.battle.check_around(self.hero.body, "hero.body.cell")
        require(campaign.course.is_unwatched == bool(self.away), "away", "the course disagrees")
        if run := self.road.run:
            require(not self.away, "road.run", "the hero is away in the dungeons")
            require(campaign.is_idle, "road.run", "the hero is busy in the campaign")
            require(run.ending or is_ready, "road.run", fallen)
