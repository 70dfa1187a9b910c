"""Starting again after the ending."""

from enum import Enum, auto

from attrs import frozen

from worldofpane.rules.messages import Refusal
from worldofpane.rules.modes import Modes, ModesCommand
from worldofpane.rules.values import LookId, TermId


class ReglazeRefusal(Refusal, Enum):
    BEFORE_THE_ENDING = auto()
    TERM_NOT_OPEN = auto()
    NO_SUCH_CALLING = auto()


@frozen
class Reglaze(ModesCommand):
    """It replaces the hero and the campaign, so whatever holds either must be made afresh."""

    terms: tuple[TermId, ...] = ()
    # None keeps the one that the hero has.
    calling: LookId | None = None

    def refusal(self, modes: Modes) -> Refusal | None:
        campaign = modes.campaign
        if not campaign.has_seen_the_ending:
            return ReglazeRefusal.BEFORE_THE_ENDING
        if not set(self.terms) <= set(campaign.open_terms):
            return ReglazeRefusal.TERM_NOT_OPEN
        if self.calling not in (None, *modes.content.hero.rules.creation.looks):
            return ReglazeRefusal.NO_SUCH_CALLING
        return modes.cannot_leave_the_road()

    def perform(self, modes: Modes) -> None:
        modes.reglaze(self.terms, self.calling or modes.campaign.character.hero.look)
