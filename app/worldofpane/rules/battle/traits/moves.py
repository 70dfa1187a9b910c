"""Moves that an enemy makes in place of an attack, and shows beforehand."""

from typing import ClassVar

from attrs import frozen

from worldofpane.rules.battle.battle import Battle
from worldofpane.rules.battle.events import Fate, Trick
from worldofpane.rules.battle.fighter import Blow, Fighter, Harm, Side, Status
from worldofpane.rules.battle.intents import Flee, Intent, Plan, Unleash
from worldofpane.rules.battle.strikes import damage_range, strike
from worldofpane.rules.battle.trait import Move
from worldofpane.rules.values import MonsterId, Percent, Positive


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
        return [f for f in battle.team(fighter.side) if f is not fighter and f.missing_health]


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
        return [part for part in battle.book.monsters[self.parts_of].parts if not battle.kin(part)]


@frozen
class Rallies(Periodic):
    kind: ClassVar[str] = "rallies"
    rounds: Positive

    def intent(self, fighter: Fighter, battle: Battle) -> Intent:
        return Plan.RALLY

    def make(self, fighter: Fighter, battle: Battle) -> None:
        battle.show_trick(fighter, Trick.RALLY)
        for friend in battle.front if fighter.side is Side.ENEMY else battle.team(Side.HERO):
            battle.afflict(friend, Status.RALLIED, self.rounds)


@frozen
class Waters(Periodic):
    kind: ClassVar[str] = "waters"
    monster: MonsterId

    def intent(self, fighter: Fighter, battle: Battle) -> Intent:
        return Plan.WATER

    def make(self, fighter: Fighter, battle: Battle) -> None:
        for plant in battle.kin(self.monster):
            battle.show_trick(fighter, Trick.WATER, plant)
            plant.add(Status.GROWTH, 1)


@frozen
class Misdirects(Periodic):
    kind: ClassVar[str] = "misdirects"
    decoy: MonsterId

    def has_point(self, fighter: Fighter, battle: Battle) -> bool:
        return bool(battle.kin(self.decoy))

    def intent(self, fighter: Fighter, battle: Battle) -> Intent:
        return Plan.MISDIRECT

    def make(self, fighter: Fighter, battle: Battle) -> None:
        decoy = battle.dice.choice(battle.kin(self.decoy))
        battle.show_trick(fighter, Trick.MISDIRECT, decoy)
        battle.state.target = decoy.id


@frozen
class WindsUp(Move):
    """Charge for some turns, then strike without a roll to hit. Cracking it spoils the charge."""

    kind: ClassVar[str] = "winds_up"
    spell: str
    turns: Positive
    percent: Positive
    spent: bool = False

    def wind_up_turns(self) -> int:
        return self.turns

    def is_due(self, fighter: Fighter, battle: Battle) -> bool:
        return True

    def intent(self, fighter: Fighter, battle: Battle) -> Intent:
        left = self.turns - fighter.statuses.get(Status.CHARGE, 0)
        damage = damage_range(battle, fighter, battle.hero, self.percent)
        return Unleash(left + 1, damage)

    def make(self, fighter: Fighter, battle: Battle) -> None:
        if fighter.statuses.get(Status.CHARGE, 0) < self.turns:
            fighter.add(Status.CHARGE, 1)
            return
        del fighter.statuses[Status.CHARGE]
        battle.show_trick(fighter, Trick.UNLEASH)
        rolled = fighter.profile.damage.throw(battle.dice)
        if victim := battle.opponent(fighter):
            strike(battle, fighter, victim, rolled, self.percent, Harm.SPELL)
        if self.spent and fighter.alive:
            battle.remove(fighter, Fate.FLED)


@frozen
class Steals(Move):
    """Pocket some gold with each hit, then run. The mode decides what the loot costs."""

    kind: ClassVar[str] = "steals"
    gold: Positive
    flees_after: Positive

    def on_hit(self, fighter: Fighter, blow: Blow, battle: Battle) -> None:
        fighter.add(Status.LOOT, max(1, self.gold * fighter.scale.reward // 100))

    def is_due(self, fighter: Fighter, battle: Battle) -> bool:
        return fighter.turns >= self.flees_after and Status.LOOT in fighter.statuses

    def intent(self, fighter: Fighter, battle: Battle) -> Intent:
        return Flee(fighter.statuses[Status.LOOT])

    def make(self, fighter: Fighter, battle: Battle) -> None:
        battle.remove(fighter, Fate.FLED)
