"""What a choice would change, found by making it for a copy of the hero."""

from collections.abc import Callable
from typing import TypeVar

from attrs import evolve, frozen

from worldofpane.rules.battle.trait import Term
from worldofpane.rules.campaign.adventurer import Adventurer
from worldofpane.rules.campaign.campaign import Campaign
from worldofpane.rules.hero.book import MAX_PASSIVE_LEVEL, MAX_PASSIVES
from worldofpane.rules.hero.boons import Boon
from worldofpane.rules.hero.stats import Stat
from worldofpane.rules.values import EtchingId, FusionId, PassiveId

K = TypeVar("K")


@frozen
class Prospect:
    """Each pair is a number before and after. Only those that change are here."""

    stats: dict[Stat, tuple[int, int]]
    terms: dict[Term, tuple[int, int]]
    gained: tuple[Boon, ...]
    lost: tuple[Boon, ...]


@frozen
class Lead:
    fusion: FusionId
    partner: PassiveId
    # After this one. With none left, this pick makes the fusion.
    picks_left: int


def of_etching(campaign: Campaign, etching: EtchingId) -> Prospect:
    hero, slot = campaign.character.hero, campaign.character.book.etchings[etching].slot
    changed = evolve(hero, etchings=hero.etchings | {slot: etching})
    now, then = campaign.character, campaign.character.understudy(changed)
    usual = campaign.battle_book.rules.terms

    def term(who: Adventurer, term: Term) -> int:
        return max(0, usual[term] + who.body.profile.amendments.get(term, 0))

    def changes(keys: list[K], read: Callable[[Adventurer, K], int]) -> dict[K, tuple[int, int]]:
        pairs = {key: (read(now, key), read(then, key)) for key in keys}
        return {key: pair for key, pair in pairs.items() if pair[0] != pair[1]}

    before, after = list(now.boons()), list(then.boons())
    return Prospect(
        stats=changes(list(Stat), lambda who, stat: who.sheet[stat]),
        terms=changes(list(Term), term),
        gained=tuple(boon for boon in after if boon not in before),
        lost=tuple(boon for boon in before if boon not in after),
    )


def picks_to_fuse(campaign: Campaign, fusion: FusionId) -> int | None:
    """None if the hero has no slot left for one of its halves."""
    held, halves = campaign.character.growth.passives, campaign.character.book.fusions[fusion].of
    if len({*held, *halves}) > MAX_PASSIVES:
        return None
    return sum(MAX_PASSIVE_LEVEL - held.get(half, 0) for half in halves)


def leads_to(campaign: Campaign, passive: PassiveId) -> list[Lead]:
    """The fusions that it is part of and that the hero has room for, the nearest first."""
    leads = []
    for key, fusion in campaign.character.book.fusions.items():
        if passive in fusion.of and (left := picks_to_fuse(campaign, key)):
            partner = next(each for each in fusion.of if each != passive)
            leads.append(Lead(key, partner, left - 1))
    return sorted(leads, key=lambda it: it.picks_left)
