"""What tells one hero from another: a calling, etchings on the gear, and fused passives."""

from collections.abc import Mapping
from enum import StrEnum, auto

from attrs import field, frozen

from worldofpane.rules.battle.knack import Knack
from worldofpane.rules.hero.boons import Boon
from worldofpane.rules.hero.stats import GearSlot
from worldofpane.rules.values import AchievementId, EtchingId, Level, PassiveId

OFFER_SIZE = 2
MOST_OFFERS = 3


@frozen(kw_only=True)
class Calling(Boon):
    """Its id is that of its look. Its own bonuses and traits are its standing rule."""

    # How it plays, for someone who has not yet seen a battle.
    pitch: str
    # The hero's, from which the standing rule holds.
    level: Level
    knack: Knack


class Rarity(StrEnum):
    COMMON = auto()
    RARE = auto()
    FABLED = auto()

    @property
    def rank(self) -> int:
        return list(Rarity).index(self)


@frozen(kw_only=True)
class Etching(Boon):
    slot: GearSlot
    rarity: Rarity
    unlocked_by: AchievementId | None = None

    @staticmethod
    def check_table(etchings: Mapping[EtchingId, "Etching"]) -> None:
        """There must be an offer to make, whatever is worn and whatever waits."""
        least = len(GearSlot) + OFFER_SIZE * (MOST_OFFERS + 1)
        if sum(not (each.needs_drags or each.unlocked_by) for each in etchings.values()) < least:
            raise ValueError(f"at least {least} must work without drags, and need no unlocking")


@frozen(kw_only=True)
class Fusion(Boon):
    of: tuple[PassiveId, PassiveId] = field()

    @of.validator
    def _are_two(self, _: object, of: tuple[PassiveId, PassiveId]) -> None:
        if of[0] == of[1]:
            raise ValueError(f"of needs two different passives, not {of[0]!r} twice")
