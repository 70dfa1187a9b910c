"""The part of a battle that is saved. The hero is not in it: the mode owns the hero's health."""

from collections.abc import Iterator
from typing import Annotated

from attrs import Factory, define

from worldofpane.rules.battle.cells import CELLS, ONE_CELL, Cell
from worldofpane.rules.battle.fighter import HERO_ID, Cause, Fighter, Side, Wound
from worldofpane.rules.soundness import at_most, distinct, require
from worldofpane.rules.values import TICKS_PER_SECOND, Between, Natural, QuirkId, Serial, Wait

TICKS_PER_ROUND = TICKS_PER_SECOND
HERO_BEAT = 0
ALLIES_BEAT = 2
ENEMIES_BEAT = 5
LAST_BEAT = TICKS_PER_ROUND - 1
MOST_FIGHTERS = 20_000

Rounds = Annotated[int, Between(1, 1_000_000)]


@define
class Grip:
    """What drags and the knack are paid for with. It carries over from battle to battle."""

    pips: Annotated[int, Between(0, 99)] = 3
    # Rounds since the last one came back.
    rested: Natural = 0
    # Rounds until the knack is ready.
    knack_wait: Annotated[int, Between(0, 999)] = 0


@define
class BattleState:
    # How many enemies may attack in a round, and after how many rounds their damage starts to rise.
    front: Annotated[int, Between(1, MOST_FIGHTERS)]
    patience: Rounds
    enemies: list[Fighter] = Factory(list)
    allies: list[Fighter] = Factory(list)
    chests: list[Fighter] = Factory(list)
    next_id: Serial = HERO_ID + 1
    round: Rounds = 1
    beat: Annotated[int, Between(0, LAST_BEAT)] = 0
    # Ticks of calm before the first blow, so that there is time to see who came.
    opening: Wait = TICKS_PER_ROUND
    yet_to_act: list[Natural] = Factory(list)
    attacks_made: Natural = 0
    target: Natural | None = None
    finished_this_round: bool = False
    drank_this_round: bool = False
    # The damage that the hero has taken, and the latest of it.
    wounds: dict[Cause, Natural] = Factory(dict)
    last_wound: Wound | None = None
    # Every ordinary enemy that joins is given these.
    quirks: tuple[QuirkId, ...] = ()

    @property
    def pieces(self) -> tuple[Fighter, ...]:
        """Everyone but the hero."""
        return (*self.allies, *self.enemies, *self.chests)

    def check(self) -> None:
        require(self.enemies, "enemies", "a battle has at least one enemy")
        at_most("enemies", len(self.pieces), MOST_FIGHTERS)
        ids = {HERO_ID}
        free: set[Cell] = set(CELLS)
        for place, fighter, side in self._monsters():
            require(fighter.id not in ids, f"{place}.id", "another fighter has the same id")
            require(fighter.id < self.next_id, f"{place}.id", "it is not below next_id")
            require(fighter.kind, f"{place}.kind", "a monster needs a kind")
            require(fighter.side is side, f"{place}.side", "it is listed with the other side")
            require(fighter.alive, f"{place}.health", "a monster at 0 health has left the battle")
            require(free >= {*fighter.cells}, f"{place}.cell", "it is taken, or off the field")
            may_be_large = side is Side.ENEMY and fighter.cell
            is_small = fighter.span == ONE_CELL
            require(is_small or may_be_large, f"{place}.span", "it can only be [1, 1] here")
            free -= {*fighter.cells}
            ids.add(fighter.id)
        require(any(cell.column == 0 for cell in free), "enemies", "the hero has nowhere to stand")
        targets = {None, *(enemy.id for enemy in self.enemies)}
        require(self.target in targets, "target", "no enemy has that id")
        distinct("yet_to_act", self.yet_to_act)

    def check_around(self, hero: Fighter, field: str) -> None:
        is_free = all(hero.cell not in piece.cells for piece in self.pieces)
        require(hero.cell and is_free, field, "in a battle the hero has a cell of their own")

    def _monsters(self) -> Iterator[tuple[str, Fighter, Side]]:
        for name, side in (("enemies", Side.ENEMY), ("allies", Side.HERO), ("chests", Side.NOBODY)):
            for index, fighter in enumerate(getattr(self, name)):
                yield f"{name}[{index}]", fighter, side
