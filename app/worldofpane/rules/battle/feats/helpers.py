"""Feats that bring pieces onto the hero's side, and set them to work."""

from enum import StrEnum, auto
from typing import Annotated, ClassVar

from attrs import frozen

from worldofpane.rules.battle.battle import Battle
from worldofpane.rules.battle.cells import COLUMNS, Cell, clamped
from worldofpane.rules.battle.events import Summoned
from worldofpane.rules.battle.feat import Cue, Feat, Whom
from worldofpane.rules.battle.fighter import Fighter, Rank, Scale, Side
from worldofpane.rules.battle.moving import next_cell
from worldofpane.rules.battle.strikes import attack
from worldofpane.rules.values import Between, MonsterId

_PAST_THE_HERO = range(1, COLUMNS)


class Site(StrEnum):
    THERE = auto()
    # Where it, or else any other enemy, is about to step.
    IN_FRONT = auto()
    AT_HAND = auto()


@frozen
class Builds(Feat):
    """A helper's health is a percentage of the hero's, and its damage is in tenths of a blow."""

    kind: ClassVar[str] = "builds"

    monster: MonsterId
    site: Site = Site.THERE
    most: Annotated[int, Between(1, 9)] = 3

    def cells(self, cue: Cue, battle: Battle) -> tuple[Cell, ...]:
        standing = sum(ally.kind == self.monster for ally in battle.state.allies)
        cell = self._site(cue, battle) if standing < self.most and not battle.over else None
        return (cell,) if cell else ()

    def has_point(self, cue: Cue, battle: Battle) -> bool:
        return bool(self.cells(cue, battle))

    def do(self, cue: Cue, battle: Battle) -> None:
        hero = battle.hero.profile
        health, damage = cue.scaled(hero.max_health), cue.scaled(10 * hero.heft)
        scale = Scale(max(1, health), max(1, damage), 0, max(0, hero.to_hit))
        for cell in self.cells(cue, battle):
            helper = battle.queue(self.monster, scale, cell.lane, Side.HERO)
            battle.field.put(helper, cell)
            battle.tell(Summoned(helper.who, battle.hero.who))

    def _site(self, cue: Cue, battle: Battle) -> Cell | None:
        field = battle.field
        if self.site is Site.THERE:
            return field.free_near(cue.cell)
        if self.site is Site.AT_HAND:
            # A fixture would be flattened in front of the hero, where an ally is a shield.
            shelters = battle.book.monsters[self.monster].rank is Rank.FIXTURE
            beside = field.free_near(field.hero_cell, range(1)) if shelters else None
            return beside or field.free_near(field.hero_cell, range(3))
        for enemy in (*Whom.IT.among(cue, battle), *field.enemies):
            if (step := next_cell(battle, enemy)) and field.at(step) is None:
                return step
        return field.free_near(clamped(cue.cell.column - 1, cue.cell.lane), _PAST_THE_HERO)


@frozen
class Orders(Feat):
    """Every armed helper attacks it at once."""

    kind: ClassVar[str] = "orders"

    def victims(self, cue: Cue, battle: Battle) -> list[Fighter]:
        return Whom.IT.among(cue, battle)

    def do(self, cue: Cue, battle: Battle) -> None:
        for ally in [each for each in battle.state.allies if each.profile.is_armed]:
            victims = self.victims(cue, battle) or Whom.NEXT.among(cue, battle)
            if ally.alive and victims:
                attack(battle, ally, victims[0])


@frozen
class Drops(Feat):
    """A chest, worth as much as one that the enemy would leave."""

    kind: ClassVar[str] = "drops"

    chest: MonsterId

    def cells(self, cue: Cue, battle: Battle) -> tuple[Cell, ...]:
        cell = battle.field.free_near(Cell(COLUMNS // 2, cue.cell.lane), _PAST_THE_HERO)
        return (cell,) if cell and cue.subject and not battle.over else ()

    def has_point(self, cue: Cue, battle: Battle) -> bool:
        return bool(self.cells(cue, battle))

    def do(self, cue: Cue, battle: Battle) -> None:
        for cell in self.cells(cue, battle):
            assert cue.subject
            chest = battle.enlist(self.chest, cue.subject.scale, Side.NOBODY, cell)
            battle.tell(Summoned(chest.who, cue.subject.who))
