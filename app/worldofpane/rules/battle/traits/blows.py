"""Traits that change a blow, or answer one."""

from typing import Annotated, ClassVar

from attrs import field, frozen

from worldofpane.rules.battle.battle import Battle
from worldofpane.rules.battle.fighter import AILMENTS, Blow, Fighter, Harm, Side, Status
from worldofpane.rules.battle.strikes import D20, attack, hurt, strike
from worldofpane.rules.battle.trait import Trait
from worldofpane.rules.values import Between, Natural, Percent, Positive

_INFLICTABLE = (*AILMENTS, Status.STUNNED, Status.SILENCED)


@frozen
class Guards(Trait):
    kind: ClassVar[str] = "guards"
    percent: Percent

    def sheltered_percent(self) -> int:
        return self.percent


@frozen
class Bane(Trait):
    """Deal more, or less: to fighters with a tag, or without one to all."""

    kind: ClassVar[str] = "bane"
    percent: Natural
    against: str = ""

    def dealt_percent(self, fighter: Fighter, victim: Fighter, battle: Battle) -> int:
        return self.percent if not self.against or self.against in victim.profile.tags else 100


@frozen
class Takes(Trait):
    """Take more, or less: from fighters with a tag, or without one from all."""

    kind: ClassVar[str] = "takes"
    percent: Positive
    against: str = ""

    def taken_percent(self, fighter: Fighter, attacker: Fighter, battle: Battle) -> int:
        return self.percent if not self.against or self.against in attacker.profile.tags else 100


@frozen
class Enrages(Trait):
    kind: ClassVar[str] = "enrages"
    below: Percent
    percent: Positive

    def dealt_percent(self, fighter: Fighter, victim: Fighter, battle: Battle) -> int:
        return self.percent if fighter.is_below(self.below) else 100


@frozen
class Thrives(Trait):
    kind: ClassVar[str] = "thrives"
    above: Percent
    percent: Positive

    def dealt_percent(self, fighter: Fighter, victim: Fighter, battle: Battle) -> int:
        return 100 if fighter.is_below(self.above) else self.percent


@frozen
class Inflicts(Trait):
    kind: ClassVar[str] = "inflicts"
    status: Status = field()
    rounds: Positive
    chance: Percent = 100

    @status.validator
    def _is_harmful(self, _: object, status: Status) -> None:
        if status not in _INFLICTABLE:
            raise ValueError(f"status must be one of {', '.join(_INFLICTABLE)}")

    def on_hit(self, fighter: Fighter, blow: Blow, battle: Battle) -> None:
        fresh = blow.victim.alive and self.status not in blow.victim.statuses
        if fresh and battle.dice.chance(self.chance):
            battle.afflict(blow.victim, self.status, self.rounds)


@frozen
class Leeches(Trait):
    kind: ClassVar[str] = "leeches"
    percent: Positive

    def on_hit(self, fighter: Fighter, blow: Blow, battle: Battle) -> None:
        battle.heal(fighter, battle.dice.scale(blow.amount, self.percent))


@frozen
class SapsMana(Trait):
    kind: ClassVar[str] = "saps_mana"
    amount: Positive

    def on_hit(self, fighter: Fighter, blow: Blow, battle: Battle) -> None:
        blow.victim.mana = max(0, blow.victim.mana - self.amount)


@frozen
class Thorns(Trait):
    kind: ClassVar[str] = "thorns"
    percent: Positive

    def on_hurt(self, fighter: Fighter, blow: Blow, battle: Battle) -> None:
        if blow.harm is Harm.WEAPON and blow.source:
            _return_damage(battle, blow, blow.source, self.percent)


@frozen
class Reflects(Trait):
    kind: ClassVar[str] = "reflects"
    percent: Positive

    def on_hurt(self, fighter: Fighter, blow: Blow, battle: Battle) -> None:
        if blow.harm is Harm.SPELL and blow.source:
            _return_damage(battle, blow, blow.source, self.percent)


def _return_damage(battle: Battle, blow: Blow, attacker: Fighter, percent: int) -> None:
    if blow.victim.is_hero:
        # A monster's might is only its dungeon's scale, and the blow it returns has its own.
        percent = percent * blow.victim.profile.might // 100
    amount = battle.dice.scale(blow.amount, percent)
    if amount and attacker.profile.is_targetable:
        hurt(battle, Blow(attacker, blow.victim, amount, Harm.THORNS))


@frozen
class Regenerates(Trait):
    kind: ClassVar[str] = "regenerates"
    percent: Percent

    def after_turn(self, fighter: Fighter, battle: Battle) -> None:
        battle.heal(fighter, fighter.share(self.percent))


@frozen
class Rerolls(Trait):
    kind: ClassVar[str] = "rerolls"
    up_to: Annotated[int, Between(1, D20 - 1)]

    def rerolled_up_to(self) -> int:
        return self.up_to


@frozen
class Cleaves(Trait):
    kind: ClassVar[str] = "cleaves"
    percent: Positive

    def on_hit(self, fighter: Fighter, blow: Blow, battle: Battle) -> None:
        foes = battle.team(Side.HERO) if fighter.side is Side.ENEMY else battle.field.enemies
        others = (each for each in foes if each is not blow.victim and each.profile.is_targetable)
        if other := next((each for each in others if Status.REELING not in each.statuses), None):
            rolled = fighter.profile.damage.throw(battle.dice)
            strike(battle, fighter, other, rolled, self.percent, Harm.SPILL)


@frozen
class Ambushes(Trait):
    kind: ClassVar[str] = "ambushes"
    rounds: Positive

    def after_turn(self, fighter: Fighter, battle: Battle) -> None:
        if battle.state.round <= self.rounds and (victim := battle.opponent(fighter)):
            attack(battle, fighter, victim)


@frozen
class StartsWarded(Trait):
    kind: ClassVar[str] = "starts_warded"
    percent: Percent

    def on_battle_start(self, fighter: Fighter, battle: Battle) -> None:
        fighter.add(Status.WARD, fighter.share(self.percent))
