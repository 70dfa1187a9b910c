"""Traits of the field itself: of fixtures, chests, and enemies that are awkward to handle."""

from typing import ClassVar

from attrs import frozen

from worldofpane.rules.battle.battle import Battle
from worldofpane.rules.battle.events import Summoned, Trick
from worldofpane.rules.battle.field import steps_between
from worldofpane.rules.battle.fighter import Fighter, Rank, Side, Status
from worldofpane.rules.battle.strikes import attack, impact
from worldofpane.rules.battle.trait import Term, Trait
from worldofpane.rules.values import MonsterId, Percent, Positive


@frozen
class Amends(Trait):
    """Rewrites a rule of the field for as long as its holder is on it."""

    kind: ClassVar[str] = "amends"

    term: Term
    by: int

    def amendment(self) -> tuple[Term, int]:
        return self.term, self.by


@frozen
class Prickly(Trait):
    kind: ClassVar[str] = "prickly"

    percent: Percent

    def on_lifted(self, fighter: Fighter, battle: Battle) -> None:
        battle.scratch(fighter, battle.hero.share(self.percent))


@frozen
class Snaps(Trait):
    """A trap. Its damage is a percentage of the hero's heft."""

    kind: ClassVar[str] = "snaps"

    percent: Positive

    def on_trodden(self, fighter: Fighter, victim: Fighter, battle: Battle) -> None:
        battle.show_trick(fighter, Trick.SNAP, victim)
        if victim.profile.rank is not Rank.BOSS:
            battle.start_timer(victim, Status.STUNNED, 1)
        impact(battle, victim, self.percent * battle.term(Term.HELPER_PERCENT) // 100)


@frozen
class Strengthens(Trait):
    kind: ClassVar[str] = "strengthens"

    percent: Positive

    def lent_percent(self, fighter: Fighter, hero: Fighter) -> int:
        return self.percent if steps_between(fighter, hero) == 1 else 100


@frozen
class Lurks(Trait):
    """A chest that is a monster, and gets in the first bite."""

    kind: ClassVar[str] = "lurks"

    monster: MonsterId

    def on_opened(self, fighter: Fighter, battle: Battle) -> None:
        mimic = battle.enlist(self.monster, fighter.scale, Side.ENEMY, battle.field.hero_cell)
        battle.tell(Summoned(mimic.who, fighter.who))
        battle.show_trick(mimic, Trick.AMBUSH)
        attack(battle, mimic, battle.hero)
