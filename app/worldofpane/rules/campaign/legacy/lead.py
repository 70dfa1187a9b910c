"""How much lead a campaign earns."""

from collections.abc import Iterable

from attrs import define, frozen

from worldofpane.rules.campaign.legacy.book import LegacyBook
from worldofpane.rules.campaign.state import CampaignState
from worldofpane.rules.messages import Event, Outbox
from worldofpane.rules.values import TermId


@frozen
class LeadSalvaged(Event):
    lead: int


@frozen
class Payout:
    """What a reglazing would pay now, and how that is reckoned."""

    for_the_ending: int
    depths: int
    for_depths: int
    bonus_percent: int
    most: int

    @property
    def earned(self) -> int:
        return (self.for_the_ending + self.for_depths) * (100 + self.bonus_percent) // 100

    @property
    def lead(self) -> int:
        return min(self.most, self.earned)


@define
class Lead:
    _state: CampaignState
    _book: LegacyBook
    _outbox: Outbox

    def bonus_percent(self, terms: Iterable[TermId]) -> int:
        """What the window and these terms would add to all lead."""
        panes = (self._book.panes[key] for key in self._state.legacy.panes)
        harsh = (self._book.terms[key] for key in terms)
        return sum(each.lead_percent for each in panes) + sum(each.lead_percent for each in harsh)

    @property
    def payout(self) -> Payout:
        rules, legacy = self._book.lead, self._state.legacy
        depths, filled = max(0, self._state.open_depth - 1), len(legacy.panes)
        return Payout(
            for_the_ending=rules.for_the_ending,
            depths=depths,
            for_depths=rules.for_each_depth * depths,
            bonus_percent=self.bonus_percent(legacy.terms),
            most=sum(map(rules.price, range(filled, filled + rules.most_panes_worth))),
        )

    @property
    def for_a_boss(self) -> int:
        """Only a hero who has reglazed knows to strip it from the frame."""
        legacy = self._state.legacy
        percent = 100 + self.bonus_percent(legacy.terms) if legacy.reglazings else 0
        return self._book.lead.for_each_boss * percent // 100

    def salvage(self) -> None:
        if lead := self.for_a_boss:
            self._state.legacy.lead += lead
            self._outbox.tell(LeadSalvaged(lead))
