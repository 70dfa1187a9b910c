"""Feats that are done to enemies."""

from abc import abstractmethod
from typing import Annotated, ClassVar

from attrs import evolve, field, frozen

from worldofpane.rules.battle.battle import Battle
from worldofpane.rules.battle.cells import ALONG, CELLS, LAST_COLUMN, ONE_CELL, Cell, Mark
from worldofpane.rules.battle.events import Fate, Trick
from worldofpane.rules.battle.feat import Cue, Feat, Whom
from worldofpane.rules.battle.fighter import Fighter, Rank, Side, Status
from worldofpane.rules.battle.gestures import Slam
from worldofpane.rules.battle.moving import carry
from worldofpane.rules.battle.strikes import impact
from worldofpane.rules.values import Between, Percent, Positive


@frozen
class Harmful(Feat):
    whom: Whom = field(default=Whom.IT, kw_only=True)

    def victims(self, cue: Cue, battle: Battle) -> list[Fighter]:
        return [each for each in self.whom.among(cue, battle) if self.works_on(each, battle)]

    def cells(self, cue: Cue, battle: Battle) -> tuple[Cell, ...]:
        return self.whom.cells(cue, battle)

    def do(self, cue: Cue, battle: Battle) -> None:
        # From the back, so that those in front have room to be pushed into.
        for enemy in reversed(self.victims(cue, battle)):
            if enemy.alive:
                self.do_to(enemy, cue, battle)

    def works_on(self, enemy: Fighter, battle: Battle) -> bool:
        return True

    @abstractmethod
    def do_to(self, enemy: Fighter, cue: Cue, battle: Battle) -> None: ...


@frozen
class Hurts(Harmful):
    """By a percentage of the hero's heft, through any defense or cover."""

    kind: ClassVar[str] = "hurts"

    percent: Positive

    def do_to(self, enemy: Fighter, cue: Cue, battle: Battle) -> None:
        impact(battle, enemy, cue.scaled(self.percent))


@frozen
class Stuns(Harmful):
    kind: ClassVar[str] = "stuns"
    is_quiet: ClassVar[bool] = True

    rounds: Positive = 1

    def works_on(self, enemy: Fighter, battle: Battle) -> bool:
        return enemy.profile.rank is not Rank.BOSS and Status.STUNNED not in enemy.statuses

    def do_to(self, enemy: Fighter, cue: Cue, battle: Battle) -> None:
        battle.start_timer(enemy, Status.STUNNED, self.rounds)


@frozen
class Unbalances(Harmful):
    kind: ClassVar[str] = "unbalances"
    is_quiet: ClassVar[bool] = True

    def do_to(self, enemy: Fighter, cue: Cue, battle: Battle) -> None:
        enemy.statuses[Status.OFF_BALANCE] = 1


@frozen
class Pushes(Harmful):
    """Back along its lane, until something is in the way or a trap has it."""

    kind: ClassVar[str] = "pushes"

    steps: Annotated[int, Between(1, LAST_COLUMN)]

    def works_on(self, enemy: Fighter, battle: Battle) -> bool:
        return bool(enemy.cell) and enemy.span == ONE_CELL and enemy.profile.rank is not Rank.BOSS

    def do_to(self, enemy: Fighter, cue: Cue, battle: Battle) -> None:
        if end := self._end(enemy, battle):
            carry(battle, enemy, end)

    def _end(self, enemy: Fighter, battle: Battle) -> Cell | None:
        if enemy.cell is None:
            return None
        end = None
        for cell in ALONG[enemy.lane][enemy.cell.column + 1 :][: self.steps]:
            if not battle.field.can_be_walked_on(cell):
                break
            end = cell
            if battle.field.at(cell):
                break
        return end


@frozen
class Spoils(Harmful):
    """Its wind-up comes to nothing."""

    kind: ClassVar[str] = "spoils"
    is_quiet: ClassVar[bool] = True

    def works_on(self, enemy: Fighter, battle: Battle) -> bool:
        return enemy.mark is not None

    def do_to(self, enemy: Fighter, cue: Cue, battle: Battle) -> None:
        enemy.mark = None


@frozen
class Redirects(Harmful):
    """Its mark leaves the hero, for wherever it covers the most of its friends."""

    kind: ClassVar[str] = "redirects"

    def works_on(self, enemy: Fighter, battle: Battle) -> bool:
        return enemy.mark is not None

    def do_to(self, enemy: Fighter, cue: Cue, battle: Battle) -> None:
        def friends_under(mark: Mark) -> int:
            others = (each for each in battle.field.on(mark.cells) if each is not enemy)
            return sum(1 if each.side is Side.ENEMY else -1 for each in others)

        assert enemy.mark
        marks = (evolve(enemy.mark, aim=cell) for cell in reversed(CELLS))
        clear = (mark for mark in marks if battle.field.hero_cell not in mark.cells)
        enemy.mark = max(clear, key=friends_under)


@frozen
class Ejects(Harmful):
    """An ordinary enemy that is hurt enough is gone, without its parting tricks."""

    kind: ClassVar[str] = "ejects"

    below: Percent

    def works_on(self, enemy: Fighter, battle: Battle) -> bool:
        return enemy.profile.rank is Rank.ORDINARY and enemy.is_below(self.below)

    def do_to(self, enemy: Fighter, cue: Cue, battle: Battle) -> None:
        battle.show_trick(enemy, Trick.EJECT)
        battle.remove(enemy, Fate.SLAIN)


@frozen
class Charms(Harmful):
    """An ordinary enemy changes sides for a while, unless it is the last."""

    kind: ClassVar[str] = "charms"

    rounds: Positive

    def works_on(self, enemy: Fighter, battle: Battle) -> bool:
        is_plain = enemy.profile.rank is Rank.ORDINARY and enemy.span == ONE_CELL
        return is_plain and len(battle.enemies) > 1

    def do_to(self, enemy: Fighter, cue: Cue, battle: Battle) -> None:
        if self.works_on(enemy, battle):
            battle.change_sides(enemy)
            battle.afflict(enemy, Status.ENTRANCED, self.rounds)


@frozen
class Throws(Feat):
    """It is slammed into the nearest other, by no hand and for no grip."""

    kind: ClassVar[str] = "throws"

    def victims(self, cue: Cue, battle: Battle) -> list[Fighter]:
        pair = [*Whom.IT.among(cue, battle), *Whom.NEXT.among(cue, battle)]
        is_possible = len(pair) == 2 and all(each.cell for each in pair)
        return sorted(pair, key=_bulk) if is_possible else []

    def do(self, cue: Cue, battle: Battle) -> None:
        if pair := self.victims(cue, battle):
            lighter, other = pair
            Slam(battle, lighter, other.cells[0], other).land()


def _bulk(enemy: Fighter) -> tuple[bool, int]:
    return enemy.profile.rank is Rank.BOSS, len(enemy.cells)
