"""Where the field and its crowd lie just now. They stay put unless they have to move."""

from PySide6.QtCore import QRect

from worldofpane.rules.battle.battle import Battle
from worldofpane.ui.combat.desktop.crowd import Crowd
from worldofpane.ui.combat.desktop.layout import crowd_places, field_grid
from worldofpane.ui.combat.desktop.surroundings import Surroundings
from worldofpane.ui.combat.grid import Grid
from worldofpane.ui.combat.lineup import Lineup, Token
from worldofpane.ui.windows.desk import Desk

# A crowd this large takes some of the field's room.
HORDE = 6
# For those that are summoned or pushed off the field later.
_SPARE_SEATS = 3


class Arrangement:
    def __init__(self, surroundings: Surroundings) -> None:
        self._surroundings = surroundings
        self.desk = surroundings.desk()
        # None if the screen has no room for a field.
        self.grid: Grid | None = None
        self._crowd: Crowd | None = None
        self._seats = 0
        self._battle: Battle | None = None
        self._is_for_a_horde = False
        self._is_stale = True

    @property
    def has_no_room(self) -> bool:
        return self.grid is None and not self._is_stale

    def reconsider(self) -> None:
        """Something on the desktop may have moved."""
        self._is_stale = True

    def follow(self, lineup: Lineup, wanted: list[Token]) -> bool:
        """Returns whether anything has to move."""
        queue = [token for token in wanted if token.is_enemy and token.piece.cell is None]
        is_new_battle = lineup.battle not in (None, self._battle)
        is_for_a_horde = len(queue) >= HORDE or (self._is_for_a_horde and not is_new_battle)
        must_move = is_for_a_horde != self._is_for_a_horde
        if self._is_stale or is_new_battle or must_move:
            desk = self._surroundings.desk()
            if must_move := must_move or not self._still_suits(desk):
                self.grid, self._crowd = field_grid(desk, for_a_horde=is_for_a_horde), None
            self.desk, self._is_for_a_horde, self._is_stale = desk, is_for_a_horde, False
        if is_new_battle or len(queue) > self._seats:
            self._battle, self._crowd = lineup.battle, None
        if self._crowd:
            self._crowd.keep_only(set(queue))
        elif queue and self.grid:
            self._seats = len(queue) + _SPARE_SEATS
            self._crowd = Crowd(crowd_places(self.desk, self.grid, self._seats), self.grid, queue)
            return True
        return must_move

    def opening_order(self, tokens: list[Token]) -> list[Token]:
        """Last first: the field, then the crowd from its back, so that its front is on top."""
        crowd = [token for token in tokens if token.is_enemy and token.piece.cell is None]
        field = [token for token in tokens if token.piece.cell or not token.is_enemy]
        return [*sorted(crowd, key=self.depth_of), *reversed(field)]

    def seat_for(self, token: Token) -> QRect | None:
        return self._crowd.place_for(token) if self._crowd else None

    def depth_of(self, token: Token) -> float:
        return self._crowd.depth_of(token) if self._crowd else 0

    def press_forward(self) -> list[Token]:
        return self._crowd.press_forward() if self._crowd else []

    def _still_suits(self, desk: Desk) -> bool:
        was = self.desk
        if self.grid is None or (desk.screen, desk.main, desk.frame) != (
            was.screen,
            was.main,
            was.frame,
        ):
            return False
        places = (self.grid.area, *(self._crowd.places if self._crowd else ()))
        return all(map(desk.allows, places))
