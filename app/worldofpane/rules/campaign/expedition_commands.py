"""What a player can do about doors, wares and rerolls."""

from attrs import frozen

from worldofpane.rules.campaign.campaign import Campaign
from worldofpane.rules.campaign.commands import CampaignCommand
from worldofpane.rules.campaign.doors import DoorRefusal
from worldofpane.rules.campaign.state import Expedition
from worldofpane.rules.campaign.stock import StockRefusal
from worldofpane.rules.campaign.way import Fork
from worldofpane.rules.hero.commands import HeroRefusal
from worldofpane.rules.messages import Refusal
from worldofpane.rules.values import DoorId, WareId


def _at_the_fork(campaign: Campaign) -> tuple[Expedition, Fork]:
    expedition = campaign.state.expedition
    assert expedition, "Outside a dungeon the command is refused."
    assert expedition.way.fork, "Without doors the command is refused."
    return expedition, expedition.way.fork


@frozen
class TakeDoor(CampaignCommand):
    door: DoorId

    def refusal(self, campaign: Campaign) -> Refusal | None:
        return campaign.doors.refusal(self.door)

    def perform(self, campaign: Campaign) -> None:
        expedition, fork = _at_the_fork(campaign)
        if doorway := fork.doorway(self.door):
            campaign.doors.take(expedition, doorway, by_hand=True)


@frozen
class ShutDoor(CampaignCommand):
    """Shutting all but one takes that one."""

    door: DoorId

    def refusal(self, campaign: Campaign) -> Refusal | None:
        return campaign.doors.refusal(self.door)

    def perform(self, campaign: Campaign) -> None:
        campaign.doors.shut(*_at_the_fork(campaign), self.door)


@frozen
class Linger(CampaignCommand):
    """The player is reading the doors. Like any command, it starts their wait again."""

    def refusal(self, campaign: Campaign) -> Refusal | None:
        return None if campaign.doors.fork else DoorRefusal.NO_DOORS

    def perform(self, campaign: Campaign) -> None:
        pass


@frozen
class RerollDoors(CampaignCommand):
    def refusal(self, campaign: Campaign) -> Refusal | None:
        return Linger().refusal(campaign) or campaign.stock.cannot_reroll()

    def perform(self, campaign: Campaign) -> None:
        campaign.stock.spend_reroll()
        campaign.doors.deal_again(*_at_the_fork(campaign))


@frozen
class RerollPick(CampaignCommand):
    """Lay out other passives. At least one of them is new."""

    def refusal(self, campaign: Campaign) -> Refusal | None:
        growth, passives = campaign.character.growth, campaign.character.book.passives
        if not growth.offer:
            return HeroRefusal.NO_PICK
        if not any(growth.can_take(each) and each not in growth.offer for each in passives):
            return StockRefusal.NOTHING_ELSE_TO_OFFER
        return campaign.stock.cannot_reroll()

    def perform(self, campaign: Campaign) -> None:
        campaign.stock.spend_reroll()
        growth, rejected = campaign.character.growth, set(campaign.character.growth.offer)
        while rejected.issuperset(growth.offer):
            growth.offer = []
            campaign.character.deal_offer()


@frozen
class RerollEtchings(CampaignCommand):
    def refusal(self, campaign: Campaign) -> Refusal | None:
        return campaign.etchings.refusal() or campaign.stock.cannot_reroll()

    def perform(self, campaign: Campaign) -> None:
        campaign.stock.spend_reroll()
        campaign.etchings.reroll()


@frozen
class BuyWare(CampaignCommand):
    ware: WareId

    def refusal(self, campaign: Campaign) -> Refusal | None:
        return campaign.cannot_shop() or campaign.stock.ware_refusal(self.ware)

    def perform(self, campaign: Campaign) -> None:
        campaign.stock.sell(self.ware)


@frozen
class BuyReroll(CampaignCommand):
    def refusal(self, campaign: Campaign) -> Refusal | None:
        return campaign.cannot_shop() or campaign.stock.reroll_refusal()

    def perform(self, campaign: Campaign) -> None:
        campaign.stock.sell_reroll()
