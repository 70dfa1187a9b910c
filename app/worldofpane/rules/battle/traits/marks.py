"""Wind-ups, which mark cells and land on whoever is there."""

from typing import ClassVar

from attrs import evolve, frozen

from worldofpane.rules.battle.battle import Battle
from worldofpane.rules.battle.cells import ONE_CELL, Cell, Mark, Shape
from worldofpane.rules.battle.events import Fate, Marked, MarkLanded, Trick
from worldofpane.rules.battle.fighter import Blow, Fighter, Harm, Rank, Side
from worldofpane.rules.battle.intents import Intent, TakeAim, Unleash
from worldofpane.rules.battle.occasions import Occasion
from worldofpane.rules.battle.strikes import damage_range, hurt, strike
from worldofpane.rules.battle.trait import Move, Term
from worldofpane.rules.values import Natural, Positive


def mark_damage(battle: Battle, enemy: Fighter) -> int:
    """What any mark does to a monster that it lands on."""
    rules = battle.book.rules
    is_boss = enemy.profile.rank is Rank.BOSS
    return enemy.share(rules.boss_mark_percent if is_boss else battle.term(Term.MARK_PERCENT))


@frozen
class WindsUp(Move):
    """Mark the hero's cells, then strike them with no roll to hit. Cracking it spoils the mark."""

    kind: ClassVar[str] = "winds_up"
    lands_marks: ClassVar[bool] = True

    spell: str
    shape: Shape
    percent: Positive
    # Its turns from one mark to the next, and before the first.
    every: Positive = 6
    after: Natural = 0
    spent: bool = False

    def is_due(self, fighter: Fighter, battle: Battle) -> bool:
        if fighter.mark:
            return True
        if fighter.turns < self.after or (fighter.turns - self.after) % self.every:
            return False
        marks = sum(enemy.mark is not None for enemy in battle.field.enemies)
        return marks < battle.book.rules.most_marks

    def intent(self, fighter: Fighter, battle: Battle) -> Intent:
        if fighter.mark is None:
            return TakeAim(self.shape)
        return Unleash(fighter.mark, damage_range(battle, fighter, battle.hero, self.percent))

    def make(self, fighter: Fighter, battle: Battle) -> None:
        mark = fighter.mark
        if mark is None:
            self._take_aim(fighter, battle)
        elif mark.turns > 1:
            fighter.mark = evolve(mark, turns=mark.turns - 1)
        else:
            fighter.mark = None
            self._land(fighter, mark, battle)

    def _take_aim(self, fighter: Fighter, battle: Battle) -> None:
        turns = max(1, battle.term(Term.MARK_TURNS))
        fighter.mark = Mark(self.shape, battle.field.hero_cell, turns)
        battle.tell(Marked(fighter.who, fighter.mark))
        battle.occur(Occasion.MARKED, fighter)

    def _land(self, fighter: Fighter, mark: Mark, battle: Battle) -> None:
        battle.show_trick(fighter, Trick.UNLEASH)
        battle.tell(MarkLanded(fighter.who, mark))
        for victim in battle.field.on(mark.cells):
            if victim is fighter or not (victim.alive and victim.profile.is_targetable):
                continue
            if victim.side is Side.ENEMY:
                hurt(battle, Blow(victim, fighter, mark_damage(battle, victim), Harm.MARK))
            else:
                rolled = fighter.profile.damage.throw(battle.dice)
                strike(battle, fighter, victim, rolled, self.percent, Harm.SPELL)
        if self.spent and fighter.alive:
            battle.remove(fighter, Fate.FLED)


@frozen
class Charges(WindsUp):
    """Back into the hero's lane, mark it, and then rush down it."""

    kind: ClassVar[str] = "charges"

    shape: Shape = Shape.LANE
    percent: Positive = 300

    def _take_aim(self, fighter: Fighter, battle: Battle) -> None:
        self._run_to(fighter, battle, battle.field.hero_cell.lane, (3, 4, 2))
        super()._take_aim(fighter, battle)

    def _land(self, fighter: Fighter, mark: Mark, battle: Battle) -> None:
        super()._land(fighter, mark, battle)
        if fighter.alive:
            self._run_to(fighter, battle, mark.aim.lane, (1, 2))

    @staticmethod
    def _run_to(fighter: Fighter, battle: Battle, lane: int, columns: tuple[int, ...]) -> None:
        cells = (Cell(column, lane) for column in columns)
        cell = next((each for each in cells if battle.field.at(each) in (None, fighter)), None)
        if cell and fighter.span == ONE_CELL:
            battle.field.put(fighter, cell)
