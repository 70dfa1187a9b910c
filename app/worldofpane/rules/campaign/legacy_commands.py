"""What a player can do with what earlier campaigns left."""

from enum import Enum, auto

from attrs import frozen

from worldofpane.rules.campaign.campaign import Campaign
from worldofpane.rules.campaign.commands import CampaignCommand
from worldofpane.rules.messages import Refusal
from worldofpane.rules.values import PaneId


class EndingRefusal(Refusal, Enum):
    NOT_REACHED = auto()


@frozen
class FillPane(CampaignCommand):
    pane: PaneId

    def refusal(self, campaign: Campaign) -> Refusal | None:
        return campaign.rose.fill_refusal(self.pane)

    def perform(self, campaign: Campaign) -> None:
        campaign.rose.fill(self.pane)
        for favour in campaign.rose.book.panes[self.pane].favours:
            favour.set_up(campaign.character, campaign.fixtures)


@frozen
class WatchEnding(CampaignCommand):
    """Have the ending owed again."""

    def refusal(self, campaign: Campaign) -> Refusal | None:
        return campaign.cannot_shop() if campaign.endings else EndingRefusal.NOT_REACHED

    def perform(self, campaign: Campaign) -> None:
        campaign.state.ending_owed = True
