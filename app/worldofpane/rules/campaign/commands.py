"""What a player can do on the map, in town and in a dungeon."""

from enum import Enum, auto

from attrs import frozen

from worldofpane.rules.battle.cells import Cell
from worldofpane.rules.campaign.book import LARGEST_HORDE, Destination
from worldofpane.rules.campaign.campaign import Campaign, MapRefusal
from worldofpane.rules.campaign.course import Course
from worldofpane.rules.campaign.orders import Orders
from worldofpane.rules.campaign.town import TownRefusal
from worldofpane.rules.hero.stats import Attribute
from worldofpane.rules.messages import Command, Refusal
from worldofpane.rules.values import AccessoryId, DungeonId, FixtureId, MonsterId


class CampaignRefusal(Refusal, Enum):
    BATTLE_SIZE = auto()
    NO_SUCH_MONSTER = auto()
    NO_STAT_POINT = auto()
    ACCESSORY_NOT_FOUND = auto()
    NOT_A_PERCENTAGE = auto()
    ORDERS_CROSSED = auto()
    NOT_RETURNING = auto()


class CampaignCommand(Command[Campaign]):
    addressee = Campaign


@frozen
class EnterDungeon(CampaignCommand):
    dungeon: DungeonId
    depth: int = 0

    def refusal(self, campaign: Campaign) -> Refusal | None:
        return campaign.lock(Destination(self.dungeon, self.depth)) or campaign.cannot_set_out()

    def perform(self, campaign: Campaign) -> None:
        campaign.state.course = Course()
        campaign.set_out(Destination(self.dungeon, self.depth))


@frozen
class StageBattle(CampaignCommand):
    """Go straight into a battle with chosen enemies, as the demo and the horde drill do."""

    dungeon: DungeonId
    enemies: tuple[MonsterId, ...]

    def refusal(self, campaign: Campaign) -> Refusal | None:
        if not 1 <= len(self.enemies) <= LARGEST_HORDE:
            return CampaignRefusal.BATTLE_SIZE
        if not campaign.battle_book.monsters.keys() >= set(self.enemies):
            return CampaignRefusal.NO_SUCH_MONSTER
        return EnterDungeon(self.dungeon).refusal(campaign)

    def perform(self, campaign: Campaign) -> None:
        campaign.stage(Destination(self.dungeon), self.enemies)


@frozen
class StageBoss(CampaignCommand):
    """Go straight to a dungeon's boss, as the demo does."""

    dungeon: DungeonId

    def refusal(self, campaign: Campaign) -> Refusal | None:
        return EnterDungeon(self.dungeon).refusal(campaign)

    def perform(self, campaign: Campaign) -> None:
        campaign.stage_boss(Destination(self.dungeon))


@frozen
class Withdraw(CampaignCommand):
    """Leave once the current battle is over. `Withdraw(False)` takes that back."""

    wanted: bool = True

    def refusal(self, campaign: Campaign) -> Refusal | None:
        return None if campaign.state.expedition else MapRefusal.NOT_IN_A_DUNGEON

    def perform(self, campaign: Campaign) -> None:
        if campaign.state.expedition:
            campaign.state.expedition.withdrawing = self.wanted


@frozen
class BuyFixture(CampaignCommand):
    kind: FixtureId

    def refusal(self, campaign: Campaign) -> Refusal | None:
        return campaign.cannot_shop() or campaign.fixtures.buy_refusal(self.kind)

    def perform(self, campaign: Campaign) -> None:
        campaign.fixtures.buy(self.kind)


@frozen
class PostFixture(CampaignCommand):
    """Bring one along from the shelf, to start in this cell."""

    kind: FixtureId
    cell: Cell

    def refusal(self, campaign: Campaign) -> Refusal | None:
        return campaign.cannot_shop() or campaign.fixtures.post_refusal(self.kind, self.cell)

    def perform(self, campaign: Campaign) -> None:
        campaign.fixtures.post(self.kind, self.cell)


@frozen
class RepostFixture(CampaignCommand):
    """Change where one starts, or with None leave it on the shelf."""

    start: Cell
    end: Cell | None

    def refusal(self, campaign: Campaign) -> Refusal | None:
        return campaign.cannot_shop() or campaign.fixtures.move_refusal(self.start, self.end)

    def perform(self, campaign: Campaign) -> None:
        campaign.fixtures.move(self.start, self.end)


@frozen
class BuyPotion(CampaignCommand):
    def refusal(self, campaign: Campaign) -> Refusal | None:
        return campaign.cannot_shop() or campaign.town.potion_refusal()

    def perform(self, campaign: Campaign) -> None:
        campaign.town.sell_potion()


@frozen
class EnlargeBelt(CampaignCommand):
    def refusal(self, campaign: Campaign) -> Refusal | None:
        return campaign.cannot_shop() or campaign.town.belt_refusal()

    def perform(self, campaign: Campaign) -> None:
        campaign.town.sell_belt()


@frozen
class ResetBuild(CampaignCommand):
    """Take back every stat point and pick spent since creation, to spend again."""

    def refusal(self, campaign: Campaign) -> Refusal | None:
        return campaign.cannot_shop() or campaign.town.reset_refusal()

    def perform(self, campaign: Campaign) -> None:
        campaign.town.sell_reset()


@frozen
class Sit(CampaignCommand):
    """Sit on the bench until well. `Sit(False)` gets up."""

    wanted: bool = True

    def refusal(self, campaign: Campaign) -> Refusal | None:
        if not self.wanted:
            return None
        if campaign.character.is_refreshed:
            return TownRefusal.REFRESHED
        return campaign.cannot_set_out()

    def perform(self, campaign: Campaign) -> None:
        campaign.state.on_bench = self.wanted


@frozen
class SpendPoint(CampaignCommand):
    attribute: Attribute

    def refusal(self, campaign: Campaign) -> Refusal | None:
        return None if campaign.character.stat_points else CampaignRefusal.NO_STAT_POINT

    def perform(self, campaign: Campaign) -> None:
        campaign.character.hero.spend_point(self.attribute)


@frozen
class Wear(CampaignCommand):
    accessory: AccessoryId | None

    def refusal(self, campaign: Campaign) -> Refusal | None:
        if self.accessory not in (None, *campaign.character.hero.accessories):
            return CampaignRefusal.ACCESSORY_NOT_FOUND
        return campaign.cannot_shop()

    def perform(self, campaign: Campaign) -> None:
        campaign.character.hero.accessory = self.accessory


@frozen
class GiveOrders(CampaignCommand):
    orders: Orders

    def refusal(self, campaign: Campaign) -> Refusal | None:
        if not all(0 <= limit <= 100 for limit in self.orders.thresholds):
            return CampaignRefusal.NOT_A_PERCENTAGE
        return CampaignRefusal.ORDERS_CROSSED if self.orders.are_crossed else None

    def perform(self, campaign: Campaign) -> None:
        campaign.state.orders = self.orders
        if not self.orders.go_again:
            campaign.state.returning_to = None


@frozen
class StayHome(CampaignCommand):
    """Call off the return that the standing orders are preparing."""

    def refusal(self, campaign: Campaign) -> Refusal | None:
        return None if campaign.state.returning_to else CampaignRefusal.NOT_RETURNING

    def perform(self, campaign: Campaign) -> None:
        campaign.state.returning_to = None


@frozen
class CloseEnding(CampaignCommand):
    """The ending has been watched or skipped. Until then it is saved as owed."""

    def perform(self, campaign: Campaign) -> None:
        campaign.state.ending_owed = False
