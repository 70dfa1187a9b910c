"""Who stands where. The fighters hold their own cells, and this is the index of them."""

from collections.abc import Iterable, Iterator

from worldofpane.rules.battle.cells import (
    ALONG,
    COLUMNS,
    DISTANCE,
    HOME,
    NEIGHBOURS,
    ONE_CELL,
    OUTWARD,
    Cell,
)
from worldofpane.rules.battle.fighter import Fighter, Rank, Side


class Field:
    def __init__(self, hero: Fighter, others: Iterable[Fighter]) -> None:
        self.hero = hero
        self._grid: dict[Cell, Fighter] = {}
        self.at = self._grid.get
        # Those with a cell. The rest are the crowd.
        self._enemies: list[Fighter] | None = None
        self.put(hero, hero.cell or HOME)
        for piece in others:
            if piece.cell:
                self.put(piece, piece.cell)

    @property
    def hero_cell(self) -> Cell:
        return self.hero.cell or HOME

    @property
    def enemies(self) -> list[Fighter]:
        """Those that have a cell, the nearest to the hero first."""
        if self._enemies is None:
            standing, foe = dict.fromkeys(map(self.at, OUTWARD[self.hero_cell])), Side.ENEMY
            self._enemies = [each for each in standing if each and each.side is foe]
        return self._enemies

    def put(self, piece: Fighter, cell: Cell) -> None:
        """The cells that it needs must be free, or its own."""
        self.lift(piece)
        piece.cell, piece.lane = cell, cell.lane
        for each in piece.cells:
            self._grid[each] = piece

    def lift(self, piece: Fighter) -> None:
        self._enemies = None
        for each in piece.cells:
            if self.at(each) is piece:
                del self._grid[each]
        if piece.cell:
            piece.last_cell, piece.cell = piece.cell, None

    def swap(self, one: Fighter, other: Fighter) -> None:
        here, there = one.cell, other.cell
        if here and there:
            self.lift(other)
            self.put(one, there)
            self.put(other, here)

    def free_near(self, cell: Cell, columns: range = range(COLUMNS)) -> Cell | None:
        free = (each for each in OUTWARD[cell] if each not in self._grid)
        return next((each for each in free if each.column in columns), None)

    def can_be_walked_on(self, cell: Cell) -> bool:
        """A walker kicks a chest aside, and does not see a trap."""
        piece = self.at(cell)
        return piece is None or piece.profile.rank in (Rank.CHEST, Rank.TRAP)

    def around(self, *cells: Cell) -> list[Fighter]:
        """Everyone on or beside these cells, each once."""
        near = (each for cell in cells for each in (cell, *NEIGHBOURS[cell]))
        return self.on(near)

    def on(self, cells: Iterable[Cell]) -> list[Fighter]:
        return list(dict.fromkeys(filter(None, map(self.at, cells))))

    def neighbours(self, piece: Fighter) -> list[Fighter]:
        return [each for each in self.around(*piece.cells) if each is not piece]

    def in_front_of(self, enemy: Fighter) -> Iterator[Fighter]:
        """The enemies between it and the hero's end of its lane."""
        for cell in ALONG[enemy.lane][: enemy.cell.column if enemy.cell else COLUMNS]:
            if (other := self.at(cell)) and other.side is Side.ENEMY:
                yield other


def steps_between(one: Fighter, other: Fighter) -> int:
    """A piece with no cell is further off than any with one."""
    if not (one.cell and other.cell):
        return COLUMNS
    if one.span == ONE_CELL == other.span:
        return DISTANCE[one.cell][other.cell]
    return min(DISTANCE[a][b] for a in one.cells for b in other.cells)
