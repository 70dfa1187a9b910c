"""Feats that the hero does, or gains by."""

from typing import ClassVar

from attrs import frozen

from worldofpane.rules.battle.battle import Battle
from worldofpane.rules.battle.cells import Cell
from worldofpane.rules.battle.feat import Cue, Feat, Whom
from worldofpane.rules.battle.fighter import Fighter, Status
from worldofpane.rules.battle.magic import Casts, Spell
from worldofpane.rules.battle.strikes import attack
from worldofpane.rules.battle.trait import Term
from worldofpane.rules.values import Percent, Positive, SpellId

# Of max health. Without it a long, easy battle would build a ward that nothing could break.
MOST_WARD_PERCENT = 30


@frozen
class Attacks(Feat):
    kind: ClassVar[str] = "attacks"

    def victims(self, cue: Cue, battle: Battle) -> list[Fighter]:
        return Whom.IT.among(cue._replace(subject=battle.victim_for(battle.hero)), battle)

    def do(self, cue: Cue, battle: Battle) -> None:
        for victim in self.victims(cue, battle):
            attack(battle, battle.hero, victim)


@frozen
class CastsFree(Feat):
    """A spell of either stance, for no mana."""

    kind: ClassVar[str] = "casts"

    spell: SpellId
    percent: Positive = 100

    def victims(self, cue: Cue, battle: Battle) -> list[Fighter]:
        spell, first = self._spell(battle), self._first(cue, battle)
        return spell.victims(first, battle) if first and spell.damage else []

    def cells(self, cue: Cue, battle: Battle) -> tuple[Cell, ...]:
        return super().cells(cue, battle) or (battle.field.hero_cell,)

    def has_point(self, cue: Cue, battle: Battle) -> bool:
        spell = self._spell(battle)
        return super().has_point(cue, battle) if spell.damage else not battle.over

    def do(self, cue: Cue, battle: Battle) -> None:
        casting = _casting(battle).at(cue.scaled(self.percent))
        casting.cast(self.spell, self._spell(battle), battle.hero, battle, self._first(cue, battle))

    def _spell(self, battle: Battle) -> Spell:
        return _casting(battle).known[self.spell]

    def _first(self, cue: Cue, battle: Battle) -> Fighter | None:
        return next(iter(Whom.IT.among(cue, battle) or Whom.NEXT.among(cue, battle)), None)


def _casting(battle: Battle) -> Casts:
    casting = battle.hero.profile.trait(Casts)
    assert casting, "Every hero can cast."
    return casting


@frozen
class Gain(Feat):
    is_quiet: ClassVar[bool] = True

    def cells(self, cue: Cue, battle: Battle) -> tuple[Cell, ...]:
        return (battle.field.hero_cell,)


@frozen
class Wards(Gain):
    kind: ClassVar[str] = "wards"

    percent: Percent

    def has_point(self, cue: Cue, battle: Battle) -> bool:
        return self._room(battle.hero) > 0 and not battle.over

    def do(self, cue: Cue, battle: Battle) -> None:
        hero = battle.hero
        hero.add(Status.WARD, min(self._room(hero), hero.share(cue.scaled(self.percent))))

    def _room(self, hero: Fighter) -> int:
        return hero.share(MOST_WARD_PERCENT) - hero.statuses.get(Status.WARD, 0)


@frozen
class Restores(Gain):
    kind: ClassVar[str] = "restores"

    percent: Percent

    def has_point(self, cue: Cue, battle: Battle) -> bool:
        return battle.hero.missing_health > 0

    def do(self, cue: Cue, battle: Battle) -> None:
        battle.heal(battle.hero, battle.hero.share(cue.scaled(self.percent)))


@frozen
class Grips(Gain):
    kind: ClassVar[str] = "grips"
    needs_drags: ClassVar[bool] = True

    pips: Positive = 1

    def has_point(self, cue: Cue, battle: Battle) -> bool:
        return battle.grip.pips < battle.term(Term.MOST_GRIP)

    def do(self, cue: Cue, battle: Battle) -> None:
        battle.grip.pips = min(battle.term(Term.MOST_GRIP), battle.grip.pips + self.pips)


@frozen
class Hastens(Gain):
    kind: ClassVar[str] = "hastens"
    needs_knack: ClassVar[bool] = True

    rounds: Positive

    def has_point(self, cue: Cue, battle: Battle) -> bool:
        return battle.grip.knack_wait > 0

    def do(self, cue: Cue, battle: Battle) -> None:
        battle.grip.knack_wait = max(0, battle.grip.knack_wait - self.rounds)
