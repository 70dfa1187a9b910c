"""What the hero can do in any mode."""

from enum import Enum, auto

from attrs import frozen

from worldofpane.rules.battle.magic import Stance
from worldofpane.rules.hero.character import Character
from worldofpane.rules.hero.mode import Mode
from worldofpane.rules.messages import Command, Refusal
from worldofpane.rules.values import PassiveId

AnyMode = Mode[Character]


class HeroRefusal(Refusal, Enum):
    NO_POTIONS = auto()
    FULL_HEALTH = auto()
    ONE_POTION_A_ROUND = auto()
    NO_PICK = auto()
    NOT_ON_OFFER = auto()


class HeroCommand(Command[AnyMode]):
    """A command to whichever mode is being played."""

    addressee = Mode


@frozen
class SetStance(HeroCommand):
    stance: Stance

    def perform(self, mode: AnyMode) -> None:
        mode.character.set_stance(self.stance)


@frozen
class DrinkPotion(HeroCommand):
    def refusal(self, mode: AnyMode) -> Refusal | None:
        if not mode.character.potions:
            return HeroRefusal.NO_POTIONS
        if not mode.character.body.missing_health:
            return HeroRefusal.FULL_HEALTH
        if mode.battle and mode.battle.state.drank_this_round:
            return HeroRefusal.ONE_POTION_A_ROUND
        return None

    def perform(self, mode: AnyMode) -> None:
        mode.character.drink()
        if mode.battle:
            mode.battle.state.drank_this_round = True


@frozen
class PickPassive(HeroCommand):
    passive: PassiveId

    def refusal(self, mode: AnyMode) -> Refusal | None:
        if not (offer := mode.character.growth.offer):
            return HeroRefusal.NO_PICK
        return None if self.passive in offer else HeroRefusal.NOT_ON_OFFER

    def perform(self, mode: AnyMode) -> None:
        mode.character.pick(self.passive)
