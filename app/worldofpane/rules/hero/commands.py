"""What the hero can do in any mode."""

from attrs import frozen

from worldofpane.rules.battle.magic import Stance
from worldofpane.rules.hero.events import PassivePicked
from worldofpane.rules.hero.mode import Mode
from worldofpane.rules.table import Command
from worldofpane.rules.values import PassiveId


class HeroCommand(Command[Mode]):
    """A command to whichever mode is being played."""


@frozen
class SetStance(HeroCommand):
    stance: Stance

    def perform(self, mode: Mode) -> None:
        mode.set_stance(self.stance)


@frozen
class DrinkPotion(HeroCommand):
    def refusal(self, mode: Mode) -> str | None:
        if not mode.potions:
            return "You have no potions."
        if not mode.body.missing_health:
            return "You are at full health."
        if mode.battle and mode.battle.state.drank_this_round:
            return "Only one potion a round by hand."
        return None

    def perform(self, mode: Mode) -> None:
        mode.drink()
        if mode.battle:
            mode.battle.state.drank_this_round = True


@frozen
class PickPassive(HeroCommand):
    passive: PassiveId

    def refusal(self, mode: Mode) -> str | None:
        if not mode.growth.offer:
            return "Gain a level to pick a passive."
        return None if self.passive in mode.growth.offer else "That passive is not on offer."

    def perform(self, mode: Mode) -> None:
        growth = mode.growth
        level = growth.passives[self.passive] = growth.passives.get(self.passive, 0) + 1
        growth.picks -= 1
        growth.offer = []
        mode.refit()
        mode.table.tell(PassivePicked(self.passive, level))
        mode.deal_offer()
