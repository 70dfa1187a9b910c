"""What a player can do with a calling and with etchings."""

from enum import Enum, auto

from attrs import frozen

from worldofpane.rules.battle.cells import Cell
from worldofpane.rules.campaign.campaign import Campaign
from worldofpane.rules.campaign.commands import CampaignCommand
from worldofpane.rules.messages import Refusal
from worldofpane.rules.values import EtchingId, LookId


class CallingRefusal(Refusal, Enum):
    SETTLED = auto()
    NO_SUCH_CALLING = auto()
    ALREADY_YOURS = auto()


@frozen
class UseKnack(CampaignCommand):
    """With no cell, it goes where it catches the most."""

    at: Cell | None = None

    def refusal(self, campaign: Campaign) -> Refusal | None:
        return campaign.knack.refusal(self.at)

    def perform(self, campaign: Campaign) -> None:
        campaign.knack.use(self.at)


@frozen
class TakeEtching(CampaignCommand):
    """It takes the place of any on that piece of gear."""

    etching: EtchingId

    def refusal(self, campaign: Campaign) -> Refusal | None:
        return campaign.etchings.refusal(self.etching)

    def perform(self, campaign: Campaign) -> None:
        campaign.etchings.take(self.etching)


@frozen
class DeclineEtchings(CampaignCommand):
    """Keep what is worn, and sell the offer."""

    def refusal(self, campaign: Campaign) -> Refusal | None:
        return campaign.etchings.refusal()

    def perform(self, campaign: Campaign) -> None:
        campaign.etchings.decline()


@frozen
class ChangeCalling(CampaignCommand):
    """Once, for a hero who chose a look before it meant anything. The look changes too."""

    look: LookId

    def refusal(self, campaign: Campaign) -> Refusal | None:
        character = campaign.character
        if not character.hero.may_change_calling:
            return CallingRefusal.SETTLED
        if self.look not in character.book.callings:
            return CallingRefusal.NO_SUCH_CALLING
        if self.look == character.hero.look:
            return CallingRefusal.ALREADY_YOURS
        return campaign.cannot_shop()

    def perform(self, campaign: Campaign) -> None:
        campaign.character.change_calling(self.look)


@frozen
class KeepCalling(CampaignCommand):
    """Turn down the free change."""

    def refusal(self, campaign: Campaign) -> Refusal | None:
        return None if campaign.character.hero.may_change_calling else CallingRefusal.SETTLED

    def perform(self, campaign: Campaign) -> None:
        campaign.character.hero.may_change_calling = False
