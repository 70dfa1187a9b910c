"""Behaviour that only the road's monsters and items have."""

from __future__ import annotations

from typing import TYPE_CHECKING, ClassVar

from attrs import frozen

from worldofpane.rules.battle.events import Fate
from worldofpane.rules.battle.fighter import Fighter, Rank, Side, Status
from worldofpane.rules.battle.traits.base import Trait
from worldofpane.rules.values import MonsterId, Percent, Positive

if TYPE_CHECKING:
    from worldofpane.rules.battle.battle import Battle
    from worldofpane.rules.battle.events import Hurt
    from worldofpane.rules.battle.traits.base import Namer

MOST_SOLDIERS = 4


@frozen
class Infects(Trait):
    kind: ClassVar[str] = "infects"
    victim: MonsterId

    def describe(self, name_of: Namer) -> str:
        return f"A critical bite turns any {name_of(self.victim)} into one of its own."

    def on_hit(self, fighter: Fighter, blow: Hurt, battle: Battle) -> None:
        if blow.critical and blow.victim.kind == self.victim and fighter.kind:
            battle.narrate(fighter, f"talks {blow.victim.name} into a change of career")
            if blow.victim.alive:
                battle.remove(blow.victim, Fate.SLAIN)
            battle.summon(fighter.kind, by=fighter)


@frozen
class Bites(Trait):
    kind: ClassVar[str] = "bites"
    rounds: Positive
    percent: Positive

    def describe(self, name_of: Namer) -> str:
        return (
            f"Keeps its critical bite for the hero, who then takes {self.percent}% damage "
            f"from its kind for {self.rounds} rounds."
        )

    def withholds_critical(self, victim: Fighter) -> bool:
        return not victim.is_hero

    def dealt_percent(self, fighter: Fighter, victim: Fighter, battle: Battle) -> int:
        return self.percent if Status.BITTEN in victim.statuses else 100

    def on_hit(self, fighter: Fighter, blow: Hurt, battle: Battle) -> None:
        if blow.critical and blow.victim.alive:
            battle.afflict(blow.victim, Status.BITTEN, self.rounds)


@frozen
class Parries(Trait):
    kind: ClassVar[str] = "parries"
    against: str
    percent: Percent

    def describe(self, name_of: Namer) -> str:
        return f"Critical hits from a {self.against} are {self.percent}% rarer."

    def parries_critical(self, attacker: Fighter, battle: Battle) -> bool:
        return self.against in attacker.profile.tags and battle.table.dice.chance(self.percent)


@frozen
class Entrances(Trait):
    kind: ClassVar[str] = "entrances"
    chance: Percent
    rounds: Positive

    def describe(self, name_of: Namer) -> str:
        return (
            f"{self.chance}% of hits make an ordinary enemy an ally for {self.rounds} rounds, "
            "if a soldier's place is free. It dies if the battle ends first."
        )

    def on_hit(self, fighter: Fighter, blow: Hurt, battle: Battle) -> None:
        victim = blow.victim
        is_open = victim.alive and victim.side is Side.ENEMY
        has_room = sum(ally.profile.targetable for ally in battle.state.allies) < MOST_SOLDIERS
        is_ordinary = victim.profile.rank is Rank.ORDINARY
        if is_open and has_room and is_ordinary and battle.table.dice.chance(self.chance):
            battle.change_sides(victim)
            battle.afflict(victim, Status.ENTRANCED, self.rounds)
