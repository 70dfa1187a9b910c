"""The part of a campaign that is handed on to the next."""

from attrs import Factory, define

from worldofpane.rules.soundness import at_most, distinct, require
from worldofpane.rules.values import Natural, PaneId, TermId


@define
class Legacy:
    reglazings: Natural = 0
    lead: Natural = 0
    # In the order that they were filled.
    panes: list[PaneId] = Factory(list)
    # Those that this campaign is played on.
    terms: list[TermId] = Factory(list)

    def check(self) -> None:
        distinct("panes", self.panes)
        distinct("terms", self.terms)
        at_most("terms", len(self.terms), self.reglazings, "the endings have opened")
        require(self.reglazings or not self.lead, "lead", "the hero has never reglazed")
        require(self.reglazings or not self.panes, "panes", "the hero has never reglazed")
