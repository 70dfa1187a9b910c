"""Traits that act when somebody falls."""

from __future__ import annotations

from typing import TYPE_CHECKING, Annotated, ClassVar

from attrs import frozen

from worldofpane.rules.battle.events import Fate, Harm, Hurt
from worldofpane.rules.battle.fighter import Fighter, Rank, Status
from worldofpane.rules.battle.strikes import hurt, strike
from worldofpane.rules.battle.traits.base import Trait
from worldofpane.rules.values import Between, MonsterId, Percent, Positive

if TYPE_CHECKING:
    from worldofpane.rules.battle.battle import Battle
    from worldofpane.rules.battle.traits.base import Namer

Brood = Annotated[int, Between(1, 10)]


@frozen
class Splits(Trait):
    """On falling, leave smaller copies behind."""

    kind: ClassVar[str] = "splits"
    into: MonsterId
    count: Brood

    def describe(self, name_of: Namer) -> str:
        return f"Splits into {self.count} × {name_of(self.into)}, unless given a finishing blow."

    def leaves_behind(self) -> tuple[MonsterId, ...]:
        return (self.into,)

    def on_fall(self, fighter: Fighter, battle: Battle) -> None:
        battle.narrate(fighter, "splits. It has been meaning to for a while")
        for _ in range(self.count):
            battle.summon(self.into, by=fighter)


@frozen
class Explodes(Trait):
    kind: ClassVar[str] = "explodes"
    percent: Positive

    def describe(self, name_of: Namer) -> str:
        return f"Explodes for {self.percent}% of its damage, unless given a finishing blow."

    def on_fall(self, fighter: Fighter, battle: Battle) -> None:
        if victim := battle.opponent(fighter):
            rolled = fighter.profile.damage.throw(battle.table.dice)
            strike(battle, fighter, victim, rolled, self.percent, Harm.BLAST)


@frozen
class Regrows(Trait):
    kind: ClassVar[str] = "regrows"
    on: MonsterId
    count: Brood
    most: Positive

    def describe(self, name_of: Namer) -> str:
        return f"{self.count} grow back on {name_of(self.on)}, unless given a finishing blow."

    def on_fall(self, fighter: Fighter, battle: Battle) -> None:
        if fighter.kind and battle.kin(self.on):
            battle.narrate(fighter, "grows back, with company")
            for _ in range(min(self.count, self.most - len(battle.kin(fighter.kind)))):
                battle.summon(fighter.kind, by=fighter)


@frozen
class Backfires(Trait):
    kind: ClassVar[str] = "backfires"
    on: MonsterId
    percent: Percent

    def describe(self, name_of: Namer) -> str:
        return f"Broken in time, it scalds {name_of(self.on)} for {self.percent}% of its health."

    def on_fall(self, fighter: Fighter, battle: Battle) -> None:
        self._scald(fighter, battle, spared=0)

    def on_finished(self, fighter: Fighter, battle: Battle) -> None:
        # Never to the death, since the owner's own fall might hurt the hero or bring others.
        self._scald(fighter, battle, spared=1)

    def _scald(self, fighter: Fighter, battle: Battle, spared: int) -> None:
        for owner in battle.kin(self.on):
            battle.narrate(fighter, f"tips over {owner.name}")
            amount = min(owner.share(self.percent), owner.health - spared)
            hurt(battle, Hurt(owner, None, amount, Harm.BLAST))


@frozen
class RisesAgain(Trait):
    kind: ClassVar[str] = "rises_again"
    out_of: MonsterId
    percent: Percent

    def describe(self, name_of: Namer) -> str:
        return f"Rises with {self.percent}% health out of any {name_of(self.out_of)} left standing."

    def cheats_fall(self, fighter: Fighter, battle: Battle) -> bool:
        # Neither itself, nor a boss, whose going would take its parts along.
        others = (each for each in battle.kin(self.out_of) if each is not fighter)
        vessels = [each for each in others if each.profile.rank is not Rank.BOSS]
        if vessels:
            battle.remove(vessels[0], Fate.SLAIN)
            fighter.restore(fighter.share(self.percent))
            fighter.statuses.clear()
            battle.narrate(fighter, f"rises again out of a {vessels[0].name}")
        return bool(vessels)


@frozen
class Reprieve(Trait):
    kind: ClassVar[str] = "reprieve"
    percent: Percent

    def describe(self, name_of: Namer) -> str:
        return f"Once a battle, a fatal blow leaves {self.percent}% health instead."

    def cheats_fall(self, fighter: Fighter, battle: Battle) -> bool:
        if Status.REPRIEVED in fighter.statuses:
            return False
        fighter.add(Status.REPRIEVED, 1)
        fighter.restore(fighter.share(self.percent))
        battle.narrate(fighter, "survives on a technicality")
        return True


@frozen
class Feasts(Trait):
    kind: ClassVar[str] = "feasts"
    percent: Percent

    def describe(self, name_of: Namer) -> str:
        return f"Each finishing blow heals {self.percent}% of max health."

    def on_finish(self, fighter: Fighter, battle: Battle) -> None:
        battle.heal(fighter, fighter.share(self.percent))


@frozen
class Recharges(Trait):
    kind: ClassVar[str] = "recharges"
    mana: Positive

    def describe(self, name_of: Namer) -> str:
        return f"Each kill returns {self.mana} mana."

    def on_kill(self, fighter: Fighter, victim: Fighter, battle: Battle) -> None:
        fighter.mana = min(fighter.profile.max_mana, fighter.mana + self.mana)
