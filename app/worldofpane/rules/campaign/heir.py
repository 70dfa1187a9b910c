"""What a reglazing carries over. All that is not named here starts again."""

from attrs import evolve, frozen

from worldofpane.rules.campaign.campaign import Campaign
from worldofpane.rules.campaign.legacy.book import Waiver
from worldofpane.rules.campaign.state import CampaignState
from worldofpane.rules.hero.hero import Hero
from worldofpane.rules.messages import Event
from worldofpane.rules.values import LookId, TermId


@frozen
class Reglazed(Event):
    lead: int
    terms: tuple[TermId, ...]


def next_hero(campaign: Campaign, calling: LookId) -> Hero:
    old, belt = campaign.character.hero, campaign.book.rules.town.first_belt
    hero = Hero(old.name, calling, dict(old.born_with), dict(old.born_with), belt, belt)
    hero.accessories, hero.accessory = list(old.accessories), old.accessory
    if campaign.rose.waives(Waiver.LOSS_OF_ETCHINGS):
        hero.etchings = dict(old.etchings)
    return hero


def next_state(campaign: Campaign, terms: tuple[TermId, ...]) -> CampaignState:
    old = campaign.state.legacy
    legacy = evolve(
        old,
        reglazings=old.reglazings + 1,
        lead=old.lead + campaign.lead.payout.lead,
        panes=list(old.panes),
        terms=[key for key in campaign.open_terms if key in terms],
    )
    return CampaignState(orders=campaign.state.orders, legacy=legacy)
