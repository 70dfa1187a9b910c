"""Moves that an enemy makes in place of an attack, and shows beforehand."""

from __future__ import annotations

from typing import TYPE_CHECKING, ClassVar

from attrs import frozen

from worldofpane.rules.battle.events import Fate, Harm, Hurt
from worldofpane.rules.battle.fighter import Fighter, Side, Status
from worldofpane.rules.battle.strikes import damage_range, strike
from worldofpane.rules.battle.traits.base import Move
from worldofpane.rules.values import MonsterId, Percent, Positive

if TYPE_CHECKING:
    from worldofpane.rules.battle.battle import Battle
    from worldofpane.rules.battle.traits.base import Namer


@frozen
class Periodic(Move):
    """A move made on every so-manyth turn, if there is any point to it."""

    every: Positive

    def is_due(self, fighter: Fighter, battle: Battle) -> bool:
        return (fighter.turns + 1) % self.every == 0 and self.has_point(fighter, battle)

    def has_point(self, fighter: Fighter, battle: Battle) -> bool:
        return True

    @property
    def how_often(self) -> str:
        return "Each turn" if self.every == 1 else f"Every {self.every} turns"


@frozen
class Heals(Periodic):
    kind: ClassVar[str] = "heals"
    percent: Percent

    def describe(self, name_of: Namer) -> str:
        return f"{self.how_often}, heals its worst-hurt friend by {self.percent}%."

    def has_point(self, fighter: Fighter, battle: Battle) -> bool:
        return bool(self._patients(fighter, battle))

    def announce(self, fighter: Fighter, battle: Battle) -> str:
        return "Heals a friend next"

    def make(self, fighter: Fighter, battle: Battle) -> None:
        patient = max(self._patients(fighter, battle), key=lambda each: each.missing_health)
        battle.narrate(fighter, f"patches up {patient.name}")
        battle.heal(patient, patient.share(self.percent))

    def _patients(self, fighter: Fighter, battle: Battle) -> list[Fighter]:
        return [f for f in battle.team(fighter.side) if f is not fighter and f.missing_health]


@frozen
class Summons(Periodic):
    kind: ClassVar[str] = "summons"
    monster: MonsterId
    most: Positive

    def describe(self, name_of: Namer) -> str:
        return f"{self.how_often}, calls up a {name_of(self.monster)} (at most {self.most})."

    def has_point(self, fighter: Fighter, battle: Battle) -> bool:
        return sum(each.kind == self.monster for each in battle.team(fighter.side)) < self.most

    def announce(self, fighter: Fighter, battle: Battle) -> str:
        return "Summons next"

    def make(self, fighter: Fighter, battle: Battle) -> None:
        battle.narrate(fighter, f"calls up a {battle.summon(self.monster, by=fighter).name}")


@frozen
class Reinstates(Periodic):
    kind: ClassVar[str] = "reinstates"
    parts_of: MonsterId

    def describe(self, name_of: Namer) -> str:
        return f"{self.how_often}, brings back a broken part of {name_of(self.parts_of)}."

    def has_point(self, fighter: Fighter, battle: Battle) -> bool:
        return bool(self._missing(battle))

    def announce(self, fighter: Fighter, battle: Battle) -> str:
        return "Renews a clause next"

    def make(self, fighter: Fighter, battle: Battle) -> None:
        battle.narrate(fighter, f"renews {battle.summon(self._missing(battle)[0], fighter).name}")

    def _missing(self, battle: Battle) -> list[MonsterId]:
        return [part for part in battle.book.monsters[self.parts_of].parts if not battle.kin(part)]


@frozen
class Rallies(Periodic):
    kind: ClassVar[str] = "rallies"
    rounds: Positive

    def describe(self, name_of: Namer) -> str:
        return f"{self.how_often}, rallies the front line to hit harder for {self.rounds} rounds."

    def announce(self, fighter: Fighter, battle: Battle) -> str:
        return "Rallies next"

    def make(self, fighter: Fighter, battle: Battle) -> None:
        battle.narrate(fighter, "gives a rousing speech, all hot air")
        for friend in battle.front if fighter.side is Side.ENEMY else battle.team(Side.HERO):
            battle.afflict(friend, Status.RALLIED, self.rounds)


@frozen
class Waters(Periodic):
    kind: ClassVar[str] = "waters"
    monster: MonsterId

    def describe(self, name_of: Namer) -> str:
        return f"{self.how_often}, makes {name_of(self.monster)} hit harder for good."

    def announce(self, fighter: Fighter, battle: Battle) -> str:
        return "Waters next"

    def make(self, fighter: Fighter, battle: Battle) -> None:
        for plant in battle.kin(self.monster):
            battle.narrate(fighter, f"waters {plant.name}, which grows")
            plant.add(Status.GROWTH, 1)


@frozen
class Misdirects(Periodic):
    kind: ClassVar[str] = "misdirects"
    decoy: MonsterId

    def describe(self, name_of: Namer) -> str:
        return f"{self.how_often}, turns your aim onto a {name_of(self.decoy)}."

    def has_point(self, fighter: Fighter, battle: Battle) -> bool:
        return bool(battle.kin(self.decoy))

    def announce(self, fighter: Fighter, battle: Battle) -> str:
        return "Swaps places next"

    def make(self, fighter: Fighter, battle: Battle) -> None:
        decoy = battle.table.dice.choice(battle.kin(self.decoy))
        battle.narrate(fighter, f"steps aside. You are aiming at a {decoy.name}")
        battle.state.target = decoy.id


@frozen
class WindsUp(Move):
    """Charge for some turns, then strike without a roll to hit. Cracking it spoils the charge."""

    kind: ClassVar[str] = "winds_up"
    spell: str
    turns: Positive
    percent: Positive
    spent: bool = False

    def describe(self, name_of: Namer) -> str:
        return f"Winds up for {self.turns} turns, then {self.spell} hits for {self.percent}%."

    def wind_up_turns(self) -> int:
        return self.turns

    def is_due(self, fighter: Fighter, battle: Battle) -> bool:
        return True

    def announce(self, fighter: Fighter, battle: Battle) -> str:
        left = self.turns - fighter.statuses.get(Status.CHARGE, 0)
        damage = damage_range(battle, fighter, battle.hero, self.percent)
        return f"{self.spell} {f'in {left + 1}' if left else 'next'} · {damage}"

    def make(self, fighter: Fighter, battle: Battle) -> None:
        if fighter.statuses.get(Status.CHARGE, 0) < self.turns:
            fighter.add(Status.CHARGE, 1)
            return
        del fighter.statuses[Status.CHARGE]
        battle.narrate(fighter, f"lets fly with {self.spell}")
        rolled = fighter.profile.damage.throw(battle.table.dice)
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

    def describe(self, name_of: Namer) -> str:
        return f"Pockets gold with each hit, and runs off with it after {self.flees_after} turns."

    def on_hit(self, fighter: Fighter, blow: Hurt, battle: Battle) -> None:
        fighter.add(Status.LOOT, max(1, self.gold * fighter.scale.reward // 100))

    def is_due(self, fighter: Fighter, battle: Battle) -> bool:
        return fighter.turns >= self.flees_after and Status.LOOT in fighter.statuses

    def announce(self, fighter: Fighter, battle: Battle) -> str:
        return f"Flees next with {fighter.statuses[Status.LOOT]} gold"

    def make(self, fighter: Fighter, battle: Battle) -> None:
        battle.remove(fighter, Fate.FLED)
