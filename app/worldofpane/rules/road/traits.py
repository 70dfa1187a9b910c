"""Behaviour that only the road's monsters and items have."""

from typing import ClassVar

from attrs import frozen

from worldofpane.rules.battle.battle import Battle
from worldofpane.rules.battle.cells import ONE_CELL
from worldofpane.rules.battle.events import Fate, Trick
from worldofpane.rules.battle.fighter import Blow, Fighter, Rank, Side, Status
from worldofpane.rules.battle.trait import Trait
from worldofpane.rules.values import MonsterId, Percent, Positive

MOST_SOLDIERS = 4


@frozen
class Infects(Trait):
    kind: ClassVar[str] = "infects"
    victim: MonsterId

    def on_hit(self, fighter: Fighter, blow: Blow, battle: Battle) -> None:
        if blow.critical and blow.victim.kind == self.victim and fighter.kind:
            battle.show_trick(fighter, Trick.INFECT, blow.victim)
            if blow.victim.alive:
                battle.remove(blow.victim, Fate.SLAIN)
            battle.summon(fighter.kind, by=fighter, near=blow.victim.last_cell)


@frozen
class Bites(Trait):
    kind: ClassVar[str] = "bites"
    rounds: Positive
    percent: Positive

    def withholds_critical(self, victim: Fighter) -> bool:
        return not victim.is_hero

    def dealt_percent(self, fighter: Fighter, victim: Fighter, battle: Battle) -> int:
        return self.percent if Status.BITTEN in victim.statuses else 100

    def on_hit(self, fighter: Fighter, blow: Blow, battle: Battle) -> None:
        if blow.critical and blow.victim.alive:
            battle.afflict(blow.victim, Status.BITTEN, self.rounds)


@frozen
class Parries(Trait):
    kind: ClassVar[str] = "parries"
    against: str
    percent: Percent

    def parries_critical(self, attacker: Fighter, battle: Battle) -> bool:
        return self.against in attacker.profile.tags and battle.dice.chance(self.percent)


@frozen
class Entrances(Trait):
    kind: ClassVar[str] = "entrances"
    chance: Percent
    rounds: Positive

    def on_hit(self, fighter: Fighter, blow: Blow, battle: Battle) -> None:
        victim = blow.victim
        is_open = victim.alive and victim.side is Side.ENEMY
        has_room = sum(ally.profile.is_targetable for ally in battle.state.allies) < MOST_SOLDIERS
        is_ordinary = victim.profile.rank is Rank.ORDINARY
        if is_open and has_room and is_ordinary and battle.dice.chance(self.chance):
            battle.change_sides(victim)
            battle.afflict(victim, Status.ENTRANCED, self.rounds)


@frozen
class Lures(Trait):
    """Shoved, it is fetched: its owner bounds after it, forgets any mark and is wide open."""

    kind: ClassVar[str] = "lures"
    on: MonsterId
    rounds: Positive

    def on_shoved(self, fighter: Fighter, battle: Battle) -> None:
        chaser = next((each for each in battle.kin(self.on) if each.span == ONE_CELL), None)
        if chaser and chaser.cell and (cell := fighter.cell):
            battle.show_trick(chaser, Trick.FETCH, fighter)
            battle.remove(fighter, Fate.SLAIN)
            battle.field.put(chaser, cell)
            battle.start_timer(chaser, Status.STUNNED, self.rounds)
            chaser.statuses[Status.OFF_BALANCE] = 1
            chaser.mark = None
