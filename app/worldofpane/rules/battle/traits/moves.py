"""Moves that an enemy makes in place of an attack, and shows beforehand."""

from typing import ClassVar

from attrs import frozen

from worldofpane.rules.battle.battle import Battle
from worldofpane.rules.battle.cells import LAST_COLUMN, OUTWARD
from worldofpane.rules.battle.events import Fate, Trick
from worldofpane.rules.battle.fighter import Blow, Fighter, Status
from worldofpane.rules.battle.intents import Flee, Intent, Plan
from worldofpane.rules.battle.moving import step_onto
from worldofpane.rules.battle.trait import Move
from worldofpane.rules.values import MonsterId, Percent, Positive


def _friends_beside(fighter: Fighter, battle: Battle) -> list[Fighter]:
    return [each for each in battle.field.neighbours(fighter) if each.side is fighter.side]


@frozen
class Periodic(Move):
    """A move made on every so-manyth turn, if there is any point to it."""

    every: Positive

    def is_due(self, fighter: Fighter, battle: Battle) -> bool:
        return (fighter.turns + 1) % self.every == 0 and self.has_point(fighter, battle)

    def has_point(self, fighter: Fighter, battle: Battle) -> bool:
        return True


@frozen
class Heals(Periodic):
    kind: ClassVar[str] = "heals"
    percent: Percent

    def has_point(self, fighter: Fighter, battle: Battle) -> bool:
        return bool(self._patients(fighter, battle))

    def intent(self, fighter: Fighter, battle: Battle) -> Intent:
        return Plan.HEAL

    def make(self, fighter: Fighter, battle: Battle) -> None:
        patient = max(self._patients(fighter, battle), key=lambda each: each.missing_health)
        battle.show_trick(fighter, Trick.PATCH_UP, patient)
        battle.heal(patient, patient.share(self.percent))

    def _patients(self, fighter: Fighter, battle: Battle) -> list[Fighter]:
        return [f for f in _friends_beside(fighter, battle) if f.missing_health]


@frozen
class Summons(Periodic):
    kind: ClassVar[str] = "summons"
    monster: MonsterId
    most: Positive

    def has_point(self, fighter: Fighter, battle: Battle) -> bool:
        return sum(each.kind == self.monster for each in battle.team(fighter.side)) < self.most

    def intent(self, fighter: Fighter, battle: Battle) -> Intent:
        return Plan.SUMMON

    def make(self, fighter: Fighter, battle: Battle) -> None:
        battle.show_trick(fighter, Trick.CALL_UP, battle.summon(self.monster, by=fighter))


@frozen
class Reinstates(Periodic):
    kind: ClassVar[str] = "reinstates"
    parts_of: MonsterId

    def has_point(self, fighter: Fighter, battle: Battle) -> bool:
        return bool(self._missing(battle))

    def intent(self, fighter: Fighter, battle: Battle) -> Intent:
        return Plan.RENEW

    def make(self, fighter: Fighter, battle: Battle) -> None:
        battle.show_trick(fighter, Trick.RENEW, battle.summon(self._missing(battle)[0], fighter))

    def _missing(self, battle: Battle) -> list[MonsterId]:
        owner = battle.book.monsters[self.parts_of]
        phase = max((boss.phase for boss in battle.kin(self.parts_of)), default=0)
        parts = (*owner.parts, *(part for each in owner.phases[:phase] for part in each.parts))
        return [part for part in parts if not battle.kin(part)]


@frozen
class Rallies(Periodic):
    kind: ClassVar[str] = "rallies"
    rounds: Positive

    def has_point(self, fighter: Fighter, battle: Battle) -> bool:
        return bool(_friends_beside(fighter, battle))

    def intent(self, fighter: Fighter, battle: Battle) -> Intent:
        return Plan.RALLY

    def make(self, fighter: Fighter, battle: Battle) -> None:
        battle.show_trick(fighter, Trick.RALLY)
        for friend in _friends_beside(fighter, battle):
            battle.afflict(friend, Status.RALLIED, self.rounds)


@frozen
class PopsUp(Periodic):
    """Lay a pop-up over a friend, which shields it until it is dragged off."""

    kind: ClassVar[str] = "pops_up"

    rounds: Positive

    def is_due(self, fighter: Fighter, battle: Battle) -> bool:
        return fighter.turns % self.every == 0 and bool(self._hosts(fighter, battle))

    def intent(self, fighter: Fighter, battle: Battle) -> Intent:
        return Plan.POP_UP

    def make(self, fighter: Fighter, battle: Battle) -> None:
        host = self._hosts(fighter, battle)[0]
        battle.show_trick(fighter, Trick.POP_UP, host)
        battle.start_timer(host, Status.POPPED_UP, self.rounds)

    def _hosts(self, fighter: Fighter, battle: Battle) -> list[Fighter]:
        others = (each for each in battle.field.enemies if each.kind != fighter.kind)
        return [each for each in others if Status.POPPED_UP not in each.statuses]


@frozen
class Steals(Move):
    """Pocket some gold with a hit, then run for the far edge. The mode decides what that costs."""

    kind: ClassVar[str] = "steals"

    gold: Positive

    def on_hit(self, fighter: Fighter, blow: Blow, battle: Battle) -> None:
        fighter.add(Status.LOOT, max(1, self.gold * fighter.scale.reward // 100))

    def is_due(self, fighter: Fighter, battle: Battle) -> bool:
        return Status.LOOT in fighter.statuses

    def intent(self, fighter: Fighter, battle: Battle) -> Intent:
        steps = LAST_COLUMN - fighter.cell.column if fighter.cell else 0
        return Flee(fighter.statuses[Status.LOOT], steps + 1)

    def make(self, fighter: Fighter, battle: Battle) -> None:
        here = fighter.cell
        if here is None or here.column == LAST_COLUMN:
            battle.remove(fighter, Fate.FLED)
            return
        onward = (cell for cell in OUTWARD[here] if cell.column > here.column)
        if cell := next(filter(battle.field.can_be_walked_on, onward), None):
            step_onto(battle, fighter, cell)
        else:
            battle.remove(fighter, Fate.FLED)
