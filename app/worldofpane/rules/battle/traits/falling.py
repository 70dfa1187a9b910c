"""Traits that act when somebody falls."""

from typing import Annotated, ClassVar

from attrs import frozen

from worldofpane.rules.battle.battle import Battle
from worldofpane.rules.battle.cells import Cell
from worldofpane.rules.battle.events import Fate, Trick
from worldofpane.rules.battle.fighter import Blow, Fighter, Harm, Rank, Side, Status
from worldofpane.rules.battle.strikes import hurt, strike
from worldofpane.rules.battle.trait import Trait
from worldofpane.rules.values import Between, MonsterId, Percent, Positive

Brood = Annotated[int, Between(1, 10)]


@frozen
class Splits(Trait):
    """On falling, leave smaller copies behind."""

    kind: ClassVar[str] = "splits"
    into: MonsterId
    count: Brood

    def leaves_behind(self) -> tuple[MonsterId, ...]:
        return (self.into,)

    def on_fall(self, fighter: Fighter, battle: Battle) -> None:
        battle.show_trick(fighter, Trick.SPLIT)
        for _ in range(self.count):
            battle.summon(self.into, by=fighter)


@frozen
class Explodes(Trait):
    """Burst on its neighbours when it falls, or on whatever it is slammed into."""

    kind: ClassVar[str] = "explodes"

    # Of its own damage, to the hero's side, and of a monster's max health.
    percent: Positive
    share: Percent = 50

    def on_fall(self, fighter: Fighter, battle: Battle) -> None:
        if fighter.last_cell:
            self._burst(fighter, fighter.last_cell, battle)

    def on_slam(self, fighter: Fighter, other: Fighter, at: Cell, battle: Battle) -> bool:
        battle.remove(fighter, Fate.SLAIN)
        self._burst(fighter, at, battle, also=other)
        return True

    def _burst(
        self, fighter: Fighter, at: Cell, battle: Battle, also: Fighter | None = None
    ) -> None:
        battle.show_trick(fighter, Trick.BURST, also)
        damage = fighter.profile.damage
        for victim in dict.fromkeys(filter(None, (also, *battle.field.around(at)))):
            if victim.side is Side.ENEMY:
                share = self.share // (4 if victim.profile.rank is Rank.BOSS else 1)
                hurt(battle, Blow(victim, fighter, victim.share(share), Harm.BLAST))
            elif victim.profile.is_targetable and victim.alive:
                mean = (damage.low + damage.high) // 2
                strike(battle, fighter, victim, mean, self.percent, Harm.BLAST)


@frozen
class Regrows(Trait):
    kind: ClassVar[str] = "regrows"
    on: MonsterId
    count: Brood
    most: Positive

    def on_fall(self, fighter: Fighter, battle: Battle) -> None:
        if fighter.kind and battle.kin(self.on):
            battle.show_trick(fighter, Trick.REGROW)
            for _ in range(min(self.count, self.most - len(battle.kin(fighter.kind)))):
                battle.summon(fighter.kind, by=fighter)


@frozen
class RisesAgain(Trait):
    kind: ClassVar[str] = "rises_again"
    out_of: MonsterId
    percent: Percent

    def cheats_fall(self, fighter: Fighter, battle: Battle) -> bool:
        # Neither itself, nor a boss, whose going would take its parts along.
        others = (each for each in battle.kin(self.out_of) if each is not fighter)
        vessels = [each for each in others if each.profile.rank is not Rank.BOSS]
        if vessels:
            battle.remove(vessels[0], Fate.SLAIN)
            fighter.restore(fighter.share(self.percent))
            fighter.statuses.clear()
            battle.show_trick(fighter, Trick.RISE_AGAIN, vessels[0])
        return bool(vessels)


@frozen
class Reprieve(Trait):
    kind: ClassVar[str] = "reprieve"
    percent: Percent

    def cheats_fall(self, fighter: Fighter, battle: Battle) -> bool:
        if Status.REPRIEVED in fighter.statuses:
            return False
        fighter.add(Status.REPRIEVED, 1)
        fighter.restore(fighter.share(self.percent))
        battle.show_trick(fighter, Trick.SURVIVE)
        return True


@frozen
class Feasts(Trait):
    kind: ClassVar[str] = "feasts"
    percent: Percent

    def on_finish(self, fighter: Fighter, battle: Battle) -> None:
        battle.heal(fighter, fighter.share(self.percent))


@frozen
class Recharges(Trait):
    kind: ClassVar[str] = "recharges"
    mana: Positive

    def on_kill(self, fighter: Fighter, victim: Fighter, battle: Battle) -> None:
        fighter.restore_mana(self.mana)
