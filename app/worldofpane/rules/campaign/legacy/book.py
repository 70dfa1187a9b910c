"""The content of starting again: what it pays, the panes and the terms."""

from collections.abc import Mapping
from enum import StrEnum, auto
from graphlib import CycleError, TopologicalSorter

from attrs import evolve, field, frozen, validators

from worldofpane.rules.campaign.legacy.favours import Favour
from worldofpane.rules.campaign.twists import Twist
from worldofpane.rules.hero.boons import Boon
from worldofpane.rules.hero.stats import Stat
from worldofpane.rules.values import Natural, PaneId, Positive, TermId


class Ring(StrEnum):
    """From the middle outwards."""

    EYE = auto()
    PETALS = auto()
    LANCETS = auto()
    ROUNDELS = auto()


class Waiver(StrEnum):
    """A rule of the campaign that a pane can set aside."""

    FORFEIT = auto()
    OUTGROWING = auto()
    ONE_BOSS = auto()
    LOSS_OF_ETCHINGS = auto()


@frozen
class Pane(Boon):
    """Its id is also its emblem, under assets/panes."""

    ring: Ring = field(kw_only=True)
    # It opens once any of these is filled, or at once if there are none. The eye opens last.
    after: tuple[PaneId, ...] = ()
    favours: tuple[Favour, ...] = ()
    waives: tuple[Waiver, ...] = ()
    lead_percent: Natural = 0

    @staticmethod
    def check_table(panes: Mapping[PaneId, "Pane"]) -> None:
        for ring in Ring:
            count = sum(pane.ring is ring for pane in panes.values())
            if not (count == 1 if ring is Ring.EYE else count >= 3):
                wanted = "one pane" if ring is Ring.EYE else "at least three panes"
                raise ValueError(f"the ring {ring.value!r} needs {wanted}, and has {count}")
        waits = {
            key: panes.keys() - {key} if it.ring is Ring.EYE else it.after
            for key, it in panes.items()
        }
        try:
            TopologicalSorter(waits).prepare()
        except CycleError as error:
            raise ValueError(f"{error.args[1][0]}.after: it waits for itself") from None


@frozen
class HarshTerm(Twist):
    """It is in force in every dungeon of a campaign. Its id is its picture, under assets/terms."""

    lead_percent: Positive = field(kw_only=True)


@frozen
class LeadRules:
    first_prices: tuple[Positive, ...] = field(validator=validators.min_len(1))
    price_step: Natural
    for_the_ending: Positive
    for_each_depth: Natural
    for_each_boss: Natural
    most_panes_worth: Positive
    daylight: Boon
    daylight_a_pane: dict[Stat, Natural]

    def price(self, filled: int) -> int:
        listed = min(filled, len(self.first_prices) - 1)
        return self.first_prices[listed] + self.price_step * (filled - listed)

    def daylight_through(self, filled: int) -> Boon:
        bonuses = dict(self.daylight.bonuses)
        for stat, amount in self.daylight_a_pane.items():
            bonuses[stat] = bonuses.get(stat, 0) + amount * filled
        return evolve(self.daylight, bonuses=bonuses)

    def panes_bought(self, lead: int, filled: int, most: int) -> int:
        """How many more so much lead would fill."""
        count = 0
        while count < most and lead >= (price := self.price(filled + count)):
            lead, count = lead - price, count + 1
        return count


@frozen
class LegacyBook:
    lead: LeadRules
    panes: dict[PaneId, Pane]
    # In the order that the endings open them.
    terms: dict[TermId, HarshTerm]

    def ring(self, ring: Ring) -> list[PaneId]:
        """Clockwise from the top."""
        return [key for key, pane in self.panes.items() if pane.ring is ring]
