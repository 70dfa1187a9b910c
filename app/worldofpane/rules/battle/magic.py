"""Spells, and the roll to cast one each turn."""

from enum import StrEnum
from functools import cached_property
from math import inf

from attrs import Factory, evolve, frozen

from worldofpane.rules.battle.battle import Battle
from worldofpane.rules.battle.cells import Shape, shaped
from worldofpane.rules.battle.events import SpellCast
from worldofpane.rules.battle.field import steps_between
from worldofpane.rules.battle.fighter import AILMENTS, Fighter, Harm, Side, Status
from worldofpane.rules.battle.occasions import Occasion
from worldofpane.rules.battle.strikes import strike
from worldofpane.rules.battle.trait import Trait
from worldofpane.rules.dice import Roll
from worldofpane.rules.values import Natural, Percent, Positive, SpellId

# With no mana to spare the chance falls to this share of the full one.
DRAINED_PERCENT = 40


class Stance(StrEnum):
    OFFENSIVE = "offensive"
    HEALING = "healing"


class Spread(StrEnum):
    """Whom a spell strikes besides the hero's victim."""

    CHAIN = "chain"
    LANE = "lane"
    BURST = "burst"


@frozen
class Spell:
    """Damage is a percentage of the caster's spell dice; the rest are shares of max health."""

    name: str
    stance: Stance
    mana: Positive
    damage: Natural = 0
    spread: Spread = Spread.CHAIN
    # For a chain, each of whose links is the nearest to the last.
    targets: Positive = 1
    heal: Percent = 0
    ward: Percent = 0
    mend_rounds: Natural = 0

    def victims(self, first: Fighter, battle: Battle) -> list[Fighter]:
        """It spares any other that reels, so as not to steal a finishing blow."""
        field = battle.field
        if self.spread is Spread.CHAIN:
            return self._chain(first, battle)
        if self.spread is Spread.LANE and first.cell:
            near = field.on(shaped(Shape.LANE, first.cell))
        else:
            near = field.neighbours(first)
        foes = (each for each in near if each.side is Side.ENEMY and each is not first)
        return [first, *(each for each in foes if Status.REELING not in each.statuses)]

    def _chain(self, first: Fighter, battle: Battle) -> list[Fighter]:
        links = [first]
        others = battle.field.enemies if self.targets > 1 else ()
        left = [e for e in others if e is not first and Status.REELING not in e.statuses]
        while left and len(links) < self.targets:
            links.append(min(left, key=lambda each: steps_between(links[-1], each)))
            left.remove(links[-1])
        return links

    def is_wasted_on(self, caster: Fighter) -> bool:
        if self.ward:
            return Status.WARD in caster.statuses
        if self.mend_rounds and Status.MENDING in caster.statuses:
            return True
        if self.damage:
            return False
        # Only a spell that mends lifts the void on healing.
        is_void = Status.VOIDED in caster.statuses and not self.mend_rounds
        return is_void or not caster.missing_health


@frozen
class Casts(Trait):
    """After each attack, roll to cast one of the stance's spells."""

    spells: tuple[tuple[SpellId, Spell], ...]
    full_chance: int
    dice: Roll
    power: int
    cost_percent: int
    # Those of both stances, for a feat that names one.
    known: dict[SpellId, Spell] = Factory(dict)

    def at(self, percent: int) -> "Casts":
        """With that percentage of its power."""
        return evolve(self, power=self.power * percent // 100)

    def cost(self, spell: Spell) -> int:
        return max(1, spell.mana * self.cost_percent // 100)

    @cached_property
    def _least_cost(self) -> float:
        return min((self.cost(spell) for _, spell in self.spells), default=inf)

    def chance(self, caster: Fighter) -> int:
        """Percent a turn. It falls with the share of mana left."""
        if caster.mana < self._least_cost or Status.SILENCED in caster.statuses:
            return 0
        share = DRAINED_PERCENT + (100 - DRAINED_PERCENT) * caster.mana // caster.profile.max_mana
        return min(100, self.full_chance * share // 100)

    def damage_percent(self, spell: Spell) -> int:
        return spell.damage * self.power // 100

    def mean_damage(self, caster: Fighter, spell: Spell) -> int:
        """To each target, before its defense."""
        twice = (self.dice.low + self.dice.high) * self.damage_percent(spell)
        return twice * caster.profile.might // (2 * 100**2)

    def amount(self, caster: Fighter, share: int) -> int:
        """The health that a spell with this share heals or wards."""
        return caster.share(share * self.power // 100)

    def after_turn(self, fighter: Fighter, battle: Battle) -> None:
        if not battle.dice.chance(self.chance(fighter)):
            return
        useful = [each for each in self._affordable(fighter) if not each[1].is_wasted_on(fighter)]
        if useful:
            spell_id, spell = battle.dice.choice(useful)
            fighter.mana -= self.cost(spell)
            self.cast(spell_id, spell, fighter, battle)

    def cast(
        self, key: SpellId, spell: Spell, caster: Fighter, battle: Battle, at: Fighter | None = None
    ) -> None:
        battle.tell(SpellCast(key))
        if spell.damage and (first := at or battle.victim_for(caster)):
            self._strike(spell, caster, first, battle)
        self._mend(spell, caster, battle)
        battle.occur(Occasion.SPELL, at)

    def _affordable(self, caster: Fighter) -> list[tuple[SpellId, Spell]]:
        return [each for each in self.spells if self.cost(each[1]) <= caster.mana]

    def _mend(self, spell: Spell, caster: Fighter, battle: Battle) -> None:
        if spell.mend_rounds:
            for ailment in AILMENTS:
                caster.statuses.pop(ailment, None)
            caster.statuses[Status.MENDING] = spell.mend_rounds
        if spell.heal:
            battle.heal(caster, self.amount(caster, spell.heal))
        if spell.ward:
            caster.add(Status.WARD, self.amount(caster, spell.ward))

    def _strike(self, spell: Spell, caster: Fighter, first: Fighter, battle: Battle) -> None:
        for victim in spell.victims(first, battle):
            if victim.alive and not battle.over:
                rolled = self.dice.throw(battle.dice)
                strike(battle, caster, victim, rolled, self.damage_percent(spell), Harm.SPELL)
